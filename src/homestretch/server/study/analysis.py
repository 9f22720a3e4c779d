"""The engine for the analysis board. It has workers and allowances apart from any game's."""

import asyncio
import time
from collections import Counter
from weakref import WeakValueDictionary

from homestretch import games
from homestretch.analysis.outlook import outlook
from homestretch.core.errors import OverLimit
from homestretch.core.state import State
from homestretch.core.view import Detail
from homestretch.server.host import Host
from homestretch.server.limits import Allowance, Caller, CpuTime
from homestretch.server.study.stopping import stop_flag, unless_stopped
from homestretch.table import fair_play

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

    async def outlook(
        self, caller: Caller, state: State, depth: int, given_up: asyncio.Future[None]
    ) -> Detail | None:
        """None if the caller gives up a deep search, which ends it. What it took is charged."""
        return await asyncio.shield(self._in_turn(caller, state, depth, given_up))

    async def _in_turn(
        self, caller: Caller, state: State, depth: int, given_up: asyncio.Future[None]
    ) -> Detail | None:
        """One at a time for an address, so that each is paid for before the next."""
        if self._waiting[caller.address] >= _WAITING:
            raise _too_much()
        self._waiting[caller.address] += 1
        try:
            async with self._queues.setdefault(caller.address, asyncio.Lock()):
                with stop_flag() as (flag, stop):
                    given_up.add_done_callback(lambda _: stop())
                    return await self._think(caller, state, depth, flag)
        finally:
            self._waiting -= Counter([caller.address])

    async def _think(self, caller: Caller, state: State, depth: int, flag: str) -> Detail | None:
        host, game = self._host, games.find(state.game)
        payers = {self._players: caller.player, self._addresses: caller.address}
        if not all(allowance.has_room(payer) for allowance, payer in payers.items()):
            raise _too_much()
        tables = await host.tables_without_hints(caller, game.name, self.cpu)
        await self.cpu.run(caller, lambda: fair_play.check(state, caller.player, tables))
        found, seconds = await host.bots.analyse(game, _timed, state, depth, flag)
        for allowance, payer in payers.items():
            allowance.charge(payer, seconds)
        return found


def _timed(state: State, depth: int, flag: str) -> tuple[Detail | None, float]:
    """In CPU time, as these workers wait whenever a game needs the core."""
    # Loading is not charged, and must not be stopped half way.
    games.find(state.game).engine().analyst()
    began = time.process_time()
    # A first look is soon over, and watching the flag would double its cost.
    found = unless_stopped(flag, lambda: outlook(state, depth)) if depth else outlook(state, depth)
    return found, time.process_time() - began


def _too_much() -> OverLimit:
    return OverLimit(
        "too-much-analysis", "The engine has done a lot for you. Give it a few minutes."
    )
