"""Making a set of puzzles from self-play."""

from collections import Counter
from collections.abc import Hashable
from functools import partial
from typing import Any, NamedTuple

from homestretch.analysis.puzzles import rollouts
from homestretch.analysis.puzzles.proving import is_given_away, worked_out
from homestretch.analysis.puzzles.puzzle import Puzzle, Turn, best_moves_of, forced_wins_of
from homestretch.core.engine import Progress
from homestretch.core.game import POSITION, Game
from homestretch.core.puzzle import MOST_TURNS, Candidate, Find
from homestretch.core.state import Move

FEWEST_MOVES = 8
LEAST_DIFFICULTY = 2.0
"""With fewer moves to choose from, or below this, a puzzle is trivial."""

FEWEST_MOVES_WITH_DICE = 3
GAMES_A_MOVE = 400

_LENGTHS = range(2, MOST_TURNS + 1)
"""The board lights up any win in one."""
_FOUND_FOR_EACH_KEPT = 2

_PROMISING_LEAD = 0.04
"""Twice what a puzzle needs, so that hardly any is dropped for its final figures."""
_SCREENING_GAMES = 48
_SCREENING_DICE, _FINAL_DICE = range(2)
_STILL_OPEN = (0.1, 0.9)
_FEWEST_MOTIFS = 16

_GAMES_A_SEED = 1 << 32
_MOST_GAMES_A_PUZZLE = 500


def mine(game: Game[Any], count: int, seed: int, progress: Progress) -> tuple[list[Puzzle], int]:
    """Puzzles, the easiest first, and how many games it took.

    No two come from one game. If the games run out of new motifs there are fewer than `count`.
    """
    miner = _best_moves if game.has_dice else _forced_wins
    puzzles, played = miner(game, count, seed, progress)
    return sorted(puzzles, key=rank), played


def _forced_wins(
    game: Game[Any], count: int, seed: int, progress: Progress
) -> tuple[list[Puzzle], int]:
    """Shared evenly among the lengths. No two of a length share a motif."""
    prover = forced_wins_of(game).prover()
    shares = {turns: len(range(at, count, len(_LENGTHS))) for at, turns in enumerate(_LENGTHS)}
    pools: dict[int, dict[Hashable, Puzzle]] = {turns: {} for turns in shares}

    def lacking(turns: int) -> int:
        return shares[turns] * _FOUND_FOR_EACH_KEPT - len(pools[turns])

    played = 0
    while any(map(lacking, shares)) and played < count * _MOST_GAMES_A_PUZZLE:
        finds = [
            each for each in prover.finds(seed * _GAMES_A_SEED + played) if each.turns in pools
        ]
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
    return list(map(worked_out, kept)), played


def _graded(game: Game[Any], find: Find) -> Puzzle | None:
    """None if it is trivial."""
    bare = Puzzle(game.name, find.turns, 0.0, find.options, " ".join(find.moves), Turn({}))
    if len(bare.position.legal_moves()) < FEWEST_MOVES:
        return None
    puzzle = worked_out(bare, refute=False)
    return None if puzzle.difficulty < LEAST_DIFFICULTY or is_given_away(puzzle) else puzzle


def _spread(pool: list[Puzzle], count: int) -> list[Puzzle]:
    """Those nearest to even steps of difficulty, which favours the rare hard ones."""
    pool.sort(key=rank)
    if len(pool) <= count:
        return pool
    lowest, highest = pool[0].difficulty, pool[-1].difficulty
    kept = []
    for step in range(count):
        wanted = highest - (highest - lowest) * step / count
        gaps = [abs(puzzle.difficulty - wanted) for puzzle in pool]
        kept.append(pool.pop(gaps.index(min(gaps))))
    return kept


class _Trap(NamedTuple):
    """A position in which one move seems far better than a natural one."""

    bare: Puzzle
    best: Move
    natural: Move
    motif: Hashable
    """What tempts, and the first reason against it."""
    is_plain: bool
    """Whether the best move is also a beginner's likeliest, as it mostly is."""


def _best_moves(
    game: Game[Any], count: int, seed: int, progress: Progress
) -> tuple[list[Puzzle], int]:
    """At most half are plain, and no motif may crowd out the others."""
    roller, kept, played = best_moves_of(game).roller(), list[Puzzle](), 0
    motifs: Counter[Hashable] = Counter()
    plain = 0
    while len(kept) < count and played < count * _MOST_GAMES_A_PUZZLE:
        candidates = roller.candidates(seed * _GAMES_A_SEED + played)
        played += 1
        traps = [trap for each in candidates if (trap := _trap(game, each))]
        for trap in sorted(traps, key=lambda trap: (trap.is_plain, motifs[trap.motif])):
            is_common = motifs[trap.motif] * _FEWEST_MOTIFS >= count
            if is_common or (trap.is_plain and 2 * plain >= count):
                continue
            if puzzle := _confirmed(trap):
                motifs[trap.motif] += 1
                plain += trap.is_plain
                kept.append(puzzle)
                progress(len(kept), count, "with a puzzle")
                break
    return kept, played


def _trap(game: Game[Any], candidate: Candidate[Any]) -> _Trap | None:
    puzzles, chances = best_moves_of(game), candidate.chances
    best, second, *_ = sorted(chances, key=chances.__getitem__, reverse=True)
    if len(chances) < FEWEST_MOVES_WITH_DICE or chances[best] - chances[second] < _PROMISING_LEAD:
        return None
    state = candidate.before.play(candidate.roll)
    natural, weights = puzzles.natural(state), puzzles.beginner(state)
    wrong = next((move for move in natural if move != best), None)
    if wrong is None or not _STILL_OPEN[0] < chances[best] < _STILL_OPEN[1]:
        return None
    is_plain = weights[best] == max(weights.values())
    reason = next(iter(game.standards.reasons(state, wrong, best)))
    options = {POSITION: candidate.before.text()}
    bare = Puzzle(game.name, 1, 0.0, options, str(candidate.roll), Turn({}))
    return _Trap(bare, best, wrong, (natural[wrong].code, reason.code, is_plain), is_plain)


def _confirmed(trap: _Trap) -> Puzzle | None:
    """The dice that pick a puzzle flatter it, so its figures come from others."""
    measure = partial(rollouts.measured, trap.bare, trap.best, trap.natural)
    screened = measure(_SCREENING_GAMES, _SCREENING_DICE)
    if rollouts.least_lead(screened, at_worst=False) < _PROMISING_LEAD:
        return None
    puzzle = measure(GAMES_A_MOVE, _FINAL_DICE)
    return puzzle if rollouts.least_lead(puzzle, at_worst=True) >= rollouts.CLEARLY_BEHIND else None


def rank(puzzle: Puzzle) -> tuple[int, int, str]:
    return puzzle.rating, puzzle.turns, puzzle.id
