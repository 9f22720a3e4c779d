"""Octiles puzzles. This module is a `ForcedWins`; docs/puzzles.md is the guide."""

from importlib import import_module
from pathlib import Path

from homestretch.core.puzzle import Hint, Prover
from homestretch.core.remarks import Remark
from homestretch.core.state import Move
from homestretch.octiles import layout
from homestretch.octiles.board import STOPS, grid
from homestretch.octiles.notation import PASS, Pass, Run
from homestretch.octiles.rules import OctilesState

# What catches a beginner's eye. Each multiplies a move's weight.
_A_COLUMN_FORWARD = 2.0
_FINISHING = 2.0
_A_FURTHER_TILE = 0.5
_PASSING = 0.25
_TILES_THAT_COUNT = 8
_KEEPS_THE_FIRST_WAY = 0.5

FEWEST_LIT = 4
"""With fewer ends to tap, over all runners, trying them is no puzzle."""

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


def beginner(state: OctilesState) -> dict[Move, float]:
    """Taps a runner and an end by allure, and then keeps the picker's way there or tries any."""
    weights: dict[Move, float] = {PASS: _PASSING} if PASS in state.legal_moves() else {}
    for ways in _lit(state):
        weight = allure(state, ways[0])
        weights |= dict.fromkeys(ways, weight * (1 - _KEEPS_THE_FIRST_WAY) / len(ways))
        weights[ways[0]] += weight * _KEEPS_THE_FIRST_WAY
    return weights


def is_given_away(state: OctilesState, move: Run | Pass) -> bool:
    """Whether the picker supplies the move's space and turn, for an end that picks itself.

    A lit finishing circle picks itself, and so does any end among too few. Of the ways to an end,
    the picker shows one that crosses the fewest tiles, and here each of those counts.
    """
    lit = _lit(state)
    if isinstance(move, Pass):
        return len(lit) < FEWEST_LIT
    routes = state.routes(state.turn, state.stack[0])
    first = next(ways[0] for ways in lit if move in ways)
    is_supplied = len(routes[move]) == len(routes[first])
    return is_supplied and (move.end not in STOPS or len(lit) < FEWEST_LIT)


def _lit(state: OctilesState) -> list[list[Run]]:
    """For each runner and each end that lights up for it, the ways there in the picker's order."""
    routes = state.routes(state.turn, state.stack[0])
    ways: dict[tuple[str, str], list[Run]] = {}
    for run in sorted(state.legal_runs(), key=lambda run: len(routes[run])):
        ways.setdefault((run.start, run.end), []).append(run)
    return list(ways.values())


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
