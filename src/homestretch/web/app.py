"""The web application, put together."""

import mimetypes
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from sqlalchemy.exc import OperationalError
from starlette.exceptions import HTTPException

from homestretch.client import messages
from homestretch.core.errors import HomestretchError
from homestretch.tables.host import Host
from homestretch.web import api, learning, live, pages, puzzles, refusing, study
from homestretch.web.context import no_such_page
from homestretch.web.guard import Guard
from homestretch.web.languages import Voice, voice_for
from homestretch.web.templating import render


def create_app(host: Host, shared_urls: Callable[[], Sequence[str]] = tuple) -> FastAPI:
    """`shared_urls` gives the addresses at which other devices can reach the server."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with host.running():
            yield

    # FastAPI's own documentation pages are off, as they load scripts from elsewhere.
    app = FastAPI(
        title="Homestretch", version="1", lifespan=lifespan, docs_url=None, redoc_url=None
    )
    app.state.host = host
    app.state.shared_urls = shared_urls
    app.state.stopping = False
    for routes in (api, live, pages, learning, study, puzzles):
        app.include_router(routes.router)
    app.get("/healthz")(health)
    # Some Windows machines call scripts plain text, and browsers then refuse to run them.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    for kind in (HomestretchError, RequestValidationError, HTTPException, OperationalError):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Guard, limits=host.limits)
    return app


async def health() -> dict[str, str]:
    """Whether the server is running."""
    return {"status": "ok"}


async def _refuse(request: Request, error: Exception) -> Response:
    status, body = _explain(error, voice_for(request))
    if request.method == "GET" and not request.url.path.startswith("/api/"):
        return render(request, "error.html", status, reason=body.reason, missing=status == 404)
    return refusing.response(status, body)


def _explain(error: Exception, voice: Voice) -> tuple[int, messages.Refused]:
    if isinstance(error, RequestValidationError):
        error = refusing.malformed(error.errors())
    if isinstance(error, HTTPException) and error.status_code == 404:
        error = no_such_page()
    if isinstance(error, HomestretchError):
        return refusing.status_of(error), refusing.refused(error, voice)
    if isinstance(error, HTTPException):
        return error.status_code, messages.Refused(code="bad-request", reason=f"{error.detail}.")
    return 503, refusing.unavailable(error, voice)
