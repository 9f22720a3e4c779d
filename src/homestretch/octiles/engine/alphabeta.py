"""The baseline's search: full width, for two players, and scored by distance.

It is a principal-variation search to one depth. The caller deepens it.
"""

from homestretch.core.kernels import lean, lean_inlined
from homestretch.octiles.engine.distance import gain, lead
from homestretch.octiles.engine.frames import (
    INFINITE,
    NO_MOVE,
    WIN,
    Entry,
    Frame,
    Search,
    entry_for,
    remember,
    sooner,
)
from homestretch.octiles.engine.position import MOVE_BITS, MOVE_MASK, PASS, Position, end_of, key_of
from homestretch.octiles.engine.records import Cells, copy, stir
from homestretch.octiles.engine.rules import is_crowded, list_moves, play, taken, winning_move
from homestretch.octiles.engine.tables import STARTING_CIRCLES
from homestretch.octiles.rules import STANDSTILL

UNFINISHED = -1

_UNSETTLED = INFINITE + 1
"""In place of a score: the position's moves have to be searched."""

_TABLE_DEPTH = 2
"""Nearer the leaves than this, the table costs more than it saves."""

_FIRST = 1 << 30
_TIE_BREAK = 16


@lean
def begin(search: Search, position: Position, depth: int, first_move: int) -> None:
    """Set out to search a position, trying a move first unless that is `NO_MOVE`.

    If the game is over, the score is for the side that did not end it.
    """
    root = search.frames[0]
    copy(root.position, position)
    root.depth, root.alpha, root.beta = depth, -INFINITE, INFINITE
    search.ply, search.best_move = 0, first_move


@lean_inlined
def _last_turn(search: Search, frame: Frame) -> int:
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
    if entry.depth == frame.depth:
        at_least, at_most = sooner(entry.at_least, -search.ply), sooner(entry.at_most, -search.ply)
        if at_least >= frame.beta:
            return at_least
        if at_most <= frame.alpha:
            return at_most
    return _UNSETTLED


@lean_inlined
def _expand(search: Search, frame: Frame, hint: int) -> int:
    list_candidates(search, frame)
    frame.best_move = winning_move(frame.position, frame.moves, frame.count)
    if frame.best_move != PASS:
        if search.ply == 0:
            search.best_move = frame.best_move
        return WIN - search.ply - 1
    frame.first_alpha, frame.best = frame.alpha, -INFINITE
    if frame.depth == 2:
        drop_moves_met_by_a_pass(search, frame)
    rank_moves(search, frame, hint)
    return _UNSETTLED if frame.count else frame.best


@lean_inlined
def _open(search: Search, frame: Frame, entries: Cells[Entry]) -> int:
    """Arrive at a position: return its score, or make its moves ready."""
    ply = search.ply
    if frame.position.over:
        return ply - WIN if frame.position.winners else 0
    if WIN - ply - 1 <= frame.alpha:
        return WIN - ply - 1
    score, hint = _UNSETTLED, NO_MOVE
    if frame.depth >= _TABLE_DEPTH:
        frame.key = key_of(frame.position)
        entry = entry_for(entries, frame.key)
        if entry.key == frame.key:
            score, hint = _recall(search, frame, entry), entry.move
    elif frame.depth == 0:
        score = lead(frame.position)
    elif ply > 0:
        score = _last_turn(search, frame)
    if score != _UNSETTLED:
        return score
    if ply == 0 and search.best_move != NO_MOVE:
        hint = search.best_move
    return _expand(search, frame, hint)


@lean_inlined
def _descend(search: Search, frame: Frame) -> None:
    search.ply += 1
    child = search.frames[search.ply]
    copy(child.position, frame.position)
    play(child.position, frame.move, child.moves)
    child.depth = frame.depth - 1
    child.alpha = -frame.alpha - 1 if frame.scouting else -frame.beta
    child.beta = -frame.alpha


@lean_inlined
def _needs_closer_look(frame: Frame, score: int) -> bool:
    """A move that beats alpha is searched again, with the full window."""
    if frame.scouting and frame.alpha < score < frame.beta:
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
def advance(search: Search, entries: Cells[Entry], work: int) -> int:
    """Look at up to `work` more positions. Returns `UNFINISHED`, or sets `score` and returns the
    work left over.

    `best_move` is tried first and replaced only by a better move, so it can be played at any time.
    """
    for left in range(work - 1, -1, -1):
        frame = search.frames[search.ply]
        score = _open(search, frame, entries)
        if score == _UNSETTLED:
            pick_next(frame)
        while score != _UNSETTLED:
            if search.ply == 0:
                search.score = score
                return left
            search.ply -= 1
            frame = search.frames[search.ply]
            if _needs_closer_look(frame, -score):
                break
            if not _cuts_off(search, frame, -score) and pick_next(frame):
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
    """Two turns from the end of a search, settle the runs that a pass would refute.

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
def rank_moves(search: Search, frame: Frame, hint: int) -> None:
    """The table's move first, then by gain, with a lift for the killer."""
    for index in range(frame.count):
        move = frame.moves[index]
        rank = gain(frame.position, move)
        if search.ply == 0:
            rank += stir(search.salt, move) % _TIE_BREAK
        if move == hint:
            rank = _FIRST
        elif move == frame.killer:
            rank += 1
        frame.moves[index] = rank << MOVE_BITS | move


@lean_inlined
def pick_next(frame: Frame) -> bool:
    """Set the frame's next move, unless none is left."""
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
    return True
