"""Following paths over the tiles, and finding the runs that a tile allows."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from homestretch.octiles.board import EXITS, LINKS, SPACE_INDEX, SPACES, STOPS, Edge, Space, Spot
from homestretch.octiles.notation import Run
from homestretch.octiles.tiles import PATTERNS, Laid

Board = tuple[Laid | None, ...]
"""What lies on each space, in the order of `SPACES`."""

_POSITIONS_CACHED = 64
"""A position is asked several things in a row, and then seldom again."""


class Crossing(NamedTuple):
    space: Space
    way_in: int
    way_out: int


Crossings = tuple[Crossing, ...]
_Ways = dict[Edge | Spot, tuple[Crossing, Edge | Spot]]
"""For each edge of some tiles: the way over the tile from there, and what lies beyond."""


class Path(NamedTuple):
    crossings: Crossings
    end: Spot | Edge
    """The stop or circle that it reaches, or the edge at which it meets an empty space."""

    def crosses(self, space: Space) -> bool:
        return any(crossing.space == space for crossing in self.crossings)


def with_tile(board: Board, space: Space, tile: Laid) -> Board:
    index = SPACE_INDEX[space]
    return (*board[:index], tile, *board[index + 1 :])


def follow(board: Board, edge: Edge) -> Path:
    """The path that goes in at an edge."""
    return Path(*_follow(_ways(board), edge))


def paths_from(board: Board, spot: Spot) -> list[Path]:
    ways = _ways(board)
    return [Path(*_follow(ways, edge)) for edge in EXITS[spot]]


def all_paths(board: Board) -> Iterator[Crossings]:
    """Each path over the laid tiles, once. Closed rings, which nobody can enter, are left out."""
    ways, walked = _ways(board), set()
    for edge, behind in LINKS.items():
        if behind not in ways and edge in ways and edge not in walked:
            crossings, _ = _follow(ways, edge)
            space, _, way_out = crossings[-1]
            walked.add((space, way_out))
            yield crossings


def path_of(board: Board, run: Run) -> Crossings:
    """The shortest path that a run can take, on the board with its tile laid; empty if none."""
    paths = paths_from(board, run.start)
    taken = [path.crossings for path in paths if path.end == run.end and path.crosses(run.space)]
    return min(taken, key=len, default=())


@lru_cache(_POSITIONS_CACHED)
def runs(
    board: Board,
    tile: int,
    runners: tuple[tuple[Spot, ...], ...],
    seat: int,
    finish_circles: tuple[Spot, ...],
) -> Mapping[Run, Crossings]:
    """Every run that a tile allows a seat, in the order of notation, with its shortest path."""
    ways, free = _ways(board), {*STOPS, *finish_circles}.difference(chain(*runners))
    found: dict[tuple[Space, int, Spot, Spot], Crossings] = {}
    for start in runners[seat]:
        if start in finish_circles:
            continue
        for before, edge in _ways_in(ways, start):
            space = edge.space
            for rotation, new_ways in enumerate(_rotations(space, tile)):
                crossing, at = new_ways[edge]
                crossings = (*before, crossing)
                # As in `_follow`, but the path may come back over the new tile.
                while step := new_ways.get(at) or ways.get(at):
                    crossing, at = step
                    crossings += (crossing,)
                if isinstance(at, str) and (at in free or at == start):
                    run = space, rotation, start, at
                    if run not in found or len(crossings) < len(found[run]):
                        found[run] = crossings
    return {Run(*run): found[run] for run in sorted(found)}


def _ways_in(ways: _Ways, spot: Spot) -> Iterator[tuple[Crossings, Edge]]:
    """How each path from a spot first enters each space: a new tile changes nothing before."""
    at: Edge | Spot
    for at in EXITS[spot]:
        before: Crossings = ()
        seen = set()
        while isinstance(at, Edge):
            if at.space not in seen:
                seen.add(at.space)
                yield before, at
            if at not in ways:
                break
            crossing, at = ways[at]
            before += (crossing,)


def _follow(ways: _Ways, at: Edge | Spot) -> tuple[Crossings, Edge | Spot]:
    crossings: Crossings = ()
    while step := ways.get(at):
        crossing, at = step
        crossings += (crossing,)
    return crossings, at


@lru_cache(_POSITIONS_CACHED)
def _ways(board: Board) -> _Ways:
    ways: _Ways = {}
    for space, laid in zip(SPACES, board, strict=True):
        if laid:
            ways |= _rotations(space, laid.tile)[laid.rotation]
    return ways


@cache
def _rotations(space: Space, tile: int) -> list[_Ways]:
    """The ways over a tile on a space, by its rotation."""
    return [
        dict(_way(space, way_in, way_out) for way_in, way_out in enumerate(pattern))
        for pattern in PATTERNS[tile]
    ]


@cache
def _way(space: Space, way_in: int, way_out: int) -> tuple[Edge, tuple[Crossing, Edge | Spot]]:
    return Edge(space, way_in), (Crossing(space, way_in, way_out), LINKS[Edge(space, way_out)])
