"""The moves that the server makes: for bots, and for people whose clock has run out."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from sqlalchemy.exc import OperationalError

from homestretch.core.errors import NotFound
from homestretch.core.state import Move
from homestretch.server.bots import Bots
from homestretch.server.limits import Allowance
from homestretch.server.rooms import Room, Rooms
from homestretch.server.storage.store import WriteConflict
from homestretch.table import automatic
from homestretch.table.rulings import Change
from homestretch.table.state import STAND_IN, Status, Table

logger = logging.getLogger(__name__)


class Autoplay:
    def __init__(
        self, rooms: Rooms, bots: Bots, bot_time: Allowance, now: Callable[[], float]
    ) -> None:
        self._rooms = rooms
        self._bots = bots
        self._bot_time = bot_time
        self._now = now
        self._entering: dict[str, asyncio.Task[None]] = {}
        self._is_stopped = False
        # Bots never pause, so only a few store a move at once: fewer still where no person plays.
        self._among_people = asyncio.Semaphore(16)
        self._among_bots = asyncio.Semaphore(2)

    async def stop(self) -> None:
        self._is_stopped = True
        running = [*self._entering.values(), *(room.autoplay for room in self._rooms.open.values())]
        tasks = [task for task in running if task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def attend(self, table_id: str) -> None:
        """Play at a table that the database says is due."""
        room = self._rooms.open.get(table_id)
        if table_id not in self._entering and not (room and room.autoplay):
            self._entering[table_id] = asyncio.create_task(self._enter(table_id))

    def wake(self, room: Room) -> None:
        """Let a bot move now, or start a game that was waiting for someone to come back."""
        if room.table.bot_in_turn or (room.table.status is Status.WAITING and self._start(room)):
            self._begin(room)

    async def _enter(self, table_id: str) -> None:
        with _left_for_the_next_tick(table_id):
            self._begin(await self._rooms.enter(table_id))
        del self._entering[table_id]

    def _begin(self, room: Room) -> None:
        if room.autoplay is None and not self._is_stopped:
            room.autoplay = asyncio.create_task(self._play_while_due(room))

    def _start(self, room: Room) -> Change | None:
        change = automatic.start_if_ready(room.table, self._now(), room.presence)
        return change if change.events else None

    async def _play_while_due(self, room: Room) -> None:
        with _left_for_the_next_tick(room.table.id):
            while room.table.status is Status.WAITING and self._start(room):
                async with room.lock:
                    with suppress(WriteConflict):
                        if change := self._start(room):
                            await room.commit(change)
            while room.is_ours and automatic.is_due(table := room.table, self._now()):
                move, stood_in = await self._choose(room, table)
                lane = self._among_bots if table.only_bots_left else self._among_people
                async with lane, room.lock:
                    # The player may have moved, undone or come back while the bot thought.
                    now = self._now()
                    if room.table.line is table.line and automatic.is_due(room.table, now):
                        with suppress(WriteConflict):
                            await room.commit(automatic.autoplay(room.table, move, now, stood_in))
        room.autoplay = None

    async def _choose(self, room: Room, table: Table) -> tuple[Move | None, bool]:
        state = table.state
        if state.is_chance:
            return None, False
        if len(moves := state.legal_moves()) == 1:
            return moves[0], False
        move, seconds, stood_in = await self._bots.choose(
            table.bot_in_turn or STAND_IN,
            state,
            automatic.bot_seed(table),
            hurried=not self._bot_time.has_room(room.payer),
            awaited=not table.only_bots_left,
        )
        self._bot_time.charge(room.payer, seconds)
        return move, stood_in


@contextmanager
def _left_for_the_next_tick(table_id: str) -> Iterator[None]:
    try:
        yield
    except NotFound:
        pass
    except OperationalError as error:
        logger.warning("a move at table %s will be tried again: %s", table_id, error.orig)
    except Exception:
        logger.exception("a move at table %s failed, and will be tried again", table_id)
