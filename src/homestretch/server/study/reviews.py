"""Reviews worked out in the background and kept, whichever process is asked for them."""

import asyncio
import logging
from collections import Counter
from contextlib import suppress

from pydantic import TypeAdapter

from homestretch.analysis.review.judge import Assessment, judge
from homestretch.analysis.review.report import Review
from homestretch.analysis.review.reviewer import Reviewer
from homestretch.core.errors import Refusal
from homestretch.server.hosting.host import Host
from homestretch.server.limits import Caller
from homestretch.server.refusals import OverLimit, Untimely
from homestretch.server.storage import reviews as stored
from homestretch.server.study.replays import Replay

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
        self._working: dict[str, asyncio.Task[None]] = {}
        self._asked = Counter[str]()
        self._failed: dict[str, Refusal] = {}

    async def ask(self, caller: Caller, replay: Replay) -> Review | float:
        """The review, or else how far it has got. The first to ask sets it going."""
        key, store = f"{EDITION}-{replay.unsealed().line}", self._host.store
        if refusal := self._failed.pop(key, None):
            raise refusal
        progress, result = await asyncio.to_thread(stored.find, store, key)
        if result is not None:
            return Review(replay.game, len(replay.seats), _VERDICTS.validate_python(result))
        if key not in self._working:
            if self._asked[caller.address] >= _AT_ONCE:
                raise OverLimit("too-many-reviews", "Several reviews are under way. Wait for them.")
            self._asked[caller.address] += 1
            self._working[key] = asyncio.create_task(self._attend(caller, replay, key))
        return progress

    async def stop(self) -> None:
        tasks = list(self._working.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _attend(self, caller: Caller, replay: Replay, key: str) -> None:
        try:
            await self._work(caller, replay, key)
        except Exception as error:
            if not isinstance(error, Refusal):
                logger.exception("a review failed")
                error = Untimely("review-failed", "The review could not be finished. Try again.")
            self._failed[key] = error
            asyncio.get_running_loop().call_later(_SILENT_SECONDS, self._failed.pop, key, None)
            with suppress(Exception):
                await asyncio.to_thread(stored.give_up, self._host.store, key)
        finally:
            del self._working[key]
            self._asked -= Counter([caller.address])

    async def _work(self, caller: Caller, replay: Replay, key: str) -> None:
        host, store = self._host, self._host.store
        if not await asyncio.to_thread(stored.claim, store, key, host.now(), _SILENT_SECONDS):
            return
        reviewer = await asyncio.to_thread(Reviewer, replay.record)
        for piece in reviewer.pieces():
            await asyncio.to_thread(stored.note, store, key, host.now(), reviewer.progress)
            reviewer.take(await host.think(caller, replay.game, judge, piece))
        result = _VERDICTS.dump_python(reviewer.review().verdicts, mode="json")
        await asyncio.to_thread(stored.note, store, key, host.now(), 1.0, result)
