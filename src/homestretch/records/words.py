"""What stands between the tags and comments: moves, and turn numbers."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from homestretch import games
from homestretch.core.errors import NotationError
from homestretch.core.state import State
from homestretch.records.text import Token, plain

_WORD = re.compile(r"\(?(?P<number>[0-9]++)(?:\.++\)?|\))|\.++|(?P<piece>[^,;]++)")
_JOINTS = ("-", "/", ":")


class Word(NamedTuple):
    line: int
    text: str
    is_number: bool = False


def words(tokens: Iterable[Token]) -> Iterator[Word]:
    """A move that spaces or a line's end have parted at a dash, slash or colon is made whole."""
    pieces: list[str] = []
    line = 0
    for token in tokens:
        for found in _WORD.finditer(plain(token.raw)):
            piece = found["piece"]
            if pieces and not (piece and (piece[0] in _JOINTS or pieces[-1][-1] in _JOINTS)):
                yield _whole(line, pieces)
                pieces = []
            if piece:
                line = line if pieces else token.line
                pieces.append(piece)
            elif found["number"]:
                yield Word(token.line, found["number"], is_number=True)
    if pieces:
        yield _whole(line, pieces)


def is_move(word: str) -> bool:
    """Whether this is in any game's notation."""
    for name, game in games.GAMES.items():
        try:
            game.read_move(_any_position(name), word)
        except NotationError:
            continue
        return True
    return False


def _whole(line: int, pieces: list[str]) -> Word:
    return Word(line, "".join(pieces).replace("--", "-"))


@cache
def _any_position(name: str) -> State:
    return games.new(name, **games.find(name).shuffled)
