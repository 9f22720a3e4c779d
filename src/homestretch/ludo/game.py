"""Ludo, as the registry sees it."""

from importlib import import_module

from homestretch.core.bot import choose_at_random
from homestretch.core.game import Game, ReviewThresholds
from homestretch.ludo import bots, notation, view
from homestretch.ludo.figures import FIGURES
from homestretch.ludo.lessons import LESSONS
from homestretch.ludo.levels import LADDER
from homestretch.ludo.options import PRESETS, SWITCHES, Options
from homestretch.ludo.phrases import say
from homestretch.ludo.reading import read_position
from homestretch.ludo.reasons import reasons
from homestretch.ludo.rules import LudoState

LUDO = Game[LudoState](
    name="ludo",
    title="Ludo",
    pitch="Roll the die, race your tokens round the cross, and send the others back to the start.",
    goal=(
        "Roll the die and move one token that far, clockwise round the board and up the stretch"
        " of your colour to the centre."
    ),
    lessons=LESSONS,
    phrases=say,
    switches=SWITCHES,
    presets=PRESETS,
    start=lambda options: LudoState.start(Options(**options)),
    read_move=lambda state, text: notation.parse(text),
    read_position=read_position,
    view=view,
    has_dice=True,
    has_draws=False,
    finishers=lambda state: state.finished,
    seconds_to_show=lambda state: 1.2,
    turn_limit=10_000,
    begins_turn=lambda state: state.is_chance,
    levels=LADDER,
    bots={"random": choose_at_random, "four-rules": bots.four_rules},
    compiled_bots=("hard", "expert"),
    engine=lambda: import_module("homestretch.ludo.engine"),
    standards=ReviewThresholds(lambda state: 8_000, 0.005, 0.015, 0.04, reasons),
    figures=FIGURES,
    encoding=lambda: import_module("homestretch.ludo.encoding"),
    puzzles=lambda: import_module("homestretch.ludo.puzzles"),
)
