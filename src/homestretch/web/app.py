"""The web application, put together."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from homestretch.client import messages
from homestretch.core.errors import HomestretchError
from homestretch.server.host import Host
from homestretch.server.matchmaking import Finder
from homestretch.server.profiles import Profiles
from homestretch.web import STATIC
from homestretch.web.api import (
    blocks,
    history,
    levels,
    opponents,
    profile,
    ratings,
    room_codes,
    sockets,
    study,
    tables,
    tournaments,
)
from homestretch.web.http import access, errors, monitoring
from homestretch.web.http.guard import Guard
from homestretch.web.http.templating import render
from homestretch.web.languages import Translator, voice_for
from homestretch.web.pages import admin, analysis, club, editor, lessons, notices, play, puzzles
from homestretch.web.pages import profile as profile_pages
from homestretch.web.pages import tournaments as tournament_pages
from homestretch.web.views.refusals import no_such_page, status_of


def create_app(host: Host, shared_urls: Callable[[], Sequence[str]] = tuple) -> FastAPI:
    """`shared_urls` gives the addresses at which other devices can reach the server."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with host.running():
            sampling = asyncio.create_task(monitoring.keep_sampling(host))
            try:
                yield
            finally:
                sampling.cancel()

    # FastAPI's own documentation pages are off, as they load scripts from elsewhere.
    app = FastAPI(
        title="Homestretch",
        version="1",
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        dependencies=[Depends(access.check), Depends(profile_pages.with_profile)],
    )
    app.state.host = host
    app.state.profiles = Profiles(host)
    app.state.finder = Finder(host)
    app.state.shared_urls = shared_urls
    app.state.tunnel_url = lambda: None
    app.state.notices = notices.Notices(host)
    app.state.stopping = app.state.offers_app = False
    host.on_event = monitoring.count_event
    for routes in (tables, play, lessons, study, puzzles, monitoring):
        app.include_router(routes.router)
    app.include_router(room_codes.router)
    app.include_router(tournaments.router)
    app.include_router(tournament_pages.router)
    app.include_router(club.pages)
    app.include_router(opponents.router)
    app.include_router(levels.router)
    for each in (study.pages, history.router, history.pages, notices.router):
        app.include_router(each)
    for each in (blocks.router, access.router, admin.entrance, admin.router):
        app.include_router(each)
    app.include_router(editor.router)
    app.include_router(ratings.router)
    app.include_router(analysis.router)
    app.include_router(profile.router)
    app.include_router(profile_pages.router)
    # Some Windows machines call scripts plain text, and browsers then refuse to run them.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(directory=STATIC))
    for kind in (HomestretchError, RequestValidationError, HTTPException, *errors.OUTAGES):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(sockets.Sockets, host=host)
    app.add_middleware(Guard, limits=host.limits)
    app.add_middleware(monitoring.Observer)
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    status, body = _explain(error, voice_for(request))
    if request.method == "GET" and not request.url.path.startswith("/api/"):
        why = {"reason": body.reason, "missing": status == 404, "code": body.code}
        return render(request, "error.html", status, wanted=request.url.path, **why)
    response = errors.response(status, body)
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def _explain(error: Exception, voice: Translator) -> tuple[int, messages.Refused]:
    if isinstance(error, RequestValidationError):
        error = errors.malformed(error.errors())
    if isinstance(error, HTTPException) and error.status_code == 404:
        error = no_such_page()
    if isinstance(error, HomestretchError):
        return status_of(error), errors.refused(error, voice)
    if isinstance(error, HTTPException):
        return error.status_code, messages.Refused(code="bad-request", reason=f"{error.detail}.")
    return 503, errors.unavailable(error, voice)
