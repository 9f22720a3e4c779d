"""Ludo's ten levels. `benchmarks/levels.py` measures them."""

from random import Random

from homestretch.core.bot import Budget, Chooser
from homestretch.core.levels import Level, happens
from homestretch.core.state import Move
from homestretch.ludo import bots
from homestretch.ludo.rules import LudoState


def sees_captures(share: float, state: LudoState, rng: Random, budget: Budget) -> Move:
    """Looks for a capture on this share of its turns, and never for danger."""
    return bots.easy(state, rng, budget, sees_captures=happens(share, rng))


def sees_danger(share: float, state: LudoState, rng: Random, budget: Budget) -> Move:
    """Weighs the danger on this share of its turns."""
    return (bots.medium if happens(share, rng) else bots.easy)(state, rng, budget)


def judges(
    share: float, engine: Chooser[LudoState], state: LudoState, rng: Random, budget: Budget
) -> Move:
    """Asks the engine on this share of its turns, and on the others only weighs the danger."""
    return (engine if happens(share, rng) else bots.medium)(state, rng, budget)


LADDER = (
    Level(sees_captures, 0.25),
    Level(sees_captures, 1.0, name="easy"),
    Level(sees_danger, 0.17),
    Level(sees_danger, 0.33),
    Level(sees_danger, 0.5),
    Level(sees_danger, 0.67),
    Level(sees_danger, 0.83),
    Level(sees_danger, 1.0, name="medium"),
    Level(judges, 0.85, "hard", name="hard"),
    Level(judges, 1.0, "expert", name="expert"),
)
