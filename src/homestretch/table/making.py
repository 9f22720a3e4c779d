"""Making a table: from a plan, from a record, or as a rematch."""

import secrets
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from homestretch import games
from homestretch.core.errors import Invalid, OptionError, listing, quoted
from homestretch.core.game import POSITION, Game
from homestretch.core.levels import NAMED_LEVELS
from homestretch.core.remarks import COLOURS
from homestretch.core.state import rotations
from homestretch.core.text import clean
from homestretch.games.bots import EVERY_LEVEL, can_sit
from homestretch.records.record import Record, options_of, parse_unfinished
from homestretch.table import faces, rated, seating
from homestretch.table.record import help_in
from homestretch.table.state import ERASED, INVITATION, REMATCH, STAND_IN, Seat, Setup, Table

SHORTEST_CLOCK = 5
LONGEST_CLOCK = 14 * 24 * 3600
MOST_IGNORED = 3
"""How many invitations or rematches in a row someone is sent without taking one up."""

Entropy = Callable[[int], bytes]
"""So many random bytes. Only tests use anything but the system's."""

# No letters that look alike, as an id may be read aloud or typed from a screen.
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz234567890"
_ID_LENGTH = 12


@dataclass(frozen=True, slots=True)
class SeatPlan:
    """A seat of the maker's, unless it is a bot's or left open."""

    name: str = ""
    colour: str | None = None
    bot: str | None = None
    open: bool = False
    face: str | None = None


@dataclass(frozen=True, slots=True)
class Plan:
    game: str
    options: Mapping[str, Any] = field(default_factory=dict)
    seats: Sequence[SeatPlan] | None = None
    """By default, the maker against bots."""
    clock: int | None = None
    listed: bool = False
    record: str | None = None
    hints: bool | None = None
    rated: bool = False


class Guest(NamedTuple):
    """Someone other than the maker, for whom a new table holds a seat."""

    player: str
    name: str
    face: str = ""


def make(plan: Plan, maker: str, now: float, entropy: Entropy = secrets.token_bytes) -> Table:
    game = games.find(plan.game)
    earlier = _continued(game, plan) if plan.record else None
    options = options_of(earlier) if earlier else _fresh(game, plan)
    if plan.clock is not None and not SHORTEST_CLOCK <= plan.clock <= LONGEST_CLOCK:
        raise Invalid("bad-clock", "A clock gives from 5 seconds to 14 days.")
    # Only a record can bring a position, as that marks the table as continued.
    colours = (game.begin if plan.record else game.new)({**game.shuffled, **options}).colours
    # Every switch is stored, so that a log replays the same whatever becomes of the defaults.
    options |= game.settle(options)
    table_id, secret = _identity(entropy)
    setup = Setup(
        table_id,
        game.name,
        options,
        secret,
        plan.clock,
        plan.listed,
        [str(move) for move in earlier.moves] if earlier else None,
        now,
        plan.hints,
        rated=plan.rated,
        earlier_tags=help_in(earlier.tags) if earlier and earlier.moves else None,
    )
    finished = game.finishers(earlier.final) if earlier else ()
    wanted = plan.seats
    if wanted is None:
        other = SeatPlan(open=True) if plan.rated else SeatPlan(bot=STAND_IN)
        own = next(seat for seat in range(len(colours)) if seat not in finished)
        wanted = [SeatPlan() if seat == own else other for seat in range(len(colours))]
    seats = seats_for(wanted, colours, maker)
    _check_racing(seats, finished)
    for seat in wanted:
        _check_bot(game, seat)
    if plan.rated:
        rated.check(setup, seats)
    return Table(setup, maker, seating.completed(seats, range(len(seats))))


def holding(table: Table, guests: Mapping[int, Guest]) -> Table:
    """A new table, with these of its open seats held. Its game waits for their seeds."""
    seats = table.seats
    if guests and POSITION in table.setup.options:
        # Only a resident bot is a guest at such a table, and its protocol carries no position.
        raise Invalid("bad-bot", "That bot cannot play from a position that was set up.")
    for seat, (player, name, face) in guests.items():
        if not seats[seat].is_open:
            raise Invalid("bad-seats", "A seat is a bot's or open, not both.")
        if table.setup.rated and any(each.owner == player for each in seats):
            raise Invalid("bad-rated", "At a rated table, nobody can have two seats.")
        name = seating.name_for(seats, seat, name, "")
        seats = seating.changed(seats, seat, owner=player, name=name, face="")
        seats = seating.with_face(seats, seat, face)
    return replace(table, seats=seats)


def rematch(
    table: Table, now: float, entropy: Entropy = secrets.token_bytes, asker: str | None = None
) -> Table:
    """The same maker, players and rules with a new secret, and someone else in the first seat.

    No seat is held for someone who has ignored an invitation, or too many rematches.
    """
    absent = set(table.owners) - table.came - {asker} if table.setup.origin else set()
    ignored = table.setup.ignored + 1 if absent else 0
    if table.setup.origin != INVITATION and ignored < MOST_IGNORED:
        return _again(table, table.maker, set(), now, entropy, ignored)
    maker = asker if asker and table.maker in absent else table.maker
    return _again(table, maker, absent, now, entropy)


