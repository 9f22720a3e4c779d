"""A waiting table's short code. Digits are easy to say in any language, and have a keypad."""

import unicodedata

LENGTH = 8
TOURNAMENT_LENGTH = 9
"""One more, so that one field takes both."""
_LONGEST_TYPED = 64


def read(typed: str, length: int = LENGTH) -> str | None:
    """The digits, in whatever script and however they are spaced. None if it is no code."""
    if len(typed) > _LONGEST_TYPED:
        return None
    # Spaces, dashes, full stops, and the invisible marks that come along with a pasted number.
    kept = [char for char in typed if unicodedata.category(char)[0] not in "ZPC"]
    if len(kept) != length or not all(char.isdecimal() for char in kept):
        return None
    return "".join(str(int(char)) for char in kept)
