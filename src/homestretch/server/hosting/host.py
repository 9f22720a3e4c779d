"""The one way in to the tables, for any kind of server."""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from sqlalchemy.exc import OperationalError

from homestretch import games
from homestretch.core.errors import HomestretchError
from homestretch.core.game import Game
from homestretch.server import making, umpire
from homestretch.server.actions import Action, Kind, Request
from homestretch.server.chat import Message
from homestretch.server.hosting.autoplay import Autoplay
from homestretch.server.hosting.bots import Bots
from homestretch.server.hosting.ledger import Ledger
from homestretch.server.hosting.memory import Memory
from homestretch.server.hosting.peers import Peers
from homestretch.server.hosting.pulse import Pulse
from homestretch.server.hosting.rooms import Room, Rooms, Watcher, started_if_ready
from homestretch.server.limits import MESSAGE_LENGTH, Allowance, Caller, Limits, clean
from homestretch.server.refusals import Invalid, OverLimit, Untimely
from homestretch.server.storage import lists
from homestretch.server.storage.store import Store, WriteConflict
from homestretch.server.table import Status, Table

T = TypeVar("T")

_TRIES = 6
"""Only other processes on the same database can overtake a request more than once."""
_TOWARDS_THE_END = (Kind.START, Kind.ROLL, Kind.MOVE, Kind.RESIGN, Kind.ABANDON, Kind.REMATCH)


@dataclass(frozen=True, slots=True)
class Receipt:
    index: int
    repeated: bool
    """Whether this was a retry of an action that had already been taken."""


@dataclass(frozen=True, slots=True)
class Vitals:
    """Of this process, now."""

    tables: int
    connections: int
    bots_waiting: int


