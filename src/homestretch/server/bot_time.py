"""Rationing the engines' time, for bots' moves, hints and reviews together."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from homestretch.core.errors import OverLimit
from homestretch.core.game import Game
from homestretch.server.bots import Bots
from homestretch.server.limits import Allowance, Caller, Limits

T = TypeVar("T")


class BotTime:
    def __init__(self, bots: Bots, limits: Limits) -> None:
        self.allowance = Allowance(limits.address_bot_seconds, "too-much-bot-time")
        self._bots = bots
        self._thinking = WeakValueDictionary[str, asyncio.Lock]()

    def check(self, caller: Caller) -> None:
        if not self.allowance.has_room(caller.address):
            raise OverLimit(
                "too-much-bot-time", "The bots have done a lot for you. Give them a few minutes."
            )

    async def think(
        self, caller: Caller, game: Game[Any], function: Callable[..., T], *arguments: object
    ) -> T:
        """Run a picklable function beside the searching bots, out of the caller's bot time."""

        async def paid_for() -> T:
            # One at a time, so that each is paid for before the next, and others get their turn.
            async with self._thinking.setdefault(caller.address, asyncio.Lock()):
                self.check(caller)
                result, seconds = await self._bots.think(game, function, *arguments)
                self.allowance.charge(caller.address, seconds)
            return result

        # Shielded: the worker carries on if the caller gives up, so it stays taken and is charged.
        return await asyncio.shield(paid_for())
