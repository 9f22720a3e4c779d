"""Reviews worked out in the background and kept, whichever process is asked for them."""

import asyncio
import logging
from contextlib import suppress

from cachetools import TTLCache
from pydantic import TypeAdapter

from homestretch.analysis.review.authors import authors, fingerprint
from homestretch.analysis.review.judge import Assessment, judge
from homestretch.analysis.review.report import Review
from homestretch.analysis.review.reviewer import Reviewer
from homestretch.core.errors import OverLimit, Refusal, Untimely
from homestretch.server.host import Host
from homestretch.server.limits import Caller
from homestretch.server.storage import reviewed_games
from homestretch.server.storage import reviews as stored
from homestretch.table import fair_play
from homestretch.table.replays import Replay

EDITION, _FIRST_EDITION = 2, 1
"""Of the verdicts' shape. A kept review keeps its figures, whatever becomes of the engines."""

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
        key, found = await self._host.cpu.run(caller, lambda: self._find(replay.unsealed()))
        if not (replay.at_table or isinstance(found, Review) or key in self._working):
            await self._check_fair_play(caller, replay)
        if refusal := self._failed.pop(key, None):
            raise refusal
        if isinstance(found, Review):
            await self._credit(replay, found)
        elif key not in self._working:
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

    async def _check_fair_play(self, caller: Caller, replay: Replay) -> None:
        host = self._host
        tables = await host.tables_without_hints(caller, replay.game.name, host.cpu)
        await host.cpu.run(
            caller, lambda: fair_play.check_game(replay.states, caller.player, tables)
        )

    def _find(self, replay: Replay) -> tuple[str, Review | float]:
        key = f"{EDITION}-{replay.line}{fingerprint(authors(replay.record))}"
        progress, review = self._read(replay, key)
        if review is None and (first := self._first_edition(replay)) and not first.unexplained():
            review = first
        return key, review or progress

    def _first_edition(self, replay: Replay) -> Review | None:
        return self._read(replay, f"{_FIRST_EDITION}-{replay.line}")[1]

    def _read(self, replay: Replay, key: str) -> tuple[float, Review | None]:
        progress, result = stored.find(self._host.store, key)
        if result is None:
            return progress, None
        verdicts = _VERDICTS.validate_python(result)
        return progress, Review.of(replay.record, verdicts, authors(replay.record))

    async def _credit(self, replay: Replay, review: Review) -> None:
        if replay.is_played_out:
            await asyncio.to_thread(reviewed_games.add, self._host.store, replay.id, review)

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
        reviewer = await host.cpu.run(
            caller, lambda: Reviewer(replay.record, self._first_edition(replay))
        )
        for piece in reviewer.pieces():
            await asyncio.to_thread(stored.note, store, key, host.now(), reviewer.progress)
            reviewer.take(await host.bot_time.think(caller, replay.game, judge, piece))
        review = reviewer.review()
        result = _VERDICTS.dump_python(review.verdicts, mode="json")
        await asyncio.to_thread(stored.note, store, key, host.now(), 1.0, result)
        # Whoever asked may not have waited.
        await self._credit(replay, review)