def invitation(
    table: Table, maker: str, guests: Collection[str], now: float, entropy: Entropy
) -> Table:
    """Like a rematch, but with a new maker and no score. Other people's seats are left open."""
    again = _again(table, maker, set(table.owners) - {maker, *guests}, now, entropy)
    setup = replace(again.setup, games_before=0, origin=INVITATION)
    return Table(setup, maker, tuple(replace(seat, wins={}) for seat in again.seats))


def _again(
    table: Table, maker: str, left_out: set[str], now: float, entropy: Entropy, ignored: int = 0
) -> Table:
    table_id, secret = _identity(entropy)
    dealt = (POSITION, *table.game.shuffled)
    options = {k: v for k, v in table.setup.options.items() if k not in dealt}
    fresh: dict[str, Any] = {"listed": False, "earlier_moves": None, "created_at": now}
    fresh |= {"tournament": None, "earlier_tags": None}
    fresh |= {"games_before": table.games_played, "origin": REMATCH, "ignored": ignored}
    setup = replace(
        table.setup, id=table_id, options=options, secret=secret, restored=False, **fresh
    )
    step = rotations(table.unshuffled_start().teams)[1]
    seats = tuple(
        Seat(seat.colour)
        if seat.owner in left_out or (seat.owner or "").startswith(ERASED)
        else replace(seat, key=None, earlier={}, wins={seat.holder: wins} if wins else {})
        for seat, wins in zip(table.seats, table.wins, strict=True)
    )
    return Table(setup, maker, seats[step:] + seats[:step])


def new_id(entropy: Entropy) -> str:
    return "".join(_ID_LETTERS[byte % len(_ID_LETTERS)] for byte in entropy(_ID_LENGTH))


def _identity(entropy: Entropy) -> tuple[str, str]:
    return new_id(entropy), entropy(32).hex()


def _fresh(game: Game[Any], plan: Plan) -> dict[str, Any]:
    if chosen := plan.options.keys() & game.shuffled.keys():
        raise OptionError(f"a table shuffles its own {listing(chosen, 'and')}")
    return ({"players": len(plan.seats)} if plan.seats else {}) | dict(plan.options)


def _continued(game: Game[Any], plan: Plan) -> Record:
    if (record := parse_unfinished(plan.record or "")) is None:
        raise Invalid("bad-record", "That record's game has been played to its end.")
    if record.final.game != game.name or plan.options:
        raise Invalid("bad-record", "A continued game keeps its record's game and options.")
    return record


def seats_for(wanted: Sequence[SeatPlan], usual: Sequence[str], maker: str) -> tuple[Seat, ...]:
    """Each with a colour of its own, which is its `usual` one if that is free."""
    if len(wanted) != len(usual):
        raise Invalid(
            "bad-seats",
            "{players} players need {players} seats, not {seats}.",
            players=len(usual),
            seats=len(wanted),
        )
    picked = [check_colour(seat.colour) for seat in wanted if seat.colour is not None]
    if len(set(picked)) < len(picked):
        raise Invalid("bad-colour", "Each seat needs a colour of its own.")
    seats = []
    for seat, colour in zip(wanted, usual, strict=True):
        given = seat.colour or next(each for each in (colour, *COLOURS) if each not in picked)
        picked.append(given)
        name = clean(seat.name, seating.NAME_LENGTH)
        held = Seat(given, name, seat.bot, None if seat.bot or seat.open else maker)
        seats.append(replace(held, face=faces.check(seat.face, held)) if seat.face else held)
    return tuple(seats)


def check_colour(colour: str) -> str:
    if colour not in COLOURS:
        raise Invalid(
            "bad-colour",
            "There is no colour {given}: choose {allowed}.",
            given=quoted(colour),
            allowed=listing(COLOURS),
        )
    return colour


def _check_racing(seats: Sequence[Seat], finished: Collection[int]) -> None:
    """Nobody is handed a place and no game. People at one screen may bring a finisher along."""
    own = {number for number, seat in enumerate(seats) if seat.owner}
    if any(seats[number].is_open for number in finished) or (own and own <= set(finished)):
        raise Invalid("finished", "That seat has finished.")


def _check_bot(game: Game[Any], seat: SeatPlan) -> None:
    if seat.bot is not None and not can_sit(seat.bot, game):
        raise Invalid(
            "bad-bot",
            "There is no bot {given}: choose {allowed}.",
            given=quoted(seat.bot),
            allowed=listing((EVERY_LEVEL, *NAMED_LEVELS, *game.bots)),
        )
    if seat.bot and seat.open:
        raise Invalid("bad-seats", "A seat is a bot's or open, not both.")
