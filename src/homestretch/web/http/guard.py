"""What every request passes through: its origin, its size, its cookie, and our headers."""

import re
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from homestretch.client import messages
from homestretch.server.limits import Limits
from homestretch.table.tokens import is_token
from homestretch.web import languages
from homestretch.web.http import addresses, errors
from homestretch.web.http.context import new_token

_COOKIE_SECONDS = 400 * 24 * 3600
_PREFERENCES = (languages.COOKIE, "homestretch_settings")
"""Scripts write these cookies. Safari keeps them past a week only if the server sets them too."""
_NEW_TABLE = "/api/v1/tables"
_WITH_RECORDS = (_NEW_TABLE, "/api/v1/records", "/analysis/tree")
_ADDRESS_BYTES = 8_192
_HOST_LENGTH = 253 + len(":65535")
_JSON_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?')

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
    " manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none';"
    " connect-src 'self'"
)


class _Rejected(Exception):
    """With a status, a code and a reason."""


class Guard:
    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app = app
        self._limits = limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if (client := scope.get("client")) and ":" in client[0]:
            scope["client"] = (addresses.household(client[0]), client[1])
        # None of our cookies has a backslash, and older Pythons unquote them in quadratic time.
        scope["headers"] = [
            (name, value.replace(b"\\", b"/") if name == b"cookie" else value)
            for name, value in scope["headers"]
        ]
        connection = HTTPConnection(scope)
        token = connection.cookies.get(messages.COOKIE, "")
        connection.state.token = token if is_token(token) else new_token()

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                _add_headers(MutableHeaders(scope=message), connection)
            await send(message)

        is_http, reads_only = scope["type"] == "http", scope.get("method") in ("GET", "HEAD")
        try:
            _check_head(connection, reads_only=reads_only)
            if is_http and not reads_only:
                receive = await self._bounded_body(Request(scope, receive))
        except _Rejected as refusal:
            if not is_http:
                # Closing before the handshake is answered with a 403.
                return await send({"type": "websocket.close"})
            status, code, reason = refusal.args
            response = errors.response(status, messages.Refused(code=code, reason=reason))
            return await response(scope, receive, send_with_headers)
        except ClientDisconnect:
            return None
        return await self._app(scope, receive, send_with_headers if is_http else send)

    async def _bounded_body(self, request: Request) -> Receive:
        path, usual = request.scope["path"], self._limits.request_bytes
        most = self._limits.upload_bytes if path in _WITH_RECORDS else usual
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise _Rejected(413, "too-large", f"This request can be at most {most:,} bytes.")
        # The larger limit is only for the record. Validating that much JSON would stall the loop.
        if path == _NEW_TABLE and len(_JSON_STRING.sub(b'""', body, usual)) > usual:
            reason = f"Beside its record, a new table can be at most {usual:,} bytes."
            raise _Rejected(413, "too-large", reason)
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await request.receive()

        return receive_again


def _check_head(connection: HTTPConnection, *, reads_only: bool) -> None:
    if len(connection.scope["raw_path"]) + len(connection.scope["query_string"]) > _ADDRESS_BYTES:
        raise _Rejected(414, "too-large", f"An address can be at most {_ADDRESS_BYTES:,} bytes.")
    if len(connection.headers.get("host", "")) > _HOST_LENGTH:
        raise _Rejected(400, "bad-request", "That Host is longer than any host's name.")
    if not reads_only and _is_foreign(connection):
        raise _Rejected(403, "foreign-origin", "That request came from another site.")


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


def _add_headers(headers: MutableHeaders, connection: HTTPConnection) -> None:
    # Older Safari does not count our own WebSocket as 'self'.
    host = connection.headers.get("host", "")
    sockets = f" ws://{host} wss://{host}" if re.fullmatch(r"[A-Za-z0-9.:-]{1,259}", host) else ""
    path = connection.scope["path"]
    # The offline app's page has a policy of its own, which lets it run WebAssembly.
    policy = "frame-ancestors 'none'" if path.startswith("/app/") else _POLICY + sockets
    headers["Content-Security-Policy"] = policy
    headers["X-Content-Type-Options"] = "nosniff"
    headers["Referrer-Policy"] = "same-origin"
    if path.startswith(("/static/", "/app/")):
        # Checked each time, so that an upgrade never mixes old scripts with new.
        headers["Cache-Control"] = "no-cache"
        return
    headers["Cache-Control"] = "no-store"
    is_page = headers.get("content-type", "").startswith("text/html")
    # A request that another site makes comes without our cookie, and must not replace it.
    withheld = connection.scope["method"] != "GET" and _is_foreign(connection)
    # Nor may a background request, which could overwrite the cookie of a sign-in beside it.
    withheld |= connection.scope["path"].startswith("/notices/")
    token = connection.state.token
    if (is_page or token != connection.cookies.get(messages.COOKIE)) and not withheld:
        secure = "; Secure" if connection.scope["scheme"] == "https" else ""
        lasting, site = f"Max-Age={_COOKIE_SECONDS}; Path=/", f"SameSite=Lax{secure}"
        headers.append("Set-Cookie", f"{messages.COOKIE}={token}; {lasting}; HttpOnly; {site}")
        for name in _PREFERENCES:
            if re.fullmatch(r"[A-Za-z0-9%_-]{1,400}", value := connection.cookies.get(name, "")):
                headers.append("Set-Cookie", f"{name}={value}; {lasting}; {site}")
