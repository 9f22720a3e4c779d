"""Finding a game to replay, and taking in records."""

import asyncio
import hashlib
import time
from collections.abc import Callable, Hashable
from typing import TypeVar

from cachetools import TTLCache

from homestretch import games
from homestretch.core.text import printable
from homestretch.records import Record
from homestretch.server.hosting.host import Host
from homestretch.server.limits import Allowance, Caller, Rate
from homestretch.server.refusals import Invalid, NotFound, OverLimit
from homestretch.server.storage import uploads
from homestretch.server.storage.uploads import Upload
from homestretch.server.study import replays
from homestretch.server.study.replays import Replay

T = TypeVar("T")

MOST_UPLOADS = 500
"""For each player."""

_ID_LENGTH = 20
"""Longer than a table's, which tells the two apart."""
_DATE_LENGTH = len("2000-01-01")
_POSITIONS_KEPT = 60_000
_KEPT_SECONDS = 300
_READING_SECONDS = Rate(120, 600)


class Library:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._laid_out: TTLCache[Hashable, Replay] = TTLCache(
            _POSITIONS_KEPT, _KEPT_SECONDS, getsizeof=lambda replay: len(replay.states)
        )
        self._reading = Allowance(_READING_SECONDS, "too-many-requests")
        # Few threads, as each takes turns with the loop that passes on people's moves.
        self._threads = asyncio.Semaphore(2)
        self._one_upload = asyncio.Lock()

    async def replay(self, caller: Caller, replay_id: str) -> Replay:
        """Of a table or of an upload."""
        if len(replay_id) != _ID_LENGTH or not (replay_id.isascii() and replay_id.isalnum()):
            table = (await self._host.room(replay_id)).table
            key = (table.id, table.index, table.seats)
            return await self._kept(caller, key, lambda: replays.of_table(table))
        # Read each time, as its owner may have deleted it through another process.
        text = await asyncio.to_thread(uploads.text_of, self._host.store, replay_id)
        if text is None:
            raise _no_such_record()
        return await self._kept(caller, replay_id, lambda: replays.of_upload(replay_id, text))

    async def add(self, caller: Caller, data: bytes) -> dict[Upload, tuple[str, ...]]:
        """Every game of a file with the reader's warnings, or none. The same game is kept once."""
        now = self._host.now()
        async with self._one_upload:
            found = await self.read(caller, lambda: _games_in(data, caller.player, now))
        texts = {upload: text for upload, (text, _) in found.items()}
        if not await asyncio.to_thread(uploads.add, self._host.store, texts, MOST_UPLOADS):
            raise OverLimit(
                "too-many-records",
                "You can keep {count} records here. Delete some first.",
                count=MOST_UPLOADS,
            )
        return {upload: warnings for upload, (_, warnings) in found.items()}

    async def of_player(self, caller: Caller) -> list[Upload]:
        return await asyncio.to_thread(uploads.of_player, self._host.store, caller.player)

    async def delete(self, caller: Caller, upload_id: str) -> None:
        store = self._host.store
        if not (
            upload_id.isalnum()
            and await asyncio.to_thread(uploads.delete, store, upload_id, caller.player)
        ):
            raise _no_such_record()

    async def read(self, caller: Caller, work: Callable[[], T]) -> T:
        """Do what goes through a whole game off the loop, and out of the caller's allowance."""
        seconds = 0.0

        def timed() -> T:
            nonlocal seconds
            began = time.thread_time()
            try:
                return work()
            finally:
                seconds = time.thread_time() - began

        async with self._threads:
            if not self._reading.has_room(caller.address):
                raise OverLimit(
                    "too-many-requests", "That is too much at once. Wait a little and try again."
                )
            try:
                return await asyncio.to_thread(timed)
            finally:
                self._reading.charge(caller.address, seconds)

    async def _kept(self, caller: Caller, key: Hashable, lay_out: Callable[[], Replay]) -> Replay:
        if (replay := self._laid_out.get(key)) is None:
            replay = self._laid_out[key] = await self.read(caller, lay_out)
        return replay


def _no_such_record() -> NotFound:
    return NotFound("no-such-record", "There is no such record. It may have been deleted.")


def _games_in(data: bytes, owner: str, now: float) -> dict[Upload, tuple[str, tuple[str, ...]]]:
    found = {}
    for record in Record.parse_all(data):
        game, text = games.find(record.start.game), str(record)
        if len(record.moves) > (most := game.turn_limit * (2 if game.has_dice else 1)):
            raise Invalid("too-long", "A game here can have at most {count} moves.", count=most)
        if "\0" in text:
            raise Invalid("not-text", "That cannot hold control characters.")
        upload_id = hashlib.sha256(f"{owner} {text}".encode()).hexdigest()[:_ID_LENGTH]
        found[Upload(upload_id, owner, game.name, _title(record), now)] = text, record.warnings
    return found


def _title(record: Record) -> str:
    """Enough to tell one file's games apart, in any language: players, winners and the date."""
    winners = record.outcome.winners if record.outcome else ()
    names = ", ".join(
        seat.title + " 🏆" * (number in winners)
        for number, seat in enumerate(replays.seats_of(record))
    )
    date = printable(record.tags.get("Date", "").strip()[:_DATE_LENGTH])
    return f"{names} · {date}" if date else names
