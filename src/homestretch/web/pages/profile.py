"""The pages for a profile, signing in and joining, and the passkeys that only a browser has."""

import ipaddress
from contextlib import suppress
from functools import partial
from typing import Annotated, Any, Literal

import sqlalchemy as sa
from fastapi import APIRouter, Body, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse

from homestretch import games
from homestretch.client.messages import COOKIE
from homestretch.client.messages.profile import Code
from homestretch.core.errors import Forbidden
from homestretch.server.storage import codes, reviewed_games
from homestretch.web.api import ratings
from homestretch.web.api.profile import my_profile
from homestretch.web.http import errors
from homestretch.web.http.context import (
    TheCaller,
    TheHost,
    TheProfiles,
    TheRater,
    admitted,
    opens_a_page,
)
from homestretch.web.http.links import as_qr_code, shared_link
from homestretch.web.http.templating import address_changes, render
from homestretch.web.views import progress, rating_graph

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


async def with_profile(request: Request, host: TheHost, profiles: TheProfiles) -> None:
    """Every page is given its reader's profile, so that its scripts need not wait for it."""
    if opens_a_page(request) and await host.is_ready():
        # A lesson or a puzzle does without.
        with suppress(*errors.OUTAGES):
            caller = await admitted(request, host)
            if caller.access.is_banned or caller.access.needs_invitation:
                return
            profile = await my_profile(profiles, caller)
            request.state.me = profile.model_dump() | {"cookie": COOKIE in request.cookies}


@router.get("/profile")
async def profile(
    request: Request, profiles: TheProfiles, rater: TheRater, host: TheHost, caller: TheCaller
) -> Response:
    return render(
        request,
        "profile.html",
        overview=await profiles.overview(caller.player),
        devices=await profiles.devices(caller),
        has_blocks=bool(caller.access.muted),
        sign_in_link=shared_link(request, "/sign-in"),
        site=_passkey_site(request),
        ratings=await ratings.my_ratings(rater, caller),
        graph_of=rating_graph.lay_out,
        **await host.store.query(_progress, caller.player),
    )


@router.get("/sign-in")
async def sign_in(request: Request, _: TheCaller) -> Response:
    return render(request, "sign_in.html", site=_passkey_site(request))


@router.post("/profile/qr")
async def qr_code(sent: Code, request: Request, caller: TheCaller) -> Response:
    """A POST, and then a fragment, as the code must stay out of addresses that get logged."""
    return await as_qr_code(request, caller, f"/sign-in#code={codes.read(sent.code)}")


@router.post("/passkeys/{purpose}/options")
async def passkey_options(
    purpose: Literal["add", "use"], request: Request, profiles: TheProfiles, caller: TheCaller
) -> Response:
    # Only now, as most servers never need its cryptography in their memory.
    from homestretch.server import passkeys

    make = passkeys.options_to_add if purpose == "add" else passkeys.options_to_use
    site = passkeys.Site(*_site(request))
    options = await profiles.writing(caller, partial(make, caller=caller, site=site))
    return Response(options, media_type="application/json")


@router.post("/passkeys/{purpose}", response_class=JSONResponse)
async def passkey_answer(
    purpose: Literal["add", "use"],
    sent: Annotated[dict[str, Any], Body()],
    request: Request,
    profiles: TheProfiles,
    caller: TheCaller,
) -> str | None:
    """One that is used gives a sign-in code."""
    from homestretch.server import passkeys

    take = passkeys.add if purpose == "add" else passkeys.use
    site = passkeys.Site(*_site(request))
    return await profiles.writing(caller, partial(take, caller=caller, site=site, sent=sent))


@router.delete("/passkeys/{passkey_id}", status_code=204)
async def remove_passkey(passkey_id: str, profiles: TheProfiles, caller: TheCaller) -> None:
    from homestretch.server import passkeys

    await profiles.writing(caller, lambda db, _: passkeys.remove(db, caller.player, passkey_id))


def _progress(db: sa.Connection, player: str) -> dict[str, Any]:
    return progress.page({name: reviewed_games.latest(db, player, name) for name in games.GAMES})


def _site(request: Request) -> tuple[str, str]:
    if (name := _passkey_site(request)) is None:
        raise Forbidden("no-passkeys", "Passkeys do not work at this address.")
    return name, f"{request.url.scheme}://{request.url.netloc}"


def _passkey_site(request: Request) -> str | None:
    """Browsers want a name, and HTTPS or localhost. One that is gone tomorrow is no use either."""
    name = request.url.hostname or ""
    with suppress(ValueError):
        ipaddress.ip_address(name)
        return None
    is_secure = request.url.scheme == "https" or name.rpartition(".")[2] == "localhost"
    return name if is_secure and not address_changes(request) else None


@router.get("/join")
async def join_page(request: Request) -> Response:
    """The key is in the fragment, which reaches no log, and a link's preview does not spend it."""
    return render(request, "enter.html", as_admin=False)
