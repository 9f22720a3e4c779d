"""Ruling on a command: events and the table after them, or a refusal."""

import hashlib
import hmac
import math
import re
import secrets
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeVar

from homestretch.core.dice import Dice
from homestretch.core.errors import Forbidden, IllegalMove, Invalid, Refusal, Untimely
from homestretch.core.game import POSITION
from homestretch.core.state import Move
from homestretch.table import faces, log, making, permissions, rated, seating
from homestretch.table.line import By
from homestretch.table.seating import changed
from homestretch.table.state import STAND_IN, Event, Kind, Presence, Seat, Status, Table

T = TypeVar("T")

NOBODY = Presence()

_TOKEN = re.compile(r"[A-Za-z0-9_-]{32,128}")
_ABOUT_THE_POSITION = (Kind.ROLL, Kind.MOVE, Kind.HINT, Kind.UNDO, Kind.DRAW)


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


class _Ruling(NamedTuple):
    """An event to be, with whatever it alters outside the log."""

    kind: Kind
    seat: int | None = None
    data: Mapping[str, Any] = {}
    seats: tuple[Seat, ...] | None = None
    maker: str | None = None


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def hashed(token: str) -> str:
    """Tokens are long and random, so there is nothing for a slow hash to protect."""
    return hashlib.sha256(token.encode()).hexdigest()


def handle(
    table: Table,
    command: Command,
    now: float,
    presence: Presence = NOBODY,
    entropy: making.Entropy = secrets.token_bytes,
) -> Change:
    """Raises a `Refusal`, or for a move the rules' own `IllegalMove` or `NotationError`."""
    kind = command.kind
    if kind is Kind.REMATCH and table.rematch and command.player in table.people:
        # Whoever asks second gets the same rematch.
        return Change(table)
    if kind is Kind.SIT:
        command = _reseated(table, command)
    seat = check(table, command, now, presence)
    if kind is Kind.REMATCH:
        again = making.rematch(table, now, entropy, command.player)
        own = next(iter(table.seats_of(command.player)), None)
        change = _take(table, _Ruling(kind, own, {"table": again.id}), now, command)
        return change._replace(rematch=start_if_ready(again, now))
    if kind is Kind.REMOVE:
        return _remove(table, command, seat, now)
    if kind is Kind.RENAME:
        ruling = _rename(table, command, seat)
        return Change(table) if ruling.seats == table.seats else _take(table, ruling, now, command)
    try:
        change = _take(table, _rule(table, command, seat, presence), now, command)
    except IllegalMove as error:
        raise IllegalMove(error.remark, [each.colour for each in table.seats]) from None
    if table.status is not Status.WAITING:
        return change
    # Whoever acts has not gone, whatever became of their page.
    gone = {player: at for player, at in presence.gone.items() if player != command.player}
    started = start_if_ready(change.table, now, presence._replace(gone=gone))
    return Change(started.table, [*change.events, *started.events])


def check(table: Table, command: Command, now: float, presence: Presence = NOBODY) -> int:
    """Raise unless the sender may ask for this now. Returns the seat that it names."""
    kind, seat = command.kind, 0
    permissions.check_welcome(table, command.player)
    if kind is Kind.OFFER:
        raise Invalid("bad-action", "That is not something to ask for.")
    if kind in permissions.FOR_A_SEAT:
        seat = _given("seat", command.seat)
        if not 0 <= seat < len(table.seats):
            raise Invalid("no-such-seat", "The seats are 0 to {last}.", last=len(table.seats) - 1)
    if kind in _ABOUT_THE_POSITION and table.seats_of(command.player):
        _has_seen(table, command, table.line_index)
    elif kind in (Kind.AGREE, Kind.DECLINE) and table.offer:
        _has_seen(table, command, table.offer.index + 1)
    obstacle = permissions.obstacle(table, command.player, kind, seat, presence)
    if isinstance(obstacle, Refusal):
        raise copy(obstacle)
    if obstacle and obstacle > now:
        seconds = math.ceil(obstacle - now)
        raise Untimely(
            "too-soon", "Give them {seconds} more seconds to come back.", seconds=seconds
        )
    return seat


def start_if_ready(table: Table, now: float, presence: Presence = NOBODY) -> Change:
    """A game starts by itself once every seat is taken and every player has added a seed.

    One with a short clock also waits for anyone who has left the waiting room.
    """
    is_live = table.setup.clock and not permissions.is_over_days(table)
    awaited = presence.gone if is_live else ()
    if table.status is Status.WAITING and all(
        seat.bot or (seat.owner in table.seeds and seat.owner not in awaited)
        for seat in table.seats
    ):
        return _take(table, _start(table), now)
    return Change(table)


