"""The API's route for a game's levels."""

from typing import Any

import sqlalchemy as sa

from homestretch.client.messages.opponents import Level, Levels
from homestretch.core.game import Game
from homestretch.server.host import Host
from homestretch.server.storage import lists
from homestretch.server.storage.history import DRAWN, LOST, WON
from homestretch.web.api import new_router
from homestretch.web.http.context import TheCaller, TheGame, TheHost
from homestretch.web.views import levels

router = new_router()


@router.get("/levels/{name}")
async def levels_of(game: TheGame, host: TheHost, caller: TheCaller) -> Levels:
    """A game's ten levels, and the one that your results suggest."""
    offered = [Level(**each) for each in levels.offered(game)]
    return Levels(levels=offered, suggested=await suggested(host, caller.player, game))


async def suggested(host: Host, player: str, game: Game[Any]) -> int | None:
    def read(db: sa.Connection) -> lists.Page:
        return lists.finished(db, player, game=game.name, kinds=(WON, DRAWN, LOST))

    return levels.suggested(game, (await host.store.query(read)).tables, player)
