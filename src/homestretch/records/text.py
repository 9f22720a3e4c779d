"""From a record as people save it to its tags, comments and words. Knows no game."""

import codecs
import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from homestretch.core.errors import RecordError, quoted

LONGEST = 2_000_000
"""Characters in a record; the longest game that a table allows takes under a tenth of it."""

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DASHES = dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-")
_TOKEN = re.compile(
    r"""
      [\s\ufeff\u200b\x1a]+
    | \[ \s*+ (?P<name>\w++) \s*+
        (?: " (?P<plain>(?:[^"\\]|\\.)*+) "
          | [“„”] (?P<curled>(?:[^\\\[\]]|\\.)*?) [”“]
        ) \s*+ \]
    | \{ (?P<comment>[^}]*+) \}
    | [0-9]++ \.++
    | (?P<word>[^\s\[{\ufeff\u200b\x1a]++)
    """,
    re.VERBOSE | re.DOTALL,
)
_TITLE = re.compile(r"[^\[{]*\n(?=[^\S\n]*\[)")


class Token(NamedTuple):
    kind: Literal["tag", "comment", "word"]
    line: int
    text: str
    name: str = ""


def decode(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return _decode(data, encoding)
    if b"\0" in data[:2]:
        return _decode(data, "utf-16-be" if data[0] == 0 else "utf-16-le")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return _decode(data, "cp1252")


def _decode(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        raise RecordError("this is not text: save the record as UTF-8") from None


def tokens(text: str) -> Iterator[Token]:
    """Turn numbers are passed over, and a title above the tags is a comment."""
    text = re.sub(r"\r+\n?", "\n", text).lstrip("\ufeff")
    at, line = 0, 1
    if title := _TITLE.match(text):
        if title[0].strip():
            yield Token("comment", line, _one_line(title[0].replace("}", ")")))
        at, line = title.end(), 1 + title[0].count("\n")
    while at < len(text):
        match = _TOKEN.match(text, at)
        if match is None:
            raise RecordError(_broken(text[at:].partition("\n")[0]), line)
        if match["name"]:
            value = re.sub(r"[^\S\n]*+\n\s*", " ", match["plain"] or match["curled"] or "")
            yield Token("tag", line, re.sub(r'\\(["\\])', r"\1", value), match["name"])
        elif match["comment"] is not None:
            yield Token("comment", line, _one_line(match["comment"]))
        elif match["word"]:
            yield Token("word", line, plain_dashes(match["word"]))
        at, line = match.end(), line + match[0].count("\n")


def plain_dashes(text: str) -> str:
    return text.translate(_DASHES)


def write_tag(name: str, value: str) -> str:
    escaped = value.replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{escaped}"]'


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _broken(rest: str) -> str:
    if rest.startswith("{"):
        return "this comment has no closing }"
    return f'{quoted(rest)} is not a tag: write [Name "value"]'
