"""What a route needs to know: the server's parts, who is calling, and about which table."""

import re
import secrets
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Annotated, Any

from fastapi import Depends, Path
from starlette.requests import HTTPConnection

from homestretch.core.errors import Forbidden
from homestretch.core.game import Game
from homestretch.server.host import Host
from homestretch.server.limits import Caller
from homestretch.server.matchmaking import Finder
from homestretch.server.profiles import Profiles
from homestretch.server.rater import Rater
from homestretch.server.rooms import Room
from homestretch.server.storage.access import Access
from homestretch.server.storage.devices import signed_out
from homestretch.server.study.analysis import Analysis
from homestretch.server.study.library import Library
from homestretch.server.study.reviews import Reviews
from homestretch.table import permissions
from homestretch.table.tokens import hashed
from homestretch.web.languages import Translator, voice_for
from homestretch.web.notices import Notices
from homestretch.web.views.refusals import game_named

# In this order, as a User-Agent header also names those further on: Edge's names Chrome.
_AGENTS = (
    {"Edge": "Edg", "Opera": "OPR/", "Samsung Internet": "SamsungBrowser"}
    | {"Firefox": "Firefox|FxiOS", "Chrome": "Chrom|CriOS", "Safari": "Safari"},
    {"iPhone": "iPhone", "iPad": "iPad", "Android": "Android", "Chromebook": "CrOS"}
    | {"Windows": "Windows", "Mac": "Macintosh", "Linux": "Linux"},
)


def _from_state(name: str) -> Any:
    """A dependency on one of the services that `create_app` keeps in the application's state."""

    async def find(connection: HTTPConnection) -> Any:
        return getattr(connection.app.state, name)

    return Depends(find)


TheHost = Annotated[Host, _from_state("host")]
TheAnalysis = Annotated[Analysis, _from_state("analysis")]
TheFinder = Annotated[Finder, _from_state("finder")]
TheLibrary = Annotated[Library, _from_state("library")]
TheNotices = Annotated[Notices, _from_state("notices")]
TheProfiles = Annotated[Profiles, _from_state("profiles")]
TheRater = Annotated[Rater, _from_state("rater")]
TheReviews = Annotated[Reviews, _from_state("reviews")]


@dataclass(frozen=True, slots=True)
class Viewer(Caller):
    """A caller, with the language to answer them in, and what they may do and hear."""

    voice: Translator
    access: Access = field(default_factory=Access)


def new_token() -> str:
    """Whatever a route leaves in `state.token` becomes the device's cookie."""
    return secrets.token_urlsafe(32)


def guest_of(connection: HTTPConnection) -> Viewer:
    """Who a device is unless it has signed in, which `identified` looks up."""
    address = connection.client.host if connection.client else ""
    device = hashed(connection.state.token)
    agent = _agent(connection.headers.get("user-agent", "")[:300])
    return Viewer(device, address, voice_for(connection), device=device, agent=agent)


@lru_cache(100)
def _agent(said: str) -> str:
    """As "Safari · iPhone". Only these words are kept, and never the header."""
    found = (next((n for n in names if re.search(names[n], said)), "") for names in _AGENTS)
    return " · ".join(filter(None, found))


async def identified(host: Host, guest: Viewer) -> Viewer:
    """For a socket. It refuses whoever `access.check` would refuse a request."""
    viewer = await _looked_up(host, guest)
    check_access(viewer.access)
    return viewer


async def _looked_up(host: Host, guest: Viewer) -> Viewer:
    """Counts the request, and refuses a device that has been signed out."""
    host.admit(guest)
    player, access = await host.devices.identify(guest.device)
    if player is None:
        raise signed_out()
    return replace(guest, player=player, access=access)


def check_access(access: Access) -> None:
    if access.is_banned:
        raise Forbidden("banned", "Whoever runs this server has banned you from it.")
    if access.needs_invitation:
        raise Forbidden(
            "members-only", "This server is for members. Ask whoever runs it for an invitation."
        )


def opens_a_page(connection: HTTPConnection) -> bool:
    return "text/html" in connection.headers.get("accept", "")


async def admitted(connection: HTTPConnection, host: TheHost) -> Viewer:
    """Looked up once for each request."""
    viewer: Viewer | None = getattr(connection.state, "viewer", None)
    connection.state.viewer = viewer = viewer or await _admit(connection, host)
    return viewer


async def _admit(connection: HTTPConnection, host: Host) -> Viewer:
    try:
        return await _looked_up(host, guest_of(connection))
    except Forbidden:
        # Not a script's request, whose answer could overwrite the cookie of a sign-in beside it.
        if not opens_a_page(connection):
            raise
        connection.state.token = new_token()
        return await _looked_up(host, guest_of(connection))


TheCaller = Annotated[Viewer, Depends(admitted)]


async def _room(table_id: Annotated[str, Path()], host: TheHost, caller: TheCaller) -> Room:
    room = await host.room(table_id)
    permissions.check_welcome(room.table, caller.player)
    return room


TheRoom = Annotated[Room, Depends(_room)]


async def _game(name: str) -> Game[Any]:
    return game_named(name)


TheGame = Annotated[Game[Any], Depends(_game)]
