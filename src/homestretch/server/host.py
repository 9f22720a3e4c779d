"""The one way in to the tables, for any kind of server."""

import asyncio
import secrets
import time
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from sqlalchemy.exc import OperationalError

from homestretch import games
from homestretch.analysis.review.judge import best_moves
from homestretch.core.engine import MoveValue
from homestretch.core.errors import (
    Forbidden,
    HomestretchError,
    Invalid,
    NotFound,
    OverLimit,
    Untimely,
)
from homestretch.core.state import State
from homestretch.server.autoplay import Autoplay
from homestretch.server.bot_time import BotTime
from homestretch.server.bots import Bots
from homestretch.server.chat import Chat
from homestretch.server.connections import Connections
from homestretch.server.devices import Devices
from homestretch.server.limits import Allowance, Caller, CpuTime, Limits, Rate
from homestretch.server.notifier import Notifier
from homestretch.server.peers import Peers
from homestretch.server.room_codes import RoomCodes
from homestretch.server.rooms import WRITE_TRIES, Room, Rooms
from homestretch.server.scheduler import Intervals, Scheduler
from homestretch.server.storage import blocks, invitations, lists, residents
from homestretch.server.storage.batches import BatchedStore
from homestretch.server.storage.store import Store, WriteConflict
from homestretch.server.tournaments import Tournaments
from homestretch.server.upkeep import deleting, joining
from homestretch.table import automatic, commands, fair_play, making, seating
from homestretch.table.listing import Listing
from homestretch.table.rulings import Change, Command
from homestretch.table.state import Event, Kind, Status, Table

_TOWARDS_THE_END = (Kind.START, Kind.ROLL, Kind.MOVE, Kind.RESIGN, Kind.ABANDON, Kind.REMATCH)
_NAMING = (Kind.SIT, Kind.RENAME, Kind.CLAIM)
_OWN_TABLES = 20
"""So many of a player's tables without hints, the latest, are read in to check fair play."""


class Receipt(NamedTuple):
    event_index: int
    repeated: bool
    """Whether it had been done already."""


@dataclass(frozen=True, slots=True)
class Vitals:
    """Of this process, now."""

    tables: int
    bots_waiting: int


