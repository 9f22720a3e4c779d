"""The moves that the server makes: for bots, and for people whose clock has run out."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from contextlib import suppress

from homestretch.core.state import Move
from homestretch.tables.bots import Bots
from homestretch.tables.limits import Allowance
from homestretch.tables.rooms import Room, Rooms
from homestretch.tables.storage.store import Overtaken, Store
from homestretch.tables.table import STAND_IN, Table
from homestretch.tables.umpire.turns import step

_TICK_SECONDS = 0.5
_LONGEST_TICK = 3.0
"""A longer gap between ticks is downtime, as when a laptop sleeps."""

logger = logging.getLogger(__name__)


class Autoplay:
    def __init__(
        self, store: Store, rooms: Rooms, bots: Bots, bot_time: Allowance, now: Callable[[], float]
    ) -> None:
        self._store = store
        self._rooms = rooms
        self._bots = bots
        self._bot_time = bot_time
        self._now = now
        self._ticker: asyncio.Task[None] | None = None
        self._ticked_at = -math.inf

    @property
    def is_ticking(self) -> bool:
        return time.monotonic() - self._ticked_at < _LONGEST_TICK

    async def start(self) -> None:
        await self.tick(tolerance=0)
        self._ticker = asyncio.create_task(self._keep_ticking())

    async def stop(self) -> None:
        running = [self._ticker, *(room.autoplay for room in self._rooms.open.values())]
        tasks = [task for task in running if task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def tick(self, tolerance: float = _LONGEST_TICK) -> None:
        """The database says what is due, so a move that failed or a restart only delays it."""
        now = self._now()
        for table_id in await asyncio.to_thread(self._store.beat, now, tolerance):
            if room := self._rooms.open.get(table_id):
                async with room.lock:
                    await room.reload()
        for table_id in await asyncio.to_thread(self._store.due, now):
            try:
                self._begin(await self._rooms.enter(table_id))
            except Exception:
                logger.exception("table %s cannot be opened", table_id)
        self._rooms.close_idle()
        self._ticked_at = time.monotonic()

    def wake(self, room: Room) -> None:
        """Let a bot move now, without waiting for the next tick."""
        if room.table.bot_in_turn:
            self._begin(room)

    def _begin(self, room: Room) -> None:
        if room.autoplay is None:
            room.autoplay = asyncio.create_task(self._play_while_due(room))

    async def _keep_ticking(self) -> None:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            try:
                await self.tick()
            except Exception:
                logger.exception("cannot look for due moves; trying again")

    def _is_due(self, table: Table) -> bool:
        return bool(table.bot_in_turn) or (table.due_at is not None and table.due_at <= self._now())

    async def _play_while_due(self, room: Room) -> None:
        try:
            while self._is_due(table := room.table):
                move = await self._choose(room, table)
                async with room.lock:
                    # The player may have moved, undone or come back while the bot thought.
                    if room.table.line is table.line and self._is_due(room.table):
                        by = "bot" if room.table.bot_in_turn else "clock"
                        with suppress(Overtaken):
                            await room.commit(step(room.table, move, by=by), self._now())
        except Exception:
            logger.exception("a move at table %s failed, and will be tried again", room.table.id)
        finally:
            room.autoplay = None

    async def _choose(self, room: Room, table: Table) -> Move | None:
        assert table.line is not None
        state = table.line.state
        if state.is_chance:
            return None
        if len(moves := state.legal_moves()) == 1:
            return moves[0]
        hurried = not self._bot_time.has_room(room.payer)
        name = table.bot_in_turn or STAND_IN
        move, seconds = await self._bots.choose(name, state, hurried=hurried)
        self._bot_time.charge(room.payer, seconds)
        return move
