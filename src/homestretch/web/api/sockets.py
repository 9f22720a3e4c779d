"""The WebSockets: a table's news as it happens, and its players' commands."""

import asyncio
import logging
import re
import time
from contextlib import suppress

from msgspec.json import encode
from pydantic import ValidationError
from sqlalchemy.exc import OperationalError
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from homestretch.client import messages
from homestretch.core.errors import HomestretchError, Invalid
from homestretch.server.devices import Identity
from homestretch.server.host import Host
from homestretch.server.rooms import Room, no_such_table
from homestretch.table import permissions
from homestretch.table.view import Json
from homestretch.web.api import table_view
from homestretch.web.http import errors, monitoring
from homestretch.web.http.context import Viewer, guest_of, identified

PING_SECONDS = 5

_PATH = re.compile(r"/api/v1/tables/([^/]+)/(events|live)")
_PING = encode({"type": "ping"})
_IS_LOOKING = {'"looking"': True, '"not looking"': False}
"""What a page says as its tab is shown and hidden. It gets no answer."""
_MOST_UNSENT = 16
_REFUSED = 1008
_CONNECT_AGAIN = 1012
_TRY_LATER = 1013
_GONE = (OSError, RuntimeError)
"""What Uvicorn raises on sending to a client that has left."""

logger = logging.getLogger(__name__)


class Sockets:
    """Ahead of FastAPI, whose layers would cost each open socket more than its table does."""

    def __init__(self, app: ASGIApp, host: Host) -> None:
        self._app = app
        self._host = host

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket" or not (path := _PATH.fullmatch(scope["path"])):
            return await self._app(scope, receive, send)
        since, began = HTTPConnection(scope).query_params.get("since"), time.perf_counter()
        await receive()
        if since is not None and not re.fullmatch("[0-9]{1,30}", since):
            return await send({"type": "websocket.close", "code": _REFUSED})
        kind = Connection if path[2] == "events" else SnapshotConnection
        connection = kind(self._host, guest_of(HTTPConnection(scope)), receive, send)
        await send({"type": "websocket.accept"})
        with monitoring.sockets.track_inprogress():
            await connection.serve(path[1], None if since is None else int(since))
        route = f"/api/v1/tables/{{table_id}}/{path[2]}"
        return monitoring.log("socket closed", time.perf_counter() - began, route=route)


