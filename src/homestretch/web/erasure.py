"""A player's own request to be forgotten."""

import asyncio

from fastapi import APIRouter, Request, Response

from homestretch.client import messages
from homestretch.server.host import Host
from homestretch.server.limits import Allowance, Caller, Rate
from homestretch.server.upkeep import erasing
from homestretch.web.context import TheCaller

_FOR_AN_ADDRESS = Rate(40, 3_600)

router = APIRouter(
    prefix="/api/v1",
    responses={"4XX": {"model": messages.Refused, "description": "Refused, with the reason"}},
)


class Eraser:
    """Erasing rewrites whole games, so it is rationed, and done for one player at a time."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._allowance = Allowance(_FOR_AN_ADDRESS, "too-many-requests")
        self._turn = asyncio.Lock()

    async def erase(self, caller: Caller) -> None:
        self._allowance.take(caller.address)
        async with self._turn:
            store, now = self._host.store, self._host.now()
            await asyncio.to_thread(erasing.erase, store, caller.player, now)
        await self._host.look_for_news()


@router.delete("/me", status_code=204)
async def erase_me(request: Request, caller: TheCaller) -> Response:
    """Delete your tables, names, chat and uploads for good, and resign your games with others."""
    await request.app.state.eraser.erase(caller)
    response = Response(status_code=204)
    response.delete_cookie(messages.COOKIE, httponly=True)
    return response
