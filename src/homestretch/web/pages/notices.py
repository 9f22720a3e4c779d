"""The routes by which a page asks for notices and marks its title."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse
from pydantic import BaseModel, Field

from homestretch.core.errors import Invalid
from homestretch.server.storage import notices
from homestretch.server.storage.notices import Subscription
from homestretch.web import STATIC
from homestretch.web.http.context import TheCaller, TheHost, TheNotices
from homestretch.web.push import are_keys, service_of

router = APIRouter(prefix="/notices", include_in_schema=False)

_WORKER = STATIC / "js" / "notices" / "worker.js"


class _Keys(BaseModel):
    p256dh: str = Field(pattern=r"^[A-Za-z0-9_-]{87}=?$")
    auth: str = Field(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")


class _FromTheBrowser(BaseModel):
    endpoint: str = Field(max_length=2_048)
    keys: _Keys


@router.get("/waiting")
async def waiting(host: TheHost, caller: TheCaller) -> dict[str, object]:
    """Every page asks this, so it also keeps a device's notices in the language that it reads."""

    def look() -> dict[str, object]:
        with host.store.engine.begin() as db:
            tables = notices.waiting_for(db, caller.player)
            to = notices.subscription_of(db, caller.device)
        if to and to.language != caller.voice.language:
            notices.set_language(host.store, caller.device, caller.voice.language)
        return {"tables": tables, "subscribed": to is not None}

    answer = await asyncio.to_thread(look)
    if next_game := await host.tournaments.next_game(caller.player):
        answer["next_game"] = next_game._asdict()
    return answer


@router.get("/worker.js")
async def worker() -> Response:
    """From here, so that its scope is /notices/."""
    return FileResponse(_WORKER, media_type="text/javascript")


@router.post("/key")
async def key(ours: TheNotices, _: TheCaller) -> str:
    return await asyncio.to_thread(lambda: ours.push.public_key)


@router.post("/subscription", status_code=204)
async def subscribe(
    given: _FromTheBrowser, request: Request, ours: TheNotices, host: TheHost, caller: TheCaller
) -> None:
    if (service := service_of(given.endpoint)) is None:
        raise Invalid(
            "unknown-push-service",
            "This server sends notices only through Apple, Google, Microsoft and Mozilla.",
        )
    if not are_keys(given.keys.p256dh, given.keys.auth):
        raise Invalid("bad-push-keys", "This browser’s keys for notices are damaged.")
    ours.subscribing.take(caller.address)
    # Behind a proxy that is not trusted, only the browser knows that it used HTTPS.
    is_secure = request.headers.get("origin", "").startswith("https:")
    new = Subscription(
        caller.device,
        caller.player,
        service,
        given.endpoint,
        given.keys.p256dh,
        given.keys.auth,
        f"{'https' if is_secure else request.url.scheme}://{request.url.netloc}",
        caller.voice.language,
        host.now(),
    )
    await asyncio.to_thread(notices.subscribe, host.store, new)


@router.delete("/subscription", status_code=204)
async def unsubscribe(host: TheHost, caller: TheCaller) -> None:
    await asyncio.to_thread(notices.unsubscribe, host.store, device=caller.device)
