"""Principal-variation search for two players, to one depth. The caller deepens it."""

import math

from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import Floats, Vector
from homestretch.octiles.engine.distance import COLUMN, gain, haste, lead
from homestretch.octiles.engine.frames import (
    INFINITE,
    LOGIT,
    NO_MOVE,
    PROVEN,
    WIN,
    Entry,
    Frame,
    Search,
    entry_for,
    remember,
    sooner,
)
from homestretch.octiles.engine.network import hidden_layer, log_odds, promise
from homestretch.octiles.engine.position import MOVE_BITS, MOVE_MASK, PASS, Position, end_of, key_of
from homestretch.octiles.engine.records import Cells, copy, spread, stir
from homestretch.octiles.engine.rules import is_crowded, list_moves, play, taken, winning_move
from homestretch.octiles.engine.tables import STARTING_CIRCLES
from homestretch.octiles.rules import STANDSTILL

UNFINISHED = -1

_UNSETTLED = INFINITE + 1
"""In place of a score: the position's moves have to be searched."""

_TABLE_DEPTH = 2
"""Nearer the leaves than this, the table costs more than it saves."""

_MARGIN = 0.2 * LOGIT
_MARGIN_A_TURN = 0.15 * LOGIT
_MARGINS_BELOW = 4
"""A poor position is given up later than a good one is trusted: one run may yet save it."""

_FIRST = 1 << 30
_TIE_BREAK = 16
_KILLER_BONUS = int(0.8 * LOGIT)

# A selective search takes turns off a move's depth: for each logit by which its promise trails the
# best, and for the logarithm of its place in the order. With too many off, the move is dropped.
_TURNS_FOR_DOUBT = 0.8
_TURNS_FOR_LATENESS = 0.5
_TURNS_TO_DROP = 1.5
_SHARE_ON_MAIN_LINE = 0.7


@lean
def begin(search: Search, position: Position, depth: int, first_move: int) -> None:
    """Set out to search a position, trying a move first unless that is `NO_MOVE`.

    If the game is over, the score is for the side that did not end it.
    """
    root = search.frames[0]
    copy(root.position, position)
    root.depth, root.alpha, root.beta = depth, -INFINITE, INFINITE
    search.ply, search.best_move = 0, first_move
    search.haste = int(LOGIT * haste(search.salt)) if search.hasty else 0


@lean_inlined
def _last_turn_by_distance(search: Search, frame: Frame) -> int:
    """A move's gain is all that it does to this score, so the last turn need not be played."""
    position = frame.position
    if position.idle_turns + 1 >= STANDSTILL:
        return _UNSETTLED
    score = lead(position)
    may_pass = not search.shuns_passing and position.passes == 0 and not is_crowded(position)
    if may_pass and score >= frame.beta:
        return score
    list_candidates(search, frame)
    if frame.moves[0] == PASS:
        return _UNSETTLED
    if winning_move(frame.position, frame.moves, frame.count) != PASS:
        return WIN - search.ply - 1
    best = -INFINITE
    for index in range(frame.count):
        best = max(best, gain(position, frame.moves[index]))
    return score + best


@lean_inlined
def _recall(search: Search, frame: Frame, entry: Entry) -> int:
    if entry.depth == frame.depth or (search.selective and entry.depth > frame.depth):
        at_least, at_most = sooner(entry.at_least, -search.ply), sooner(entry.at_most, -search.ply)
        if at_least >= frame.beta:
            return at_least
        if at_most <= frame.alpha:
            return at_most
    return _UNSETTLED


@lean_inlined
def _is_clear_cut(search: Search, frame: Frame, score: int) -> bool:
    """Whether the score lies so far outside a null window that no search is likely to matter."""
    if not search.selective or frame.beta - frame.alpha > 1 or abs(frame.beta) >= PROVEN:
        return False
    margin = _MARGIN + _MARGIN_A_TURN * frame.depth
    return score - margin >= frame.beta or score + _MARGINS_BELOW * margin <= frame.alpha


