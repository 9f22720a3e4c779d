"""Replays, reviews, hints, and records in and out."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI

from homestretch.server.study.library import Library
from homestretch.server.study.reviews import Reviews
from homestretch.web.study import api, pages


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.library = Library(app.state.host)
    app.state.reviews = Reviews(app.state.host)
    try:
        yield
    finally:
        await app.state.reviews.stop()


router = APIRouter(lifespan=_lifespan)
router.include_router(api.router)
router.include_router(pages.router)
