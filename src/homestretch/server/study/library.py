"""Finding a game to replay, and taking in records."""

import asyncio
import re
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial

from cachetools import TTLCache

from homestretch.server.host import Host
from homestretch.server.limits import Allowance, Caller
from homestretch.server.storage import uploads
from homestretch.table import permissions, replays
from homestretch.table.replays import Replay
from homestretch.table.uploads import Upload, games_in, no_such_record, too_many_records

MOST_UPLOADS = 500
"""For each player."""

_UPLOAD_ID = re.compile("[0-9A-Za-z]{20}")
"""Longer than a table's, which tells the two apart."""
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
            permissions.check_welcome(table, caller.player)
            key = (table.id, table.index, table.seats)
            return await self._kept(caller, key, partial(replays.of_table, table))
        # Asked each time, as its owner may have deleted it through another process.
        if not await asyncio.to_thread(uploads.exists, self._host.store, replay_id):
            raise no_such_record()
        return await self._kept(caller, replay_id, partial(self._of_upload, replay_id))

    async def add(self, caller: Caller, data: bytes) -> dict[Upload, tuple[str, ...]]:
        """Every game of a file with the reader's warnings, or none. The same game is kept once."""
        self._uploaded.take(caller.address)
        self._uploaded.charge(caller.address, len(data))
        most = self._host.limits.upload_bytes
        read = partial(games_in, data, caller.player, self._host.now(), MOST_UPLOADS, most)
        found = await self._host.cpu.run(caller, read)
        texts = {upload: text for upload, (text, _) in found.items()}
        stored = sum(len(text.encode()) for text in texts.values())
        self._uploaded.charge(caller.address, max(0, stored - len(data)))
        if not await asyncio.to_thread(uploads.add, self._host.store, texts, MOST_UPLOADS):
            raise too_many_records(MOST_UPLOADS)
        return {upload: warnings for upload, (_, warnings) in found.items()}

    async def of_player(self, caller: Caller) -> list[Upload]:
        return await asyncio.to_thread(uploads.of_player, self._host.store, caller.player)

    async def delete(self, caller: Caller, upload_id: str) -> None:
        delete = partial(uploads.delete, self._host.store, upload_id, caller.player)
        if not _UPLOAD_ID.fullmatch(upload_id) or not await asyncio.to_thread(delete):
            raise no_such_record()

    async def _kept(self, caller: Caller, key: Hashable, lay_out: Callable[[], Replay]) -> Replay:
        if (replay := self._laid_out.get(key)) is None:
            replay = await self._host.cpu.run(caller, lay_out)
            with suppress(ValueError):  # It is larger than the whole cache.
                self._laid_out[key] = replay
        return replay

    def _of_upload(self, upload_id: str) -> Replay:
        if (text := uploads.text_of(self._host.store, upload_id)) is None:
            raise no_such_record()
        return replays.of_upload(upload_id, text)
