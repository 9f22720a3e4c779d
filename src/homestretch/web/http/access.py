"""Bans and membership. Every route passes this, and every socket passes `context.identified`."""

import re

from starlette.requests import HTTPConnection

from homestretch.web.http.context import TheHost, admitted, check_access

_IMPERSONAL = re.compile(
    r"/(healthz|readyz|metrics|cookie|notices/worker\.js|offline.*|(learn|puzzles|pictures)(/.*)?)"
)
"""These show nothing of anyone's, and answer even while the database does not."""
_FOR_ANYONE = re.compile(
    r"[A-Z]+ /admin(/.*)?|GET /(api/v1/me/data|notices/waiting)|DELETE /api/v1/me"
)
"""The admin's routes have a key of their own, and a player's data stays theirs."""
_WAYS_IN = re.compile(r"/(join|sign-in|passkeys/use(/options)?|api/v1/(members|sign-in(/check)?))")


async def check(connection: HTTPConnection, host: TheHost) -> None:
    path, method = connection.scope["path"], connection.scope.get("method", "GET")
    if not (_IMPERSONAL.fullmatch(path) or _FOR_ANYONE.fullmatch(f"{method} {path}")):
        allowed = (await admitted(connection, host)).access
        is_coming_in = _WAYS_IN.fullmatch(path)
        check_access(allowed._replace(needs_invitation=False) if is_coming_in else allowed)
