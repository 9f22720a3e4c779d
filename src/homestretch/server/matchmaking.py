"""Finding a game. A search lasts until its game has begun, so nobody waits for one who has gone."""

import asyncio
import secrets
from contextlib import suppress
from typing import NamedTuple

from homestretch.core.errors import NotFound
from homestretch.server.host import Host
from homestretch.server.limits import Allowance, Caller, Rate
from homestretch.server.rooms import Room
from homestretch.server.storage import searches
from homestretch.server.storage.searches import Search
from homestretch.server.storage.store import WriteConflict
from homestretch.table import making
from homestretch.table.commands import handle
from homestretch.table.rulings import Command
from homestretch.table.state import Kind, Status

BOTS_AFTER = 15
"""Seconds of waiting, after which bots are offered."""
_ANSWER_SECONDS = 10
"""For all who were seated together to add their seeds."""


class SearchStatus(NamedTuple):
    search: Search
    started: bool = False


class Finder:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._begun = Allowance(host.limits.address_tables, "too-many-tables")
        self._looks = Allowance(Rate(60, 15), "too-many-requests")

    async def begin(
        self, caller: Caller, game: str, players: int, name: str, face: str
    ) -> SearchStatus:
        """Whoever is still playing a game that was found for them is sent back to it."""
        host = self._host
        name = await host.resident_name(caller) or caller.allowed_name(name)
        guest = making.Guest(caller.player, name, face)
        # Tried now, so that one player's bad name or count cannot fail a table for the others.
        trial = making.make(searches.plan_for(game, players), caller.player, host.now())
        making.holding(trial, {0: guest})
        self._begun.take(caller.address)
        earlier = await asyncio.to_thread(searches.of_player, host.store, caller.player)
        if earlier and earlier.table_id:
            room = await self._settled(earlier.table_id)
            if not (room and _is_in(room, caller.player)):
                await asyncio.to_thread(
                    searches.drop, host.store, earlier.table_id, [caller.player]
                )
        wanted = (guest, trial.setup.game, players, host.now())
        search = await asyncio.to_thread(searches.begin, host.store, *wanted)
        return await self.look(caller, search.id)

    async def look(self, caller: Caller, search_id: str) -> SearchStatus:
        host = self._host
        self._looks.take(caller.player)
        asked = (caller.player, search_id, host.now(), secrets.token_bytes)
        search = await asyncio.to_thread(searches.look, host.store, *asked)
        if search.table_id is None:
            return SearchStatus(search)
        room = await self._settled(search.table_id)
        if room and room.table.line:
            return SearchStatus(search, started=True)
        if room and _is_in(room, caller.player):
            return SearchStatus(search)
        await asyncio.to_thread(searches.resume, host.store, search.table_id, caller.player)
        return await self.look(caller, search_id)

    async def end(self, caller: Caller, search_id: str) -> SearchStatus | None:
        """None, unless it is too late, as the game has begun. The others go on looking."""
        store = self._host.store
        search = await asyncio.to_thread(searches.end, store, caller.player, search_id)
        if not (search and search.table_id):
            return None
        with suppress(NotFound):
            room = await self._host.room(search.table_id)
            await self._close(room)
            if room.table.line:
                return SearchStatus(search, started=True)
        await asyncio.to_thread(searches.drop, store, search.table_id, [caller.player])
        return None

    async def _settled(self, table_id: str) -> Room | None:
        """A table that has not begun in time is closed, and those who were silent stop looking."""
        try:
            room = await self._host.room(table_id)
        except NotFound:
            return None
        table = room.table
        is_late = self._host.now() - table.setup.created_at > _ANSWER_SECONDS
        if table.status is Status.WAITING and is_late:
            await self._close(room)
            if not room.table.line:
                silent = set(table.owners) - set(room.table.seeds)
                await asyncio.to_thread(searches.drop, self._host.store, table_id, silent)
        return room

    async def _close(self, room: Room) -> None:
        async with room.lock:
            while room.table.status is Status.WAITING:
                closing = Command(Kind.ABANDON, room.table.maker)
                with suppress(WriteConflict):
                    await room.commit(handle(room.table, closing, self._host.now()))


def _is_in(room: Room, player: str) -> bool:
    table = room.table
    racing = set(table.seats_of(player)) - {*table.resigned, *table.finishers}
    return table.status is not Status.OVER and bool(racing)
