"""Following a solver's moves through a puzzle."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from homestretch.analysis.puzzles.puzzle import Puzzle, PuzzleError, Turn
from homestretch.core.outcome import winners
from homestretch.core.state import Move, State


class Status(StrEnum):
    OPEN = "open"
    SOLVED = "solved"
    REFUTED = "refuted"
    """The reply leaves no forced win in the turns that are left."""
    OUT_OF_TURNS = "out-of-turns"
    LOST = "lost"
    WORSE = "worse"
    """With dice: another move is better."""


@dataclass(frozen=True, slots=True)
class Attempt:
    status: Status
    state: State
    turns_left: int
    latest: tuple[tuple[State, Move], ...]
    """The solver's last move and any reply, each with the position that it was played in."""
    turn: Turn | None = None
    """While the attempt is open."""


def attempt(puzzle: Puzzle, moves: Iterable[str]) -> Attempt:
    """Where the solver's moves lead. Raises `IllegalMove`, `NotationError` or `PuzzleError`."""
    now = Attempt(Status.OPEN, puzzle.position, puzzle.turns, (puzzle.last_step,), puzzle.play)
    for move in moves:
        now = _after(puzzle, now, move)
    return now


def solution(turn: Turn) -> Iterator[str]:
    """The solver's moves in one line that wins."""
    move, sequel = next(iter(turn.wins.items()))
    yield move
    if sequel:
        yield from solution(sequel[1])


def _after(puzzle: Puzzle, now: Attempt, notation: str) -> Attempt:
    if now.turn is None:
        raise PuzzleError("that attempt at the puzzle is already over")
    read_move = puzzle.rules.read_move
    solver, left = now.state.turn, now.turns_left - 1
    move = read_move(now.state, notation)
    state, latest = now.state.play(move), [(now.state, move)]
    reply, turn = now.turn.wins.get(str(move)) or (now.turn.refuted.get(str(move)), None)
    if reply:
        latest.append((state, read_move(state, reply)))
        state = state.play(reply)
    if turn:
        status = Status.OPEN
    elif puzzle.rollout:
        status = Status.SOLVED if str(move) in now.turn.wins else Status.WORSE
    elif state.places and winners(state.places):
        status = Status.SOLVED if solver in winners(state.places) else Status.LOST
    else:
        status = Status.REFUTED if left else Status.OUT_OF_TURNS
    return Attempt(status, state, left, tuple(latest), turn)
