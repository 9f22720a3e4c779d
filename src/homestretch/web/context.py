"""What a route needs to know: the host, who is calling, and about which table."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Path
from starlette.requests import HTTPConnection

from homestretch import games
from homestretch.core.errors import NotFound
from homestretch.core.game import Game
from homestretch.server.host import Host
from homestretch.server.limits import Caller
from homestretch.server.rooms import Room
from homestretch.web.languages import Translator, voice_for


async def host_of(connection: HTTPConnection) -> Host:
    host: Host = connection.app.state.host
    return host


TheHost = Annotated[Host, Depends(host_of)]


@dataclass(frozen=True, slots=True)
class Viewer(Caller):
    """A caller, with the language to answer them in."""

    voice: Translator


def caller_of(connection: HTTPConnection) -> Viewer:
    address = connection.client.host if connection.client else ""
    return Viewer(connection.state.player, address, voice_for(connection))


async def _admitted(connection: HTTPConnection, host: TheHost) -> Viewer:
    caller = caller_of(connection)
    host.admit(caller)
    return caller


TheCaller = Annotated[Viewer, Depends(_admitted)]


async def _room(table_id: Annotated[str, Path()], host: TheHost, _: TheCaller) -> Room:
    return await host.room(table_id)


TheRoom = Annotated[Room, Depends(_room)]


def no_such_page() -> NotFound:
    return NotFound("no-such-page", "There is no such page. Check the link.")


async def _game(name: str) -> Game[Any]:
    if name not in games.GAMES:
        raise no_such_page()
    return games.GAMES[name]


TheGame = Annotated[Game[Any], Depends(_game)]
