"""Turning any error into a refusal that says why."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy import exc
from starlette.exceptions import HTTPException

from homestretch.client import messages
from homestretch.core.errors import (
    HomestretchError,
    Invalid,
)
from homestretch.core.text import printable
from homestretch.web.http import monitoring
from homestretch.web.http.templating import render
from homestretch.web.languages import Translator, voice_for
from homestretch.web.views.refusals import explain, no_such_page, status_of

OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError)
"""A database that is down, full, read-only or too busy: no fault of the request's."""

RETRY = {"Retry-After": "2"}

logger = logging.getLogger(__name__)


def refused(error: HomestretchError, voice: Translator) -> messages.Refused:
    return messages.Refused.model_validate(explain(error, voice))


def unavailable(error: Exception, voice: Translator) -> messages.Refused:
    logger.error("the database failed: %s", getattr(error, "orig", error))
    monitoring.database_errors.inc()
    reason = voice("The server could not confirm that. Try again.")
    return messages.Refused(code="unavailable", reason=reason)


def malformed(faults: Sequence[Mapping[str, Any]]) -> Invalid:
    """From Pydantic's account of a message. It never repeats a value, which may be a secret."""
    fault = faults[0]
    where = ".".join(str(part) for part in fault["loc"] if part != "body")
    if fault["type"] == "json_invalid" or not where:
        return Invalid("malformed", "That message is not a JSON object.")
    return Invalid("malformed", printable(f"{where[:80]}: {fault['msg']}."))


def response(status: int, body: messages.Refused) -> Response:
    headers = RETRY if status in (429, 503) else None
    return Response(body.model_dump_json(), status, headers, "application/json")


async def handle(request: Request, error: Exception) -> Response:
    status, body = _explain(error, voice_for(request))
    if request.method == "GET" and not request.url.path.startswith("/api/"):
        why = {"reason": body.reason, "missing": status == 404, "code": body.code}
        return render(request, "error.html", status, wanted=request.url.path, **why)
    answer = response(status, body)
    if isinstance(error, HTTPException):
        answer.headers.update(error.headers or {})
    return answer


def _explain(error: Exception, voice: Translator) -> tuple[int, messages.Refused]:
    if isinstance(error, RequestValidationError):
        error = malformed(error.errors())
    if isinstance(error, HTTPException) and error.status_code == 404:
        error = no_such_page()
    if isinstance(error, HomestretchError):
        return status_of(error), refused(error, voice)
    if isinstance(error, HTTPException):
        return error.status_code, messages.Refused(code="bad-request", reason=f"{error.detail}.")
    return 503, unavailable(error, voice)
