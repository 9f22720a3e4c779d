"""Keeping ratings up to date: counting games as they end, and having their dice reviewed."""

import asyncio
from collections.abc import Callable, Sequence
from typing import TypeVar

import sqlalchemy as sa
from cachetools import TTLCache

from homestretch.analysis.review.report import Review
from homestretch.core.errors import HomestretchError
from homestretch.server.host import Host
from homestretch.server.limits import Caller
from homestretch.server.storage import ratings
from homestretch.server.study.library import Library
from homestretch.server.study.reviews import Reviews

T = TypeVar("T")

_SERVER = Caller("ratings", "ratings")
"""It has the allowances of one address, so that a run of games cannot take the workers over."""
_RETRY_SECONDS = 600


class Rater:
    def __init__(self, host: Host, library: Library, reviews: Reviews) -> None:
        self._store = host.store
        self._library = library
        self._reviews = reviews
        self._looked_to = 0
        self._put_off: TTLCache[str, bool] = TTLCache(500, _RETRY_SECONDS)

    async def catch_up(self) -> None:
        self._looked_to = await asyncio.to_thread(ratings.catch_up, self._store, self._looked_to)

    async def query(self, read: Callable[[sa.Connection], T]) -> T:
        """Read ratings, with every game counted that has ended."""
        await self.catch_up()
        return await self._store.query(read)

    async def attend(self) -> None:
        """Takes in the reviews that are ready, and sets the next going."""
        await self.catch_up()
        while table_id := await asyncio.to_thread(
            ratings.unreviewed, self._store, [*self._put_off]
        ):
            try:
                replay = await self._library.replay(_SERVER, table_id)
                review = await self._reviews.ask(_SERVER, replay)
            except HomestretchError:
                self._put_off[table_id] = True
                return
            if not isinstance(review, Review):
                return
            await asyncio.to_thread(ratings.note_luck, self._store, table_id, _luck(review))


def _luck(review: Review) -> Sequence[float]:
    return [each.luck + each.others_luck for each in map(review.account, range(review.players))]
