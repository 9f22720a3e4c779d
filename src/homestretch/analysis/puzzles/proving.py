"""Working a puzzle out in full: its solution, the defence, the refutations and its difficulty."""

import math
from dataclasses import replace
from typing import Any

from homestretch import games
from homestretch.analysis.puzzles.puzzle import Puzzle, PuzzleError, Turn, puzzles_of
from homestretch.core.errors import HomestretchError, listing
from homestretch.core.puzzle import MOST_TURNS, Puzzles
from homestretch.core.state import Move, State


def worked_out(puzzle: Puzzle, *, refute: bool = True) -> Puzzle:
    """With its play and difficulty found afresh. Raises `PuzzleError` if it is no puzzle."""
    state = puzzle.position
    if state.players != 2:
        raise PuzzleError(f"it has {state.players} players, and a puzzle has 2")
    analysis = _Analysis(puzzles_of(games.find(puzzle.game)), state.turn, refute)
    analysis.check_first_move(state, puzzle.turns)
    play = analysis.turn(state, puzzle.turns)
    difficulty = round(math.log2(1 / analysis.beginners_chance(state, play)), 1)
    return replace(puzzle, play=play, difficulty=difficulty)


def fault(puzzle: Puzzle) -> str | None:
    """What is untrue of a puzzle, if anything is."""
    try:
        truth = worked_out(puzzle)
    except HomestretchError as error:
        return str(error)
    if truth.play != puzzle.play:
        return "its answers to the solver's moves are not the prover's"
    if truth.difficulty != puzzle.difficulty:
        return f"its difficulty is {truth.difficulty}, not {puzzle.difficulty}"
    return None


class _Analysis:
    def __init__(self, puzzles: Puzzles[Any], solver: int, refute: bool) -> None:
        self._forcing = puzzles.prover().forcing
        self._allure = puzzles.allure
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
        """Of playing it through at the first try, picking each move by its allure alone."""
        weights = {str(move): self._allure(state, move) for move in state.legal_moves()}
        solving = 0.0
        for move, sequel in turn.wins.items():
            later = 1.0
            if sequel:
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
        losing = self._forcing(state, self._solver, MOST_TURNS - 1)

        def weakness(reply: Move) -> tuple[float, float]:
            return winning.get(reply, math.inf), -losing.get(reply, math.inf)

        least = min(map(weakness, state.legal_moves()))
        best = [reply for reply in state.legal_moves() if weakness(reply) == least]
        return max(best, key=lambda reply: self._allure(state, reply))
