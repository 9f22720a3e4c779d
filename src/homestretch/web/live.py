"""The WebSockets: a table's news as it happens, and its players' commands."""

import asyncio
import logging
import time
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from msgspec.json import encode
from pydantic import ValidationError
from sqlalchemy.exc import OperationalError

from homestretch.client import messages
from homestretch.core.errors import HomestretchError, Invalid
from homestretch.server.host import Host
from homestretch.server.rooms import Room, no_such_table
from homestretch.table.view import Json
from homestretch.web import present, refusing
from homestretch.web.api import Since
from homestretch.web.context import TheHost, Viewer, caller_of

PING_SECONDS = 5

_PING = encode({"type": "ping"})
_MOST_UNSENT = 16
_REFUSED = 1008
_TRY_LATER = 1013

logger = logging.getLogger(__name__)
router = APIRouter(prefix="/api/v1")


class Connection:
    """One snapshot and then updates, in frames that are each a list of messages.

    It remembers only how far its client has got, so nothing queues up for a slow one.
    """

    room: Room

    def __init__(self, socket: WebSocket, host: Host, since: int | None) -> None:
        self.socket = socket
        self.host = host
        self.viewer: Viewer = caller_of(socket)
        self.since = since
        self.heard = 0
        self._edition = self._revision = -1
        self._unsent: list[bytes] = []
        self._has_news = True
        self._woken = asyncio.Event()
        self._emptied = asyncio.Event()
        self._sent_at = time.monotonic()
        self._is_sending = False

    async def serve(self, table_id: str) -> None:
        await self.socket.accept()
        try:
            self.host.admit(self.viewer)
            self.room = await self.host.room(table_id)
            with self.host.watching(self.viewer, self.room, self._wake):
                await self._talk()
        except HomestretchError as error:
            await self._refuse(refusing.refused(error, self.viewer.voice), _REFUSED)
        except OperationalError as error:
            await self._refuse(refusing.unavailable(error, self.viewer.voice), _TRY_LATER)

    def frames(self, said: list[bytes]) -> list[bytes]:
        return [b"[%b]" % b",".join(said)]

    async def answer(self, action: messages.Action) -> Json:
        return (await present.answer(self.host, self.room, self.viewer, action))[1]

    def news(self, since: int, whole: bool) -> Json:
        return present.update(self.host, self.room, self.viewer, since, self.heard, whole)

    async def _talk(self) -> None:
        # A task for each, so that a slow client delays only itself.
        writing = asyncio.create_task(self._write())
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(None) as self._deadline:
                    writing.add_done_callback(self._hang_up)
                    self._keep_alive()
                    await self._read()
        finally:
            writing.remove_done_callback(self._hang_up)
            writing.cancel()
            self._timer.cancel()

    async def _read(self) -> None:
        while (received := await self.socket.receive())["type"] != "websocket.disconnect":
            try:
                self.host.admit(self.viewer)
                action = self._action(received.get("text") or received.get("bytes") or "")
            except HomestretchError as error:
                answer = refusing.refused(error, self.viewer.voice).model_dump()
            else:
                try:
                    answer = await self.answer(action)
                except OperationalError as error:
                    answer = refusing.unavailable(error, self.viewer.voice).model_dump()
                    answer["id"] = action.id
            self._unsent.append(encode(answer))
            self._woken.set()
            if len(self._unsent) >= _MOST_UNSENT:
                self._emptied.clear()
                await self._emptied.wait()

    async def _write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while not self.room.is_deleted:
                self._woken.clear()
                # The news goes first, so that an answer finds its client up to date.
                said = [self._news(), *self._unsent] if self._has_news else self._unsent
                self._unsent, self._has_news, self._is_sending = [], False, True
                self._emptied.set()
                for frame in self.frames(said):
                    await self.socket.send_text(frame.decode())
                self._sent_at, self._is_sending = time.monotonic(), False
                await self._woken.wait()
            await self._refuse(refusing.refused(no_such_table(), self.viewer.voice), _REFUSED)

    def _news(self) -> bytes:
        room, viewer, since = self.room, self.viewer, self.since
        table = room.table
        if since is None or self._edition != room.marks.edition:
            # After an edit, as when someone is erased, the chat is sent afresh too.
            news = encode(present.table(self.host, room, viewer, since))
        else:
            whole = since < table.aside_index or self._revision != room.revision
            is_own = viewer.player in table.people or (self.heard < room.heard and self._has_said())
            key = (
                type(self),
                viewer.voice,
                is_own and viewer.player,
                since,
                self.heard,
                whole,
            )
            if not (news := room.encoded.get(key, b"")):
                news = room.encoded[key] = encode(self.news(since, whole))
        self.since, self.heard = table.index, room.heard
        self._edition, self._revision = room.marks.edition, room.revision
        return news

    def _has_said(self) -> bool:
        unheard = self.room.messages[self.heard - self.room.heard :]
        return any(said.player == self.viewer.player for said in unheard)

    def _wake(self) -> None:
        self._has_news = True
        self._woken.set()

    def _keep_alive(self, is_overdue: bool = False) -> None:
        """Ping a client that has had no news, and drop one that has stopped reading."""
        wait = self._sent_at + PING_SECONDS - time.monotonic()
        if is_overdue and wait <= 0 and self._is_sending:
            self._hang_up()
        elif wait <= 0 and not self._is_sending:
            self._unsent.append(_PING)
            self._woken.set()
        self._timer = asyncio.get_running_loop().call_later(
            wait if wait > 0 else PING_SECONDS, self._keep_alive, wait <= 0
        )

    def _hang_up(self, writing: asyncio.Task[None] | None = None) -> None:
        if writing and not writing.cancelled() and (error := writing.exception()):
            logger.error("news of a table could not be sent", exc_info=error)
        # It may have run out already.
        with suppress(RuntimeError):
            self._deadline.reschedule(0)

    def _action(self, text: str | bytes) -> messages.Action:
        if len(text) > (most := self.host.limits.request_bytes):
            raise Invalid("too-large", "This request can be at most {count} bytes.", count=most)
        try:
            return messages.Action.model_validate_json(text)
        except ValidationError as error:
            raise refusing.malformed(error.errors()) from None

    async def _refuse(self, refusal: messages.Refused, code: int) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            await self.socket.send_text(self.frames([encode(refusal.model_dump())])[0].decode())
            await self.socket.close(code)


class SnapshotConnection(Connection):
    """The whole table after each change and with each answer, one message to a frame."""

    def frames(self, said: list[bytes]) -> list[bytes]:
        return said

    async def answer(self, action: messages.Action) -> Json:
        return (await present.answer_with_table(self.host, self.room, self.viewer, action))[1]

    def news(self, since: int, whole: bool) -> Json:
        return present.table(self.host, self.room, self.viewer, since, self.heard)


@router.websocket("/tables/{table_id}/events")
async def events(socket: WebSocket, table_id: str, host: TheHost, since: Since = None) -> None:
    await Connection(socket, host, since).serve(table_id)


@router.websocket("/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str, host: TheHost, since: Since = None) -> None:
    await SnapshotConnection(socket, host, since).serve(table_id)
