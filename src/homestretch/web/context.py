"""What a route needs to know: the host, who is calling, and about which table."""

from typing import Annotated

from fastapi import Depends, Path
from starlette.requests import HTTPConnection

from homestretch.tables.host import Host
from homestretch.tables.limits import Caller
from homestretch.tables.rooms import Room


async def host_of(connection: HTTPConnection) -> Host:
    host: Host = connection.app.state.host
    return host


TheHost = Annotated[Host, Depends(host_of)]


def caller_of(connection: HTTPConnection) -> Caller:
    return Caller(connection.state.player, connection.client.host if connection.client else "")


async def _admitted(connection: HTTPConnection, host: TheHost) -> Caller:
    caller = caller_of(connection)
    host.admit(caller)
    return caller


TheCaller = Annotated[Caller, Depends(_admitted)]


async def _room(table_id: Annotated[str, Path()], host: TheHost, _: TheCaller) -> Room:
    return await host.room(table_id)


TheRoom = Annotated[Room, Depends(_room)]
