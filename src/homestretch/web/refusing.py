"""Turning any error into a refusal that says why."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import Response
from sqlalchemy import exc

from homestretch.client import messages
from homestretch.core.errors import (
    Forbidden,
    HomestretchError,
    IllegalMove,
    Invalid,
    NotationError,
    NotFound,
    OverLimit,
    RecordError,
    Refusal,
    Untimely,
)
from homestretch.core.text import printable
from homestretch.web import monitoring
from homestretch.web.languages import Translator

OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError)
"""A database that is down, full, read-only or too busy: no fault of the request's."""

RETRY = {"Retry-After": "2"}

_STATUS: dict[type[HomestretchError], int] = {
    Forbidden: 403,
    NotFound: 404,
    Untimely: 409,
    OverLimit: 429,
}
_CODES: dict[type[HomestretchError], str] = {
    NotationError: "bad-notation",
    RecordError: "bad-record",
}

logger = logging.getLogger(__name__)


def status_of(error: HomestretchError) -> int:
    return _STATUS.get(type(error), 422)


def refused(error: HomestretchError, voice: Translator) -> messages.Refused:
    if isinstance(error, Refusal):
        return messages.Refused(code=error.code, reason=error.reason(voice))
    if isinstance(error, IllegalMove):
        return messages.Refused(code=error.code, reason=voice.sentence(error.remark, error.colours))
    code = _CODES.get(type(error), "bad-option")
    text = printable(str(error))
    return messages.Refused(code=code, reason=f"{text[0].upper()}{text[1:]}.")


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
