"""What every request passes through: its origin, its size, its player, and our headers."""

import re
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from homestretch.client import messages
from homestretch.server import players
from homestretch.server.limits import Limits
from homestretch.web import languages, refusing
from homestretch.web.serving import network

_COOKIE_SECONDS = 400 * 24 * 3600
_PREFERENCES = (languages.COOKIE, "homestretch_settings")
"""Scripts write these cookies. Safari keeps them past a week only if the server sets them too."""
_UPLOAD_PATHS = ("/api/v1/tables", "/api/v1/records")

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
    " manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none';"
    " connect-src 'self'"
)


class Guard:
    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app = app
        self._limits = limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if (client := scope.get("client")) and ":" in client[0]:
            scope["client"] = (network.household(client[0]), client[1])
        connection = HTTPConnection(scope)
        token = connection.cookies.get(messages.COOKIE, "")
        known = players.is_token(token)
        token = token if known else players.new_token()
        connection.state.player = players.hashed(token)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                _add_headers(MutableHeaders(scope=message), connection, token, known=known)
            await send(message)

        reads_only = scope.get("method") in ("GET", "HEAD")
        if not reads_only and _is_foreign(connection):
            return await _refuse_origin(scope, receive, send_with_headers)
        if scope["type"] == "http" and not reads_only:
            return await self._with_bounded_body(scope, receive, send_with_headers)
        return await self._app(scope, receive, send_with_headers)

    async def _with_bounded_body(self, scope: Scope, receive: Receive, send: Send) -> None:
        limits = self._limits
        most = limits.upload_bytes if scope["path"] in _UPLOAD_PATHS else limits.request_bytes
        body = bytearray()
        while True:
            message = await receive()
            if message["type"] != "http.request":
                return None
            body += message.get("body", b"")
            if len(body) > most:
                reason = f"This request can be at most {most:,} bytes."
                refusal = refusing.response(413, messages.Refused(code="too-large", reason=reason))
                return await refusal(scope, receive, send)
            if not message.get("more_body"):
                break
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, receive_again, send)


def _is_foreign(connection: HTTPConnection) -> bool:
    """Whether a browser is sending this for some other site. Programs send neither header."""
    headers = connection.headers
    if headers.get("sec-fetch-site", "none") not in ("same-origin", "none"):
        return True
    try:
        origin = urlsplit(headers.get("origin", ""))
    except ValueError:
        return True
    # Behind TLS, a plain page of our own name is anyone's who sits on the network.
    if origin.scheme == "http" and connection.scope["scheme"] in ("https", "wss"):
        return True
    return "origin" in headers and origin.netloc.lower() != headers.get("host", "?").lower()


async def _refuse_origin(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "websocket":
        # Closing before the handshake is answered with a 403.
        await send({"type": "websocket.close"})
    else:
        body = messages.Refused(
            code="foreign-origin", reason="That request came from another site."
        )
        await refusing.response(403, body)(scope, receive, send)


def _add_headers(
    headers: MutableHeaders, connection: HTTPConnection, token: str, *, known: bool
) -> None:
    # Older Safari does not count our own WebSocket as 'self'.
    host = connection.headers.get("host", "")
    sockets = f" ws://{host} wss://{host}" if re.fullmatch(r"[A-Za-z0-9.:-]+", host) else ""
    headers["Content-Security-Policy"] = _POLICY + sockets
    headers["X-Content-Type-Options"] = "nosniff"
    headers["Referrer-Policy"] = "same-origin"
    if connection.scope["path"].startswith("/static/"):
        # Checked each time, so that an upgrade never mixes old scripts with new.
        headers["Cache-Control"] = "no-cache"
        return
    headers["Cache-Control"] = "no-store"
    is_page = headers.get("content-type", "").startswith("text/html")
    # A request that another site makes comes without our cookie, and must not replace it.
    withheld = connection.scope["method"] != "GET" and _is_foreign(connection)
    if (is_page or not known) and not withheld:
        secure = "; Secure" if connection.scope["scheme"] == "https" else ""
        lasting, site = f"Max-Age={_COOKIE_SECONDS}; Path=/", f"SameSite=Lax{secure}"
        headers.append("Set-Cookie", f"{messages.COOKIE}={token}; {lasting}; HttpOnly; {site}")
        for name in _PREFERENCES:
            if re.fullmatch(r"[A-Za-z0-9%_-]{1,400}", value := connection.cookies.get(name, "")):
                headers.append("Set-Cookie", f"{name}={value}; {lasting}; {site}")
