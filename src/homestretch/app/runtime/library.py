"""Looking back at this device's games: replays, reviews, and records in and out."""

import asyncio
import json
from contextlib import suppress
from dataclasses import asdict

from homestretch import games
from homestretch.analysis.review.authors import authors, fingerprint
from homestretch.analysis.review.judge import judge
from homestretch.analysis.review.report import Review
from homestretch.analysis.review.reviewer import Reviewer
from homestretch.app.runtime import reviewed_games, tables
from homestretch.app.runtime.device import only, pack, under, unpack
from homestretch.app.runtime.host import ME, Host
from homestretch.core.errors import NotFound, Refusal, Untimely
from homestretch.table import fair_play, replays, uploads
from homestretch.table import record as export
from homestretch.table.replays import Replay
from homestretch.table.state import Status
from homestretch.table.uploads import Upload
from homestretch.table.view import Json

UPLOAD_BYTES = 30_000_000
"""Far above a server's, so that the file of all one's games can be opened again."""

_UPLOAD_GAMES = 10_000
_UPLOADS, _TEXTS, _REVIEWS = "upload/", "text/", "review/"


class Library:
    def __init__(self, host: Host, build: str) -> None:
        self._host, self._device, self._build = host, host.device, build
        self._laid_out: tuple[object, Replay] | None = None
        self._reviews: dict[str, tuple[Reviewer, asyncio.Task[Review]]] = {}

    async def replay(self, replay_id: str, line: str | None = None) -> Replay:
        """Of a table or of an upload. With a `line`, as a page saw it before the table went on."""
        if found := await self._device.read(only(_TEXTS + replay_id)):
            source = next(iter(found.values()))
        else:
            source = await self._host.table(replay_id)
        if self._laid_out is None or self._laid_out[0] != source:
            is_upload = bool(found)
            replay = _of_upload(replay_id, source) if is_upload else replays.of_table(source)
            self._laid_out = source, replay
        replay = self._laid_out[1]
        return replay if line in (None, replay.line) else replay.along(line or "")

    async def review(self, replay: Replay) -> Review | float:
        """The review, or else how far it has got. The first call sets it going."""
        found = await self._review(replay.unsealed())
        if isinstance(found, Review) and replay.is_played_out:
            # With no room for that, the review can be shown all the same.
            with suppress(Refusal):
                await reviewed_games.add(self._device, replay, found)
        return found

    async def _review(self, replay: Replay) -> Review | float:
        key = _REVIEWS + replay.line + fingerprint(authors(replay.record))
        if key not in self._reviews:
            # Another build may have other weights, and a damaged review is only worked out again.
            with suppress(Exception):
                build, verdicts = json.loads((await self._device.read(only(key)))[key])
                if build == self._build:
                    return Review(replay.game, len(replay.seats), unpack(verdicts))
            if not replay.at_table:
                others = await self._host.tables_without_hints(replay.game.name)
                fair_play.check_game(replay.states, ME, others)
            reviewer = Reviewer(replay.record)
            self._reviews[key] = reviewer, asyncio.create_task(self._work(reviewer, key))
        reviewer, task = self._reviews[key]
        await asyncio.wait([task], timeout=0.1)
        return self._reviews.pop(key)[1].result() if task.done() else reviewer.progress

    async def add(self, data: bytes) -> list[Json]:
        """Every game of a file, or none. The same game is kept once."""
        found = uploads.games_in(data, ME, self._host.now(), _UPLOAD_GAMES, UPLOAD_BYTES)
        values = {_UPLOADS + each.id: json.dumps(asdict(each)) for each in found}
        values |= {_TEXTS + each.id: text for each, (text, _) in found.items()}
        await self._device.write(values)
        return [asdict(each) | {"warnings": odd} for each, (_, odd) in found.items()]

    async def uploads(self) -> list[Upload]:
        """The latest first."""
        found = []
        for text in (await self._device.read(under(_UPLOADS))).values():
            with suppress(TypeError, ValueError):
                found.append(Upload(**json.loads(text)))
        return sorted(found, key=lambda each: (-each.created_at, each.title))

    async def delete(self, replay_id: str) -> None:
        keys = [only(_UPLOADS + replay_id), only(_TEXTS + replay_id), *tables.keys_of(replay_id)]
        await self._device.write({}, delete=keys)
        for game in games.GAMES:
            await reviewed_games.remove(self._device, game, replay_id)
        await self._device.announce(is_listed_anew=True)

    async def every_game(self) -> tuple[str, int]:
        """As one file of records, the oldest first, and how many are too damaged to be in it."""
        listed, unreadable = await tables.listings(self._device)
        texts, damaged = [], len(unreadable)
        for each in reversed(listed):
            try:
                if each.status != Status.WAITING and (it := await self._host.table(each.id)).line:
                    texts.append(str(export.so_far(it)))
            except Untimely:
                damaged += 1
        for text in (await self._device.read(under(_TEXTS))).values():
            try:
                texts.append(str(_of_upload("", text).record))
            except Untimely:
                damaged += 1
        if not texts:
            raise NotFound("no-games", "There are no games on this device yet.")
        return "\n".join(dict.fromkeys(texts)), damaged

    async def _work(self, reviewer: Reviewer, key: str) -> Review:
        for piece in reviewer.pieces():
            reviewer.take(await self._device.think(judge, piece))
        review = reviewer.review()
        # With no room for it, it can be shown all the same.
        with suppress(Refusal):
            await self._device.write({key: json.dumps([self._build, pack(review.verdicts)])})
        return review


def _of_upload(name: str, text: str) -> Replay:
    with tables.reading():
        return replays.of_upload(name, text)
