"""What a route about a past game needs to know."""

from typing import Annotated

from fastapi import Depends, Path, Query, Request

from homestretch.server.study.library import Library
from homestretch.server.study.replays import Replay
from homestretch.web.context import TheCaller


async def _library(request: Request) -> Library:
    library: Library = request.app.state.library
    return library


TheLibrary = Annotated[Library, Depends(_library)]


async def _replay(
    replay_id: Annotated[str, Path(description="A table's id, or an uploaded record's.")],
    library: TheLibrary,
    caller: TheCaller,
    line: Annotated[
        str | None, Query(pattern=r"^[0-9]{1,6}-[0-9a-f]{32}$", description="As you were sent it.")
    ] = None,
) -> Replay:
    replay = await library.replay(caller, replay_id)
    if line in (None, replay.line):
        return replay
    return await library.read(caller, lambda: replay.along(line))


TheReplay = Annotated[Replay, Depends(_replay)]
