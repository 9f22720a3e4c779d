"""The home page, the lobby, the form for a new table, and the table itself."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Body, Request, Response
from fastapi.responses import HTMLResponse

from homestretch import games
from homestretch.client.messages import COOKIE
from homestretch.core.game import Game
from homestretch.server.host import Host
from homestretch.server.storage import lists
from homestretch.server.storage.history import NOT_CLOSED
from homestretch.table.listing import Listing
from homestretch.table.state import Status, Table
from homestretch.web import STATIC
from homestretch.web.api import levels, opponents, table_view, tables, tournament_view
from homestretch.web.http.context import TheCaller, TheGame, TheHost, TheRoom
from homestretch.web.http.links import as_qr_code, shared_link
from homestretch.web.http.templating import render
from homestretch.web.languages import voice_for
from homestretch.web.notices import are_sent_for
from homestretch.web.views import defaults
from homestretch.web.views.showcase import showcase
from homestretch.web.views.terms import terms

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)

_FORSAKEN_AFTER = 7 * 86_400
"""Seconds with no news, after which a tournament is left off the home page."""

_ART = STATIC / "art"


@router.api_route("/", methods=["GET", "HEAD"])
async def home(request: Request, host: TheHost, caller: TheCaller) -> Response:
    cards = [
        (
            game,
            defaults.quick_game(game, await _made(host, caller.player, game), caller.player),
            await levels.suggested(host, caller.player, game),
        )
        for game in games.GAMES.values()
    ]
    found = await asyncio.to_thread(lists.of_player, host.store.engine, caller.player, NOT_CLOSED)
    mine = [table_view.listing(each, caller) for each in found.tables]
    running = [
        tournament_view.listing(row, row.game, row.system, caller)
        for row in await host.tournaments.of_player(caller.player)
        if not row.is_over and host.now() - row.updated_at < _FORSAKEN_AFTER
    ][:2]
    return render(request, "home.html", cards=cards, mine=mine, tournaments=running)


@router.get("/cookie")
async def cookie(request: Request) -> str:
    """Whether the player's cookie came back. Like any page, this renews the cookies."""
    return "kept" if COOKIE in request.cookies else "missing"


@router.get("/lobby")
async def lobby(request: Request, host: TheHost, caller: TheCaller) -> Response:
    listed = await tables.lobby(host, caller)
    return render(request, "lobby.html", listed=listed)


@router.get("/new/{name}")
async def new_table(game: TheGame, request: Request, host: TheHost, caller: TheCaller) -> Response:
    return render(
        request,
        "new.html",
        game=game,
        last=defaults.set_up(game, await _made(host, caller.player, game), caller.player),
        usual=defaults.usual(game),
        residents=await opponents.online(host, game.name),
    )


@router.get("/tables/{table_id}")
async def table(request: Request, room: TheRoom, host: TheHost) -> Response:
    table, closes_in = room.table, None
    if table.setup.tournament and table.status is Status.WAITING:
        current = await host.tournaments.get(table.setup.tournament)
        closes_in = host.tournaments.seconds_to_come(current.event)
    return render(
        request,
        "table.html",
        table=table,
        game=table.game,
        options=table.game.settle(table.setup.options),
        link=shared_link(request, f"/tables/{table.id}"),
        preview=_preview(request, table),
        has_notices=are_sent_for(table),
        closes_in=closes_in,
    )


@router.post("/tables/{table_id}/qr")
async def qr_code(
    request: Request,
    room: TheRoom,
    caller: TheCaller,
    fragment: Annotated[str, Body(embed=True, max_length=140, pattern=r"^[#=A-Za-z0-9_-]*$")] = "",
) -> Response:
    """A POST, as a seat's key must stay out of addresses that get logged."""
    return await as_qr_code(request, caller, f"/tables/{room.table.id}{fragment}")


@router.get("/pictures/{name}.svg")
async def picture(game: TheGame) -> Response:
    return Response(await asyncio.to_thread(showcase, game.name), media_type="image/svg+xml")


async def _made(host: Host, player: str, game: Game[Any]) -> list[Listing]:
    return await asyncio.to_thread(lists.lately_made, host.store.engine, player, game.name)


def _preview(request: Request, table: Table) -> dict[str, str]:
    """What a messenger shows for the table's link. Its servers read this, so it names nobody."""
    voice, game = voice_for(request), table.game
    title = voice("A table of %(game)s") % {"game": game.title}
    if table.status == Status.WAITING and any(seat.is_open for seat in table.seats):
        title = voice("Come and play {game}").format(game=game.title)
    picture = f"preview-{game.name}.png"
    origin = f"{request.url.scheme}://{request.url.netloc}"
    return {
        "title": title,
        "description": terms(voice, game, table.setup.options, table.setup.clock, table.is_rated),
        "url": f"{origin}/tables/{table.id}",
        "image": f"{origin}/static/art/{picture if (_ART / picture).exists() else 'icon-512.png'}",
    }
