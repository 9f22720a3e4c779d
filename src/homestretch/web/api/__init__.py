"""The routes and sockets under /api/v1."""

from typing import Any

from fastapi import APIRouter

from homestretch.client import messages

_REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": messages.Refused, "description": "Refused, with the reason"}
}


def new_router() -> APIRouter:
    return APIRouter(prefix="/api/v1", responses=_REFUSALS)


def attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}