class Connection:
    """One snapshot and then updates, in frames that are each a list of messages.

    It remembers only how far its client has got, so nothing queues up for a slow one.
    """

    room: Room
    since: int | None

    def __init__(self, host: Host, viewer: Viewer, receive: Receive, send: Send) -> None:
        self.host = host
        self.viewer = viewer
        self.heard = 0
        self._receive = receive
        self._send = send
        self._edition = self._revision = -1
        self._unsent: list[bytes] = []
        self._has_news = True
        self._must_reconnect = self._was_shielded = False
        self._woken: asyncio.Future[None] | None = None
        """What the writing task waits for. None while it is sending."""
        self._sent_at = time.monotonic()

    async def serve(self, table_id: str, since: int | None) -> None:
        try:
            self.viewer = viewer = await identified(self.host, self.viewer)
            self.room, self.since = await self.host.room(table_id), since
            permissions.check_welcome(self.room.table, viewer.player)
            identity = Identity(viewer.player, viewer.access)
            with (
                self.host.watching(viewer, self.room, self._hear_news) as self._look,
                self.host.devices.connected(viewer.device, identity, self._ask_to_reconnect),
            ):
                await self._talk()
            if self._must_reconnect:
                with suppress(*_GONE):
                    await self._send({"type": "websocket.close", "code": _CONNECT_AGAIN})
        except HomestretchError as error:
            await self._refuse(errors.refused(error, self.viewer.voice), _REFUSED)
        except OperationalError as error:
            await self._refuse(errors.unavailable(error, self.viewer.voice), _TRY_LATER)

    def frames(self, said: list[bytes]) -> list[bytes]:
        return [b"[%b]" % b",".join(said)]

    async def answer(self, action: messages.Action) -> Json:
        return (await table_view.answer(self.host, self.room, self.viewer, action))[1]

    def news(self, since: int, whole: bool) -> Json:
        return table_view.update(self.host, self.room, self.viewer, since, self.heard, whole)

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
        while await self._take(await self._receive()):
            while len(self._unsent) >= _MOST_UNSENT:
                await asyncio.sleep(0.01)

    async def _take(self, received: Message) -> bool:
        """Says whether the client is still there."""
        if received["type"] == "websocket.disconnect" or self._must_reconnect:
            return False
        began, action = time.perf_counter(), None
        try:
            self.host.admit(self.viewer)
            if (is_looking := _IS_LOOKING.get(received.get("text") or "")) is not None:
                self._look(is_looking)
                return True
            action = self._action(received.get("text") or received.get("bytes") or "")
            answer = await self.answer(action)
            if answer.get("code") == "not-seated":
                # Through another server, its seat may just have moved to a profile with it.
                await self.host.devices.catch_up()
                if self._must_reconnect:
                    return False
        except HomestretchError as error:
            answer = errors.refused(error, self.viewer.voice).model_dump()
        except OperationalError as error:
            answer = errors.unavailable(error, self.viewer.voice).model_dump()
            answer["id"] = action and action.id
        self._wake(encode(answer))
        monitoring.socket_seconds.observe(time.perf_counter() - began)
        return True

    async def _write(self) -> None:
        while not self.room.is_deleted:
            if self._must_reconnect:
                return None
            if self.viewer.player in self.room.table.removed:
                refusal = errors.refused(permissions.REMOVED, self.viewer.voice)
                return await self._refuse(refusal, _REFUSED)
            if not (self._has_news or self._unsent):
                self._woken = asyncio.get_running_loop().create_future()
                await self._woken
            elif not await self._flush():
                return None
        return await self._refuse(errors.refused(no_such_table(), self.viewer.voice), _REFUSED)

    async def _flush(self) -> bool:
        """Says whether the client is still there."""
        # The news goes first, so that an answer finds its client up to date.
        said = [self._news(), *self._unsent] if self._has_news else self._unsent
        self._unsent, self._has_news = [], False
        try:
            for frame in self.frames(said):
                await self._send({"type": "websocket.send", "text": frame.decode()})
        except _GONE:
            return False
        self._sent_at = time.monotonic()
        return True

    def _news(self) -> bytes:
        room, viewer, since, heard = self.room, self.viewer, self.since, self.heard
        table = room.table
        was_shielded, self._was_shielded = self._was_shielded, table.is_shielded(viewer.player)
        has_more_chat = was_shielded > self._was_shielded and any(m.held for m in room.messages)
        if since is None or self._edition != room.marks.edition or has_more_chat:
            # After an edit, as when someone is erased, the chat is sent afresh too.
            news = encode(table_view.table(self.host, room, viewer, since))
        else:
            whole = since < table.aside_index or self._revision != room.revision
            is_own = viewer.player in table.people or (
                heard < room.heard and self._hears_otherwise()
            )
            key = type(self), viewer.voice, is_own and viewer.player, since, heard, whole
            if not (news := room.encoded.get(key, b"")):
                news = room.encoded[key] = encode(self.news(since, whole))
        self.since, self.heard = table.index, room.heard
        self._edition, self._revision = room.marks.edition, room.revision
        return news

    def _hears_otherwise(self) -> bool:
        """Than other spectators, as some of the new chat is their own or muted."""
        unheard, viewer = self.room.messages[self.heard - self.room.heard :], self.viewer
        return any(m.player == viewer.player or m.player in viewer.access.muted for m in unheard)

    def _hear_news(self) -> None:
        self._has_news = True
        self._wake()

    def _ask_to_reconnect(self) -> None:
        """Who its device is, or what it may do or hear, has changed. The next socket finds out."""
        self._must_reconnect = True
        self._wake()

    def _wake(self, *said: bytes) -> None:
        self._unsent += said
        if self._woken and not self._woken.done():
            self._woken.set_result(None)
        self._woken = None

    def _keep_alive(self, was_sending_since: float | None = None) -> None:
        """Ping a client that has had no news, and drop one that has stopped reading."""
        wait, is_sending = self._sent_at + PING_SECONDS - time.monotonic(), not self._woken
        if is_sending and was_sending_since == self._sent_at:
            self._hang_up()
        elif wait <= 0 and not is_sending:
            self._wake(_PING)
        since = self._sent_at if is_sending and wait <= 0 else None
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(wait if wait > 0 else PING_SECONDS, self._keep_alive, since)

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
            raise errors.malformed(error.errors()) from None

    async def _refuse(self, refusal: messages.Refused, code: int) -> None:
        with suppress(*_GONE):
            (frame,) = self.frames([encode(refusal.model_dump())])
            await self._send({"type": "websocket.send", "text": frame.decode()})
            await self._send({"type": "websocket.close", "code": code})


class SnapshotConnection(Connection):
    """The whole table after each change and with each answer, one message to a frame."""

    def frames(self, said: list[bytes]) -> list[bytes]:
        return said

    async def answer(self, action: messages.Action) -> Json:
        return (await table_view.answer_with_table(self.host, self.room, self.viewer, action))[1]

    def news(self, since: int, whole: bool) -> Json:
        return table_view.table(self.host, self.room, self.viewer, since, self.heard)
