"""From a record as people save it to its tags, comments and words, and back. Knows no game.

No pattern here may look at a character more than a few times: anyone can upload a record.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, cast

from homestretch.core.errors import RecordError
from homestretch.core.text import is_control
from homestretch.records.decoding import BOM, decode, with_newlines

LONGEST = 2_000_000
"""Characters in a text, or bytes in a file; a table's longest game takes under a tenth of it."""

QUOTES = "\"'“”„‟«»\u2018’\u201a\u2039\u203a\u2032\u2033\uff02"

_UNSEEN = "\xad\u200c\u200d\u200e\u200f\u2060"
_PLAIN = str.maketrans(
    {chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}
    | dict.fromkeys(map(chr, (*range(0x2010, 0x2016), 0x2212)), "-")
    | dict.fromkeys(_UNSEEN + "\u200b" + BOM, "")
    | {"…": "...", "½": "1/2", "¼": "1/4", "¾": "3/4", "\u2044": "/"}
    | {"\u203c": "!!", "\u2047": "??", "\u2048": "?!", "\u2049": "!?"}
)
_NAME = rf"\w[\w{_UNSEEN}]*+"
_NO_TAG = rf"(?! \[ \s*+ {_NAME} \s*+ [{QUOTES}] )"
_TOKEN = re.compile(
    rf"""
      [\s\u200b\x1a]++
    | (?P<seam>{BOM})
    | \[ \s*+ (?P<name>{_NAME}) \s*+
        (?: " (?P<straight>(?:[^"\\]|\\.)*+) "
          | " (?P<half>(?:{_NO_TAG} (?:[^"\\]|\\[^\[]|\\(?=\[)))*?) [{QUOTES}]
          | (?P<opening>[{QUOTES[1:]}])
            (?P<curled>(?:{_NO_TAG} (?:[^\\]|\\[^\[]|\\(?=\[)))*?) [{QUOTES}]
        ) \s*+ \]
    | (?P<bracket>\[ [^\[\]\n]*+ \]?)
    | (?P<brace>\{{)
    | (?P<word>[^\s\[{{{BOM}\u200b\x1a]++)
    """,
    re.VERBOSE | re.DOTALL,
)
_MAIL_QUOTE = re.compile(r"^(?:[^\S\n]*+>)++", re.MULTILINE)
_QUOTED_TAG = re.compile(r"^(?:[^\S\n]*+>)++[^\S\n]*+\[", re.MULTILINE)
_UNQUOTED_TAG = re.compile(r"^[^\S\n]*+\[", re.MULTILINE)
# Not half of a surrogate pair, which nothing could then print or store.
_CODE = r"\\u(?![dD][89a-fA-F])(?P<code>[0-9a-fA-F]{4})"
_ESCAPE = re.compile(rf'{_CODE}|\\(?P<char>["\\])')
_CURLED_ESCAPE = re.compile(rf"{_ESCAPE.pattern}|\\[{QUOTES}]")
_NOT_IN_COMMENT = re.compile(r"[{}]|\\(?=u[0-9a-fA-F]{4})|[^\S ]|\A | \Z|(?<= ) ")
_NUMBER = r"\(?(?P<number>[0-9]++)(?:\.++\)?|\))|\.++"
_WORD = re.compile(rf"{_NUMBER}|(?P<piece>[^,;]++)")
_SIGN_OR_PIECE = r"(?P<sign>[()*]|[!?]++|\$[0-9]*+)|(?P<piece>[^,;()*!?$]++)"
# The two differ on "(3.", which opens a variation or is only a turn number. "(3)" is always one.
_MOVE_WORD = re.compile(rf"{_NUMBER}|{_SIGN_OR_PIECE}")
_VARIATION_WORD = re.compile(rf"(?!\([0-9]++\.++(?!\)))(?:{_NUMBER})|{_SIGN_OR_PIECE}")
_JOINTS = ("-", "/", ":")

Kind = Literal["tag", "comment", "word", "bracket", "brace", "seam"]
"""A bracket is no tag, a brace is never closed, and a seam is where files were joined."""


class Token(NamedTuple):
    kind: Kind
    line: int
    raw: str
    before: str
    """The white space since the last token."""
    text: str = ""
    """A tag's value, or a comment's words."""
    name: str = ""
    is_windows_1252: bool = False


class Word(NamedTuple):
    line: int
    text: str
    is_number: bool = False
    is_sign: bool = False
    """A variation's bracket, a mark, or the `*` that ends the moves."""


