"""Counting, timing and logging each request, by its route and never by its address."""

import logging
import time
from http import HTTPMethod

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from homestretch.web.monitoring import metrics

_ASKED_BY_MACHINES = ("/healthz", "/readyz", "/metrics")
_HUNG_UP = 499

logger = logging.getLogger(__name__)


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
            metrics.requests.labels(method, route, status).inc()
            metrics.request_seconds.labels(route).observe(seconds)
            if route not in _ASKED_BY_MACHINES:
                log("request", seconds, method=method, route=route, status=status)


def _route(scope: Scope) -> str:
    """As `/tables/{table_id}`: a table's id is its invitation."""
    if scope["path"].startswith("/static/"):
        return "/static"
    return getattr(scope.get("route"), "path", "other")


def log(event: str, seconds: float, **fields: object) -> None:
    logger.info(event, extra={"fields": {**fields, "seconds": round(seconds, 4)}})
