"""What a command comes to: a ruling, which is carried out as one event of the log."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeVar

from homestretch.core.dice import Dice
from homestretch.core.errors import Invalid, Untimely
from homestretch.core.game import POSITION
from homestretch.table import log
from homestretch.table.state import Event, Kind, Seat, Table

T = TypeVar("T")


@dataclass(slots=True)
class Command:
    kind: Kind
    player: str
    id: str = ""
    """Made by its sender, and the same in a retry."""
    index: int | None = None
    """How many events its sender has seen."""
    seat: int | None = None
    move: str | None = None
    name: str | None = None
    colour: str | None = None
    seed: str | None = None
    key: str | None = field(default=None, repr=False)
    face: str | None = None


class Change(NamedTuple):
    table: Table
    """As it will stand."""
    events: Sequence[Event] = ()
    rematch: "Change | None" = None
    """A new table, which is to be stored with these events or not at all."""


class Ruling(NamedTuple):
    """An event to be, with whatever it alters outside the log."""

    kind: Kind
    seat: int | None = None
    data: Mapping[str, Any] = {}
    seats: tuple[Seat, ...] | None = None
    maker: str | None = None


def carry_out(table: Table, ruling: Ruling, now: float, command: Command | None = None) -> Change:
    # No sender's id can have a dot in it.
    event_id = (command and command.id) or f"table.{table.index}"
    player = command.player if command else None
    event = Event(table.index, event_id, ruling.kind, ruling.seat, player, now, ruling.data)
    if ruling.seats is None:
        return Change(log.apply(table, event), (event,))
    reseated = replace(table, seats=ruling.seats, maker=ruling.maker or table.maker)
    after = log.apply(reseated, event)
    if table.bot_in_turn and not reseated.bot_in_turn and after.turn is not None:
        # Someone has taken over from the bot in turn, and gets a whole clock.
        after.due_at = after.setup.clock and now + after.setup.clock
    return Change(after, (event,))


def roll_or_move(table: Table, move: str | None, notes: Mapping[str, Any]) -> Ruling:
    if move is not None:
        return Ruling(Kind.MOVE, table.turn, {"move": move, **notes})
    assert table.line is not None
    assert table.fair is not None
    # Numbered along the line that stands, so that undoing never buys a new roll.
    rolled = table.state.chance_outcomes()[table.fair.roll(table.line.rolls + 1)]
    return Ruling(Kind.ROLL, table.turn, {"move": str(rolled), **notes})


def start_game(table: Table, **notes: object) -> Ruling:
    # Every seed that was taken counts, so that no page finds its own left out.
    own = [table.seeds[owner] for owner in table.owners if owner in table.seeds]
    seeds = own + [seed for seed in dict.fromkeys(table.other_seeds) if seed not in own]
    dice = Dice(table.setup.secret, table.id, tuple(seeds))
    is_set_up = POSITION in table.setup.options
    shuffles = {
        name: dice.shuffle(name, items)
        for name, items in table.game.shuffled.items()
        if name not in table.setup.options and not is_set_up
    }
    data = {"seeds": seeds, "shuffles": shuffles, "turn_limit": table.game.turn_limit}
    if table.setup.earlier_moves or is_set_up:
        notes["how"] = "continued" if table.setup.earlier_moves else "set-up"
    return Ruling(Kind.START, data={**data, **notes})


def required(name: str, value: T | None) -> T:
    if value is None:
        raise Invalid("bad-action", "That action needs its {field}.", field=name)
    return value


def check_seen(table: Table, command: Command, index: int) -> None:
    if not index <= required("index", command.index) <= table.index:
        raise Untimely("stale", "The game has moved on since you last saw it.")
