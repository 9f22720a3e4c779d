"""Requests that come through the tunnel. They are known by its port, which no header can forge."""

import asyncio
from contextlib import suppress
from functools import partial
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from homestretch.core.errors import OverLimit
from homestretch.server import tunnel_visitors
from homestretch.server.host import Host
from homestretch.server.limits import Allowance, Rate
from homestretch.web.http import errors
from homestretch.web.http.context import guest_of

_PRIVATE = "/metrics"


class TunnelRequests:
    def __init__(self, app: ASGIApp, host: Host, entrance: tuple[str, int], url: str) -> None:
        self._app, self._host, self._entrance, self._url = app, host, entrance, url
        self._writes = Allowance(Rate(200, 3_600), "too-many-requests")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if tuple(scope.get("server") or ()) != self._entrance:
            return await self._app(scope, receive, send)
        headers, is_http = Headers(scope=scope), scope["type"] == "http"
        # Cloudflare sets these two itself. In X-Forwarded-For it keeps what the visitor wrote.
        is_plain = headers.get("x-forwarded-proto") == "http"
        scope["client"] = (headers.get("cf-connecting-ip", "tunnel"), 0)
        scope["scheme"] = "https" if is_http else "wss"
        MutableHeaders(scope=scope)["host"] = urlsplit(self._url).netloc
        if not is_http:
            if is_plain:
                return await send({"type": "websocket.close"})
            send = partial(self._send_and_note, scope, send)
        elif scope["path"].rstrip("/") == _PRIVATE:
            return await Response(status_code=404)(scope, receive, send)
        elif is_plain:
            # The address was typed without its https://.
            return await RedirectResponse(self._secure(scope), 308)(scope, receive, send)
        return await self._app(scope, receive, send)

    async def _send_and_note(self, scope: Scope, send: Send, message: Message) -> None:
        await send(message)
        if message["type"] == "websocket.accept":
            host, guest = self._host, guest_of(HTTPConnection(scope))
            with suppress(OverLimit, *errors.OUTAGES):
                self._writes.take(guest.address)
                if player := (await host.devices.identify(guest.device)).player:
                    await asyncio.to_thread(tunnel_visitors.note, host.store, player, host.now())

    def _secure(self, scope: Scope) -> str:
        target = b"?".join(filter(None, (scope["raw_path"], scope["query_string"])))
        return f"{self._url}/{target.decode('latin-1').removeprefix('/')}"
