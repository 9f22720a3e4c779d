"""Making a set of puzzles from self-play."""

from collections.abc import Hashable
from typing import Any

from homestretch.analysis.puzzles.proving import worked_out
from homestretch.analysis.puzzles.puzzle import Puzzle, Turn, puzzles_of
from homestretch.core.engine import Progress
from homestretch.core.game import Game
from homestretch.core.puzzle import MOST_TURNS, Find

FEWEST_MOVES = 8
LEAST_DIFFICULTY = 2.0
"""With fewer moves to choose from, or below this, a puzzle is trivial."""

_FOUND_FOR_EACH_KEPT = 3
_GAMES_A_SEED = 1 << 32
_MOST_GAMES_A_PUZZLE = 500


def mine(game: Game[Any], count: int, seed: int, progress: Progress) -> tuple[list[Puzzle], int]:
    """Puzzles shared evenly among the lengths, the easiest first, and how many games it took.

    No two come from one game, and no two of a length share a motif. If the games run out of new
    motifs there are fewer than `count`.
    """
    prover = puzzles_of(game).prover()
    shares = {turns: len(range(turns - 1, count, MOST_TURNS)) for turns in range(1, MOST_TURNS + 1)}
    pools: dict[int, dict[Hashable, Puzzle]] = {turns: {} for turns in shares}

    def lacking(turns: int) -> int:
        return shares[turns] * _FOUND_FOR_EACH_KEPT - len(pools[turns])

    played = 0
    while any(map(lacking, shares)) and played < count * _MOST_GAMES_A_PUZZLE:
        finds = prover.finds(seed * _GAMES_A_SEED + played)
        played += 1
        for find in sorted(finds, key=lambda find: -lacking(find.turns)):
            pool = pools[find.turns]
            if lacking(find.turns) and find.motif not in pool and (puzzle := _graded(game, find)):
                pool[find.motif] = puzzle
                found = sum(map(len, pools.values()))
                progress(found, count * _FOUND_FOR_EACH_KEPT, "with a puzzle")
                break
    kept = [
        each for turns, pool in pools.items() for each in _spread([*pool.values()], shares[turns])
    ]
    return sorted(map(worked_out, kept), key=_rank), played


def _graded(game: Game[Any], find: Find) -> Puzzle | None:
    """None if it is trivial."""
    bare = Puzzle(game.name, find.turns, 0.0, find.options, " ".join(find.moves), Turn({}))
    if len(bare.position.legal_moves()) < FEWEST_MOVES:
        return None
    puzzle = worked_out(bare, refute=False)
    return puzzle if puzzle.difficulty >= LEAST_DIFFICULTY else None


def _spread(pool: list[Puzzle], count: int) -> list[Puzzle]:
    """Those nearest to even steps of difficulty, which favours the rare hard ones."""
    pool.sort(key=_rank)
    if len(pool) <= count:
        return pool
    lowest, highest = pool[0].difficulty, pool[-1].difficulty
    kept = []
    for step in range(count):
        wanted = highest - (highest - lowest) * step / count
        gaps = [abs(puzzle.difficulty - wanted) for puzzle in pool]
        kept.append(pool.pop(gaps.index(min(gaps))))
    return kept


def _rank(puzzle: Puzzle) -> tuple[float, int, str]:
    return puzzle.difficulty, puzzle.turns, puzzle.id
