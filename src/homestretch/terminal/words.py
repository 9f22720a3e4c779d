"""What both the screen and the plain game say about a table."""

from collections.abc import Iterator
from typing import Any, NamedTuple, cast

from homestretch.client import messages
from homestretch.core.errors import listing
from homestretch.core.game import Game
from homestretch.core.outcome import Outcome, Termination, verdict


class Action(NamedTuple):
    """Something that the table says can be done now."""

    kind: messages.ActionKind
    seat: int | None
    seen: int
    """The index that ties it to the position, or the offer, that the player had before them."""
    label: str
    warning: str | None
    """What to tell the player before asking if they are sure."""

    @property
    def fields(self) -> dict[str, object]:
        return {"seat": self.seat, "index": self.seen}


_LABELS = {
    "agree": "Agree",
    "decline": "Say no",
    "start": "Start now, with bots in any empty seats",
    "sit": "Take the seat of {name}",
    "return": "Take my {colour} seat back",
    "undo": "Take back a move",
    "rematch": "Play again",
    "draw": "Offer a draw",
    "link": "Make a link to the seat of {name}",
    "replace": "Let a bot play for {name}",
    "leave": "Leave, and let a bot play for {name}",
    "remove": "Remove {name}",
    "stand": "Free the seat of {name}",
    "resign": "Resign for {name}",
    "abandon": "End the game with no result",
}
_OWN_LABELS = {
    "return": "Take my seat back",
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
    "remove": "They will not be able to come back to this table, or to watch it.",
    "stand": "Anyone with the table's link can then take it.",
    "start": "No seat will be left for anyone who comes later.",
}
_FORESEEABLE = {
    "undo": "Moves were taken back before a seat changed hands, so someone may know coming rolls.",
    "restored": "This game was restored from a backup, so someone may know coming rolls.",
}


def actions(table: messages.Table) -> list[Action]:
    can = table.can + [messages.Possible(kind="rematch", seat=None)] * bool(table.rematch)
    seated = any(seat.mine for seat in table.seats)
    return [
        _action(table, cast(messages.ActionKind, kind), each.seat)
        for kind in _LABELS
        for each in can
        if each.kind == kind and not (kind == "sit" and seated)
    ]


def _action(table: messages.Table, kind: messages.ActionKind, seat: int | None) -> Action:
    index, label, warning = table.index, _LABELS[kind], _WARNINGS.get(kind)
    if (table.rated or table.tournament) and kind == "replace":
        label, warning = "Give {name} last place", "They cannot come back."
    if table.offer and kind in ("agree", "decline"):
        index = table.offer.index + 1
        # One offer can take another's place while a key is on its way down.
        if kind == "agree":
            warning = table.offer.sentence
        elif not may(table, "agree"):
            label = "Withdraw the offer"
    elif seat is not None:
        holder = table.seats[seat]
        is_only_mine = holder.mine and sum(each.mine for each in table.seats) == 1
        label = _OWN_LABELS.get(kind, label) if is_only_mine else label
        label = label.format(name=holder.name, colour=holder.colour)
        warning = None if kind == "stand" and holder.mine else warning
    return Action(kind, seat, index, label, warning)


def offer(table: messages.Table) -> str:
    """What is on offer, and who has yet to answer."""
    if not table.offer:
        return ""
    seats = (table.seats[number] for number in table.offer.awaited)
    awaited = dict.fromkeys("you" if seat.mine else seat.name for seat in seats)
    return table.offer.sentence + (f" Yet to answer: {listing(awaited, 'and')}." if awaited else "")


def foreseeable(table: messages.Table) -> str | None:
    return table.foreseeable and _FORESEEABLE.get(table.foreseeable, "Rolls may be known ahead.")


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


def terms(table: messages.Table) -> str | None:
    """Whether it is rated, and who plays with whom."""
    sides: dict[int, list[str]] = {}
    for seat in table.seats:
        sides.setdefault(seat.team, []).append(seat.name)
    said = ["This game is rated."] * table.rated
    if len(sides) < len(table.seats):
        said.append(" against ".join(listing(names, "and") for names in sides.values()) + ".")
    return " ".join(said) or None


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
    if warning := foreseeable(table):
        yield "The dice", warning


def clock(seconds: float) -> str:
    minutes, rest = divmod(max(0, round(seconds)), 60)
    if minutes < 100:
        return f"{minutes}:{rest:02}"
    return f"{minutes // 60} hours"


def chance(hint: messages.Hint) -> str:
    return f"a chance of {hint.chance:.0%}" + f" for place {hint.place}" * (hint.place > 1)
