"""Ludo puzzles. This module is a `BestMoves`; docs/puzzles.md is the guide."""

from importlib import import_module
from pathlib import Path
from random import Random

from homestretch.core.bot import Budget
from homestretch.core.puzzle import Hint, Roller
from homestretch.core.remarks import Remark
from homestretch.core.state import Move
from homestretch.ludo import bots, layout, movement
from homestretch.ludo.board import GATE, HOME, YARD
from homestretch.ludo.notation import Advance
from homestretch.ludo.rules import LudoState

_ = str
"""Marks a sentence for translation."""

_CAPTURES = Remark("natural-capture", _("a capture is tempting, but here it costs too much"), {})
_HOME = Remark("natural-home", _("getting home is tempting, but here it can wait"), {})
_COMES_OUT = Remark("natural-out", _("coming out is tempting, but the roll has a better use"), {})
_FOUR_RULES = Remark(
    "natural-rules",
    _("the rule of thumb, to keep out of reach and push the leader, fails here"),
    {},
)
_NOT_THIS = Remark("hint-not-this", _("the ringed token is not the one to move"), {})

# What draws a beginner to a move. Each adds to a weight of 1.
_NATURAL = 3.0
_WELL_JUDGED = 3.0
_TO_SAFETY = 1.0


def shipped() -> Path:
    return Path(__file__).with_name("shipped.jsonl")


def roller() -> Roller[LudoState]:
    return import_module("homestretch.ludo.puzzles.rollouts")


def natural(state: LudoState) -> dict[Move, Remark]:
    moves, found = _advances(state), dict[Move, Remark]()
    for move in moves:
        if movement.victims(state.options, state.tokens, state.turn, move.end):
            found[move] = _CAPTURES
    found |= {move: _COMES_OUT for move in moves if move.start == YARD and move not in found}
    found |= {move: _HOME for move in moves if move.end == HOME}
    found.setdefault(bots.four_rules(state, Random(0), Budget()), _FOUR_RULES)
    return found


def beginner(state: LudoState) -> dict[Move, float]:
    """Drawn to natural moves, to safety, and to what `medium` finds by weighing the risks."""
    tempting, judged = natural(state), bots.medium(state, Random(0), Budget())
    return {
        move: 1
        + _NATURAL * (move in tempting)
        + _WELL_JUDGED * (move == judged)
        + _TO_SAFETY * (move.end in state.options.starred or move.start < GATE <= move.end)
        for move in _advances(state)
    }


def hints(state: LudoState, move: Advance) -> list[Hint]:
    """Rules out the most tempting of the other moves."""
    weights = beginner(state)
    wrong = max((each for each in _advances(state) if each != move), key=weights.__getitem__)
    return [Hint(_NOT_THIS, layout.way(state.options.arms, state.tokens, state.turn, wrong)[0])]


def _advances(state: LudoState) -> tuple[Advance, ...]:
    return state.advances(state.die) if state.die else ()
