"""Bans and membership. Every route passes this, and every socket passes `context.identified`."""

import re
from dataclasses import replace

import sqlalchemy as sa
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from starlette.requests import HTTPConnection

from homestretch.client.messages import moderation
from homestretch.core.errors import Forbidden
from homestretch.core.text import clean
from homestretch.server.profiles import device_of
from homestretch.server.storage import access, profiles
from homestretch.server.storage.access import Purpose
from homestretch.table.commands import hashed
from homestretch.table.seating import NAME_LENGTH
from homestretch.web.api.profile import TheProfiles
from homestretch.web.api.tables import REFUSALS
from homestretch.web.http.context import TheCaller, TheHost, admitted, check_access
from homestretch.web.http.templating import render

router = APIRouter(responses=REFUSALS)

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


@router.get("/join", include_in_schema=False, response_class=HTMLResponse)
async def join_page(request: Request) -> Response:
    """The key is in the fragment, which reaches no log, and a link's preview does not spend it."""
    return render(request, "enter.html", as_admin=False, name_length=NAME_LENGTH)


@router.post("/api/v1/members", status_code=204)
async def join(sent: moderation.Invitation, storage: TheProfiles, caller: TheCaller) -> None:
    """Become a member by an invitation. One who is a member already does not use it up."""

    def add(db: sa.Connection, now: float) -> None:
        # This locks the profile, so that a double tap counts once.
        profile = profiles.enrol(db, device_of(caller), now)
        if access.is_member(db, caller.player):
            return
        if not access.use_key(db, Purpose.INVITATION, sent.key, now):
            raise Forbidden(
                "bad-invitation",
                "That invitation is used up, withdrawn or too old. Ask for another.",
            )
        name = profile.name or clean(sent.name, NAME_LENGTH)
        profiles.write(db, caller.player, replace(profile, name=name))
        access.add_member(db, caller.player, now, hashed(sent.key))

    await storage.writing(caller, add)
    await storage.host.devices.catch_up()
