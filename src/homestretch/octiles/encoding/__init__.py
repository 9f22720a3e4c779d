"""Octiles as numbers. This module is an `Encoding`; docs/learning.md is the guide.

A run's action is its space, rotation, runner and exit, all as the mover sees them: on a board
turned so that they sit in the west and run east. Where several rotations or exits make the same
run, the lowest stands for it.
"""

from functools import cache
from importlib import import_module
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from homestretch.core.encoding import Batch, lay_out
from homestretch.core.state import Move
from homestretch.octiles import board, paths
from homestretch.octiles.board import SPACE_SEEN, SPACES, SPOT_SEEN, SPOTS, STOPS, Edge, Spot
from homestretch.octiles.notation import Run
from homestretch.octiles.rules import STANDSTILL, OctilesState
from homestretch.octiles.tiles import TILES, Laid, laid

SIDES = len(board.CIRCLES)
PATHS = tuple(combinations(range(8), 2))
"""The pairs of directions that a tile can join."""

ROTATIONS, RUNNERS, EXITS = 8, 5, 4
PASS = len(SPACES) * ROTATIONS * RUNNERS * EXITS
ACTIONS = PASS + 1

FIELDS = lay_out(
    {},
    paths=(len(SPACES), len(PATHS)),
    runners=(SIDES, len(SPOTS)),
    own=(RUNNERS, len(SPOTS)),
    stack=(len(TILES), len(TILES)),
    team=(SIDES,),
    turn=(SIDES,),
    passes=(SIDES + 1,),
    idle=(STANDSTILL + 1,),
)


def actions(state: OctilesState) -> dict[int, Move]:
    side = state.options.sides[state.turn]
    own = sorted(state.runners[state.turn], key=SPOT_SEEN[side].__getitem__)

    def number(run: Run) -> int:
        rotation = tile_seen(side, Laid(state.stack[0], run.rotation)).rotation
        placing = SPACE_SEEN[side][run.space] * ROTATIONS + rotation
        return (placing * RUNNERS + own.index(run.start)) * EXITS + _exit(state, side, run)

    return {number(move) if isinstance(move, Run) else PASS: move for move in state.legal_moves()}


def observe(state: OctilesState, seat: int) -> NDArray[np.int8]:
    seen = np.zeros(FIELDS["idle"].stop, np.int8)
    joined, runners, own, stack, team, turn, passes, idle = (
        field.of(seen) for field in FIELDS.values()
    )
    side = state.options.sides[seat]
    ahead = [(other - side) % SIDES for other in state.options.sides]
    for space, tile in zip(SPACES, state.board, strict=True):
        for path in paths_seen(side, tile) if tile else ():
            joined[SPACE_SEEN[side][space], path] = 1
    for other, spots in enumerate(state.runners):
        team[ahead[other]] = state.teams[other] == state.teams[seat]
        for spot in spots:
            runners[ahead[other], SPOT_SEEN[side][spot]] = 1
    for runner, number in enumerate(sorted(SPOT_SEEN[side][spot] for spot in state.runners[seat])):
        own[runner, number] = 1
    for depth, number in enumerate(state.stack):
        stack[depth, number - 1] = 1
    turn[ahead[state.turn]] = passes[state.passes] = idle[state.idle_turns] = 1
    return seen


def batch(first: OctilesState, games: int, shuffle: bool) -> Batch:
    made: Batch = import_module(f"{__name__}.batches").OctilesBatch(first, games, shuffle)
    return made


def tile_seen(side: int, tile: Laid) -> Laid:
    return laid(tile.tile, tile.rotation - 2 * side)


@cache
def paths_seen(side: int, tile: Laid) -> list[int]:
    pattern = tile_seen(side, tile).pattern
    return [number for number, (one, other) in enumerate(PATHS) if pattern[one] == other]


@cache
def exits_seen(side: int, spot: Spot) -> dict[int, Edge]:
    """In order: a stop's exits to the NE, SE, SW and NW are 0 to 3, and a circle's one is 0."""
    if spot not in STOPS:
        return {0: board.EXITS[spot][0]}
    return dict(sorted(((edge.direction // 2 + 2 - side) % 4, edge) for edge in board.EXITS[spot]))


def _exit(state: OctilesState, side: int, run: Run) -> int:
    after = state.board_for(run)
    return next(
        number
        for number, edge in exits_seen(side, run.start).items()
        if (path := paths.follow(after, edge)).end == run.end and path.crosses(run.space)
    )
