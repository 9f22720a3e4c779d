"""Keeping users' text as text."""

import unicodedata

# These reorder the text around them. Other invisible characters have honest uses, as in Hindi.
_REVERSERS = frozenset(map(chr, (*range(0x202A, 0x202F), *range(0x2066, 0x206A))))


def is_control(char: str) -> bool:
    """Whether a terminal or a page would obey a character, or fail on it, and not show it."""
    return char in _REVERSERS or unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")


def printable(text: str) -> str:
    return "".join(ascii(char)[1:-1] if is_control(char) else char for char in text)
