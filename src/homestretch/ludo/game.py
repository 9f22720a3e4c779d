"""Ludo, as the registry sees it."""

from importlib import import_module

from homestretch.core.bot import choose_at_random
from homestretch.core.game import Game
from homestretch.ludo import bots
from homestretch.ludo.options import PRESETS, SWITCHES, Options
from homestretch.ludo.rules import LudoState

LUDO = Game[LudoState](
    name="ludo",
    title="Ludo",
    switches=SWITCHES,
    presets=PRESETS,
    start=lambda options: LudoState.start(Options(**options)),
    turn_limit=10_000,
    begins_turn=lambda state: state.is_chance,
    bots={
        "random": choose_at_random,
        "four-rules": bots.four_rules,
        "easy": bots.easy,
        "medium": bots.medium,
    },
    compiled_bots=("hard", "expert"),
    engine=lambda: import_module("homestretch.ludo.engine"),
)
