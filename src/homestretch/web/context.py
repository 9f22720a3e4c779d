"""What a route needs to know: the host, who is calling, and about which table."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Path
from starlette.requests import HTTPConnection

from homestretch import games
from homestretch.core.game import Game
from homestretch.tables.hosting.host import Host
from homestretch.tables.hosting.rooms import Room
from homestretch.tables.limits import Caller
from homestretch.tables.refusals import NotFound
from homestretch.web.languages import Voice, voice_for


async def host_of(connection: HTTPConnection) -> Host:
    host: Host = connection.app.state.host
    return host


TheHost = Annotated[Host, Depends(host_of)]


@dataclass(frozen=True, slots=True)
class Reader(Caller):
    """A caller, with the language to answer them in."""

    voice: Voice


def caller_of(connection: HTTPConnection) -> Reader:
    address = connection.client.host if connection.client else ""
    return Reader(connection.state.player, address, voice_for(connection))


async def _admitted(connection: HTTPConnection, host: TheHost) -> Reader:
    caller = caller_of(connection)
    host.admit(caller)
    return caller


TheCaller = Annotated[Reader, Depends(_admitted)]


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
