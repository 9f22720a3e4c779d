"""Following paths over the tiles, and finding the runs that a tile allows."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from homestretch.octiles.board import EXITS, LINKS, SPACE_INDEX, STOPS, Edge, Space, Spot
from homestretch.octiles.notation import Run
from homestretch.octiles.tiles import PATTERNS, Laid

Board = tuple[Laid | None, ...]
"""What lies on each space, in the order of `SPACES`."""


class Crossing(NamedTuple):
    space: Space
    way_in: int
    way_out: int


class Path(NamedTuple):
    crossings: tuple[Crossing, ...]
    end: Spot | Edge
    """The stop or circle that it reaches, or the edge at which it meets an empty space."""

    def crosses(self, space: Space) -> bool:
        return any(crossing.space == space for crossing in self.crossings)


def with_tile(board: Board, space: Space, tile: Laid) -> Board:
    index = SPACE_INDEX[space]
    return (*board[:index], tile, *board[index + 1 :])


def follow(board: Board, edge: Edge) -> Path:
    """The path that goes in at an edge."""
    crossings = []
    at: Edge | Spot = edge
    while isinstance(at, Edge) and (tile := board[SPACE_INDEX[at.space]]):
        crossing, at = _cross(at, tile)
        crossings.append(crossing)
    return Path(tuple(crossings), at)


@cache
def _cross(edge: Edge, tile: Laid) -> tuple[Crossing, Edge | Spot]:
    """The way over a tile from an edge, and what lies beyond."""
    way_out = tile.pattern[edge.direction]
    return Crossing(edge.space, edge.direction, way_out), LINKS[Edge(edge.space, way_out)]


def paths_from(board: Board, spot: Spot) -> list[Path]:
    return [follow(board, edge) for edge in EXITS[spot]]


def all_paths(board: Board) -> Iterator[Path]:
    """Each path over the laid tiles, once. Closed rings, which nobody can enter, are left out."""
    walked = set()
    for edge, beyond in LINKS.items():
        is_an_end = not (isinstance(beyond, Edge) and board[SPACE_INDEX[beyond.space]])
        if is_an_end and edge not in walked and (path := follow(board, edge)).crossings:
            walked.add(Edge(path.crossings[-1].space, path.crossings[-1].way_out))
            yield path


def path_of(board: Board, run: Run) -> Path:
    """The shortest path that a legal run can take, on the board with its tile laid."""
    paths = paths_from(board, run.start)
    return min(
        (path for path in paths if path.end == run.end and path.crosses(run.space)),
        key=lambda path: len(path.crossings),
    )


# Room for the present position at each of a busy server's tables.
@lru_cache(maxsize=4096)
def runs(
    board: Board,
    tile: int,
    own: tuple[Spot, ...],
    taken: frozenset[Spot],
    finish_circles: tuple[Spot, ...],
) -> tuple[Run, ...]:
    """Every run that a tile allows a player's runners, in the order of their notation."""
    free = {*STOPS, *finish_circles} - taken
    found = set()
    for start in own:
        if start in finish_circles:
            continue
        for edge in _ways_in(board, start):
            for rotation in range(len(PATTERNS[tile])):
                end = follow(with_tile(board, edge.space, Laid(tile, rotation)), edge).end
                if isinstance(end, str) and (end in free or end == start):
                    found.add((edge.space, rotation, start, end))
    return tuple(Run(*run) for run in sorted(found))


def _ways_in(board: Board, spot: Spot) -> Iterator[Edge]:
    """Where each path from a spot first enters each space: a new tile changes nothing before."""
    for path in paths_from(board, spot):
        seen = set()
        for crossing in path.crossings:
            if crossing.space not in seen:
                seen.add(crossing.space)
                yield Edge(crossing.space, crossing.way_in)
        if isinstance(path.end, Edge):
            yield path.end
