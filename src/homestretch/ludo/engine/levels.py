"""The two levels that play by the network."""

from random import Random

from homestretch.core.bot import Budget
from homestretch.core.engine import MoveValue
from homestretch.core.state import Move
from homestretch.ludo.engine.analysis import NO_SEARCH, LudoAnalyst
from homestretch.ludo.rules import LudoState

_MISJUDGEMENT = 0.006
"""The spread of `hard`'s error about a move's worth, in an even game between two."""

_CLEARLY_WORSE = 0.02
"""So far behind the best, a move almost never catches up in a deeper search."""


def hard(analyst: LudoAnalyst, state: LudoState, rng: Random, budget: Budget) -> Move:
    """Never searches, and mixes up moves that are close. Clear choices it gets right."""

    def impression(value: MoveValue) -> float:
        # Moves differ less as a game gets decided, and so must the error.
        openness = 4 * value.worth * (1 - value.worth)
        return value.worth + rng.gauss(0, _MISJUDGEMENT * openness)

    return max(analyst.value_moves(state, NO_SEARCH), key=impression).move


def expert(analyst: LudoAnalyst, state: LudoState, rng: Random, budget: Budget) -> Move:
    """Searches as far as the budget allows, or until one move stands out."""
    return analyst.value_moves(state, budget, _CLEARLY_WORSE)[0].move


LEVELS = {"hard": hard, "expert": expert}
