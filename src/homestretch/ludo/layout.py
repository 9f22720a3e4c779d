"""Where things are on the 15 × 15 board, in squares from its top left corner."""

from collections import defaultdict
from typing import NamedTuple

from homestretch.core.artwork import Point
from homestretch.ludo import board
from homestretch.ludo.board import ARM_LENGTH, GATE, HOME, YARD
from homestretch.ludo.movement import Tokens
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
    mover = (seat, advance.start)
    start = next(each.at for each in reversed(placed(arms, tokens)) if each[:2] == mover)
    squares = range(advance.start + 1, advance.end + 1)
    return [start, *(centre(cell(arms[seat], progress)) for progress in squares)]


def placed(arms: tuple[int, ...], tokens: Tokens) -> list[Placed]:
    """Where to draw each token. Those that share a square shrink and stand side by side."""
    result = []
    sharing = defaultdict(list)
    for seat, (arm, own) in enumerate(zip(arms, tokens, strict=True)):
        for slot in range(own.count(YARD)):
            result.append(Placed(seat, YARD, yard_slot(arm, slot), 1.15))
        for slot in range(own.count(HOME)):
            result.append(Placed(seat, HOME, centre(turned(arm, _HOME_SLOTS[slot])), 0.56))
        for progress in own:
            if YARD < progress < HOME:
                sharing[cell(arm, progress)].append((seat, progress))
    for (x, y), huddle in sharing.items():
        spread, scale = {1: (0, 0.92), 2: (0.18, 0.68)}.get(len(huddle), (0.24, 0.56))
        for index, (seat, progress) in enumerate(huddle):
            east, south = _HUDDLE[index % len(_HUDDLE)]
            at = centre((x + east * spread, y + south * spread))
            result.append(Placed(seat, progress, at, scale))
    return result
