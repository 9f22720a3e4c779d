"""The WebSocket half of the API: a table's news as it happens."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError
from sqlalchemy.exc import OperationalError

from homestretch.client import messages
from homestretch.core.errors import HomestretchError
from homestretch.server.hosting.host import Host
from homestretch.server.hosting.rooms import Room, Watcher, no_such_table
from homestretch.server.refusals import Invalid
from homestretch.web import present, refusing
from homestretch.web.api import Since, answer_to
from homestretch.web.context import TheHost, Viewer, caller_of

PING_SECONDS = 5
_REFUSED = 1008
_TRY_LATER = 1013

router = APIRouter(prefix="/api/v1")


@router.websocket("/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str, host: TheHost, since: Since = None) -> None:
    caller = caller_of(socket)
    await socket.accept()
    try:
        host.admit(caller)
        room = await host.room(table_id)
        with host.watching(caller, room) as watcher:
            await _talk(socket, host, room, caller, watcher, since)
    except HomestretchError as error:
        await _refuse(socket, refusing.refused(error, caller.voice), _REFUSED)
    except OperationalError as error:
        await _refuse(socket, refusing.unavailable(error, caller.voice), _TRY_LATER)


async def _talk(
    socket: WebSocket, host: Host, room: Room, caller: Viewer, watcher: Watcher, since: int | None
) -> None:
    telling = asyncio.create_task(_tell(socket, host, room, caller, watcher, since))
    try:
        await _listen(socket, host, room, caller)
    finally:
        telling.cancel()


async def _refuse(socket: WebSocket, refusal: messages.Refused, code: int) -> None:
    if await _send(socket, refusal):
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.close(code)


async def _tell(
    socket: WebSocket, host: Host, room: Room, caller: Viewer, watcher: Watcher, since: int | None
) -> None:
    """Each watcher has a task of its own, so a slow one delays only itself."""
    heard = 0
    while True:
        with suppress(TimeoutError):
            async with asyncio.timeout(PING_SECONDS):
                await watcher.news.wait()
        if room.is_deleted:
            return await _refuse(socket, refusing.refused(no_such_table(), caller.voice), _REFUSED)
        news: BaseModel = messages.News(type="ping")
        if watcher.news.is_set():
            watcher.news.clear()
            news = view = present.table_view(host, room, caller, since, heard)
            since = view.index
            heard = view.messages[-1].number + 1 if view.messages else heard
        if not await _send(socket, news):
            return None


async def _listen(socket: WebSocket, host: Host, room: Room, caller: Viewer) -> None:
    while (received := await socket.receive())["type"] != "websocket.disconnect":
        try:
            host.admit(caller)
            action = _action(received.get("text") or received.get("bytes") or "", host)
            _, answer = await answer_to(action, host, room, caller)
        except HomestretchError as error:
            answer = refusing.refused(error, caller.voice)
        except OperationalError as error:
            answer = refusing.unavailable(error, caller.voice)
        await _send(socket, answer)


def _action(text: str | bytes, host: Host) -> messages.Action:
    if len(text) > (most := host.limits.request_bytes):
        raise Invalid("too-large", "This request can be at most {count} bytes.", count=most)
    try:
        return messages.Action.model_validate_json(text)
    except ValidationError as error:
        raise refusing.malformed(error.errors()) from None


async def _send(socket: WebSocket, message: BaseModel) -> bool:
    """Whether the client was still there."""
    try:
        await socket.send_text(message.model_dump_json())
    except (WebSocketDisconnect, RuntimeError):
        return False
    return True
