"""Octiles' ten levels. `benchmarks/levels.py` measures them."""

from dataclasses import replace
from random import Random

from homestretch.core.bot import Budget, Chooser
from homestretch.core.levels import Level, happens
from homestretch.core.state import Move
from homestretch.octiles import bots
from homestretch.octiles.rules import OctilesState

_Engine = Chooser[OctilesState]


def follows(sight: float, state: OctilesState, rng: Random, budget: Budget) -> Move:
    """Goes forward by a run that it notices. With less sight, it loses track of long paths."""
    return bots.far_forward(state, rng, bots.noticed(state, rng, sight))


def glances(attention: float, state: OctilesState, rng: Random, budget: Budget) -> Move:
    """Notices this share of its runs, long or short, and goes forward by one of them."""
    runs = state.legal_runs()
    return bots.far_forward(state, rng, [run for run in runs if rng.random() < attention] or runs)


def sees_replies(sight: float, state: OctilesState, rng: Random, budget: Budget) -> Move:
    """Tries the runs that it notices against the next player's best reply."""
    return bots.medium(state, rng, budget, bots.noticed(state, rng, sight))


def plans(foresight: float, state: OctilesState, rng: Random, budget: Budget) -> Move:
    """Also counts this share of what its own next run would gain."""
    return bots.medium(state, rng, budget, foresight=foresight)


def judges(share: float, engine: _Engine, state: OctilesState, rng: Random, budget: Budget) -> Move:
    """Asks the engine on this share of its turns, and on the others only sees the reply."""
    return (engine if happens(share, rng) else bots.medium)(state, rng, budget)


def searches(
    work: float, engine: _Engine, state: OctilesState, rng: Random, budget: Budget
) -> Move:
    """Looks at so many positions. A budget can make that fewer, but never more."""
    most = round(work)
    return engine(state, rng, replace(budget, work=min(budget.work or most, most)))


LADDER = (
    Level(follows, 0.35),
    Level(glances, 0.5, name="easy"),
    Level(sees_replies, 0.66),
    Level(sees_replies, 1.0, name="medium"),
    Level(plans, 0.35),
    Level(judges, 0.62, "hard"),
    Level(judges, 1.0, "hard", name="hard"),
    Level(searches, 36, "expert"),
    Level(searches, 140, "expert"),
    Level(judges, 1.0, "expert", name="expert"),
)
