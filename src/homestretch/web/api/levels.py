"""The API's route for a game's levels."""

import asyncio
from typing import Any

from fastapi import APIRouter

from homestretch.client.messages.opponents import Level, Levels
from homestretch.core.game import Game
from homestretch.server.host import Host
from homestretch.server.storage import lists
from homestretch.server.storage.history import DRAWN, LOST, WON
from homestretch.web.api.tables import REFUSALS
from homestretch.web.http.context import TheCaller, TheGame, TheHost
from homestretch.web.views import levels

router = APIRouter(prefix="/api/v1", responses=REFUSALS)


@router.get("/levels/{name}")
async def levels_of(game: TheGame, host: TheHost, caller: TheCaller) -> Levels:
    """A game's ten levels, and the one that your results suggest."""
    offered = [Level(**each) for each in levels.offered(game)]
    return Levels(levels=offered, suggested=await suggested(host, caller.player, game))


async def suggested(host: Host, player: str, game: Game[Any]) -> int | None:
    def read() -> lists.Page:
        with host.store.engine.begin() as db:
            return lists.finished(db, player, game=game.name, kinds=(WON, DRAWN, LOST))

    return levels.suggested(game, (await asyncio.to_thread(read)).tables, player)
