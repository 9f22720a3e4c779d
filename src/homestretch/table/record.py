"""A table as a record, and a table from a saved one.

The record of a finished table has all that it takes to check the dice.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from homestretch import games
from homestretch.core.dice import Dice
from homestretch.core.errors import RecordError, Untimely
from homestretch.records.record import Record, colours, compose, numbers_in, options_of
from homestretch.table import log, rated, tournament
from homestretch.table.line import By, Line
from homestretch.table.state import Event, Kind, Seat, Setup, Table

_NUMBERED = ("StandInMoves", "TopHints")


def is_sealed(table: Table) -> bool:
    """Whether the game must stay away from engines for now."""
    return table.outcome is None and not table.allows_hints


def sealed() -> Untimely:
    return Untimely("under-way", "This table is played without hints. Wait until its game is over.")


def record_of(table: Table) -> Record:
    if is_sealed(table):
        raise sealed()
    return so_far(table)


def so_far(table: Table) -> Record:
    """For the server's own use, sealed or not."""
    if table.line is None or table.fair is None:
        if table.outcome is None:
            raise Untimely("not-started", "The game has not started yet.")
        raise Untimely("not-started", "This table was closed before its game began.")
    setup = table.setup
    tags = {
        "Date": datetime.fromtimestamp(setup.created_at, UTC).date().isoformat(),
        **{f"Seat{number}": seat.title for number, seat in enumerate(table.seats)},
        "Colours": " ".join(seat.colour for seat in table.seats),
    }
    if any(seat.bot for seat in table.seats):
        tags["Bots"] = " ".join(seat.bot or "-" for seat in table.seats)
    tags |= _authors(table, table.line)
    if table.handovers:
        tags["Handovers"] = " ".join(f"{h.seat}:{h.how}@{h.moves}" for h in table.handovers)
    tags |= rated.tags(table) | tournament.tags(table)
    if table.foreseeable:
        tags["Foreseeable"] = table.foreseeable
    if table.undone:
        tags["Undo"] = "yes"
    if table.hinted:
        tags["Hints"] = " ".join(map(str, sorted(table.hinted)))
    tags |= {
        "Table": table.id,
        "Commitment": table.commitment,
        "Seeds": " ".join(table.fair.seeds),
    }
    if table.outcome is not None:
        tags["Secret"] = setup.secret
    tags |= help_in(setup.earlier_tags or {}, tags)
    if setup.earlier_moves is not None:
        tags["Continued"] = str(len(setup.earlier_moves))
        if table.game.has_dice:
            tags["FirstRoll"] = str(table.first_roll)
    options = {**setup.options, **table.shuffles}
    return compose(table.game, options, table.line.moves(), table.outcome, tags)


def help_in(*parts: Mapping[str, str]) -> dict[str, str]:
    """The tags that admit to hints, a stand-in or an undo in any of these parts of a game."""
    found = {"Undo": "yes"} if any(tags.get("Undo", "").lower() == "yes" for tags in parts) else {}
    for name in ("Hints", "StandIn"):
        listed = " ".join(tags.get(name, "") for tags in parts)
        if seats := set(re.findall(r"\b[0-9]\b", listed)):
            found[name] = " ".join(sorted(seats))
    return found


def authors_up_to(record: Record, moves: int) -> dict[str, str]:
    """The tags that say who chose a record's first so many moves."""
    tags = {name: _listed(n for n in numbers_in(record, name) if n <= moves) for name in _NUMBERED}
    tags["Continued"] = _listed(min(n, moves) for n in numbers_in(record, "Continued") if moves)
    tags["Handovers"] = record.tags.get("Handovers", "")
    return {name: text for name, text in tags.items() if text}


def saved(table: Table, resumed: Record | None = None) -> Record:
    """All that `resume` needs, and so the secret too: only for a table on its player's device.

    It keeps the other tags of the record that was `resumed`, and its notes on moves that stand.
    """
    record = so_far(table)
    tags = {**record.tags, "Secret": table.setup.secret}
    if table.resigned and not table.outcome:
        tags["Resigned"] = " ".join(map(str, table.resigned))
    if resumed is None:
        return replace(record, tags=tags)
    stale = {"Result", "Resigned", *_NUMBERED} | ({"Bots"} - tags.keys())
    old = {name: text for name, text in resumed.tags.items() if name not in stale}
    tags = {**old, **tags, **help_in(old, tags), "Date": old.get("Date", tags["Date"])}
    same = [one == other for one, other in zip(record.moves, resumed.moves, strict=False)]
    standing = [*same, False].index(False)
    for name in _NUMBERED:
        standing_ones = {number for number in numbers_in(resumed, name) if number <= standing}
        if numbers := standing_ones | numbers_in(record, name):
            tags[name] = _listed(numbers)
    if earlier := table.setup.earlier_moves:
        tags["Continued"] = str(min(len(earlier), standing))
    notes: dict[str, Any] = {
        name: tuple(each for each in getattr(resumed, name) if each[0] <= standing)
        for name in ("comments", "marks", "variations")
    }
    return replace(record, tags=tags, **notes)


