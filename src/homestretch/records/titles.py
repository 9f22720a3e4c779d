"""Telling a title above a game's tags from moves, and from a tag that was mistyped."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from homestretch.core.errors import RecordError, quoted
from homestretch.records.tags import KNOWN, OPTIONS
from homestretch.records.text import QUOTES, Token, one_line, plain
from homestretch.records.words import is_move, words

_MISTYPED_TAG = re.compile(
    rf"\[\s*+(?:(?!(?:game|table)\s*+#?[0-9])(?:{'|'.join(KNOWN)})\b|\w++[\s:=]*+[{QUOTES}](?!s\b))",
    re.IGNORECASE,
)
_LIKE_A_TAG = re.compile(rf"\W*+(?:{'|'.join(OPTIONS)})\b|.*[{QUOTES}]\]", re.IGNORECASE)
_LIKE_A_MOVE = re.compile(r"[-/:]?[a-z]{0,2}[0-9](?!.*(?:[a-z]{2}|[0-9]{3}))", re.IGNORECASE)
_DATE = re.compile(r"[0-9]++([-/.])[0-9]++\1[0-9]")


def begins(gap: Sequence[Token]) -> int:
    """Where the next game's title begins, in what stands between two games' tags."""
    seams = [at for at, token in enumerate(gap) if token.kind == "seam"]
    start = seams[-1] if seams else len(gap)
    for at, line in reversed(list(_lines(gap[:start]))):
        if not _is_prose(line):
            break
        start = at
    return start


def check(title: Sequence[Token], *, after_moves: bool) -> Iterator[tuple[int, str]]:
    """Refuse a title that is plainly something else, and give the lines that leave a doubt."""
    sure = max((token.line for token in title if token.kind == "seam"), default=None)
    for _, line in _lines(title):
        for token in line:
            if _is_mistyped(token):
                raise fault(token)
        number, shown, said = line[0].line, quoted(text_of(line)), _said(line)
        moves = sum(map(is_move, said))
        # A score such as 3-1 may be a title; with a letter or a neighbour it is a move.
        score = len(line) == 1 and not any(map(str.isalpha, line[0].raw))
        if moves and not score and all(map(_is_like_a_move, said)):
            raise RecordError(f"{shown} stands above the tags: moves go below them", number)
        stray = after_moves and (sure is None or number < sure) and _may_be_a_slip(said)
        if moves or stray or _LIKE_A_TAG.match(text_of(line)):
            yield number, f"{shown} was read as a title, and is no part of the game"


def text_of(tokens: Sequence[Token]) -> str:
    return one_line("".join(token.before + token.raw for token in tokens if token.kind != "seam"))


def fault(token: Token) -> RecordError:
    """What is wrong with a bracket or a brace."""
    if token.kind == "brace":
        return RecordError("this comment has no closing }", token.line)
    return RecordError(f'{quoted(token.raw)} is not a tag: write [Name "value"]', token.line)


def _lines(tokens: Sequence[Token]) -> Iterator[tuple[int, list[Token]]]:
    """Each line's tokens but for comments, with the index of the first."""
    said = (at for at, token in enumerate(tokens) if token.kind not in ("comment", "seam"))
    for _, group in groupby(said, lambda at: tokens[at].line):
        line = list(group)
        yield line[0], [tokens[at] for at in line]


def _said(line: Sequence[Token]) -> list[str]:
    return [word.text for word in words(line) if not word.is_number]


def _is_prose(line: Sequence[Token]) -> bool:
    if _DATE.match(plain(line[0].raw)):
        return True
    said = _said(line)
    if not said or any(map(_is_mistyped, line)):
        return False
    if any(is_move(word) and is_move(after) for word, after in pairwise(said)):
        return False
    if not any(map(is_move, said)) and any(word.isalpha() and len(word) > 2 for word in said):
        return True
    # A count may begin a title, as in "2 players".
    first = next((word for word in said if not word.isdigit()), said[0])
    return not _is_like_a_move(first)


def _may_be_a_slip(said: Sequence[str]) -> bool:
    """Whether a line could be the last game's last move, mistyped."""
    if len(said) == 1 and said[0].isalpha():
        return True
    return any(_is_like_a_move(word) and not word.isdigit() for word in said[:1])


def _is_like_a_move(word: str) -> bool:
    return bool(_LIKE_A_MOVE.match(word) and not _DATE.match(word)) or is_move(word)


def _is_mistyped(token: Token) -> bool:
    return token.kind == "brace" or bool(_MISTYPED_TAG.match(plain(token.raw)))
