"""Which move the alpha-beta search tries next, and how deeply."""

import math

from homestretch.core.kernels import lean_inlined
from homestretch.core.native import Floats, Vector
from homestretch.octiles.engine.distance import gain, lead
from homestretch.octiles.engine.frames import INFINITE, LOGIT, PROVEN, Frame, Search
from homestretch.octiles.engine.machine import stir
from homestretch.octiles.engine.network import promise
from homestretch.octiles.engine.position import MOVE_BITS, MOVE_MASK, PASS, end_of
from homestretch.octiles.engine.rules import list_moves, taken
from homestretch.octiles.engine.tables import STARTING_CIRCLES
from homestretch.octiles.rules import STANDSTILL

_FIRST = 1 << 30
_TIE_BREAK = 16
_KILLER_BONUS = int(0.8 * LOGIT)

# A selective search takes turns off a move's depth: for each logit by which its promise trails the
# best, and for the logarithm of its place in the order. With too many off, the move is dropped.
_TURNS_FOR_DOUBT = 0.8
_TURNS_FOR_LATENESS = 0.5
_TURNS_TO_DROP = 1.5
_SHARE_ON_MAIN_LINE = 0.7


@lean_inlined
def list_candidates(search: Search, frame: Frame) -> None:
    count = list_moves(frame.position, frame.moves)
    if search.shuns_passing and count > 1 and frame.moves[count - 1] == PASS:
        count -= 1
    frame.count, frame.tried = count, 0


@lean_inlined
def drop_moves_met_by_a_pass(search: Search, frame: Frame) -> None:
    """Two turns from the end of a search by distance, settle the runs that a pass would refute.

    This is the cut-off that each would meet a ply down, found without playing it.
    """
    position = frame.position
    if search.shuns_passing or position.idle_turns + 2 >= STANDSTILL:
        return
    score = lead(position)
    open_circles = STARTING_CIRCLES[position.turn ^ 2] & ~taken(position)
    kept = 0
    for index in range(frame.count):
        move = frame.moves[index]
        at_most = score + gain(position, move)
        if at_most <= frame.alpha and move != PASS and open_circles & ~(1 << end_of(move)):
            frame.best = max(frame.best, at_most)
        else:
            frame.moves[kept] = move
            kept += 1
    frame.count = kept


@lean_inlined
def rank_moves(search: Search, frame: Frame, weights: Floats, hidden: Vector, hint: int) -> None:
    """The table's move first, then by promise or gain, with a lift for the killer."""
    frame.top_rank = -INFINITE
    for index in range(frame.count):
        move = frame.moves[index]
        if search.by_distance:
            rank = gain(frame.position, move)
        else:
            rank = int(LOGIT * promise(weights, hidden, frame.position, move))
        frame.top_rank = max(frame.top_rank, rank)
        if search.ply == 0:
            rank += stir(search.salt, move) % _TIE_BREAK
        if move == hint:
            rank = _FIRST
        elif move == frame.killer:
            rank += 1 if search.by_distance else _KILLER_BONUS
        frame.moves[index] = rank << MOVE_BITS | move


@lean_inlined
def pick_next(search: Search, frame: Frame) -> bool:
    """Set the frame's next move and its reduction, unless none is left that is worth a look."""
    tried = frame.tried
    if tried == frame.count:
        return False
    chosen = frame.moves[tried]
    for index in range(tried + 1, frame.count):
        other = frame.moves[index]
        frame.moves[index] = min(chosen, other)
        chosen = max(chosen, other)
    frame.move = chosen & MOVE_MASK
    frame.tried += 1
    frame.scouting = tried > 0 and frame.depth > 1
    frame.reduction = 0
    # While every move so far loses, all get their full due, so that a proven score is a proof.
    if search.selective and tried > 0 and frame.best > -PROVEN:
        doubt = max(0, frame.top_rank - (chosen >> MOVE_BITS)) / LOGIT
        turns = _TURNS_FOR_DOUBT * doubt + _TURNS_FOR_LATENESS * math.log(tried)
        if search.ply > 0 and turns >= frame.depth + _TURNS_TO_DROP:
            return False
        if frame.beta - frame.first_alpha > 1:
            turns *= _SHARE_ON_MAIN_LINE
        frame.reduction = max(0, min(int(turns), frame.depth - 1))
    return True
