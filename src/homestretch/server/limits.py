"""How much one client may take. docs/api.md lists these for users."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar
from weakref import WeakValueDictionary

from homestretch.core.errors import OverLimit
from homestretch.table import residents

T = TypeVar("T")


_FEW_CLIENTS = 1_000


@dataclass(frozen=True, slots=True)
class Rate:
    """At most `burst` at once, refilled evenly over `seconds`."""

    burst: float
    seconds: float


@dataclass(frozen=True, slots=True)
class Limits:
    """Those for an address are far above a player's, as a whole classroom may share one."""

    request_bytes: int = 16_384
    upload_bytes: int = 524_288
    player_actions: Rate = Rate(1_000, 10)
    address_actions: Rate = Rate(10_000, 10)
    player_messages: Rate = Rate(20, 20)
    address_messages: Rate = Rate(400, 20)
    table_actions: int = 50_000
    """Past this many, a table takes only what brings its game to an end."""
    player_tables: int = 200
    """Unfinished, and of the player's own making."""
    address_tables: Rate = Rate(1_000, 3_600)
    player_tournaments: int = 20
    """Unfinished, and organised by the player."""
    address_tournaments: Rate = Rate(100, 3_600)
    address_tournament_tables: Rate = Rate(5_000, 3_600)
    address_upload_bytes: Rate = Rate(20_000_000, 3_600)
    address_profile_writes: Rate = Rate(3_000, 3_600)
    address_wrong_codes: Rate = Rate(20, 600)
    player_connections: int = 30
    address_connections: int = 600
    address_bot_seconds: Rate = Rate(3_600, 3_600)
    player_analysis_seconds: Rate = Rate(200, 600)
    address_analysis_seconds: Rate = Rate(1_200, 1_200)
    address_code_guesses: Rate = Rate(30, 3_600)
    code_guesses: Rate = Rate(600, 3_600)
    """Wrong room codes, from all addresses together."""


@dataclass(frozen=True, slots=True)
class Caller:
    player: str
    address: str
    device: str = field(default="", kw_only=True)
    """The hash of their token. A player may have several."""
    agent: str = field(default="", kw_only=True)
    """What kind of device that is, as its owner would know it. A program has none."""

    def allowed_name(self, wanted: str) -> str:
        """A program may call itself a bot, but a person at a browser may not."""
        return residents.unmarked(wanted) if self.agent else wanted


class Allowance:
    """A token bucket for each client."""

    def __init__(self, rate: Rate, code: str) -> None:
        self._rate = rate
        self._code = code
        self._full_at: dict[str, float] = {}
        self._sweep_from = _FEW_CLIENTS

    def has_room(self, client: str) -> bool:
        owed = max(0, self._full_at.get(client, 0) - time.monotonic()) / self._rate.seconds
        return owed * self._rate.burst + 1 <= self._rate.burst

    def take(self, client: str) -> None:
        if not self.has_room(client):
            raise OverLimit(self._code, "That is too much at once. Wait a little and try again.")
        self.charge(client, 1)

    def charge(self, client: str, amount: float) -> None:
        now, refill = time.monotonic(), amount * self._rate.seconds / self._rate.burst
        self._full_at[client] = max(now, self._full_at.get(client, now)) + refill
        if len(self._full_at) > self._sweep_from:
            self._full_at = {each: at for each, at in self._full_at.items() if at > now}
            self._sweep_from = _FEW_CLIENTS + 2 * len(self._full_at)


class CpuTime:
    """For work that is too slow for the event loop, such as going through a whole game."""

    def __init__(self) -> None:
        self._seconds = Allowance(Rate(120, 600), "too-many-requests")
        self._queues = WeakValueDictionary[str, asyncio.Lock]()
        # Few threads, as each takes turns with the loop that passes on people's moves.
        self._threads = asyncio.Semaphore(2)

    async def run(self, caller: Caller, work: Callable[[], T]) -> T:
        """In a thread, and out of the address's allowance. Its requests wait for each other."""
        seconds = 0.0

        def timed() -> T:
            nonlocal seconds
            began = time.thread_time()
            try:
                return work()
            finally:
                seconds = time.thread_time() - began

        async with self._queues.setdefault(caller.address, asyncio.Lock()), self._threads:
            # A second is taken as a deposit, and what is not used is given back.
            self._seconds.take(caller.address)
            try:
                return await asyncio.to_thread(timed)
            finally:
                self._seconds.charge(caller.address, seconds - 1)
