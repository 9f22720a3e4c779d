"""Every error that Homestretch raises on purpose."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Self

from homestretch.core.remarks import COLOURS, Remark


class HomestretchError(Exception):
    """The base of all our errors. Its text is fit to show to a user."""


class OptionError(HomestretchError, ValueError):
    """An unknown game, bot or option, or a value that an option does not take."""


class NotationError(HomestretchError, ValueError):
    """Text that is no move of the game in any position, or no position of it."""


class RecordError(HomestretchError, ValueError):
    """A record that cannot be read as a game. `line` counts from 1, where one is to blame."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason if line is None else f"line {line}: {reason}")
        self.line = line


class DiceError(HomestretchError):
    """A record whose rolls or shuffle do not follow from its secret and seeds."""


class Refusal(HomestretchError):
    """Something that a table or its server will not do. `code` names the reason."""

    def __init__(self, code: str, reason: str, **blanks: object) -> None:
        super().__init__(code, reason)
        self.code = code
        self._reason = reason
        self._blanks = blanks

    def __str__(self) -> str:
        return self.reason(str)

    def reason(self, translate: Callable[[str], str]) -> str:
        text = translate(self._reason)
        return text.format(**self._blanks) if self._blanks else text


class NotFound(Refusal):
    """There is no such thing."""


class Forbidden(Refusal):
    """It is not this player's to do."""


class Untimely(Refusal):
    """It cannot be done as the table now stands."""


class Invalid(Refusal):
    """It could not be done at any time."""


class OverLimit(Refusal):
    """This client has had its share for now."""


class RuleError(HomestretchError, ValueError):
    """What the rules bar. `code` names the rule, and `remark` can be put in any language."""

    def __init__(self, remark: Remark, colours: Sequence[str] = COLOURS) -> None:
        super().__init__(remark.clause(colours))
        self.remark = remark
        self.colours = tuple(colours)

    @property
    def code(self) -> str:
        return self.remark.code

    @property
    def particulars(self) -> Mapping[str, int | str]:
        return self.remark.particulars

    def __reduce__(self) -> tuple[type[Self], tuple[Remark, tuple[str, ...]]]:
        return type(self), (self.remark, self.colours)


class IllegalMove(RuleError):
    """A move that the rules bar in this position. `code` names the rule."""


class PositionError(RuleError, NotationError):
    """Text that is no position, or an impossible one."""


def listing(words: Iterable[object], last: str = "or") -> str:
    """Join words as a sentence does: "a, b or c"."""
    *others, final = map(str, words)
    return f"{', '.join(others)} {last} {final}" if others else final


def quoted(value: object, limit: int = 40) -> str:
    """Show a user's input in a message: short, and with no control characters."""
    text = repr(value)
    return text if len(text) <= limit else f"{text[:limit]}…"