class Host:
    def __init__(
        self,
        store: Store,
        limits: Limits | None = None,
        *,
        now: Callable[[], float] = time.time,
        entropy: making.Entropy = secrets.token_bytes,
        intervals: Intervals | None = None,
    ) -> None:
        self.store = store
        self.limits = limits = limits or Limits()
        self.now = now
        self.bots = Bots()
        self.bot_time = BotTime(self.bots, limits)
        self.chat = Chat(limits, now)
        self.cpu = CpuTime()
        self.devices = Devices(store, now)
        self.room_codes = RoomCodes(store, limits)
        self.notifier = Notifier(store, now)
        self.on_event: Callable[[Event, float], None] = lambda event, seconds: None
        """Told of each event that this process stores, and how long the storing took."""
        self._entropy = entropy
        self._batches = BatchedStore(store, lambda event, seconds: self.on_event(event, seconds))
        self._rooms: Rooms = Rooms(self._batches, lambda room: self._autoplay.wake(room))
        self.tournaments = Tournaments(store, self._rooms, self.cpu, limits, now, entropy)
        self._player_actions = Allowance(limits.player_actions, "too-many-requests")
        self._address_actions = Allowance(limits.address_actions, "too-many-requests")
        self._new_tables = Allowance(limits.address_tables, "too-many-tables")
        self._erasures = Allowance(Rate(40, 3_600), "too-many-requests")
        self._erasing = asyncio.Lock()
        self._autoplay = Autoplay(self._rooms, self.bots, self.bot_time.allowance, now)
        self._intervals = intervals = intervals or Intervals()
        self._peers = Peers(store, self._rooms, intervals.silence)
        self._connections = Connections(limits, self._peers, now)
        self._scheduler = Scheduler(store, self._rooms, self._autoplay, self._peers, now, intervals)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self._scheduler.start()
        self._scheduler.repeat(self._intervals.tick, self.devices.catch_up)
        self._scheduler.repeat(self._intervals.tick, self.tournaments.tick)
        self._scheduler.repeat(self._intervals.sweep, self._tidy_players)
        self._scheduler.repeat(self._intervals.notices, self.notifier.send_due)
        try:
            yield
        finally:
            await self._scheduler.stop()
            self.notifier.stop()
            await self._batches.finish()
            await self.devices.finish()
            self.bots.stop()

    def routinely(self, chore: Callable[[], Awaitable[object]]) -> None:
        """Do it every few seconds, from now until this stops running."""
        self._scheduler.repeat(self._intervals.sweep, chore)

    def admit(self, caller: Caller) -> None:
        """Count one request of any kind against its sender."""
        self._player_actions.take(caller.device or caller.player)
        self._address_actions.take(caller.address)

    async def room(self, table_id: str) -> Room:
        return await self._rooms.enter(table_id)

    def tables_in_memory(self) -> list[Table]:
        return [room.table for room in self._rooms.open.values() if not room.is_deleted]

    async def tables_without_hints(self, caller: Caller, game: str, cpu: CpuTime) -> list[Table]:
        """Those under way that are the caller's, or that happen to be in memory."""

        def unfinished() -> list[Listing]:
            with self.store.engine.begin() as db:
                return lists.unfinished_of(db, caller.player)

        listed = await cpu.run(caller, unfinished)
        for each in [each for each in listed if fair_play.may_be_sealed(each, game)][:_OWN_TABLES]:
            with suppress(NotFound):
                await self.room(each.id)
        return fair_play.under_way(self.tables_in_memory(), game)

    async def resident_name(self, caller: Caller) -> str | None:
        """A resident bot goes by this whatever it asks for, or it could pass for a person."""

        found = await self.store.query(residents.of_player, caller.player)
        return found.name if found else None

    async def create(
        self, caller: Caller, plan: making.Plan, guests: Mapping[int, making.Guest] = {}
    ) -> Room:
        def make() -> Change:
            table = making.make(plan, caller.player, self.now(), self._entropy)
            seats = table.seats
            for seat in table.seats_of(caller.player) if bot else ():
                seats = seating.changed(seats, seat, name=seating.name_for(seats, seat, bot, ""))
            table = replace(table, seats=seats)
            return automatic.start_if_ready(making.holding(table, guests), self.now())

        bot = await self.resident_name(caller)
        if plan.seats:
            named = [replace(seat, name=caller.allowed_name(seat.name)) for seat in plan.seats]
            plan = replace(plan, seats=named)
        self._new_tables.take(caller.address)
        try:
            made = await self.cpu.run(caller, make)
            self._check_bots_at(caller, made.table)
            if fair_play.gives_help(made.table):
                others = await self.tables_without_hints(caller, made.table.setup.game, self.cpu)
                await self.cpu.run(caller, lambda: fair_play.check_start(made.table, others))
            await asyncio.to_thread(self.store.create, made, self.limits.player_tables)
        except HomestretchError:
            self._new_tables.charge(caller.address, -1)
            raise
        return await self._begin(caller, made.table.id)

    async def invite(self, caller: Caller, source: Room) -> Room:
        """A table for the players of a finished game. Asking again gives the same one."""
        self._check_bots_at(caller, replace(source.table, status=Status.WAITING))
        self._new_tables.take(caller.address)
        plan = (source.table, caller.player, self.now(), self._entropy, self.limits.player_tables)
        try:
            table_id = await asyncio.to_thread(invitations.invite, self.store, *plan)
        except HomestretchError:
            self._new_tables.charge(caller.address, -1)
            raise
        return await self._begin(caller, table_id)

    async def act(self, caller: Caller, room: Room, command: Command) -> Receipt:
        """Returns once it is on disk, and the room's watchers have been woken."""
        if command.kind in _NAMING:
            wanted = command.name and caller.allowed_name(command.name)
            command = replace(command, name=await self.resident_name(caller) or wanted)
        async with room.lock:
            # A stale log fails at the write. Who is at the table has to be looked up first.
            if self.store.is_shared and command.kind not in (Kind.ROLL, Kind.MOVE):
                await room.catch_up()
            for _ in range(WRITE_TRIES):
                try:
                    return await self._take(caller, room, command)
                except HomestretchError:
                    # Its sender may have heard from another server what this one has not.
                    if await room.catch_up():
                        continue
                    if receipt := await self._earlier(room, command):
                        return receipt
                    raise
                except WriteConflict:
                    if receipt := await self._earlier(room, command):
                        return receipt
            if receipt := await self._earlier(room, command):
                return receipt
        raise Untimely("stale", "The game has moved on since you last saw it.")

    async def close(self, room: Room) -> None:
        """End a table with no result, whoever is playing."""
        async with room.lock:
            for _ in range(WRITE_TRIES):
                if not (change := automatic.close(room.table, self.now())).events:
                    return None
                with suppress(WriteConflict):
                    return await room.commit(change)
        raise Untimely("stale", "The game has moved on since you last saw it.")

    async def hints(self, caller: Caller, room: Room) -> tuple[State, list[MoveValue]]:
        """None is shown before the log says that it was taken."""
        table = room.table
        command = Command(Kind.HINT, caller.player, uuid.uuid4().hex, table.index)
        commands.check(table, command, self.now())
        # Worked out first, so that nobody is marked for a hint that never came.
        values = await self.bot_time.think(caller, table.game, best_moves, table.state)
        if room.table.hint_index <= table.line_index or room.table.line_index != table.line_index:
            await self.act(caller, room, replace(command, move=str(values[0].move)))
        return table.state, values

    @contextmanager
    def watching(
        self, caller: Caller, room: Room, wake: Callable[[], None]
    ) -> Iterator[Callable[[bool], None]]:
        """Gives a function with which to say whether anyone is looking at this connection."""
        with self._connections.opened(caller, room, wake) as look:
            self._warm_up(room)
            self._autoplay.wake(room)
            yield look

    def is_warming_up(self, table: Table) -> bool:
        return self.bots.is_warming_up(table.game) and _needs_engine(table)

    async def erase(self, caller: Caller) -> None:
        """It rewrites whole games, so it is rationed, and done for one player at a time."""
        self._erasures.take(caller.address)
        async with self._erasing:
            await asyncio.to_thread(deleting.erase, self.store, caller.player, self.now())
        await self.devices.catch_up()
        await self._rooms.look_for_news()

    async def join(self, old: str, new: str) -> None:
        """Move one player's tables to another, after `joining.begin`."""
        async with self._erasing:
            await asyncio.to_thread(joining.join, self.store, old, new, self.now())
        await self.devices.catch_up()
        await self._rooms.look_for_news()

    async def is_ready(self) -> bool:
        """Whether the database has been answering, and taking writes."""
        return self._scheduler.is_running and not self.store.failed_at

    def vitals(self) -> Vitals:
        return Vitals(len(self._rooms.open), self.bots.waiting)

    async def _tidy_players(self) -> None:
        await self.devices.note_uses()
        await asyncio.to_thread(joining.settle, self.store, self.now())

    def _check_bots_at(self, caller: Caller, table: Table) -> None:
        if _needs_engine(table) or not table.owners:
            self.bot_time.check(caller)

    async def _begin(self, caller: Caller, table_id: str) -> Room:
        room = await self.room(table_id)
        room.payer = caller.address
        self._warm_up(room)
        self._autoplay.wake(room)
        return room

    async def _take(self, caller: Caller, room: Room, command: Command) -> Receipt:
        table = room.table
        change = commands.handle(table, command, self.now(), room.presence, self._entropy)
        if not change.events:
            return Receipt(table.index - 1, repeated=True)
        if (
            table.index >= self.limits.table_actions
            and change.events[0].kind not in _TOWARDS_THE_END
        ):
            raise OverLimit(
                "table-full", "This table has been very busy. It can only be played out."
            )
        await self._check_blocks(table, command)
        if change.rematch:
            self._check_bots_at(caller, change.rematch.table)
            self._new_tables.take(caller.address)
        await room.commit(change, self.limits.player_tables)
        room.payer = caller.address
        self._autoplay.wake(room)
        if change.rematch:
            # It is stored, so a failure to open it now must not be taken for a refusal.
            with suppress(OperationalError):
                await self._begin(caller, change.rematch.table.id)
        return Receipt(table.index, repeated=False)

    async def _check_blocks(self, table: Table, command: Command) -> None:
        """Nobody sits down at the table of someone who has blocked them, or asks them again."""

        async def is_blocked_by(*players: str) -> bool:
            return await self.store.query(blocks.is_blocked, command.player, players)

        if command.kind is Kind.SIT and command.player not in table.people:
            if await is_blocked_by(table.maker):
                raise Forbidden("not-welcome", "You cannot take a seat at this table.")
        elif command.kind is Kind.REMATCH and await is_blocked_by(*table.owners):
            raise Forbidden("not-welcome", "You cannot ask these players for a rematch.")

    async def _earlier(self, room: Room, command: Command) -> Receipt | None:
        """Looked for only once a command has failed, which keeps it off the usual path."""
        found = await asyncio.to_thread(self.store.find_action, room.table.id, command.id)
        if found is None:
            return None
        index, sender = found
        if sender != command.player:
            raise Invalid("id-taken", "Another player's action has that id.")
        return Receipt(index, repeated=True)

    def _warm_up(self, room: Room) -> None:
        if _needs_engine(room.table) and not (task := self.bots.warm_up(room.table.game)).done():
            task.add_done_callback(lambda _: room.revise())


def _needs_engine(table: Table) -> bool:
    bots = (seat.bot for seat in table.seats if seat.bot)
    return table.status is not Status.OVER and any(games.is_compiled(b, table.game) for b in bots)
