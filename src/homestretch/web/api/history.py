"""A player's finished games and figures, and inviting the same people again."""

import asyncio
from dataclasses import asdict
from typing import Annotated, Literal
from urllib.parse import urlencode

import sqlalchemy as sa
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from homestretch import games
from homestretch.client import messages
from homestretch.client.messages import history
from homestretch.server.storage import figures, lists
from homestretch.server.storage.history import RESULTS
from homestretch.table import view
from homestretch.web.api import table_view
from homestretch.web.api.tables import REFUSALS
from homestretch.web.http.context import TheCaller, TheHost, TheRoom, Viewer
from homestretch.web.http.templating import render

router = APIRouter(prefix="/api/v1", responses=REFUSALS)
pages = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)

_KEY_LENGTH = 64


class Wanted(BaseModel):
    """An empty filter lets every game through."""

    game: str = Field(default="", max_length=_KEY_LENGTH)
    opponent: str = Field(default="", max_length=_KEY_LENGTH, description="An opponent's `key`.")
    result: Literal["", "won", "drawn", "lost", "unscored", "closed"] = ""
    before: int | None = Field(default=None, ge=1, le=2**53, description="The last page's `next`.")
    limit: int = Field(default=lists.PAGE, ge=1, le=100)


_Wanted = Annotated[Wanted, Query()]


@router.get("/history")
async def my_history(wanted: _Wanted, host: TheHost, caller: TheCaller) -> history.History:
    """Your tables that are over, a page at a time."""

    def read() -> history.History:
        with host.store.engine.begin() as db:
            return _page(db, caller, wanted, _other(db, caller, wanted))

    return await asyncio.to_thread(read)


@router.get("/history/figures")
async def my_figures(host: TheHost, caller: TheCaller) -> history.Figures:
    """Your wins and places, and your score against the people that you play."""

    def read() -> history.Figures:
        with host.store.engine.begin() as db:
            return _figures(db, caller)

    return await asyncio.to_thread(read)


@router.post("/tables/{table_id}/invitations")
async def invite(room: TheRoom, host: TheHost, caller: TheCaller) -> messages.Table:
    """Invite the players of a finished game to another. Asking again gives the same table."""
    return messages.Table(**table_view.table(host, await host.invite(caller, room), caller))


@pages.get("/history")
async def history_page(
    wanted: _Wanted, request: Request, host: TheHost, caller: TheCaller
) -> Response:
    def address(**changes: object) -> str:
        query = {**wanted.model_dump(exclude_defaults=True), "before": None, **changes}
        return f"/history?{urlencode({k: v for k, v in query.items() if v})}".rstrip("?")

    def read() -> dict[str, object]:
        with host.store.engine.begin() as db:
            other = _other(db, caller, wanted)
            chosen = figures.most_played(db, caller.player, other) if other else []
            return {
                "page": _page(db, caller, wanted, other),
                "figures": _figures(db, caller),
                "chosen": _opponent(chosen[0], caller) if chosen else None,
            }

    found = await asyncio.to_thread(read)
    return render(request, "history.html", 200, wanted=wanted, address=address, **found)


def _other(db: sa.Connection, viewer: Viewer, wanted: Wanted) -> str:
    return wanted.opponent and figures.whose(db, viewer.player, wanted.opponent)


def _page(db: sa.Connection, viewer: Viewer, wanted: Wanted, other: str) -> history.History:
    found = lists.finished(
        db,
        viewer.player,
        game=wanted.game and games.find(wanted.game).name,
        other=other,
        kinds=[wanted.result] if wanted.result else RESULTS,
        before=wanted.before,
        most=wanted.limit,
    )
    listed = [table_view.listing(each, viewer) for each in found.tables]
    return history.History(games=listed, next=found.next)


def _figures(db: sa.Connection, viewer: Viewer) -> history.Figures:
    return history.Figures(
        games=[history.Totals(**asdict(each)) for each in figures.totals(db, viewer.player)],
        opponents=[_opponent(each, viewer) for each in figures.most_played(db, viewer.player)],
    )


def _opponent(found: figures.Opponent, viewer: Viewer) -> history.Opponent:
    return history.Opponent(**asdict(found), **view.holder(found.seat, viewer.player, viewer.voice))
