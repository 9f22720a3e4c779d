"""Puzzles with dice: measuring each move by rollouts, and checking the figures on other dice."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from operator import sub
from statistics import fmean

from homestretch.analysis.puzzles.puzzle import Estimate, Puzzle, Rollout, Turn, best_moves_of
from homestretch.core.state import Move

CLEARLY_BEHIND = 0.02
"""Every other move is at least this far behind the best, at the near end of its interval."""

_95_PERCENT = 1.96
_HALF_AS_TEMPTING = 0.08
"""The further behind a move is, the plainer that is to see."""

_CHECKING_GAMES = (32, 32, 64, 128, 256, 512)
_CHECKING_DICE = 1 << 40
"""Mining takes the seeds below this."""
_MARGINS_OF_CHANCE = 2
"""About four standard errors, as a set has over a thousand figures to compare."""
_OTHER_PLAYERS = 0.005
"""By how much the figures may truly differ when another network plays the games."""

Results = Mapping[str, Sequence[float]]


def measured(puzzle: Puzzle, best: Move, natural: Move, games: int, dice: int) -> Puzzle:
    """With its figures and rating. `dice` tells one run for this puzzle from another."""
    results = _results(puzzle, games, dice << 32)
    rollout = Rollout(games, str(natural), _estimates(results, str(best)))
    return _rated(replace(puzzle, play=Turn({str(best): None}), rollout=rollout))


def least_lead(puzzle: Puzzle, *, at_worst: bool) -> float:
    """Of the best move over the next, perhaps at the near end of the interval."""
    assert puzzle.rollout is not None
    others = [each for move, each in puzzle.rollout.moves.items() if move not in puzzle.play.wins]
    return min(each.behind - at_worst * each.behind_margin for each in others)


def fault(puzzle: Puzzle) -> str | None:
    """What is untrue of it. Games are added until they bear it out, or there are 1,024."""
    if found := _fault_in_claims(puzzle):
        return found
    results: dict[str, list[float]] = {str(move): [] for move in puzzle.position.legal_moves()}
    for batch, games in enumerate(_CHECKING_GAMES, 1):
        for move, more in _results(puzzle, games, batch * _CHECKING_DICE).items():
            results[move] += more
        if not (found := _disagreement(puzzle, results)):
            break
    return found


def _fault_in_claims(puzzle: Puzzle) -> str | None:
    state, rollout = puzzle.position, puzzle.rollout
    if rollout is None:
        return "it has no figures from rollouts"
    if state.is_chance or len(state.legal_moves()) < 2:
        return "there is no choice of move"
    if len(set(state.teams)) < state.players or puzzle.rules.finishers(state):
        return "in a puzzle, each plays alone and nobody has finished"
    if set(rollout.moves) != set(map(str, state.legal_moves())):
        return "its figures are not those of the legal moves"
    if puzzle.turns != 1 or puzzle.play not in (Turn({move: None}) for move in rollout.moves):
        return "its solution is not one legal move"
    if least_lead(puzzle, at_worst=True) < CLEARLY_BEHIND:
        return "by its own figures, no move is clearly best"
    natural = map(str, best_moves_of(puzzle.rules).natural(state))
    if rollout.natural not in natural or rollout.natural in puzzle.play.wins:
        return f"{rollout.natural} is not a natural move that is worse"
    return puzzle.fault_in_rating(_rated(puzzle))


def _disagreement(puzzle: Puzzle, results: Results) -> str | None:
    assert puzzle.rollout is not None
    [best] = puzzle.play.wins
    # A few games tell little about their own spread, so it is taken from the puzzle's many.
    widening = math.sqrt(1 + puzzle.rollout.games / len(results[best]))
    for move, fresh in _estimates(results, best).items():
        given = puzzle.rollout.moves[move]
        if move != best and fresh.behind <= fresh.behind_margin:
            return f"on other dice, {best} is not clearly better than {move}"
        for what, found, claimed, margin in (
            ("wins", fresh.chance, given.chance, given.margin),
            ("is behind by", fresh.behind, given.behind, given.behind_margin),
        ):
            if abs(found - claimed) > _MARGINS_OF_CHANCE * margin * widening + _OTHER_PLAYERS:
                return f"on other dice, {move} {what} {found:.1%}, not {claimed:.1%}"
    return None


def _results(puzzle: Puzzle, games: int, dice: int) -> Results:
    roller = best_moves_of(puzzle.rules).roller()
    results = roller.results(puzzle.position, games, dice + int(puzzle.id, 16))
    return {str(move): each for move, each in results.items()}


def _estimates(results: Results, best: str) -> dict[str, Estimate]:
    estimates = {
        move: Estimate(*_interval(own), *_interval(list(map(sub, results[best], own))))
        for move, own in results.items()
    }
    return dict(sorted(estimates.items(), key=lambda item: item[1].behind))


def _interval(sample: Sequence[float]) -> tuple[float, float]:
    mean = fmean(sample)
    variance = math.fsum((each - mean) ** 2 for each in sample) / (len(sample) - 1)
    return round(mean, 4), round(_95_PERCENT * math.sqrt(variance / len(sample)), 4)


def _rated(puzzle: Puzzle) -> Puzzle:
    assert puzzle.rollout is not None
    weights = {
        str(move): weight * 0.5 ** (puzzle.rollout.moves[str(move)].behind / _HALF_AS_TEMPTING)
        for move, weight in best_moves_of(puzzle.rules).beginner(puzzle.position).items()
    }
    [best] = puzzle.play.wins
    return puzzle.rated(weights[best] / math.fsum(weights.values()))
