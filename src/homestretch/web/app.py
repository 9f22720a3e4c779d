"""The web application, put together."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager

from fastapi import Depends, FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from homestretch.core.errors import HomestretchError
from homestretch.server.host import Host
from homestretch.server.matchmaking import Finder
from homestretch.server.profiles import Profiles
from homestretch.server.rater import Rater
from homestretch.server.study.analysis import Analysis
from homestretch.server.study.library import Library
from homestretch.server.study.reviews import Reviews
from homestretch.web import STATIC
from homestretch.web.api import (
    blocks,
    history,
    levels,
    members,
    opponents,
    profile,
    ratings,
    room_codes,
    study,
    tables,
    tournaments,
)
from homestretch.web.api.sockets import Sockets
from homestretch.web.http import access, errors, monitoring
from homestretch.web.http.guard import Guard
from homestretch.web.notices import Notices
from homestretch.web.pages import admin, analysis, club, editor, lessons, notices, play, puzzles
from homestretch.web.pages import history as history_pages
from homestretch.web.pages import profile as profile_pages
from homestretch.web.pages import study as study_pages
from homestretch.web.pages import tournaments as tournament_pages

_ROUTES = (
    *(tables, study, room_codes, tournaments, opponents, levels, history, blocks, members),
    *(ratings, profile, monitoring),
    *(play, lessons, puzzles, tournament_pages, club, study_pages, history_pages, notices),
    *(admin, editor, analysis, profile_pages),
)


def create_app(host: Host, shared_urls: Callable[[], Sequence[str]] = tuple) -> FastAPI:
    """`shared_urls` gives the addresses at which other devices can reach the server."""
    library, reviews = Library(host), Reviews(host)
    rater = Rater(host, library, reviews)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with host.running():
            host.routinely(rater.attend)
            sampling = asyncio.create_task(monitoring.keep_sampling(host))
            try:
                yield
            finally:
                sampling.cancel()
                await reviews.stop()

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
    app.state.library, app.state.reviews, app.state.rater = library, reviews, rater
    app.state.analysis = Analysis(host)
    app.state.profiles = Profiles(host)
    app.state.finder = Finder(host)
    app.state.notices = Notices(host)
    app.state.shared_urls = shared_urls
    app.state.tunnel_url = lambda: None
    app.state.stopping = app.state.offers_app = False
    host.on_event = monitoring.count_event
    # Some Windows machines call scripts plain text, and browsers then refuse to run them.
    mimetypes.add_type("text/javascript", ".js")
    # First, as routes are tried in order and a page asks for dozens of these files.
    app.mount("/static", StaticFiles(directory=STATIC))
    for routes in _ROUTES:
        app.include_router(routes.router)
    app.include_router(admin.entrance)
    for kind in (HomestretchError, RequestValidationError, HTTPException, *errors.OUTAGES):
        app.add_exception_handler(kind, errors.handle)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Sockets, host=host)
    app.add_middleware(Guard, limits=host.limits)
    app.add_middleware(monitoring.Observer)
    return app
