"""Ludo in Numba: the rules again, a value network, a search over the dice, and training."""

from functools import cache, partial
from pathlib import Path

from homestretch.core.bot import Chooser
from homestretch.core.errors import OptionError, listing, quoted
from homestretch.ludo.engine.analysis import LEVELS, NO_SEARCH, LudoAnalyst
from homestretch.ludo.engine.measures import bench, calibration
from homestretch.ludo.engine.training import train
from homestretch.ludo.engine.weight_files import load
from homestretch.ludo.options import settled
from homestretch.ludo.rules import LudoState

__all__ = ["analyst", "bench", "calibration", "chooser", "train", "warm_up"]


@cache
def warm_up() -> None:
    """Compile, or load from the cache, the two kernels that the bots and the analyst call."""
    cold, state = LudoAnalyst(load()), LudoState.start(settled(order="seated"))
    cold.chances(state)
    cold.best_move(state.play("d6"), NO_SEARCH)


def analyst(weights: Path | None = None) -> LudoAnalyst:
    loaded = load(weights)
    # Now, so that compiling never eats into a move's time.
    warm_up()
    return LudoAnalyst(loaded)


def chooser(name: str, weights: Path | None = None) -> Chooser[LudoState]:
    if name not in LEVELS:
        raise OptionError(f"Ludo's engine has no bot {quoted(name)}: choose {listing(LEVELS)}")
    return partial(LEVELS[name], analyst(weights))
