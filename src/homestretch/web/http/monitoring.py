"""What a load balancer and a monitor ask, and the counting behind it. docs/server.md lists it.

A label's values come from our own code, never from a client, so they are few and name nobody.
"""

import asyncio
import logging
import os
import time
from collections.abc import Iterable
from functools import cache
from http import HTTPMethod

import prometheus_client as prometheus
import psutil
import sqlalchemy as sa
from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, Metric
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from homestretch.server.host import Host
from homestretch.server.storage.schema import tables
from homestretch.table.state import Event
from homestretch.web.http.context import TheHost

_FORMAT = "text/plain; version=0.0.4; charset=utf-8"

_SAMPLE_SECONDS = 1
_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
_ASKED_BY_MACHINES = ("/healthz", "/readyz", "/metrics")
_HUNG_UP = 499

logger = logging.getLogger(__name__)
router = APIRouter()

prometheus.disable_created_metrics()  # type: ignore[no-untyped-call]
_OWN = CollectorRegistry()


def _counter(name: str, meaning: str, *labels: str) -> Counter:
    return Counter(f"homestretch_{name}", meaning, labels, registry=_OWN)


def _gauge(name: str, meaning: str) -> Gauge:
    return Gauge(f"homestretch_{name}", meaning, registry=_OWN, multiprocess_mode="livesum")


def _timer(name: str, meaning: str, *labels: str) -> Histogram:
    return Histogram(f"homestretch_{name}", meaning, labels, registry=_OWN, buckets=_SECONDS)


_requests = _counter("requests", "HTTP requests answered.", "method", "route", "status")
_request_seconds = _timer("request_seconds", "Time to answer an HTTP request.", "route")
sockets = _gauge("sockets", "Open WebSockets.")
socket_seconds = _timer("socket_message_seconds", "Time to deal with a WebSocket's message.")
database_errors = _counter("database_errors", "Requests refused because the database failed.")
_actions = _counter("actions", "Actions stored.", "kind", "by")
_actions_of = cache(_actions.labels)
_storing = _timer("store_seconds", "Time to put an action on disk.")
_tables = _gauge("tables", "Tables in memory, counted in each worker that has them.")
_bots_waiting = _gauge("bots_waiting", "Bots queueing for a process to think in.")
_workers = _gauge("workers", "Processes that are serving.")
_memory = _gauge("memory_bytes", "Resident memory of the serving processes.")
_cpu = _counter("cpu_seconds", "CPU time of the serving processes.")
_lag = _timer("loop_lag_seconds", "How late the event loop woke, sampled each second.")


def count_event(event: Event, seconds: float) -> None:
    _actions_of(event.kind.value, "player" if event.player else "server").inc()
    _storing.observe(seconds)


async def keep_sampling(host: Host) -> None:
    """Each worker notes its own state, as a scrape reaches only one of them."""
    process = psutil.Process()
    spent = 0.0
    _workers.inc()
    try:
        while True:
            before, spent = spent, time.process_time()
            _cpu.inc(spent - before)
            vitals = host.vitals()
            _tables.set(vitals.tables)
            _bots_waiting.set(vitals.bots_waiting)
            _memory.set(process.memory_info().rss)
            due = time.monotonic() + _SAMPLE_SECONDS
            await asyncio.sleep(_SAMPLE_SECONDS)
            _lag.observe(max(0, time.monotonic() - due))
    finally:
        _workers.dec()


class _Report:
    """The sum over this server's workers, and what the database has just said."""

    def __init__(self, overdue: float | None) -> None:
        self._overdue = overdue

    def collect(self) -> Iterable[Metric]:
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
            yield from MultiProcessCollector(None).collect()  # type: ignore[no-untyped-call]
        else:
            yield from _OWN.collect()
        is_up = self._overdue is not None
        yield GaugeMetricFamily("homestretch_database_up", "Whether the database answers.", is_up)
        if is_up:
            meaning = "How long the most overdue move of a bot or a clock has waited."
            yield GaugeMetricFamily("homestretch_overdue_seconds", meaning, self._overdue)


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
    overdue = await asyncio.to_thread(overdue_seconds, host) if await host.is_ready() else None
    return Response(prometheus.generate_latest(_Report(overdue)), media_type=_FORMAT)


def overdue_seconds(host: Host) -> float | None:
    """For how long the most overdue move has been due, or None if the database cannot say."""
    try:
        with host.store.engine.begin() as db:
            earliest = db.scalar(sa.select(sa.func.min(tables.c.due_at)))
    except sa.exc.SQLAlchemyError:
        return None
    return 0.0 if earliest is None else max(0.0, host.now() - float(earliest))


class Observer:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        began, status = time.perf_counter(), _HUNG_UP

        async def send_and_note(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, send_and_note)
        except Exception:
            status = 500
            raise
        finally:
            seconds, route = time.perf_counter() - began, _route(scope)
            method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
            _requests.labels(method, route, status).inc()
            _request_seconds.labels(route).observe(seconds)
            if route not in _ASKED_BY_MACHINES:
                log("request", seconds, method=method, route=route, status=status)


def _route(scope: Scope) -> str:
    """As `/tables/{table_id}`: a table's id is its invitation."""
    if scope["path"].startswith("/static/"):
        return "/static"
    return getattr(scope.get("route"), "path", "other")


def log(event: str, seconds: float, **fields: object) -> None:
    logger.info(event, extra={"fields": {**fields, "seconds": round(seconds, 4)}})
