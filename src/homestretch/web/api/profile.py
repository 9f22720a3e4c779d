"""The API of a player's profile: changing it, signing in and out, and taking its data away."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import asdict
from functools import partial

from fastapi import Request, Response
from fastapi.responses import StreamingResponse
from msgspec.json import encode

from homestretch.client.messages import COOKIE
from homestretch.client.messages import profile as messages
from homestretch.core.errors import OverLimit
from homestretch.server.storage.profiles import Profile
from homestretch.server.upkeep import downloading
from homestretch.table.tokens import hashed
from homestretch.web.api import attachment, new_router
from homestretch.web.http import errors
from homestretch.web.http.context import TheCaller, TheHost, TheProfiles, new_token

_TABLES_AT_ONCE = 10
_REST_SECONDS = 5

router = new_router()


@router.get("/me")
async def my_profile(profiles: TheProfiles, caller: TheCaller) -> messages.Profile:
    """Your name, face, settings and puzzle progress."""
    at = time.time()
    return _message(await profiles.read(caller.player), at)


@router.patch("/me")
async def change_profile(
    change: messages.ProfileChange, profiles: TheProfiles, caller: TheCaller
) -> messages.Profile:
    """Change some of your profile."""
    more = Profile(settings=change.settings, puzzles=change.puzzles)
    return _message(await profiles.change(caller, change.name, change.face, more), time.time())


@router.post("/me/sign-in-codes", status_code=201)
async def make_sign_in_code(profiles: TheProfiles, caller: TheCaller) -> messages.Code:
    """A code that signs another device in as you. It works once, for ten minutes."""
    return messages.Code(code=await profiles.new_code(caller))


@router.post("/me/recovery-code", status_code=201)
async def make_recovery_code(profiles: TheProfiles, caller: TheCaller) -> messages.Code:
    """A code that signs any device in as you, until you make the next."""
    return messages.Code(code=await profiles.new_code(caller, recovery=True))


@router.get("/me/devices")
async def my_devices(profiles: TheProfiles, caller: TheCaller) -> list[messages.Device]:
    """Those signed in as you, with this one first."""
    return [messages.Device(**each) for each in await profiles.devices(caller)]


@router.delete("/me/devices/{device_id}", status_code=204)
async def sign_out(device_id: str, profiles: TheProfiles, caller: TheCaller) -> None:
    """Sign one of your devices out, and close its sockets."""
    await profiles.sign_out(caller, device_id)


@router.post("/sign-in/check")
async def check_code(
    sent: messages.Code, profiles: TheProfiles, caller: TheCaller
) -> messages.Prospect:
    """Whose code it is, and what would become of your games. The code stays unused."""
    return messages.Prospect(**asdict(await profiles.prospect(caller, sent.code)))


@router.post("/sign-in", status_code=204)
async def sign_in(
    sent: messages.SignIn, request: Request, profiles: TheProfiles, caller: TheCaller
) -> None:
    """Become the player whose code it is. A program keeps its token; a browser's is renewed."""
    # Whoever planted or copied a browser's cookie beforehand must not be signed in with it.
    token = new_token() if "origin" in request.headers else request.state.token
    await profiles.sign_in(caller, sent.code, hashed(token), join=sent.join)
    request.state.token = token
    # The next look does the same, and this answer must not fail now that it carries the cookie.
    with suppress(*errors.OUTAGES):
        await profiles.host.devices.catch_up()


@router.get("/me/data")
async def my_data(host: TheHost, caller: TheCaller) -> StreamingResponse:
    """All that the server keeps about you, as one JSON object."""
    gather = partial(downloading.beside_tables, host.store, caller.player)
    data, table_ids = await host.cpu.run(caller, gather)

    async def parts() -> AsyncIterator[bytes]:
        yield encode(data)[:-1] + b',"tables":['
        comma = b"\n"
        while some := table_ids[:_TABLES_AT_ONCE]:
            try:
                tables = await host.cpu.run(
                    caller, partial(downloading.tables, host.store, caller.player, some)
                )
            except OverLimit:
                # Years of games take longer to replay than an address is allowed at a stretch.
                await asyncio.sleep(_REST_SECONDS)
                continue
            del table_ids[:_TABLES_AT_ONCE]
            for table in tables:
                yield comma + encode(table)
                comma = b",\n"
        yield b"]}\n"

    headers = attachment("homestretch-data.json")
    return StreamingResponse(parts(), headers=headers, media_type="application/json")


def _message(profile: Profile | None, at: float) -> messages.Profile:
    return messages.Profile(**asdict(profile or Profile()), stored=bool(profile), at=at)


@router.delete("/me", status_code=204)
async def erase_me(host: TheHost, caller: TheCaller) -> Response:
    """Delete your tables, names, chat and uploads for good, and resign your games with others."""
    await host.erase(caller)
    response = Response(status_code=204)
    response.delete_cookie(COOKIE, httponly=True)
    return response