def start_without_the_absent(table: Table, now: float) -> Change:
    """At a tournament's table. They take last place, and if nobody came there is no result."""
    absent = [n for n, seat in enumerate(table.seats) if seat.owner not in table.seeds]
    rulings = [_Ruling(Kind.RESIGN, seat, {"how": "absent"}) for seat in absent]
    if len(absent) == len(table.seats):
        rulings = [_Ruling(Kind.ABANDON, data={"how": "absent"})]
    return _take_all(table, [_start(table, absent=absent), *rulings], now)


def end_ruled(table: Table, now: float) -> Change:
    """For an organiser's ruling. A game that was waiting starts first, and so has a record."""
    start = [_start(table)] if table.status is Status.WAITING else []
    return _take_all(table, [*start, _Ruling(Kind.ABANDON, data={"how": "ruling"})], now)


def _take_all(table: Table, rulings: Sequence[_Ruling], now: float) -> Change:
    """As many as come before the game is over."""
    events: list[Event] = []
    for ruling in rulings:
        if table.outcome is None:
            table, more, _ = _take(table, ruling, now)
            events += more
    return Change(table, events)


def is_due(table: Table, now: float) -> bool:
    """Whether a bot is to play: for its own seat, or for someone whose clock has run out."""
    return bool(table.bot_in_turn) or (table.due_at is not None and table.due_at <= now)


def bot_seed(table: Table) -> int:
    """From the secret, so that nobody can foresee a bot, and yet a game can be played again."""
    digest = hashlib.sha256(f"{table.setup.secret} bot {table.line_index}".encode()).digest()
    return int.from_bytes(digest[:4])


def autoplay(table: Table, move: Move | None, now: float, stood_in: bool = False) -> Change:
    """A bot's move at a table that `is_due`, or with none its roll."""
    by = By.STAND_IN if stood_in else By.BOT if table.bot_in_turn else By.CLOCK
    notes: dict[str, Any] = {"by": by.value}
    if by is By.CLOCK and table.offer and table.offer.kind is Kind.UNDO:
        notes["ends_offer"] = True
    if by is By.CLOCK:
        notes |= rated.timeout(table)
    return _take(table, _step(table, None if move is None else str(move), notes), now)


def close(table: Table, now: float) -> Change:
    """For whoever runs the server: it ends with no result, and nobody is asked."""
    if table.status is Status.OVER:
        return Change(table)
    return _take(table, _Ruling(Kind.ABANDON, data={"how": "admin"}), now)


def _take(table: Table, ruling: _Ruling, now: float, command: Command | None = None) -> Change:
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


def _rule(table: Table, command: Command, seat: int, presence: Presence) -> _Ruling:
    kind, player = command.kind, command.player
    match kind:
        case Kind.ROLL | Kind.MOVE:
            return _play(table, command)
        case Kind.HINT:
            return _Ruling(kind, table.turn, {"best": command.move} if command.move else {})
        case Kind.SIT | Kind.STAND | Kind.SEED | Kind.START:
            return _seating(table, command, seat)
        case Kind.LINK:
            seats = changed(table.seats, seat, key=_key(command))
            return _Ruling(kind, seat, {"own": table.seats[seat].owner == player}, seats)
        case Kind.CLAIM:
            return _claim(table, command, presence)
        case Kind.RETURN if player in table.seats[seat].earlier:
            return _take_back(table, player, seat)
        case Kind.REPLACE if table.setup.is_strict:
            return _Ruling(Kind.RESIGN, seat, {"how": "forfeit"})
        case Kind.UNDO | Kind.DRAW | Kind.ABANDON | Kind.AGREE | Kind.DECLINE:
            return _vote(table, command)
    return _Ruling(kind, seat)


def _play(table: Table, command: Command) -> _Ruling:
    move, notes = None, {}
    if command.kind is Kind.MOVE:
        move = str(table.game.read_move(table.state, _given("move", command.move)))
        if table.offer:
            # Playing on says no, but only from someone who saw the offer and had a choice.
            has_seen = (command.index or 0) > table.offer.index
            says_no = has_seen and table.turn not in table.offer.agreed
            is_choice = len(table.state.legal_moves()) > 1
            notes["ends_offer"] = table.offer.kind is Kind.UNDO or (says_no and is_choice)
    ruling = _step(table, move, notes)
    if table.turn in table.lent and table.seats[table.turn].key:
        # A player who plays has not lost their seat, so the maker's link to it lapses.
        return ruling._replace(seats=changed(table.seats, table.turn, key=None))
    return ruling


