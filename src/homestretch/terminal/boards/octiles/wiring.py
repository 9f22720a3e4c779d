"""Laying an Octiles tile's four paths out in box-drawing characters.

Curves do not survive three rows of text, so paths run square, as on a circuit board. They cross
only at right angles and never share a bend, so the eye can always follow one:

      NW   N  NE        row 0, shared with the tile above
       ╰──╮│╭─╯
    W ────│││──── E     columns 0 to 9
       ╭──╯│╰─╮
      SW   S  SE        row 4, shared with the tile below
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from homestretch.terminal.canvas import Cell

COLUMNS, ROWS = 10, 4

# The first port of each edge looks best. With no others, a third of the patterns would not fit.
PORTS: tuple[tuple[Cell, ...], ...] = (
    ((5, 0), (4, 0), (6, 0), (3, 0)),
    ((8, 0), (9, 0)),
    ((10, 2),),
    ((8, 4), (9, 4)),
    ((5, 4), (4, 4), (6, 4), (3, 4)),
    ((1, 4), (0, 4)),
    ((-1, 2),),
    ((1, 0), (0, 0)),
)
_MOST_BENDS = 4
_BEND_COST = 4


class _Wire(NamedTuple):
    cost: int
    used: int
    """Two bits a cell: for going across it, and for going up or down it. A bend takes both."""
    cells: tuple[Cell, ...]


@cache
def wires(pattern: tuple[int, ...]) -> dict[int, tuple[Cell, ...]]:
    """For each direction, the cells from its port to the other end's, in the tidiest layout."""
    pairs = [(one, other) for one, other in enumerate(pattern) if one < other]
    found = _tidiest([_candidates(*pair) for pair in pairs], float("inf"))
    assert found is not None
    laid: dict[int, tuple[Cell, ...]] = {}
    for (one, other), wire in zip(pairs, found, strict=True):
        laid |= {one: wire.cells, other: wire.cells[::-1]}
    return laid


def _tidiest(choices: list[list[_Wire]], limit: float) -> list[_Wire] | None:
    """One wire from each list, with no clash and a total cost under the limit."""
    if not choices:
        return []
    best = None
    at_least = sum(others[0].cost for others in choices[1:])
    for wire in choices[0]:
        if wire.cost + at_least >= limit:
            break
        left = [[each for each in others if not each.used & wire.used] for others in choices[1:]]
        if all(left) and (rest := _tidiest(left, limit - wire.cost)) is not None:
            best = [wire, *rest]
            limit = sum(each.cost for each in best)
    return best


@cache
def _candidates(one: int, other: int) -> list[_Wire]:
    found: list[_Wire] = []
    for x, y in PORTS[one]:
        heading = (0, 1) if y == 0 else (0, -1) if y == ROWS else (1, 0) if x < 0 else (-1, 0)
        start = _Wire(_jog(PORTS[one], (x, y)), 0, ((x, y),))
        found += _onwards(start, heading, PORTS[other], _MOST_BENDS)
    return sorted(found)


def _jog(ports: tuple[Cell, ...], port: Cell) -> int:
    """A path that is off the middle of a straight edge must bend twice to meet the next tile's."""
    return (2 * _BEND_COST + ports.index(port)) * (len(ports) > 2 and port != ports[0])


def _onwards(wire: _Wire, heading: Cell, ends: tuple[Cell, ...], bends: int) -> Iterator[_Wire]:
    east, south = heading
    x, y = at = wire.cells[-1][0] + east, wire.cells[-1][1] + south
    cells = (*wire.cells, at)
    if at in ends:
        yield _Wire(wire.cost + _jog(ends, at), wire.used, cells)
    if not (0 <= x < COLUMNS and 0 < y < ROWS) or at in wire.cells:
        return
    bit = 1 << 2 * (y * COLUMNS + x)
    # Upright lines at a tile's rim crowd its neighbour's.
    upright = 2 + 2 * (x in (0, COLUMNS - 1))
    straight = _Wire(wire.cost + (upright if south else 1), wire.used | bit << abs(south), cells)
    yield from _onwards(straight, heading, ends, bends)
    if bends:
        bent = _Wire(wire.cost + upright + _BEND_COST, wire.used | 3 * bit, cells)
        for turned in ((south, east), (-south, -east)):
            yield from _onwards(bent, turned, ends, bends - 1)
