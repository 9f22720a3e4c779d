"""Offering an exported app, for whoever loses the network."""

from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from homestretch.web import STATIC

_SERVICE_WORKER = STATIC / "js" / "offline-worker.js"


def offer_app(app: FastAPI, folder: Path) -> None:
    app.state.offers_app = True
    app.mount("/app", StaticFiles(directory=folder, html=True))

    # A service worker sees only the addresses beside and below its own.
    @app.get("/offline-worker.js", include_in_schema=False)
    async def service_worker() -> FileResponse:
        return FileResponse(_SERVICE_WORKER)