@lean_inlined
def _expand(search: Search, frame: Frame, weights: Floats, hint: int) -> int:
    hidden = spread(0.0)
    if not search.by_distance:
        hidden = hidden_layer(weights, frame.position, search.features)
        score = int(LOGIT * log_odds(weights, hidden, frame.position))
        score += search.haste * lead(frame.position) // COLUMN
        if frame.depth == 0 or _is_clear_cut(search, frame, score):
            return score
    list_candidates(search, frame)
    frame.best_move = winning_move(frame.position, frame.moves, frame.count)
    if frame.best_move != PASS:
        if search.ply == 0:
            search.best_move = frame.best_move
        return WIN - search.ply - 1
    frame.first_alpha, frame.best = frame.alpha, -INFINITE
    if search.by_distance and frame.depth == 2:
        drop_moves_met_by_a_pass(search, frame)
    rank_moves(search, frame, weights, hidden, hint)
    return _UNSETTLED if frame.count else frame.best


@lean_inlined
def _open(search: Search, frame: Frame, entries: Cells[Entry], weights: Floats) -> int:
    """Arrive at a position: return its score, or make its moves ready."""
    ply = search.ply
    if frame.position.over:
        return ply - WIN if frame.position.winners else 0
    if WIN - ply - 1 <= frame.alpha:
        return WIN - ply - 1
    score, hint = _UNSETTLED, NO_MOVE
    if frame.depth >= _TABLE_DEPTH:
        frame.key = key_of(frame.position) ^ search.haste
        entry = entry_for(entries, frame.key)
        if entry.key == frame.key:
            score, hint = _recall(search, frame, entry), entry.move
    elif search.by_distance and frame.depth == 0:
        score = lead(frame.position)
    elif search.by_distance and ply > 0:
        score = _last_turn_by_distance(search, frame)
    if score != _UNSETTLED:
        return score
    if ply == 0 and search.best_move != NO_MOVE:
        hint = search.best_move
    return _expand(search, frame, weights, hint)


@lean_inlined
def _descend(search: Search, frame: Frame) -> None:
    search.ply += 1
    child = search.frames[search.ply]
    copy(child.position, frame.position)
    play(child.position, frame.move, child.moves)
    child.depth = frame.depth - 1 - frame.reduction
    child.alpha = -frame.alpha - 1 if frame.scouting else -frame.beta
    child.beta = -frame.alpha


@lean_inlined
def _needs_closer_look(frame: Frame, score: int) -> bool:
    """A move that beats alpha is searched again: at the full depth, then with the full window."""
    if score <= frame.alpha:
        return False
    if frame.reduction:
        frame.reduction = 0
        return True
    if frame.scouting and score < frame.beta:
        frame.scouting = False
        return True
    return False


@lean_inlined
def _cuts_off(search: Search, frame: Frame, score: int) -> bool:
    """Take in the score of the frame's move."""
    if score > frame.best:
        frame.best, frame.best_move = score, frame.move
        frame.alpha = max(frame.alpha, score)
        if search.ply == 0:
            search.best_move = frame.move
    if score < frame.beta:
        return False
    frame.killer = frame.move
    return True


@lean
def advance(search: Search, entries: Cells[Entry], weights: Floats, work: int) -> int:
    """Look at up to `work` more positions. Returns `UNFINISHED`, or sets `score` and returns the
    work left over.

    `best_move` is tried first and replaced only by a better move, so it can be played at any time.
    """
    for left in range(work - 1, -1, -1):
        frame = search.frames[search.ply]
        score = _open(search, frame, entries, weights)
        if score == _UNSETTLED:
            pick_next(search, frame)
        while score != _UNSETTLED:
            if search.ply == 0:
                search.score = score
                return left
            search.ply -= 1
            frame = search.frames[search.ply]
            if _needs_closer_look(frame, -score):
                break
            if not _cuts_off(search, frame, -score) and pick_next(search, frame):
                break
            score = frame.best
            if frame.depth >= _TABLE_DEPTH:
                remember(entry_for(entries, frame.key), frame, search.ply)
        _descend(search, frame)
    return UNFINISHED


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
