"""What the baseline's search keeps: a frame for each turn of the line in hand, and its table.

A cached kernel cannot call itself, so the stack is explicit. That also lets a search stop after any
amount of work and go on later.
"""

from typing import Annotated

import numpy as np

from homestretch.core.kernels import lean_inlined
from homestretch.octiles.engine.position import MOST_MOVES, Position
from homestretch.octiles.engine.records import Cells, Struct

DEEPEST = 99

# A score is for the side in turn. A win in n turns is WIN - n, and a draw is 0.
WIN = 1 << 28
PROVEN = WIN - 2 * DEEPEST
INFINITE = WIN + 1

NO_MOVE = -1


class Frame(Struct):
    position: Position
    key: int
    depth: int
    alpha: int
    beta: int
    first_alpha: int
    best: int
    best_move: int
    killer: int
    """The move that last cut the search off at this ply."""
    move: int
    """The move being searched."""
    scouting: bool
    """Whether that search only asks if the move beats alpha."""
    tried: int
    count: int
    moves: Annotated[Cells[int], np.int64, MOST_MOVES]
    """Each with its rank in the bits above it. Those tried come first."""


class Search(Struct):
    shuns_passing: bool
    """Both sides pass only when they must."""
    salt: int
    """Breaks ties at the root."""
    ply: int
    score: int
    best_move: int
    frames: Annotated[Cells[Frame], Frame, DEEPEST + 1]


class Entry(Struct):
    """A slot of the transposition table. The score lies between the bounds."""

    key: int
    at_least: Annotated[int, np.int32]
    at_most: Annotated[int, np.int32]
    move: Annotated[int, np.int32]
    depth: Annotated[int, np.int32]


@lean_inlined
def sooner(score: int, turns: int) -> int:
    """A score as seen from some turns further on. The table counts a win from its own position."""
    if abs(score) < PROVEN or abs(score) == INFINITE:
        return score
    return score + turns if score > 0 else score - turns


@lean_inlined
def entry_for(entries: Cells[Entry], key: int) -> Entry:
    """The table's length is a power of 2."""
    return entries[key & len(entries) - 1]


@lean_inlined
def remember(entry: Entry, frame: Frame, ply: int) -> None:
    score = sooner(frame.best, ply)
    if frame.best > frame.first_alpha or entry.key != frame.key:
        entry.move = frame.best_move if frame.best > frame.first_alpha else NO_MOVE
    entry.key = frame.key
    entry.depth = frame.depth
    entry.at_least = score if frame.best > frame.first_alpha else -INFINITE
    entry.at_most = score if frame.best < frame.beta else INFINITE