def resume(
    record: Record, player: str, now: float, spare: Dice, seats: Sequence[Seat] = ()
) -> Table:
    """A table at which one player goes on with a record, in its own seats unless others are given.

    It has the record's dice, so resuming buys no new roll, or the `spare` ones if there are none.
    """
    game, moves = games.find(record.start.game), [str(move) for move in record.moves]
    if dice := _dice_in(record.tags):
        count = re.fullmatch("[0-9]{1,9}", record.tags.get("Continued", ""))
        earlier = moves[: int(count[0])] if count else None
    else:
        dice, earlier = spare, moves
    setup = Setup(dice.table, game.name, options_of(record), dice.secret, None, False, None, now)
    seats = tuple(seats or _seats_in(record, player))
    resigned = tuple(map(int, re.findall("[0-9]+", record.tags.get("Resigned", ""))))
    start = {"seeds": dice.seeds, "shuffles": {}, "turn_limit": game.turn_limit}
    table = Table(setup, player, seats, resigned=resigned)
    table = log.apply(table, Event(0, "", Kind.START, None, None, now, start))
    # Moves made with other dice stand, as going back past them would change the rolls.
    final = len(earlier or ()) if game.has_dice else 0
    for number, move in enumerate(moves):
        if table.turn is None:
            break
        kind = Kind.ROLL if table.state.is_chance else Kind.MOVE
        by = None if number < final else player
        data = {"move": move, "by": By.EARLIER}
        table = log.apply(table, Event(table.index, "", kind, table.turn, by, now, data))
    return replace(table, setup=replace(setup, earlier_moves=earlier))


def _dice_in(tags: Mapping[str, str]) -> Dice | None:
    secret = tags.get("Secret", "").strip().lower()
    if not (re.fullmatch("[0-9a-f]{64}", secret) and {"Table", "Seeds"} <= tags.keys()):
        return None
    return Dice(secret, tags["Table"].strip().lower(), tuple(tags["Seeds"].lower().split()))


def _seats_in(record: Record, player: str) -> list[Seat]:
    """With no `Bots` tag, every seat is a person's."""
    players = record.final.players
    bots = record.tags.get("Bots", "").lower().split() or ["-"] * players
    if len(bots) != players:
        raise RecordError(f"the Bots tag must have a bot or a - for each of {players} seats")
    names = [record.tags.get(f"Seat{number}", "") for number in range(players)]
    return [
        Seat(colour, name, owner=player) if bot == "-" else Seat(colour, name, bot)
        for colour, name, bot in zip(colours(record), names, bots, strict=True)
    ]


def _authors(table: Table, line: Line) -> dict[str, str]:
    stood_in, hinted = _stood_in(table, line), _top_hints(table, line)
    tags = {"StandIn": set(stood_in.values()), "StandInMoves": set(stood_in), "TopHints": hinted}
    return {name: _listed(numbers) for name, numbers in tags.items() if numbers}


def _stood_in(table: Table, line: Line) -> dict[int, int]:
    """The moves that the medium bot made in a holder's place, by number, each with its seat."""
    moves = (each for each in line.backwards() if not each.is_roll)
    people = [n for n, seat in enumerate(table.seats) if not seat.bot]
    return {
        each.length: each.seat
        for each in moves
        if each.by is By.STAND_IN or (each.by in (By.BOT, By.CLOCK) and each.seat in people)
    }


def _top_hints(table: Table, line: Line) -> set[int]:
    """The numbers of the moves that a hint had put first."""
    steps = enumerate(line.steps() if table.top_hints else (), 1)
    return {number for number, (state, move) in steps if (state, str(move)) in table.top_hints}


def _listed(numbers: Iterable[int]) -> str:
    return " ".join(map(str, sorted(numbers)))
