"""What a load balancer and a monitor ask."""

import asyncio

import sqlalchemy as sa
from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from homestretch.server.host import Host
from homestretch.server.storage.schema import tables
from homestretch.web.context import TheHost
from homestretch.web.monitoring import metrics

router = APIRouter()


@router.get("/healthz")
async def health() -> dict[str, str]:
    """Whether the server is running."""
    return {"status": "ok"}


@router.api_route("/readyz", methods=["GET", "HEAD"], include_in_schema=False)
async def ready(request: Request, host: TheHost) -> Response:
    if request.app.state.stopping:
        return JSONResponse({"status": "stopping"}, 503)
    if not await host.is_ready():
        return JSONResponse({"status": "no-database"}, 503)
    return JSONResponse({"status": "ok"})


@router.get("/metrics", include_in_schema=False)
async def measurements(host: TheHost) -> Response:
    # A database that has stopped answering is not asked, as the metrics matter most just then.
    overdue = await asyncio.to_thread(_overdue, host) if await host.is_ready() else None
    return Response(metrics.report(overdue), media_type=metrics.FORMAT)


def _overdue(host: Host) -> float | None:
    """For how long the most overdue move has been due, or None if the database cannot say."""
    try:
        with host.store.engine.begin() as db:
            earliest = db.scalar(sa.select(sa.func.min(tables.c.due_at)))
    except sa.exc.SQLAlchemyError:
        return None
    return 0.0 if earliest is None else max(0.0, host.now() - float(earliest))
