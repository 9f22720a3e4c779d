"""An error as a page or a program is told of it."""

from typing import Any

from homestretch import games
from homestretch.core.errors import (
    Forbidden,
    HomestretchError,
    NotationError,
    NotFound,
    OverLimit,
    RecordError,
    Refusal,
    RuleError,
    Untimely,
)
from homestretch.core.game import Game
from homestretch.core.text import printable
from homestretch.web.languages import Translator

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


def status_of(error: HomestretchError) -> int:
    return _STATUS.get(type(error), 422)


def explain(error: HomestretchError, voice: Translator) -> dict[str, str]:
    if isinstance(error, Refusal):
        return {"code": error.code, "reason": error.reason(voice)}
    if isinstance(error, RuleError):
        return {"code": error.code, "reason": voice.sentence(error.remark, error.colours)}
    code = _CODES.get(type(error), "bad-option")
    text = printable(str(error))
    return {"code": code, "reason": f"{text[0].upper()}{text[1:]}."}


def game_named(name: str) -> Game[Any]:
    """In a page's address, where any other name means that there is no such page."""
    if name not in games.GAMES:
        raise no_such_page()
    return games.GAMES[name]


def no_such_page() -> NotFound:
    return NotFound("no-such-page", "There is no such page. Check the link.")
