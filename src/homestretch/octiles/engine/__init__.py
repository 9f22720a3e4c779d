"""The compiled Octiles engine. This module is an `Engine`; docs/octiles-engine.md is the guide."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random

from homestretch.core.bot import Budget, Chooser
from homestretch.core.engine import Analyst, Figure
from homestretch.core.errors import OptionError, quoted
from homestretch.octiles.engine import bots, measures
from homestretch.octiles.engine.analysis import OctilesAnalyst
from homestretch.octiles.engine.measures import calibration as calibration
from homestretch.octiles.engine.training import train as train
from homestretch.octiles.engine.weights import load
from homestretch.octiles.options import Options
from homestretch.octiles.rules import OctilesState
from homestretch.octiles.tiles import TILES

_LEVELS = {"hard": bots.hard, "expert": bots.expert}


@cache
def warm_up() -> None:
    networks, little = load(), Budget(work=1)
    for players in (2, 4):
        state = OctilesState.start(Options(players, "none", 5), TILES)
        bots.expert(networks)(state, Random(0), little)
        for turns in (1, 2) if players == 2 else (1,):
            bots.Distance(turns)(state, Random(0), little)
        OctilesAnalyst(networks).value_moves(state, little)


def analyst(weights: Path | None = None) -> Analyst[OctilesState]:
    networks = load(weights, calibrated=True)
    warm_up()
    return OctilesAnalyst(networks)


def chooser(name: str, weights: Path | None = None) -> Chooser[OctilesState]:
    made: Chooser[OctilesState]
    if name in _LEVELS:
        made = _LEVELS[name](load(weights))
    elif turns := re.fullmatch("distance:([1-9][0-9]?)", name):
        made = bots.Distance(int(turns[1]))
    else:
        raise OptionError(
            f"the engine has no bot {quoted(name)}: choose hard, expert or distance:N"
        )
    # Compiling comes first, so that it is never taken from the time for a move.
    warm_up()
    return made


def bench(seconds: float) -> Sequence[Figure]:
    warm_up()
    return measures.bench(load(), seconds)
