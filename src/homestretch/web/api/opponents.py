"""The API's routes for resident bots, and for finding a game."""

from homestretch.client.messages import opponents as sent
from homestretch.server import residents
from homestretch.server.host import Host
from homestretch.server.matchmaking import BOTS_AFTER, SearchStatus
from homestretch.server.storage.residents import Resident
from homestretch.table import faces
from homestretch.web.api import new_router, table_view
from homestretch.web.http.context import TheCaller, TheFinder, TheHost, TheProfiles

router = new_router()


@router.get("/bots")
async def bots_online(host: TheHost, _: TheCaller) -> list[sent.ResidentBot]:
    """The resident bots that can be picked for a seat now."""
    return await online(host)


@router.put("/me/bot")
async def stay_online(
    said: sent.BotReport, profiles: TheProfiles, caller: TheCaller
) -> sent.BotTables:
    """Be a resident bot, and online for the next 10 seconds at least. It renames your profile."""
    bot, tables = await residents.report(profiles, caller, said.name, said.games)
    return sent.BotTables(bot=_shown(bot), tables=[table_view.listing(t, caller) for t in tables])


@router.delete("/me/bot", status_code=204)
async def go_offline(host: TheHost, caller: TheCaller) -> None:
    """Take no new games for now. Your seats are kept."""
    await residents.go_offline(host, caller)


@router.post("/searches", status_code=201)
async def find_a_game(
    new: sent.NewSearch, finder: TheFinder, host: TheHost, caller: TheCaller
) -> sent.Search:
    """Look for a rated game with players near your rating. It replaces your other search."""
    status = await finder.begin(caller, new.game, new.players, new.name, new.face or "")
    return await _told(host, status)


@router.post("/searches/{search_id}")
async def keep_looking(
    search_id: str, finder: TheFinder, host: TheHost, caller: TheCaller
) -> sent.Search:
    """Ask every second until it has `started`. Whoever is silent for 3 seconds is not seated."""
    return await _told(host, await finder.look(caller, search_id))


@router.delete("/searches/{search_id}")
async def stop_looking(
    search_id: str, finder: TheFinder, host: TheHost, caller: TheCaller
) -> sent.Search | None:
    """Null, unless its game has begun already."""
    late = await finder.end(caller, search_id)
    return await _told(host, late) if late else None


async def _told(host: Host, status: SearchStatus) -> sent.Search:
    search, started = status
    seconds = round(host.now() - search.began_at, 2)
    bots = await online(host, search.game) if seconds >= BOTS_AFTER else None
    return sent.Search(
        id=search.id, seconds=seconds, table=search.table_id, started=started, bots=bots
    )


async def online(host: Host, game: str | None = None) -> list[sent.ResidentBot]:
    return [_shown(bot) for bot in await residents.online(host) if game in (None, *bot.games)]


def _shown(bot: Resident) -> sent.ResidentBot:
    face = faces.of_resident(bot.name)
    return sent.ResidentBot(id=bot.id, name=bot.name, face=face, games=list(bot.games))
