"""The 18 tiles and their rotations."""

from functools import cache
from typing import NamedTuple

from homestretch.octiles.board import DIRECTIONS

_PATHS = {
    1: "N-S NE-SW E-W SE-NW",
    2: "N-SW NE-S E-W SE-NW",
    3: "N-SW NE-S E-NW SE-W",
    4: "N-S NE-NW E-SW SE-W",
    5: "N-S NE-NW E-W SE-SW",
    6: "N-E NE-W SE-SW S-NW",
    7: "N-SE NE-S E-SW W-NW",
    8: "N-S NE-SW E-SE W-NW",
    9: "N-S NE-SE E-SW W-NW",
    10: "N-S NE-SE E-NW SW-W",
    11: "N-E NE-NW SE-SW S-W",
    12: "N-SW NE-SE E-S W-NW",
    13: "N-E NE-S SE-SW W-NW",
    14: "N-SW NE-S E-SE W-NW",
    15: "N-NW NE-SE E-W S-SW",
    16: "N-SE NE-E S-SW W-NW",
    17: "N-E NE-SE S-SW W-NW",
    18: "N-NE E-SE S-SW W-NW",
}

TILES = tuple(_PATHS)

Pattern = tuple[int, ...]
"""For each direction, the direction at the other end of its path."""


def _patterns(paths: str) -> tuple[Pattern, ...]:
    pairs = [[DIRECTIONS.index(end) for end in path.split("-")] for path in paths.split()]
    joined = {one: other for pair in pairs for one, other in (pair, pair[::-1])}
    turned = (
        tuple((joined[(direction - rotation) % 8] + rotation) % 8 for direction in range(8))
        for rotation in range(8)
    )
    return tuple(dict.fromkeys(turned))


PATTERNS = {tile: _patterns(paths) for tile, paths in _PATHS.items()}
"""Each tile's distinct patterns, by rotation. After them a symmetric tile repeats itself."""


class Laid(NamedTuple):
    """A tile on the board, at the smallest rotation that gives its pattern."""

    tile: int
    rotation: int

    @property
    def pattern(self) -> Pattern:
        return PATTERNS[self.tile][self.rotation]


@cache
def laid(tile: int, rotation: int) -> Laid:
    return Laid(tile, rotation % len(PATTERNS[tile]))
