"""Where things are on the 15 × 15 board, in squares from its top left corner."""

from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from homestretch.core.artwork import Point
from homestretch.ludo import board
from homestretch.ludo.board import ARM_LENGTH, ENTRY, GATE, HOME, YARD, Tokens
from homestretch.ludo.notation import Advance

SIZE = 15
UNIT = 40
"""A square's width in the picture."""

# The first arm, at the top left. The others are quarter turns of it.
_ARM = (*((x, 6) for x in range(1, 6)), *((6, y) for y in range(5, -1, -1)), (7, 0), (8, 0))
YARD_SLOTS = ((1.5, 1.5), (3.5, 1.5), (1.5, 3.5), (3.5, 3.5))
_HOME_SLOTS = ((5.85, 6.42), (5.85, 7.58), (5.85, 7.0), (6.38, 7.0))
_HUDDLE = ((-1, -1), (1, 1), (1, -1), (-1, 1), (0, 0), (0, -1), (0, 1), (-1, 0), (1, 0))


class Placed(NamedTuple):
    seat: int
    progress: int
    at: Point
    scale: float


def turned(arm: int, cell: Point) -> Point:
    x, y = cell
    for _ in range(arm):
        x, y = SIZE - 1 - y, x
    return x, y


def track_cell(square: int) -> Point:
    return turned(square // ARM_LENGTH, _ARM[square % ARM_LENGTH])


@cache
def cell(arm: int, progress: int) -> Point:
    """The square under a token that has left its yard."""
    if progress >= GATE:
        return turned(arm, (progress - GATE + 1, 7))
    return track_cell(board.square(arm, progress))


def centre(of: Point) -> Point:
    """The middle of a square, in the picture's units."""
    return round((of[0] + 0.5) * UNIT, 1), round((of[1] + 0.5) * UNIT, 1)


def yard_slot(arm: int, slot: int) -> Point:
    return centre(turned(arm, YARD_SLOTS[slot]))


def way(arms: tuple[int, ...], tokens: Tokens, seat: int, advance: Advance) -> list[Point]:
    """Where a moving token stands, and then each square that it steps on."""
    start = advance.start
    stack = [each for each in placed(arms, tokens) if each.progress == start and each.seat == seat]
    return [stack[-1].at, *_route(arms[seat])[start : advance.end]]


# A position's tokens and each of its moves are asked for in a row.
@lru_cache(64)
def placed(arms: tuple[int, ...], tokens: Tokens) -> tuple[Placed, ...]:
    """Where to draw each token. Those that share a square shrink and stand side by side."""
    result: list[Placed] = []
    sharing = defaultdict(list)
    for seat, own in enumerate(tokens):
        arm = arms[seat]
        result += _off_the_route(seat, arm, own.count(YARD), own.count(HOME))
        for progress in own:
            if YARD < progress < HOME:
                sharing[cell(arm, progress)].append((seat, arm, progress))
    for huddle in sharing.values():
        for index, token in enumerate(huddle):
            result.append(_on_the_route(token, index, len(huddle)))
    return tuple(result)


@cache
def _route(arm: int) -> tuple[Point, ...]:
    return tuple(centre(cell(arm, progress)) for progress in range(ENTRY, HOME + 1))


@cache
def _off_the_route(seat: int, arm: int, in_yard: int, at_home: int) -> tuple[Placed, ...]:
    return (
        *(Placed(seat, YARD, yard_slot(arm, slot), 1.15) for slot in range(in_yard)),
        *(Placed(seat, HOME, centre(turned(arm, slot)), 0.56) for slot in _HOME_SLOTS[:at_home]),
    )


@cache
def _on_the_route(token: tuple[int, int, int], index: int, crowd: int) -> Placed:
    seat, arm, progress = token
    spread, scale = {1: (0, 0.92), 2: (0.18, 0.68)}.get(crowd, (0.24, 0.56))
    (x, y), (east, south) = cell(arm, progress), _HUDDLE[index % len(_HUDDLE)]
    return Placed(seat, progress, centre((x + east * spread, y + south * spread)), scale)
