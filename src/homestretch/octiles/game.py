"""Octiles, as the registry sees it."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

from homestretch.core.bot import choose_at_random
from homestretch.core.game import Game
from homestretch.octiles import bots
from homestretch.octiles.options import SWITCHES, Options
from homestretch.octiles.rules import OctilesState
from homestretch.octiles.tiles import TILES


def _start(options: Mapping[str, Any]) -> OctilesState:
    switches = {switch.name: options[switch.name] for switch in SWITCHES}
    return OctilesState.start(Options(**switches), options["stack"])


OCTILES = Game[OctilesState](
    name="octiles",
    title="Octiles",
    switches=SWITCHES,
    shuffled={"stack": TILES},
    start=_start,
    turn_limit=1_000,
    begins_turn=lambda state: True,
    bots={"random": choose_at_random, "easy": bots.easy, "medium": bots.medium},
    compiled_bots=("hard", "expert", "distance:N"),
    engine=lambda: import_module("homestretch.octiles.engine"),
)
