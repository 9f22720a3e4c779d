"""The pages for making a tournament, and for following one."""

import asyncio
import hashlib
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse

from homestretch.club import organising, planning
from homestretch.club.planning import WAIT
from homestretch.club.tournament import MOST_ROUNDS
from homestretch.web.api import tournament_view
from homestretch.web.api.tournaments import Round, TheTournament
from homestretch.web.http.context import TheCaller, TheGame, TheHost
from homestretch.web.http.links import as_qr_code, shared_link
from homestretch.web.http.templating import render
from homestretch.web.views import defaults

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


@router.get("/tournaments/new/{name}")
async def new_tournament(game: TheGame, request: Request, caller: TheCaller) -> Response:
    return render(
        request,
        "new_tournament.html",
        game=game,
        last=defaults.quick_game(game, [], caller.player),
        usual=defaults.usual(game),
        name_length=planning.NAME_LENGTH,
        most_rounds=MOST_ROUNDS,
        wait=WAIT,
    )


@router.get("/tournaments/{tournament_id}")
async def tournament(
    current: TheTournament,
    request: Request,
    host: TheHost,
    caller: TheCaller,
    number: Round = None,
    view: Literal["", "projector"] = "",
    seen: Annotated[str, Query(max_length=64)] = "",
) -> Response:
    """An open page asks again with its `stamp` as `seen`, and gets nothing until there is news."""
    event = current.event
    can = organising.possible(event, caller.player, host.now())
    facts = (event.version, sorted(current.tables.items()), host.tournaments.closes_at(event), can)
    if (stamp := hashlib.sha256(repr(facts).encode()).hexdigest()[:16]) == seen:
        return Response(status_code=204)

    def page() -> Response:
        return render(
            request,
            "tournament.html",
            event=tournament_view.whole(host, current, caller, number),
            paired=event.round + bool(event.draft),
            fewest=event.fewest,
            unfinished=sum(not each.is_decided for each in event.open),
            has_bye=event.has_bye(caller.player),
            awaits_organiser=event.awaits_organiser,
            is_unattended=event.is_unattended,
            stamp=stamp,
            projector=view == "projector",
            address=shared_link(request, f"/tournaments/{event.id}"),
        )

    return await asyncio.to_thread(page)


@router.get("/tournaments/{tournament_id}/qr.svg")
async def qr_code(current: TheTournament, request: Request, caller: TheCaller) -> Response:
    return await as_qr_code(request, caller, f"/tournaments/{current.event.id}")
