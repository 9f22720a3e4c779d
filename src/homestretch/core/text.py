"""Keeping users' text as text."""

import csv
import io
import unicodedata
from collections.abc import Iterable

from homestretch.core.errors import Invalid

# These reorder the text around them. Other invisible characters have honest uses, as in Hindi.
_REVERSERS = frozenset(map(chr, (*range(0x202A, 0x202F), *range(0x2066, 0x206A))))
# Unicode counts these as letters or symbols, but they are drawn as nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
_MOST_SHRINKAGE = 4
"""Composing makes one character of at most so many."""


def is_control(char: str) -> bool:
    """Whether a terminal or a page would obey a character, or fail on it, and not show it."""
    return char in _REVERSERS or unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")


def printable(text: str) -> str:
    return "".join(ascii(char)[1:-1] if is_control(char) else char for char in text)


def visible(text: str) -> str:
    """What a reader would see of a text, accents aside."""
    return "".join(c for c in text if c not in _BLANKS and unicodedata.category(c)[0] not in "CMZ")


def clean(text: str, longest: int) -> str:
    """Users' text as one line, or "" if it shows nothing. What is not plain text is refused."""
    line = " ".join(text.split())
    # Measured first too, as composing a pile of accents takes quadratic time.
    if len(line) <= longest * _MOST_SHRINKAGE:
        line = unicodedata.normalize("NFC", line)
    if len(line) > longest:
        raise Invalid("too-long", "That can have at most {count} characters.", count=longest)
    if any(map(is_control, line)):
        raise Invalid("not-text", "That cannot hold control characters.")
    return line if visible(line) else ""


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    # A spreadsheet would run such text as a formula.
    text = printable(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
