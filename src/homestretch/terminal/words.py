"""What both the screen and the plain game say about a table."""

from collections.abc import Iterator
from typing import Any, NamedTuple, cast

from homestretch.client import messages
from homestretch.core.errors import listing
from homestretch.core.game import Game
from homestretch.core.outcome import Outcome, Termination, verdict


class Deed(NamedTuple):
    """Something that the table says can be done now."""

    kind: messages.ActionKind
    seat: int | None
    label: str
    warning: str | None = None
    """What to tell the player before asking if they are sure."""

    @property
    def fields(self) -> dict[str, object]:
        return {} if self.seat is None else {"seat": self.seat}


_LABELS = {
    "agree": "Agree",
    "decline": "Say no",
    "start": "Start now, with bots in any empty seats",
    "sit": "Take the seat of {name}",
    "return": "Take my seat back",
    "undo": "Take back a move",
    "rematch": "Play again",
    "draw": "Offer a draw",
    "link": "Make a link to the seat of {name}",
    "replace": "Let a bot play for {name}",
    "leave": "Leave, and let a bot play for {name}",
    "stand": "Give up the seat of {name}",
    "resign": "Resign for {name}",
    "abandon": "End the game with no result",
}
_OWN_LABELS = {
    "link": "Move my seat to another device",
    "leave": "Leave, and let a bot play for me",
    "stand": "Give up my seat",
    "resign": "Resign",
}
KINDS = frozenset(_LABELS)
LOOKING = "Looking for the best moves. The first hint can take up to a minute."
_WARNINGS = {
    "resign": "You will rank below everyone who plays on, and cannot come back.",
    "abandon": "If everyone agrees, the game will end for good.",
    "draw": "If everyone agrees, the game will end as a draw.",
    "replace": "A bot will play for them until they come back.",
}


def deeds(table: messages.Table) -> list[Deed]:
    can = list(table.can)
    if table.rematch:
        can.append(messages.Possible(kind="rematch", seat=None))
    seated = any(seat.mine for seat in table.seats)
    return [
        Deed(cast(messages.ActionKind, kind), each.seat, _label(table, each), _WARNINGS.get(kind))
        for kind in _LABELS
        for each in can
        if each.kind == kind and not (kind == "sit" and seated)
    ]


def _label(table: messages.Table, possible: messages.Possible) -> str:
    kind, seat = possible.kind, possible.seat
    if kind == "decline" and not may(table, "agree"):
        return "Withdraw the offer"
    if seat is None:
        return _LABELS[kind]
    if standing(table, seat) == "you" and kind in _OWN_LABELS:
        return _OWN_LABELS[kind]
    return _LABELS[kind].format(name=table.seats[seat].name)


def may(table: messages.Table, kind: str) -> bool:
    return any(each.kind == kind for each in table.can)


def bot_in_turn(table: messages.Table) -> bool:
    if table.turn is None:
        return False
    seat = table.seats[table.turn]
    return bool(seat.bot or seat.away or seat.resigned)


def why_no_hint(table: messages.Table) -> str | None:
    if not table.hints:
        return "This table is played without hints."
    return None if table.moves else "Hints are for when you have a move to choose."


def prompt(table: messages.Table) -> str:
    """Whose turn it is and what for, or how the game ended."""
    if table.outcome:
        return result(table)
    if table.turn is None:
        if empty := sum(seat.open for seat in table.seats):
            return f"Waiting for {empty} more {'player' if empty == 1 else 'players'}."
        late = [seat.name for seat in table.seats if not seat.ready]
        return f"Waiting for {listing(late or ['the game to start'], 'and')}."
    seat = table.seats[table.turn]
    if table.my_turn:
        return f"{seat.name}, {'roll the die' if table.is_chance else 'your move'}."
    if not bot_in_turn(table):
        return f"Waiting for {seat.name}."
    if table.warming_up and not table.is_chance:
        return "The engine is warming up. The first time, that takes up to a minute."
    return f"{seat.name} is thinking…"


def result(table: messages.Table) -> str:
    ending = table.outcome
    if not ending or not ending.places:
        return "The table is closed."
    outcome = Outcome(
        tuple(ending.places),
        next((each for each in Termination if each == ending.termination), Termination.RULES),
        tuple(number for number, seat in enumerate(table.seats) if seat.resigned),
        drawn=not ending.winners,
    )
    return f"Game over: {verdict(outcome, [seat.name for seat in table.seats])}."


def standing(table: messages.Table, number: int) -> str:
    """A word or two on who holds a seat."""
    seat = table.seats[number]
    if seat.open or seat.resigned:
        return "open" if seat.open else "resigned"
    if seat.bot or seat.away:
        return seat.bot or "bot plays"
    if seat.mine:
        return "you" if sum(each.mine for each in table.seats) == 1 else ""
    return "" if seat.connected else "away"


def teams(table: messages.Table) -> str | None:
    sides: dict[int, list[str]] = {}
    for seat in table.seats:
        sides.setdefault(seat.team, []).append(seat.name)
    if len(sides) == len(table.seats):
        return None
    return " against ".join(listing(names, "and") for names in sides.values()) + "."


def rules(game: Game[Any], table: messages.Table) -> Iterator[tuple[str, str]]:
    """The rules in brief, as this table plays them, each under a title."""
    yield game.title, game.goal
    for lesson in game.lessons:
        if lesson.holds_under(table.options):
            yield lesson.title, lesson.rule
    switches = (
        f"{switch.label}: {switch.choose(table.options[switch.name]).label.lower()}."
        for switch in game.switches
    )
    yield "At this table", " ".join(switches)


def clock(seconds: float) -> str:
    minutes, rest = divmod(max(0, round(seconds)), 60)
    if minutes < 100:
        return f"{minutes}:{rest:02}"
    return f"{minutes // 60} hours"
