"""Octiles puzzles. This module is a `Puzzles`; docs/puzzles.md is the guide."""

from importlib import import_module
from pathlib import Path

from homestretch.core.puzzle import Hint, Prover
from homestretch.core.remarks import Remark
from homestretch.octiles import layout
from homestretch.octiles.board import STOPS, grid
from homestretch.octiles.notation import Pass, Run
from homestretch.octiles.rules import OctilesState

# What catches a beginner's eye. Each multiplies a move's weight.
_A_COLUMN_FORWARD = 2.0
_FINISHING = 2.0
_A_FURTHER_TILE = 0.5
_PASSING = 0.25
_TILES_THAT_COUNT = 8

_ = str
"""Marks a sentence for translation."""


def shipped() -> Path:
    return Path(__file__).with_name("shipped.jsonl")


def prover() -> Prover[OctilesState]:
    return import_module("homestretch.octiles.puzzles.search")


def allure(state: OctilesState, move: Run | Pass) -> float:
    """A run tempts the more for going forward or finishing, and the less for being hard to see."""
    if isinstance(move, Pass):
        return _PASSING
    eastward = grid(move.end)[0] - grid(move.start)[0]
    forward = eastward if state.turn == 0 else -eastward
    crossed = min(len(state.routes(state.turn, state.stack[0])[move]), _TILES_THAT_COUNT)
    weight = _A_COLUMN_FORWARD**forward * _A_FURTHER_TILE ** (crossed - 1)
    return weight if move.end in STOPS else weight * _FINISHING


def hints(state: OctilesState, move: Run | Pass) -> list[Hint]:
    if isinstance(move, Pass):
        return [Hint(Remark("hint-pass", _("think about who gets this tile if you leave it"), {}))]
    runner = Remark("hint-runner", _("move the runner on {spot}"), {"spot": move.start})
    space = Remark("hint-space", _("lay the tile on {space}"), {"space": move.space})
    finish_circles = state.options.finish_circles[state.turn]
    is_last = sum(spot not in finish_circles for spot in state.runners[state.turn]) == 1
    both = [
        Hint(runner, layout.spot_centre(move.start)),
        Hint(space, layout.space_centre(move.space)),
    ]
    return both[1:] if is_last else both