def _step(table: Table, move: str | None, notes: Mapping[str, Any]) -> _Ruling:
    if move is not None:
        return _Ruling(Kind.MOVE, table.turn, {"move": move, **notes})
    assert table.line is not None
    assert table.fair is not None
    # Numbered along the line that stands, so that undoing never buys a new roll.
    rolled = table.state.chance_outcomes()[table.fair.roll(table.line.rolls + 1)]
    return _Ruling(Kind.ROLL, table.turn, {"move": str(rolled), **notes})


def _reseated(table: Table, command: Command) -> Command:
    """Whoever names no seat, or was beaten to theirs, gets the next open one on the same side."""
    seats, seat = table.seats, command.seat
    free = [number for number, each in enumerate(seats) if each.is_open]
    if seat is None:
        return replace(command, seat=free[0] if free else 0)
    if command.index in (None, table.index) or not 0 <= seat < len(seats):
        return command
    others = [each for each in seats if each.owner not in (None, command.player)]
    teams = table.state.teams
    if seats[seat] in others:
        alone = len(set(teams)) == len(teams)
        seat = next((each for each in free if alone or teams[each] == teams[seat]), seat)
    is_taken = any(each.colour == command.colour for each in others)
    return replace(command, seat=seat, colour=None if is_taken else command.colour)


def _seating(table: Table, command: Command, seat: int) -> _Ruling:
    kind, seats = command.kind, table.seats
    if kind is Kind.START:
        # Bots take the open seats and those of the invited. Anyone else who is late adds no seed.
        free = set(table.invited) - set(table.seats_of(command.player))
        new = [number for number, each in enumerate(seats) if each.is_open or number in free]
        filled = tuple(Seat(s.colour, bot=STAND_IN) if n in new else s for n, s in enumerate(seats))
        return _start(table, newcomers=new)._replace(seats=seating.completed(filled, new))
    if kind is Kind.STAND:
        return _Ruling(
            kind, seat, seats=changed(seats, seat, owner=None, face="", name="", key=None)
        )
    seed = _given("seed", command.seed)
    if not re.fullmatch(r"[0-9a-f]{32,64}", seed):
        raise Invalid("bad-seed", "A seed is 32 to 64 hexadecimal digits, in lower case.")
    if kind is Kind.SEED:
        return _Ruling(kind, table.seats_of(command.player)[0], {"seed": seed})
    old = seats[seat].colour
    colour = making.check_colour(command.colour or old)
    for other, theirs in enumerate(seats):
        if theirs.colour == colour and theirs.owner not in (None, command.player):
            raise Untimely("colour-taken", "Someone else has that colour.")
        if theirs.colour == colour:
            seats = changed(seats, other, colour=old)
    # An open seat may have been given a name for whoever is expected.
    held = seats[seat]
    name = seating.name_for(seats, seat, command.name, held.name if held.is_open else "")
    earlier = {} if held.is_open else held.earlier
    seats = changed(seats, seat, owner=command.player, name=name, colour=colour, earlier=earlier)
    seats = seating.with_own_wins(seating.with_face(seats, seat, command.face or held.face), seat)
    return _Ruling(kind, seat, {"seed": seed, "newcomers": [seat] * held.is_open}, seats)


def _remove(table: Table, command: Command, seat: int, now: float) -> Change:
    """Every seat of theirs opens. The log says only that, as it must name nobody else."""
    # The seat may have changed hands since the maker saw who had it.
    if command.index is not None:
        _has_seen(table, command, table.held_since.get(seat, -1) + 1)
    other = table.seats[seat].holder
    seats = table.seats
    for number, held in enumerate(seats):
        opened = {"owner": None, "face": "", "name": "", "key": None} if held.owner == other else {}
        earlier = {who: name for who, name in held.earlier.items() if who != other}
        seats = changed(seats, number, earlier=earlier, **opened)
    without = replace(table, removed=table.removed | {other})
    return _take(without, _Ruling(Kind.STAND, seat, {"how": "removed"}, seats), now, command)