class Host:
    def __init__(
        self,
        store: Store,
        limits: Limits | None = None,
        *,
        now: Callable[[], float] = time.time,
        entropy: making.Entropy = secrets.token_bytes,
    ) -> None:
        self.store = store
        self.limits = limits = limits or Limits()
        self.now = now
        self.bots = Bots()
        self.on_action: Callable[[Action, float], None] = lambda action, seconds: None
        """Told of each action that this process stores, and how long the storing took."""
        self._entropy = entropy
        self._ledger = Ledger(store, lambda action, seconds: self.on_action(action, seconds))
        self._rooms = Rooms(self._ledger)
        self._player_actions = Allowance(limits.player_actions, "too-many-requests")
        self._address_actions = Allowance(limits.address_actions, "too-many-requests")
        self._messages = Allowance(limits.player_messages, "too-many-messages")
        self._address_messages = Allowance(limits.address_messages, "too-many-messages")
        self._new_tables = Allowance(limits.address_tables, "too-many-tables")
        self._bot_time = Allowance(limits.address_bot_seconds, "too-much-bot-time")
        self._connections = Counter[str]()
        self._autoplay = Autoplay(self._rooms, self.bots, self._bot_time, now)
        self._peers = Peers(store, self._rooms) if store.is_shared else None
        memory = Memory(self._forget_old_clients)
        self._pulse = Pulse(store, self._rooms, self._autoplay, self._peers, memory, now)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self._pulse.start()
        try:
            yield
        finally:
            await self._pulse.stop()
            await self._ledger.finish()
            self.bots.stop()

    def admit(self, caller: Caller) -> None:
        """Count one request of any kind against its sender."""
        self._player_actions.take(caller.player)
        self._address_actions.take(caller.address)

    async def room(self, table_id: str) -> Room:
        return await self._rooms.enter(table_id)

    async def create(self, caller: Caller, plan: making.Plan) -> Room:
        # Off the loop, as a long record takes a while to check.
        table = await asyncio.to_thread(making.make, plan, caller.player, self.now(), self._entropy)
        await self._allow(caller, table)
        await asyncio.to_thread(self.store.create, started_if_ready(table, self.now()))
        return await self._begin(caller, table.id)

    async def act(self, caller: Caller, room: Room, request: Request) -> Receipt:
        # Shielded: a sender who hangs up must not leave an action stored but unannounced.
        return await asyncio.shield(self._act(caller, room, request))

    async def say(self, caller: Caller, room: Room, message_id: str, text: str) -> None:
        if not (text := clean(text, MESSAGE_LENGTH)):
            raise Invalid("empty-message", "There is nothing in that message.")
        self._messages.take(caller.player)
        self._address_messages.take(caller.address)
        await asyncio.shield(self._say(caller, room, message_id, text))

    @contextmanager
    def watching(self, caller: Caller, room: Room) -> Iterator[Watcher]:
        most = {
            caller.player: self.limits.player_connections,
            caller.address: self.limits.address_connections,
        }
        if any(self._connections[client] >= limit for client, limit in most.items()):
            raise OverLimit(
                "too-many-connections", "Too many tables are open at once. Close some tabs."
            )
        watcher = Watcher(caller, self.now())
        self._connections.update(most.keys())
        room.watchers.add(watcher)
        self._warm_up(room)
        self._show_who_is_in(room)
        try:
            yield watcher
        finally:
            for client in most:
                self._connections[client] -= 1
                if not self._connections[client]:
                    del self._connections[client]
            room.watchers.discard(watcher)
            room.used_at = time.monotonic()
            self._show_who_is_in(room)

    def is_warming_up(self, table: Table) -> bool:
        return _needs_engine(table) and self.bots.is_warming_up(table.game)

    async def think(
        self, caller: Caller, game: Game[Any], function: Callable[..., T], *arguments: object
    ) -> T:
        """Run a picklable function beside the searching bots, out of the caller's bot time."""
        self._check_bot_time(caller)

        async def paid_for() -> T:
            result, seconds = await self.bots.think(game, function, *arguments)
            self._bot_time.charge(caller.address, seconds)
            return result

        # Shielded: the worker carries on if the caller hangs up, so it stays taken and is charged.
        return await asyncio.shield(paid_for())

    async def is_ready(self) -> bool:
        """Whether the database has been answering."""
        return self._pulse.is_beating

    def vitals(self) -> Vitals:
        rooms = self._rooms.open.values()
        return Vitals(len(rooms), sum(len(room.watchers) for room in rooms), self.bots.waiting)

    def _forget_old_clients(self) -> None:
        for allowance in (self._player_actions, self._address_actions, self._messages):
            allowance.expire()

    def _check_bot_time(self, caller: Caller) -> None:
        if not self._bot_time.has_room(caller.address):
            raise OverLimit(
                "too-much-bot-time", "The bots have done a lot for you. Give them a few minutes."
            )

    def _show_who_is_in(self, room: Room) -> None:
        room.announce()
        if self._peers:
            self._peers.publish(room)

    async def _allow(self, caller: Caller, table: Table) -> None:
        most = self.limits.player_tables
        if (
            await asyncio.to_thread(lists.count_unfinished, self.store.engine, caller.player)
            >= most
        ):
            raise OverLimit(
                "too-many-tables",
                "You have {count} unfinished tables. Close some first.",
                count=most,
            )
        if _needs_engine(table) or not table.owners:
            self._check_bot_time(caller)
        self._new_tables.take(caller.address)

    async def _begin(self, caller: Caller, table_id: str) -> Room:
        room = await self.room(table_id)
        room.payer = caller.address
        self._warm_up(room)
        self._autoplay.wake(room)
        return room

    async def _say(self, caller: Caller, room: Room, message_id: str, text: str) -> None:
        async with room.lock:
            for _ in range(_TRIES):
                if any((m.id, m.player) == (message_id, caller.player) for m in room.messages):
                    return None
                table, seats = room.table, room.table.seats_of(caller.player)
                seat = table.turn if table.turn in seats else next(iter(seats), None)
                name = "" if seat is None else table.seats[seat].name
                number = room.messages[-1].number + 1 if room.messages else 0
                with suppress(WriteConflict):
                    return await room.post(
                        Message(number, message_id, caller.player, seat, name, text, self.now())
                    )
        raise Untimely("stale", "That message crossed with another. Send it again.")

    async def _act(self, caller: Caller, room: Room, request: Request) -> Receipt:
        async with room.lock:
            # A stale log fails at the write. Who is at the table has to be looked up first.
            if self._peers and request.kind not in (Kind.ROLL, Kind.MOVE):
                await room.catch_up()
            for _ in range(_TRIES):
                index = room.table.index
                try:
                    await self._take(caller, room, request)
                except HomestretchError:
                    # Its sender may have heard from another server what this one has not.
                    if await room.catch_up():
                        continue
                    if receipt := await self._earlier(caller, room, request):
                        return receipt
                    raise
                except WriteConflict:
                    if receipt := await self._earlier(caller, room, request):
                        return receipt
                else:
                    room.payer = caller.address
                    self._autoplay.wake(room)
                    return Receipt(index, repeated=False)
            if receipt := await self._earlier(caller, room, request):
                return receipt
        raise Untimely("stale", "The game has moved on since you last saw it.")

    async def _take(self, caller: Caller, room: Room, request: Request) -> None:
        case = umpire.Case(room.table, caller.player, request, room.connected, self.now())
        change = umpire.decide(case)
        if room.table.index >= self.limits.table_actions and change.kind not in _TOWARDS_THE_END:
            raise OverLimit(
                "table-full", "This table has been very busy. It can only be played out."
            )
        if change.kind is not Kind.REMATCH:
            await room.commit(change, case.now, request.id, caller.player)
            return
        table = making.rematch(room.table, caller.player, case.now, self._entropy)
        await self._allow(caller, table)
        change, table = replace(change, data={"table": table.id}), started_if_ready(table, case.now)
        await room.commit(change, case.now, request.id, caller.player, rematch=table)
        # It is stored, so a failure to open it now must not be taken for a refusal.
        with suppress(OperationalError):
            await self._begin(caller, table.id)

    async def _earlier(self, caller: Caller, room: Room, request: Request) -> Receipt | None:
        """Looked for only once an action has failed, which keeps it off the usual path."""
        found = await asyncio.to_thread(self.store.find_action, room.table.id, request.id)
        if found is None:
            return None
        index, sender = found
        if sender != caller.player:
            raise Invalid("id-taken", "Another player's action has that id.")
        return Receipt(index, repeated=True)

    def _warm_up(self, room: Room) -> None:
        if _needs_engine(room.table) and not (task := self.bots.warm_up(room.table.game)).done():
            task.add_done_callback(lambda _: room.announce())


def _needs_engine(table: Table) -> bool:
    bots = (seat.bot for seat in table.seats if seat.bot)
    return table.status is not Status.OVER and any(games.is_compiled(b, table.game) for b in bots)
