"""A player's finished games and figures, and inviting the same people again."""

from dataclasses import asdict
from typing import Annotated, Literal

import sqlalchemy as sa
from fastapi import Query
from pydantic import BaseModel, Field

from homestretch import games
from homestretch.client import messages
from homestretch.client.messages import history
from homestretch.server.storage import figures, lists
from homestretch.server.storage.history import RESULTS
from homestretch.table import view
from homestretch.web.api import new_router, table_view
from homestretch.web.http.context import TheCaller, TheHost, TheRoom, Viewer

router = new_router()

_KEY_LENGTH = 64


class Wanted(BaseModel):
    """An empty filter lets every game through."""

    game: str = Field(default="", max_length=_KEY_LENGTH)
    opponent: str = Field(default="", max_length=_KEY_LENGTH, description="An opponent's `key`.")
    result: Literal["", "won", "drawn", "lost", "unscored", "closed"] = ""
    before: int | None = Field(default=None, ge=1, le=2**53, description="The last page's `next`.")
    limit: int = Field(default=lists.PAGE, ge=1, le=100)


TheWanted = Annotated[Wanted, Query()]


@router.get("/history")
async def my_history(wanted: TheWanted, host: TheHost, caller: TheCaller) -> history.History:
    """Your tables that are over, a page at a time."""

    return await host.store.query(page_of, caller, wanted)


@router.get("/history/figures")
async def my_figures(host: TheHost, caller: TheCaller) -> history.Figures:
    """Your wins and places, and your score against the people that you play."""

    return await host.store.query(figures_of, caller)


@router.post("/tables/{table_id}/invitations")
async def invite(room: TheRoom, host: TheHost, caller: TheCaller) -> messages.Table:
    """Invite the players of a finished game to another. Asking again gives the same table."""
    return messages.Table(**table_view.table(host, await host.invite(caller, room), caller))


def _other(db: sa.Connection, viewer: Viewer, wanted: Wanted) -> str:
    return wanted.opponent and figures.whose(db, viewer.player, wanted.opponent)


def page_of(db: sa.Connection, viewer: Viewer, wanted: Wanted) -> history.History:
    found = lists.finished(
        db,
        viewer.player,
        game=wanted.game and games.find(wanted.game).name,
        other=_other(db, viewer, wanted),
        kinds=[wanted.result] if wanted.result else RESULTS,
        before=wanted.before,
        most=wanted.limit,
    )
    listed = [table_view.listing(each, viewer) for each in found.tables]
    return history.History(games=listed, next=found.next)


def figures_of(db: sa.Connection, viewer: Viewer) -> history.Figures:
    return history.Figures(
        games=[history.Totals(**asdict(each)) for each in figures.totals(db, viewer.player)],
        opponents=[_opponent(each, viewer) for each in figures.most_played(db, viewer.player)],
    )


def chosen_opponent(db: sa.Connection, viewer: Viewer, wanted: Wanted) -> history.Opponent | None:
    other = _other(db, viewer, wanted)
    chosen = figures.most_played(db, viewer.player, other) if other else []
    return _opponent(chosen[0], viewer) if chosen else None


def _opponent(found: figures.Opponent, viewer: Viewer) -> history.Opponent:
    return history.Opponent(**asdict(found), **view.holder(found.seat, viewer.player, viewer.voice))