def _rename(table: Table, command: Command, seat: int) -> _Ruling:
    """The log says what changed, but not to what, so that a name can be erased."""
    seats, held = table.seats, table.seats[seat]
    if command.face and command.face != faces.shown(held):
        seats = seating.with_face(seats, seat, command.face)
    if command.name not in (held.name, held.title):
        name = seating.name_for(seats, seat, command.name, "", is_new=False)
        seats = changed(seats, seat, name=name or held.name)
    how = "face" if seats[seat].name == held.name else "name"
    return _Ruling(Kind.RENAME, seat, {"how": how}, seats)


def _start(table: Table, **notes: object) -> _Ruling:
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
    return _Ruling(Kind.START, data={**data, **notes})


def _claim(table: Table, command: Command, presence: Presence) -> _Ruling:
    key, player = _key(command), command.player
    for seat, held in enumerate(table.seats):
        if not (held.key and hmac.compare_digest(held.key, key)):
            continue
        earlier = dict(held.earlier)
        if seat in table.lent and seat in table.finishers:
            raise copy(permissions.FINISHED)
        if seat in table.lent and held.owner:
            if held.owner in presence.here:
                raise copy(permissions.AT_THE_TABLE)
            earlier.setdefault(held.owner, held.name)
        earlier.pop(player, None)
        kept = "" if faces.of_bot(held.name, held.bot) else held.name
        name = seating.name_for(table.seats, seat, command.name, kept)
        seats = _handed_over(table.seats, seat, player, name, earlier, command.face)
        # Someone who has lost their cookie comes back by the maker's link, under the same name.
        if held.owner in held.wins and (seat not in table.lent or name == held.name):
            seats = changed(seats, seat, wins={player: held.wins[held.holder], **held.wins})
        # A maker who moves their last seat takes the table with them.
        moved = held.owner == table.maker and table.seats_of(table.maker) == [seat]
        data = {"newcomers": [seat] * (seat in table.lent)}
        return _Ruling(Kind.CLAIM, seat, data, seats, player if moved else None)
    raise Forbidden("bad-link", "That link has been used or replaced. Ask for a new one.")


def _take_back(table: Table, player: str, seat: int) -> _Ruling:
    """Those who had the seat after this player lose their claim to it."""
    holders = list(table.seats[seat].earlier.items())
    place = [holder for holder, _ in holders].index(player)
    name, earlier = holders[place][1], dict(holders[:place])
    seats = _handed_over(table.seats, seat, player, name, earlier, None)
    return _Ruling(Kind.RETURN, seat, {"taken_back": True, "newcomers": [seat]}, seats)


def _handed_over(
    seats: tuple[Seat, ...],
    seat: int,
    player: str,
    name: str,
    earlier: Mapping[str, str],
    face: str | None,
) -> tuple[Seat, ...]:
    """A person's face stays on the seat if their name does."""
    held = seats[seat]
    seats = changed(seats, seat, owner=player, name=name, bot=None, key=None, earlier=earlier)
    stays = held.owner and name == held.name
    return seating.with_face(seats, seat, face or (held.face if stays else None))


def _vote(table: Table, command: Command) -> _Ruling:
    """Undoing, a draw and ending the game take the consent of all who are still playing."""
    kind, offer, seats = command.kind, table.offer, permissions.voice(table, command.player)
    if table.status is Status.WAITING or not seats:
        return _Ruling(kind)
    awaited = set(table.voters) - set(seats)
    if kind is Kind.DECLINE and offer:
        return _Ruling(kind, seats[0], {"own": offer.seat in seats})
    if kind is Kind.AGREE and offer:
        if awaited <= offer.agreed:
            return _Ruling(offer.kind, offer.seat, offer.data)
        return _Ruling(kind, seats[0], {"seats": seats})
    seat, data = seats[0], {}
    if kind is Kind.UNDO and (line := permissions.last_choice(table, command.player)):
        seat, data = line.seat, {"length": line.length - 1}
    if awaited:
        return _Ruling(Kind.OFFER, seat, {"kind": kind.value, "of": data, "seats": seats})
    return _Ruling(kind, seat, data)


def _given(name: str, value: T | None) -> T:
    if value is None:
        raise Invalid("bad-action", "That action needs its {field}.", field=name)
    return value


def _has_seen(table: Table, command: Command, index: int) -> None:
    if not index <= _given("index", command.index) <= table.index:
        raise Untimely("stale", "The game has moved on since you last saw it.")


def _key(command: Command) -> str:
    if not is_token(key := _given("key", command.key)):
        raise Invalid("bad-key", "A key is 32 to 128 letters, digits, - and _.")
    return hashed(key)