def tokens(source: str | bytes, longest: int) -> Iterator[Token]:
    if len(source) > longest:
        unit = "characters" if isinstance(source, str) else "bytes"
        raise RecordError(f"a record is at most {longest:,} {unit} long")
    text, guessed = (with_newlines(source), set()) if isinstance(source, str) else decode(source)
    for token in _tokens(_without_mail_quotes(text.lstrip(BOM))):
        lines = range(token.line, token.line + token.raw.count("\n") + 1) if guessed else ()
        yield token if guessed.isdisjoint(lines) else token._replace(is_windows_1252=True)


def _tokens(text: str) -> Iterator[Token]:
    at, line, before, last_brace = 0, 1, "", text.rfind("}")
    while match := _TOKEN.match(text, at):
        raw, kind = match[0], match.lastgroup
        if kind == "brace" and at < last_brace:
            raw = text[at : text.index("}", at) + 1]
            yield Token("comment", line, raw, before, re.sub(_CODE, _meant, one_line(raw[1:-1])))
        elif kind in ("word", "bracket", "brace", "seam"):
            yield Token(cast(Kind, kind), line, raw, before)
        elif kind:
            yield Token("tag", line, raw, before, _value(match), _seen(match["name"]))
        at, line, before = at + len(raw), line + raw.count("\n"), "" if kind else raw


def words(tokens: Iterable[Token]) -> Iterator[Word]:
    """Of a line that may be prose, in which brackets and marks are part of the words."""
    return _words(tokens, _WORD)


def move_words(tokens: Iterable[Token], *, has_variations: bool = True) -> Iterator[Word]:
    return _words(tokens, _VARIATION_WORD if has_variations else _MOVE_WORD)


def _words(tokens: Iterable[Token], pattern: re.Pattern[str]) -> Iterator[Word]:
    """A move that spaces or a line's end have parted at a dash, slash or colon is made whole."""
    pieces: list[str] = []
    line, has_signs = 0, pattern is not _WORD
    for token in tokens:
        for found in pattern.finditer(plain(token.raw)):
            piece, is_parted = found["piece"], pieces and pieces[-1][-1] in _JOINTS
            if has_signs and is_parted and found[0] == f"{found['number']})":
                yield _whole(line, [*pieces, found["number"]])
                yield Word(token.line, ")", is_sign=True)
                pieces = []
                continue
            if pieces and not (piece and (piece[0] in _JOINTS or is_parted)):
                yield _whole(line, pieces)
                pieces = []
            if piece:
                line = line if pieces else token.line
                pieces.append(piece)
            elif found["number"]:
                yield Word(token.line, found["number"], is_number=True)
            elif found.lastgroup == "sign":
                yield Word(token.line, found[0], is_sign=True)
    if pieces:
        yield _whole(line, pieces)


def plain(text: str) -> str:
    """Undo what a word processor does to dashes, dots and fractions."""
    return text if text.isascii() else text.translate(_PLAIN)


def one_line(text: str) -> str:
    return " ".join(text.split())


def write_tag(name: str, value: str) -> str:
    escaped = value.replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{_without_controls(escaped)}"]'


def write_comment(text: str) -> str:
    escaped = _NOT_IN_COMMENT.sub(lambda found: _coded(found[0]), text)
    return f"{{{_without_controls(escaped)}}}"


def _whole(line: int, pieces: list[str]) -> Word:
    return Word(line, "".join(pieces).replace("--", "-"))


def _without_mail_quotes(text: str) -> str:
    if _QUOTED_TAG.search(text) and not _UNQUOTED_TAG.search(text):
        return _MAIL_QUOTE.sub("", text)
    return text


def _value(tag: re.Match[str]) -> str:
    value = tag["straight"] or tag["half"] or tag["curled"] or ""
    if "\n" in value:
        first, *middle, last = value.split("\n")
        value = " ".join((first.rstrip(), *filter(None, map(str.strip, middle)), last.lstrip()))
    if tag["opening"] in ("«", "\u2039"):
        value = value.strip()  # French sets a space inside them.
    return (_CURLED_ESCAPE if tag["straight"] is None else _ESCAPE).sub(_meant, value)


def _meant(escape: re.Match[str]) -> str:
    return chr(int(escape["code"], 16)) if escape["code"] else escape["char"] or '"'


def _seen(name: str) -> str:
    return "".join(char for char in name if char not in _UNSEEN)


def _without_controls(text: str) -> str:
    if text.isprintable():
        return text
    return "".join(_coded(char) if is_control(char) else char for char in text)


def _coded(char: str) -> str:
    return f"\\u{ord(char):04x}"
