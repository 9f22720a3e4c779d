"""Turning any error into a refusal that says why."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import Response
from sqlalchemy import exc

from homestretch.client import messages
from homestretch.core.errors import (
    HomestretchError,
    Invalid,
)
from homestretch.core.text import printable
from homestretch.web.http import monitoring
from homestretch.web.languages import Translator
from homestretch.web.views.refusals import explain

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
