"""What a notice says, and the routes by which a page asks for notices and marks its title."""

import asyncio
from typing import Annotated

from babel.lists import format_list
from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import FileResponse
from pydantic import BaseModel, Field

from homestretch.core.errors import Invalid
from homestretch.server.host import Host
from homestretch.server.limits import Allowance, Rate
from homestretch.server.notifier import Delivery, Notice
from homestretch.server.storage import notices
from homestretch.server.storage.notices import OFFER, Subscription
from homestretch.table import view
from homestretch.table.event_text import say
from homestretch.table.permissions import is_over_days
from homestretch.table.state import INVITATION, REMATCH, TOURNAMENT, Table
from homestretch.web import STATIC, languages
from homestretch.web.http.context import TheCaller, TheHost
from homestretch.web.languages import ENGLISH, LANGUAGES, Translator
from homestretch.web.push import Push, are_keys, service_of

router = APIRouter(prefix="/notices", include_in_schema=False)

_WORKER = STATIC / "js" / "notices" / "worker.js"


class Notices:
    def __init__(self, host: Host) -> None:
        self.push = Push(host.store)
        self.subscribing = Allowance(Rate(200, 3_600), "too-many-requests")
        host.notifier.deliver = self.deliver

    def deliver(self, notice: Notice) -> Delivery:
        to, table = notice.to, notice.table
        voice = languages.voice(to.language if to.language in LANGUAGES else ENGLISH)
        title, body = _words(voice, notice)
        message = {"title": title, "body": body, "lang": voice.language, "count": notice.count}
        message |= {"tag": table.id, "url": f"{to.site}/tables/{table.id}"}
        return self.push.post(to, message, table.id, notice.seconds)


def are_sent_for(table: Table) -> bool:
    """Whether its game is slow, and has or awaits more people than one."""
    is_shared = len(table.owners) > 1 or any(seat.is_open for seat in table.seats)
    return is_shared and (table.setup.clock is None or is_over_days(table))


def _words(voice: Translator, notice: Notice) -> tuple[str, str]:
    table, game = notice.table, notice.table.game.title
    if notice.kind == OFFER and (offer := table.offer):
        return game, view.sentences(table, voice, say(f"offer-{offer.kind}", seat=offer.seat))[0]
    title = {
        INVITATION: voice("Come and play {game}"),
        REMATCH: voice("A rematch of {game}"),
        TOURNAMENT: voice("Your tournament game of {game} is ready"),
    }.get(notice.kind, voice("Your turn in {game}"))
    others = (seat for seat in table.seats if seat.owner not in (None, notice.to.player))
    names = [voice.name(seat.name, seat.colour) for seat in others]
    company = format_list(names, locale=voice.language.replace("-", "_"))
    return title.format(game=game), voice("With {names}").format(names=company)


async def _notices(request: Request) -> Notices:
    found: Notices = request.app.state.notices
    return found


_TheNotices = Annotated[Notices, Depends(_notices)]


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

    return await asyncio.to_thread(look)


@router.get("/worker.js")
async def worker() -> Response:
    """From here, so that its scope is /notices/."""
    return FileResponse(_WORKER, media_type="text/javascript")


@router.post("/key")
async def key(ours: _TheNotices, _: TheCaller) -> str:
    return await asyncio.to_thread(lambda: ours.push.public_key)


@router.post("/subscription", status_code=204)
async def subscribe(
    given: _FromTheBrowser, request: Request, ours: _TheNotices, host: TheHost, caller: TheCaller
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
