"""Positions and moves as the kernels hold them, and the way to and from the plain ones.

A move is one integer, in which a pass is 0:

    bit   23      17 16     12 11      6 5       0
         | pattern  |  space  |  start  |   end   |
"""

from typing import Annotated, Literal

import numpy as np

from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.outcome import winners
from homestretch.octiles import board, notation
from homestretch.octiles.engine.records import Cells, Struct, blank, stir, table
from homestretch.octiles.engine.tables import (
    LAID,
    PATTERN_NUMBERS,
    SIDES,
    SPACES,
    SPOT_NAMES,
    TILES,
    spot_set,
)
from homestretch.octiles.rules import OctilesState

PASS = 0
START_SHIFT = 6
SPACE_SHIFT = 12
PATTERN_SHIFT = 17
MOVE_BITS = 24
SPOT_MASK = (1 << START_SHIFT) - 1
SPACE_MASK = (1 << PATTERN_SHIFT - SPACE_SHIFT) - 1
MOVE_MASK = (1 << MOVE_BITS) - 1

MOST_MOVES = SPACES * 8 * 4 + 2
"""A run along each path of each placement, the pass, and a slot for the generator to write in."""

SEATINGS: tuple[tuple[int, Literal["none", "partners", "teams"]], ...] = (
    (2, "none"),
    (3, "none"),
    (4, "none"),
    (4, "partners"),
    (4, "teams"),
)
DUEL, THREE, FOUR, PARTNERS, TEAMS = range(len(SEATINGS))

TEAM_OF = table(
    [
        [0b0001, 0, 0b0100, 0],
        [0b0001, 0b0010, 0b0100, 0],
        [0b0001, 0b0010, 0b0100, 0b1000],
        [0b0101, 0b1010, 0b0101, 0b1010],
        [0b0011, 0b0011, 0b1100, 0b1100],
    ]
)
"""By seating and side: the set of sides that win with it, empty where nobody sits."""


class Position(Struct):
    runners: Annotated[Cells[int], np.int64, SIDES]
    """By side, the set of spots."""
    board: Annotated[Cells[int], np.uint8, SPACES]
    """By space, the pattern."""
    stack: Annotated[Cells[int], np.uint8, TILES + 1]
    """The top tile first, and 0 below the last."""
    height: int
    seating: int
    racing: int
    """The set of sides that have not finished."""
    turn: int
    passes: int
    idle_turns: int
    winners: int
    """A set of sides, empty in a draw."""
    over: bool


@lean_inlined
def start_of(move: int) -> int:
    return move >> START_SHIFT & SPOT_MASK


@lean_inlined
def end_of(move: int) -> int:
    return move & SPOT_MASK


@lean_inlined
def space_of(move: int) -> int:
    return move >> SPACE_SHIFT & SPACE_MASK


@lean
def key_of(position: Position) -> int:
    """A hash of everything that the rest of the game depends on."""
    key = stir(position.seating, position.turn | position.passes << 8 | position.idle_turns << 16)
    for side in range(SIDES):
        key = stir(key, position.runners[side])
    west = east = top = bottom = 0
    for index in range(TILES // 2):
        west = west << 7 | position.board[index]
        east = east << 7 | position.board[SPACES - 1 - index]
        top = top << 5 | position.stack[index]
        bottom = bottom << 5 | position.stack[TILES - 1 - index]
    return stir(stir(stir(stir(key, west), east), top), bottom)


def move_list() -> Cells[int]:
    """Room for the moves of any position."""
    return table(np.zeros(MOST_MOVES))


def pack(state: OctilesState) -> Position:
    sides = state.options.sides
    position = blank(Position)
    for side, spots in zip(sides, state.runners, strict=True):
        position.runners[side] = spot_set(spots)
    np.asarray(position.board)[:] = [PATTERN_NUMBERS[laid] for laid in state.board]
    np.asarray(position.stack)[: len(state.stack)] = state.stack
    position.height = len(state.stack)
    position.seating = SEATINGS.index((state.players, state.options.teams))
    position.racing = sum(1 << sides[seat] for seat in state.racing)
    position.turn = sides[state.turn]
    position.passes = state.passes
    position.idle_turns = state.idle_turns
    if state.places is not None:
        position.over = True
        position.winners = sum(1 << sides[seat] for seat in winners(state.places))
    return position


def unpack_move(move: int) -> notation.Run | notation.Pass:
    laid = LAID[move >> PATTERN_SHIFT]
    if laid is None:
        return notation.PASS
    start, end = SPOT_NAMES[move >> START_SHIFT & SPOT_MASK], SPOT_NAMES[move & SPOT_MASK]
    return notation.Run(board.SPACES[move >> SPACE_SHIFT & SPACE_MASK], laid.rotation, start, end)
