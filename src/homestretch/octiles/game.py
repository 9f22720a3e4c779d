"""Octiles, as the registry sees it."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

from homestretch.core.bot import choose_at_random
from homestretch.core.game import Game, ReviewThresholds
from homestretch.octiles import view
from homestretch.octiles.figures import FIGURES
from homestretch.octiles.lessons import LESSONS
from homestretch.octiles.levels import LADDER
from homestretch.octiles.options import SWITCHES, Options
from homestretch.octiles.phrases import say
from homestretch.octiles.reading import read_position
from homestretch.octiles.reasons import reasons
from homestretch.octiles.rules import TURN_LIMIT, OctilesState
from homestretch.octiles.tiles import TILES


def _start(options: Mapping[str, Any]) -> OctilesState:
    switches = {switch.name: options[switch.name] for switch in SWITCHES}
    return OctilesState.start(Options(**switches), options["stack"])


OCTILES = Game[OctilesState](
    name="octiles",
    title="Octiles",
    pitch="No dice. Lay a tile, run along the path that it makes, and get your runners across.",
    goal="Be the first to bring all your runners across the board, over paths that keep changing.",
    lessons=LESSONS,
    phrases=say,
    switches=SWITCHES,
    shuffled={"stack": TILES},
    start=_start,
    read_move=OctilesState.read,
    read_position=read_position,
    view=view,
    has_dice=False,
    has_draws=True,
    finishers=lambda state: tuple(filter(state.has_finished, range(state.players))),
    seconds_to_show=lambda state: 3.0,
    turn_limit=TURN_LIMIT,
    begins_turn=lambda state: True,
    levels=LADDER,
    bots={"random": choose_at_random},
    compiled_bots=("hard", "expert", "distance:N"),
    engine=lambda: import_module("homestretch.octiles.engine"),
    # With three or four players, a game has twice the moves, and a position takes longer.
    standards=ReviewThresholds(
        lambda state: 15_000 if state.players == 2 else 5_000, 0.04, 0.1, 0.2, reasons
    ),
    figures=FIGURES,
    encoding=lambda: import_module("homestretch.octiles.encoding"),
    puzzles=lambda: import_module("homestretch.octiles.puzzles"),
)
