"""Reviews worked out in the background and kept, whichever process is asked for them."""

import asyncio
import logging
from contextlib import suppress

from cachetools import TTLCache
from pydantic import TypeAdapter

from homestretch.analysis.review.judge import Assessment, judge
from homestretch.analysis.review.report import Review
from homestretch.analysis.review.reviewer import Reviewer
from homestretch.core.errors import OverLimit, Refusal, Untimely
from homestretch.server.host import Host
from homestretch.server.limits import Caller
from homestretch.server.storage import reviews as stored
from homestretch.table.replays import Replay

EDITION = 1
"""Goes up with the engines' weights or the verdicts' shape, so that kept reviews are redone."""

_SILENT_SECONDS = 20
"""A process that has made no progress for so long is taken to have died."""
_AT_ONCE = 12
"""For one address."""
_VERDICTS = TypeAdapter(tuple[Assessment, ...])

logger = logging.getLogger(__name__)


class Reviews:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._working: dict[str, tuple[str, asyncio.Task[None]]] = {}
        """Each with the address that asked for it."""
        self._failed: TTLCache[str, Refusal] = TTLCache(1_000, _SILENT_SECONDS)

    async def ask(self, caller: Caller, replay: Replay) -> Review | float:
        """The review, or else how far it has got. The first to ask sets it going."""
        key = f"{EDITION}-{replay.unsealed().line}"
        if refusal := self._failed.pop(key, None):
            raise refusal
        found = await self._host.cpu.run(caller, lambda: self._find(replay, key))
        if not isinstance(found, Review) and key not in self._working:
            if sum(asker == caller.address for asker, _ in self._working.values()) >= _AT_ONCE:
                raise OverLimit("too-many-reviews", "Several reviews are under way. Wait for them.")
            task = asyncio.create_task(self._attend(caller, replay, key))
            self._working[key] = caller.address, task
        return found

    async def stop(self) -> None:
        tasks = [task for _, task in self._working.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _find(self, replay: Replay, key: str) -> Review | float:
        progress, result = stored.find(self._host.store, key)
        if result is None:
            return progress
        return Review(replay.game, len(replay.seats), _VERDICTS.validate_python(result))

    async def _attend(self, caller: Caller, replay: Replay, key: str) -> None:
        try:
            await self._work(caller, replay, key)
        except Exception as error:
            if not isinstance(error, Refusal):
                logger.exception("a review failed")
                error = Untimely("review-failed", "The review could not be finished. Try again.")
            self._failed[key] = error
            with suppress(Exception):
                await asyncio.to_thread(stored.give_up, self._host.store, key)
        finally:
            del self._working[key]

    async def _work(self, caller: Caller, replay: Replay, key: str) -> None:
        host, store = self._host, self._host.store
        if not await asyncio.to_thread(stored.claim, store, key, host.now(), _SILENT_SECONDS):
            return
        reviewer = await self._host.cpu.run(caller, lambda: Reviewer(replay.record))
        for piece in reviewer.pieces():
            await asyncio.to_thread(stored.note, store, key, host.now(), reviewer.progress)
            reviewer.take(await host.think(caller, replay.game, judge, piece))
        result = _VERDICTS.dump_python(reviewer.review().verdicts, mode="json")
        await asyncio.to_thread(stored.note, store, key, host.now(), 1.0, result)
