"""From a file's bytes to its text. Files that were joined may each have their own encoding."""

import codecs
import re
from collections.abc import Iterator

from homestretch.core.errors import RecordError

BOM = "\ufeff"
NOT_TEXT = "this is not text: save the record as plain text, in UTF-8"

_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf", b"\x1f\x8b")
_WIDE_MARKS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
# Every record has a Game tag, and how that is spelt tells the encoding where no mark does.
_NARROW_GAME = rb"\[\s*+game"
_GAME = re.compile(_NARROW_GAME + rb"|(?P<wide>g\0a\0m\0e)", re.IGNORECASE)
_AFTER_NARROW = re.compile(rb"(?:\xff\xfe|\xfe\xff)(?=.{0,200}?\0)", re.DOTALL)
_AFTER_WIDE = {
    encoding: re.compile(rb"(?P<mark>%b)|%b" % (mark[::-1], _NARROW_GAME), re.IGNORECASE)
    for mark, encoding in _WIDE_MARKS.items()
}
# As Windows reads it: the five bytes that it leaves undefined stand for themselves.
_WINDOWS = "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256))
# Such as É” or ß… in Windows-1252, which happen to be UTF-8 too.
_LETTER_AND_STOP = re.compile(rb"[\xc6-\xdf][\x85\x91-\x97\xa0\xab\xbb]")


def decode(data: bytes) -> str:
    """The text, with a byte-order mark wherever the encoding changes."""
    if data.startswith(_DOCUMENTS):
        raise RecordError(NOT_TEXT)
    try:
        if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
            return data.decode("utf-32")
        return BOM.join(_parts(data))
    except UnicodeDecodeError:
        raise RecordError(NOT_TEXT) from None


def _parts(data: bytes) -> Iterator[str]:
    at, wide = 0, _WIDE_MARKS.get(data[:2]) or _unmarked(data)
    while at < len(data):
        if wide:
            end = _end_of_wide(data, at, wide)
            yield data[at:end].decode(wide)
        else:
            mark = _AFTER_NARROW.search(data, at)
            end = mark.start() if mark else len(data)
            yield _narrow(data[at:end])
        at, wide = end, _WIDE_MARKS.get(data[end : end + 2])


def _unmarked(data: bytes) -> str | None:
    if b"\0" in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    game = _GAME.search(data)
    if game and game["wide"] and not _AFTER_NARROW.search(data, 0, game.end()):
        return "utf-16-be" if game.start() % 2 else "utf-16-le"
    return None


def _end_of_wide(data: bytes, start: int, encoding: str) -> int:
    for found in _AFTER_WIDE[encoding].finditer(data, start):
        if not found["mark"]:
            last = data.rfind(b"\0", start, found.start())
            return start + 2 if last < 0 else last + 2 - (last - start) % 2
        if (found.start() - start) % 2 == 0:
            return found.start()
    return len(data)


def _narrow(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        files = data.split(codecs.BOM_UTF8)
        return BOM.join("".join(map(_line, file.splitlines(keepends=True))) for file in files)


def _line(line: bytes) -> str:
    try:
        if not _LETTER_AND_STOP.sub(b"", line).isascii():
            return line.decode()
    except UnicodeDecodeError:
        pass
    return line.decode("latin-1").translate(_WINDOWS)
