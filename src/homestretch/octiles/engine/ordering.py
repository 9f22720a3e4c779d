"""Which move the alpha-beta search tries next, and how deeply."""

import math

from homestretch.octiles.engine.distance import gain
from homestretch.octiles.engine.frames import INFINITE, LOGIT, PROVEN, Frame, Search
from homestretch.octiles.engine.machine import Lanes, Rows, inlined, stir
from homestretch.octiles.engine.network import promise
from homestretch.octiles.engine.position import MOVE_BITS, MOVE_MASK, PASS
from homestretch.octiles.engine.rules import list_moves

_FIRST = 1 << 30
_TIE_BREAK = 16


@inlined
def list_candidates(search: Search, frame: Frame) -> None:
    count = list_moves(frame.position, frame.moves)
    if search.shuns_passing and count > 1 and frame.moves[count - 1] == PASS:
        count -= 1
    frame.count, frame.tried = count, 0


@inlined
def rank_moves(search: Search, frame: Frame, weights: Rows, hidden: Lanes, hint: int) -> None:
    """The table's move first, then by promise or gain, with a place near the top for the killer."""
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
            rank += 1 if search.by_distance else int(search.tune[6])
        frame.moves[index] = rank << MOVE_BITS | move


@inlined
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
        turns = search.tune[0] * doubt + search.tune[1] * math.log(tried) + search.tune[7]
        if search.ply > 0 and turns >= frame.depth * search.tune[8] + search.tune[2]:
            return False
        if frame.beta - frame.first_alpha > 1:
            turns *= search.tune[5]
        frame.reduction = max(0, min(int(turns), frame.depth - 1))
    return True
