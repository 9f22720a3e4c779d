"""From a file's bytes to its text. Files that were joined may each have their own encoding."""

import codecs
import math
import re
from collections.abc import Iterator

from homestretch.core.errors import RecordError

BOM = "\ufeff"
NOT_TEXT = "this is not text: save the record as plain text, in UTF-8"

_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf", b"\x1f\x8b")
_WIDE_MARKS = {codecs.BOM_UTF16_LE: "utf_16_le", codecs.BOM_UTF16_BE: "utf_16_be"}
# A joined file shows itself by its byte-order mark, or else by its Game tag.
_NARROW_GAME = rb"\[\s*+game"
_AFTER_NARROW = re.compile(rb"(?:\xff\xfe|\xfe\xff)(?=.{0,200}?\0)", re.DOTALL)
_AFTER_ANY = re.compile(_NARROW_GAME + b"|" + _AFTER_NARROW.pattern, re.DOTALL | re.IGNORECASE)
_AFTER_WIDE = {
    encoding: re.compile(rb"(?P<mark>%b)|%b" % (mark[::-1], _NARROW_GAME), re.IGNORECASE)
    for mark, encoding in _WIDE_MARKS.items()
}
# Such as É” or ß… in Windows-1252, which happen to be UTF-8 too.
_LETTER_AND_STOP = re.compile(rb"[\xc6-\xdf][\x85\x91-\x97\xa0\xab\xbb]")
# For escaped bytes. As on Windows, the five that it leaves undefined stand for themselves.
_WINDOWS = {0xDC00 + x: bytes([x]).decode("cp1252", "ignore") or chr(x) for x in range(128, 256)}
_ESCAPED = re.compile("[\udc80-\udcff]")


def decode(data: bytes) -> tuple[str, set[int]]:
    """The text, with a byte-order mark where files meet, and which lines were Windows-1252."""
    if data.startswith(_DOCUMENTS):
        raise RecordError(NOT_TEXT)
    try:
        is_utf_32 = data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE))
        text = with_newlines(data.decode("utf_32") if is_utf_32 else BOM.join(_files(data)))
    except UnicodeDecodeError:
        raise RecordError(NOT_TEXT) from None
    if not _ESCAPED.search(text):
        return text, set()
    lines = {at for at, line in enumerate(text.split("\n"), 1) if _ESCAPED.search(line)}
    return text.translate(_WINDOWS), lines


def with_newlines(text: str) -> str:
    return re.sub(r"\r\r?\n|\r", "\n", text)


def _files(data: bytes) -> Iterator[str]:
    at, encoding = 0, _WIDE_MARKS.get(data[:2]) or _unmarked(data)
    while at < len(data):
        if encoding in _AFTER_WIDE:
            end = _end_of_wide(data, at, encoding)
            yield data[at:end].decode(encoding)
        else:
            mark = _AFTER_NARROW.search(data, at)
            end = mark.start() if mark else len(data)
            yield _narrow(data[at:end])
        at, encoding = end, _WIDE_MARKS.get(data[end : end + 2], "utf_8")


def _unmarked(data: bytes) -> str:
    """The encoding of the first file, which has no mark."""
    first = _AFTER_ANY.split(data, 1)[0]
    if first.count(0) < len('[Game"ludo"]'):
        return "utf_8"  # Too few zero bytes for a record in UTF-16.
    from charset_normalizer import from_bytes

    sample = first[: (first.rfind(b"\0") | 1) + 1]
    # No threshold: moves look nothing like the prose that the library expects.
    found = from_bytes(sample, cp_isolation=["utf_8", "cp1252", *_AFTER_WIDE], threshold=math.inf)
    return best.encoding if (best := found.best()) else "utf_8"


def _end_of_wide(data: bytes, start: int, encoding: str) -> int:
    for found in _AFTER_WIDE[encoding].finditer(data, start):
        if not found["mark"]:
            last = data.rfind(b"\0", start, found.start())
            return start + 2 if last < 0 else last + 2 - (last - start) % 2
        if (found.start() - start) % 2 == 0:
            return found.start()
    return len(data)


def _narrow(data: bytes) -> str:
    """UTF-8 and Windows-1252 can meet with no mark, so each line is judged alone."""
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
    return line.decode("ascii", "surrogateescape")
