"""Finding a game to replay, and taking in records."""

import asyncio
import hashlib
import re
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial

from cachetools import TTLCache

from homestretch.core.errors import Invalid, NotFound, OverLimit
from homestretch.core.text import printable
from homestretch.records.reading import PastTurnLimit
from homestretch.records.record import Record, TooManyGames, parse_upload
from homestretch.server.host import Host
from homestretch.server.limits import Allowance, Caller
from homestretch.server.storage import uploads
from homestretch.server.storage.uploads import Upload
from homestretch.server.study import replays
from homestretch.server.study.replays import Replay

MOST_UPLOADS = 500
"""For each player."""

_UPLOAD_ID = re.compile("[0-9A-Za-z]{20}")
"""Longer than a table's, which tells the two apart."""
_DATE_LENGTH = len("2000-01-01")
_BYTES_KEPT = 32_000_000
_KEPT_SECONDS = 300


class Library:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._laid_out: TTLCache[Hashable, Replay] = TTLCache(
            _BYTES_KEPT, _KEPT_SECONDS, getsizeof=lambda replay: replay.size
        )
        self._uploaded = Allowance(host.limits.address_upload_bytes, "too-many-uploads")

    async def replay(self, caller: Caller, replay_id: str) -> Replay:
        """Of a table or of an upload."""
        if not _UPLOAD_ID.fullmatch(replay_id):
            table = (await self._host.room(replay_id)).table
            key = (table.id, table.index, table.seats)
            return await self._kept(caller, key, partial(replays.of_table, table))
        # Asked each time, as its owner may have deleted it through another process.
        if not await asyncio.to_thread(uploads.exists, self._host.store, replay_id):
            raise _no_such_record()
        return await self._kept(caller, replay_id, partial(self._of_upload, replay_id))

    async def add(self, caller: Caller, data: bytes) -> dict[Upload, tuple[str, ...]]:
        """Every game of a file with the reader's warnings, or none. The same game is kept once."""
        self._uploaded.take(caller.address)
        self._uploaded.charge(caller.address, len(data))
        found = await self._host.cpu.run(caller, partial(self._games_in, data, caller.player))
        texts = {upload: text for upload, (text, _) in found.items()}
        stored = sum(len(text.encode()) for text in texts.values())
        self._uploaded.charge(caller.address, max(0, stored - len(data)))
        if not await asyncio.to_thread(uploads.add, self._host.store, texts, MOST_UPLOADS):
            raise _too_many_records()
        return {upload: warnings for upload, (_, warnings) in found.items()}

    async def of_player(self, caller: Caller) -> list[Upload]:
        return await asyncio.to_thread(uploads.of_player, self._host.store, caller.player)

    async def delete(self, caller: Caller, upload_id: str) -> None:
        delete = partial(uploads.delete, self._host.store, upload_id, caller.player)
        if not _UPLOAD_ID.fullmatch(upload_id) or not await asyncio.to_thread(delete):
            raise _no_such_record()

    async def _kept(self, caller: Caller, key: Hashable, lay_out: Callable[[], Replay]) -> Replay:
        if (replay := self._laid_out.get(key)) is None:
            replay = await self._host.cpu.run(caller, lay_out)
            with suppress(ValueError):  # It is larger than the whole cache.
                self._laid_out[key] = replay
        return replay

    def _of_upload(self, upload_id: str) -> Replay:
        if (text := uploads.text_of(self._host.store, upload_id)) is None:
            raise _no_such_record()
        # Whatever its length: an earlier version stored more than the reader takes by default.
        (record,) = Record.parse_all(text, longest=len(text))
        return replays.lay_out(upload_id, record, replays.seats_of(record), at_table=False)

    def _games_in(self, data: bytes, owner: str) -> dict[Upload, tuple[str, tuple[str, ...]]]:
        try:
            records = parse_upload(data, MOST_UPLOADS)
        except TooManyGames:
            raise _too_many_records() from None
        except PastTurnLimit as error:
            raise Invalid(
                "too-long", "The game on line {line} goes on past the turn limit.", line=error.line
            ) from None
        found, now, most = {}, self._host.now(), self._host.limits.upload_bytes
        for record in records:
            # It is exported as it is written here, and that must be fit to upload again.
            if len((text := str(record)).encode()) > most:
                raise Invalid("too-long", "A game here can take at most {count} bytes.", count=most)
            upload_id = hashlib.sha256(f"{owner} {text}".encode()).hexdigest()[:20]
            upload = Upload(upload_id, owner, record.start.game, _title(record), now)
            found[upload] = text, record.warnings
        return found


def _no_such_record() -> NotFound:
    return NotFound("no-such-record", "There is no such record. It may have been deleted.")


def _too_many_records() -> OverLimit:
    return OverLimit(
        "too-many-records",
        "You can keep {count} records here. Delete some first.",
        count=MOST_UPLOADS,
    )


def _title(record: Record) -> str:
    """Enough to tell one file's games apart, in any language: players, winners and the date."""
    winners = record.outcome.winners if record.outcome else ()
    names = ", ".join(
        seat.title + " 🏆" * (number in winners)
        for number, seat in enumerate(replays.seats_of(record))
    )
    date = printable(record.tags.get("Date", "").strip()[:_DATE_LENGTH])
    return f"{names} · {date}" if date else names
