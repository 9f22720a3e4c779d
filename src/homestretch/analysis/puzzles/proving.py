"""Working a puzzle out in full: its solution, the defence, the refutations and its difficulty."""

import math
from dataclasses import replace
from typing import Any

from homestretch.analysis.puzzles import rollouts
from homestretch.analysis.puzzles.puzzle import Puzzle, PuzzleError, Turn, forced_wins_of
from homestretch.core.errors import HomestretchError, listing
from homestretch.core.puzzle import MOST_TURNS, ForcedWins
from homestretch.core.state import Move, State


def worked_out(puzzle: Puzzle, *, refute: bool = True) -> Puzzle:
    """With its play and rating found afresh. Raises `PuzzleError` if it is no puzzle."""
    state = puzzle.position
    if state.players != 2:
        raise PuzzleError(f"it has {state.players} players, and a puzzle has 2")
    analysis = _Analysis(forced_wins_of(puzzle.rules), state.turn, refute)
    analysis.check_first_move(state, puzzle.turns)
    play = analysis.turn(state, puzzle.turns)
    return replace(puzzle, play=play).rated(analysis.beginners_chance(state, play))


def is_given_away(puzzle: Puzzle) -> bool:
    """Whether the board's own help leads to the first move."""
    state, [first] = puzzle.position, puzzle.play.wins
    return forced_wins_of(puzzle.rules).is_given_away(state, puzzle.rules.read_move(state, first))


def fault(puzzle: Puzzle) -> str | None:
    """What is untrue of a puzzle, if anything is."""
    try:
        if puzzle.rules.has_dice:
            return rollouts.fault(puzzle)
        truth = worked_out(puzzle)
    except HomestretchError as error:
        return str(error)
    if truth.play != puzzle.play:
        return "its answers to the solver's moves are not the prover's"
    return puzzle.fault_in_rating(truth)


class _Analysis:
    def __init__(self, puzzles: ForcedWins[Any], solver: int, refute: bool) -> None:
        self._forcing = puzzles.prover().forcing
        self._allure = puzzles.allure
        self._beginner = puzzles.beginner
        self._solver = solver
        self._refute = refute

    def check_first_move(self, state: State, turns: int) -> None:
        lengths = self._forcing(state, self._solver, turns - 1)
        if not lengths:
            raise PuzzleError(f"no move forces a win in {turns}")
        soonest = min(lengths, key=lengths.__getitem__)
        if lengths[soonest] + 1 < turns:
            raise PuzzleError(f"{soonest} wins in {lengths[soonest] + 1}, sooner than {turns}")
        if len(lengths) > 1:
            raise PuzzleError(f"it has more than one solution: {listing(lengths, 'and')}")

    def turn(self, state: State, turns: int) -> Turn:
        lengths = self._forcing(state, self._solver, turns - 1)
        turn = Turn({})
        for move in state.legal_moves():
            if move in lengths:
                turn.wins[str(move)] = self._defended(state.play(move), turns - 1)
            elif self._refute and (reply := self._refutation(state.play(move), turns - 1)):
                turn.refuted[str(move)] = str(reply)
        return turn

    def beginners_chance(self, state: State, turn: Turn) -> float:
        """Of playing it through at the first try. Nobody misses a move that wins at once."""
        if None in turn.wins.values():
            return 1.0
        weights = {str(move): weight for move, weight in self._beginner(state).items()}
        solving = 0.0
        for move, sequel in turn.wins.items():
            assert sequel is not None
            later = self.beginners_chance(state.play(move).play(sequel[0]), sequel[1])
            solving += weights[move] * later
        return solving / math.fsum(weights.values())

    def _defended(self, state: State, turns: int) -> tuple[str, Turn] | None:
        """The reply that holds out longest, and then leaves the solver the fewest ways to win."""
        if state.places is not None:
            return None
        lengths = self._forcing(state, self._solver, turns)
        longest = max(lengths.values())

        def weakness(reply: Move) -> tuple[int, float]:
            ways = self._forcing(state.play(reply), self._solver, turns - 1)
            return len(ways), -self._allure(state, reply)

        reply = min(
            (each for each in state.legal_moves() if lengths[each] == longest), key=weakness
        )
        return str(reply), self.turn(state.play(reply), turns)

    def _refutation(self, state: State, turns: int) -> Move | None:
        """The reply that wins soonest, or else puts the solver's win off longest.

        When the solver has no turn left, only a reply that wins at once is worth showing.
        """
        if state.places is not None:
            return None
        winning = self._forcing(state, state.turn, min(turns, 1))
        if not (turns or winning):
            return None
        # A reply that forces a win leaves the solver none.
        losing = {} if winning else self._forcing(state, self._solver, MOST_TURNS - 1)

        def weakness(reply: Move) -> tuple[float, float]:
            return winning.get(reply, math.inf), -losing.get(reply, math.inf)

        weaknesses = {reply: weakness(reply) for reply in state.legal_moves()}
        least = min(weaknesses.values())
        best = [reply for reply, own in weaknesses.items() if own == least]
        return max(best, key=lambda reply: self._allure(state, reply))
