"""The engine for the analysis board. It has workers and allowances apart from any game's."""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from weakref import WeakValueDictionary

from homestretch import games
from homestretch.analysis.outlook import outlook
from homestretch.core.errors import NotFound, OverLimit
from homestretch.core.state import State
from homestretch.core.view import Detail
from homestretch.server.host import Host
from homestretch.server.limits import Allowance, Caller, CpuTime
from homestretch.server.storage import lists
from homestretch.table import fair_play
from homestretch.table.listing import Listing

_OWN_TABLES = 20
"""So many of a player's tables, the latest, are read in if they are not in memory."""
_WAITING = 40
"""For one address. A page asks one thing at a time."""


class Analysis:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.cpu = CpuTime()
        """Apart from the host's, out of which tables are made."""
        self._players = Allowance(host.limits.player_analysis_seconds, "too-much-analysis")
        self._addresses = Allowance(host.limits.address_analysis_seconds, "too-much-analysis")
        self._queues = WeakValueDictionary[str, asyncio.Lock]()
        self._waiting = Counter[str]()

    async def outlook(self, caller: Caller, state: State, depth: int) -> Detail:
        # Shielded: the worker carries on if the caller gives up, so it stays taken and is charged.
        return await asyncio.shield(self._in_turn(caller, state, depth))

    async def _in_turn(self, caller: Caller, state: State, depth: int) -> Detail:
        """One at a time for an address, so that each is paid for before the next."""
        if self._waiting[caller.address] >= _WAITING:
            raise _too_much()
        self._waiting[caller.address] += 1
        try:
            async with self._queues.setdefault(caller.address, asyncio.Lock()):
                return await self._think(caller, state, depth)
        finally:
            self._waiting -= Counter([caller.address])

    async def _think(self, caller: Caller, state: State, depth: int) -> Detail:
        payers = {self._players: caller.player, self._addresses: caller.address}
        if not all(allowance.has_room(payer) for allowance, payer in payers.items()):
            raise _too_much()
        await self._check_fair_play(caller, state)
        found, seconds = await self._host.bots.analyse(games.find(state.game), _timed, state, depth)
        for allowance, payer in payers.items():
            allowance.charge(payer, seconds)
        return found

    async def _check_fair_play(self, caller: Caller, state: State) -> None:
        host = self._host

        def unfinished() -> list[Listing]:
            with host.store.engine.begin() as db:
                return lists.unfinished_of(db, caller.player)

        listed = await self.cpu.run(caller, unfinished)
        own = [each for each in listed if fair_play.may_be_sealed(each, state.game)]
        for each in own[:_OWN_TABLES]:
            with suppress(NotFound):
                await host.room(each.id)
        tables = host.tables_in_memory()
        await self.cpu.run(caller, lambda: fair_play.check(state, caller.player, tables))


def _timed(state: State, depth: int) -> tuple[Detail, float]:
    """In CPU time, as these workers wait whenever a game needs the core."""
    games.find(state.game).engine().analyst()
    began = time.process_time()
    return outlook(state, depth), time.process_time() - began


def _too_much() -> OverLimit:
    return OverLimit(
        "too-much-analysis", "The engine has done a lot for you. Give it a few minutes."
    )
