"""The admin's page. Only the cookie from `homestretch admin`'s link opens it, and no address."""

import asyncio
from collections.abc import Callable
from importlib.metadata import version
from typing import Annotated, Any, TypeVar

import psutil
import sqlalchemy as sa
from fastapi import APIRouter, Body, Depends, Path, Query, Request, Response
from fastapi.responses import HTMLResponse

from homestretch.core.errors import Forbidden, Invalid
from homestretch.core.text import clean
from homestretch.server.host import Host
from homestretch.server.storage import access, lists, overview, tournaments
from homestretch.server.storage.access import Purpose
from homestretch.server.upkeep import lookup
from homestretch.table.tokens import hashed
from homestretch.web.api import table_view
from homestretch.web.http import monitoring
from homestretch.web.http.context import TheCaller, TheHost
from homestretch.web.http.links import qr_code, shared_link
from homestretch.web.http.templating import render

T = TypeVar("T")

COOKIE = "homestretch_admin"
MOST_USES = 500
_NOTE_LENGTH = 60

_Hash = Annotated[str, Path(pattern="^[0-9a-f]{64}$")]


async def _check(request: Request, host: TheHost, _: TheCaller) -> None:
    key = request.cookies.get(COOKIE, "")
    if not await host.store.query(access.has_key, Purpose.ADMIN, key, host.now()):
        raise Forbidden(
            "not-admin",
            "This is for whoever runs the server: “homestretch admin” gives them a link.",
        )


entrance = APIRouter(prefix="/admin", include_in_schema=False)
router = APIRouter(prefix="/admin", include_in_schema=False, dependencies=[Depends(_check)])


@entrance.get("/enter", response_class=HTMLResponse)
async def enter_page(request: Request) -> Response:
    return render(request, "enter.html", as_admin=True)


@entrance.post("/enter", status_code=204)
async def enter(
    key: Annotated[str, Body(embed=True, max_length=200)],
    request: Request,
    response: Response,
    host: TheHost,
    caller: TheCaller,
) -> None:
    def exchange(db: sa.Connection, now: float) -> str:
        if not access.use_key(db, Purpose.ADMIN_LINK, key, now):
            raise Forbidden(
                "bad-link", "That link is used or too old. Run “homestretch admin” again."
            )
        access.add_member(db, caller.player, now)
        return access.add_key(db, Purpose.ADMIN, now)

    response.set_cookie(
        COOKIE,
        await _write(host, exchange),
        max_age=access.SECONDS[Purpose.ADMIN],
        path="/admin",
        secure=request.url.scheme == "https",
        httponly=True,
    )


@router.delete("/key", status_code=204)
async def sign_out(request: Request, response: Response, host: TheHost) -> None:
    own = hashed(request.cookies[COOKIE])
    await _write(host, lambda db, _: access.remove_keys(db, [Purpose.ADMIN], own))
    response.delete_cookie(COOKIE, path="/admin")


@router.get("", response_class=HTMLResponse)
async def page(
    request: Request,
    host: TheHost,
    caller: TheCaller,
    find: Annotated[str, Query(max_length=300)] = "",
) -> Response:
    def read(db: sa.Connection) -> dict[str, Any]:
        return {
            "counts": overview.counts(db),
            "here": overview.here(db),
            "found": overview.people(db, lookup.ids(db, find) if find.strip() else ()),
            "banned": overview.banned(db),
            "invited": overview.invited(db),
            "tables": [table_view.listing(each, caller) for each in lists.unfinished(db)],
            "members_only": access.is_members_only(db),
            "invitations": access.keys(db, Purpose.INVITATION, host.now()),
        }

    process = psutil.Process()
    overdue = await asyncio.to_thread(monitoring.overdue_seconds, host)
    health = {
        "is_ready": await host.is_ready(),
        "overdue": overdue or 0,
        "vitals": host.vitals(),
        "megabytes": process.memory_info().rss // 10**6,
        "started_at": process.create_time(),
        "version": version("homestretch"),
        "database": "PostgreSQL" if host.store.is_shared else "SQLite",
    }
    return render(
        request,
        "admin.html",
        200,
        own=caller.player,
        find=find,
        health=health,
        invitation_seconds=access.SECONDS[Purpose.INVITATION],
        most_uses=MOST_USES,
        note_length=_NOTE_LENGTH,
        **await host.store.query(read),
    )


@router.delete("/tables/{table_id}", status_code=204)
async def close_table(table_id: str, host: TheHost) -> None:
    await host.close(await host.room(table_id))


@router.put("/bans/{player}", status_code=204)
async def ban(player: _Hash, host: TheHost, caller: TheCaller) -> None:
    if player == caller.player:
        raise Invalid("own-ban", "You cannot ban yourself.")

    def shut_out(db: sa.Connection, now: float) -> None:
        tournaments.withdraw(db, player)
        access.ban(db, player, now)

    await _write(host, shut_out)


@router.delete("/bans/{player}", status_code=204)
async def unban(player: _Hash, host: TheHost) -> None:
    def let_in(db: sa.Connection, _: float) -> None:
        tournaments.touch(db, player)
        access.unban(db, player)

    await _write(host, let_in)


@router.put("/members-only", status_code=204)
async def let_members_in(
    keep_everyone: Annotated[bool, Body(embed=True)], host: TheHost, caller: TheCaller
) -> None:
    def close(db: sa.Connection, now: float) -> None:
        if keep_everyone:
            access.add_everyone(db, now)
        access.add_member(db, caller.player, now)
        access.set_members_only(db, True)

    await _write(host, close)


@router.delete("/members-only", status_code=204)
async def let_everyone_in(host: TheHost) -> None:
    await _write(host, lambda db, _: access.set_members_only(db, False))


@router.post("/invitations", status_code=201)
async def invite(
    request: Request,
    host: TheHost,
    uses: Annotated[int, Body(ge=1, le=MOST_USES)] = 1,
    note: Annotated[str, Body()] = "",
) -> dict[str, str]:
    note = clean(note, _NOTE_LENGTH)
    key = await _write(
        host, lambda db, now: access.add_key(db, Purpose.INVITATION, now, uses, note)
    )
    path = f"/join#{key}"
    if link := shared_link(request, path):
        return {"link": link, "qr": await asyncio.to_thread(qr_code, link)}
    return {"link": str(request.base_url).rstrip("/") + path}


@router.delete("/invitations/{invitation}", status_code=204)
async def withdraw(invitation: _Hash, host: TheHost) -> None:
    await _write(host, lambda db, _: access.remove_keys(db, [Purpose.INVITATION], invitation))


async def _write(host: Host, work: Callable[[sa.Connection, float], T]) -> T:
    """Not rate-limited, or a guest at the same address could lock the admin out."""

    result = await host.store.update(work, host.now())
    await host.devices.catch_up()
    return result
