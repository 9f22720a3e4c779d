"""Every move of a position, with its chances and the play that is expected to follow."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

from homestretch import games
from homestretch.analysis.review.judge import open_place
from homestretch.core.bot import Budget
from homestretch.core.engine import Analyst, Chances, LineAnalyst, MoveValue
from homestretch.core.game import Game
from homestretch.core.state import Move, State

_LONG_LINES = 6
"""So many of the best lines are played on beyond what the search saw."""
_LENGTH, _LENGTH_WITH_ROLLS = 4, 12
_IDLE_ROLLS = 4
"""So many rolls in a row with no move end a line, as more of them would show nothing."""
_SEARCH_SHARE, _SHARE_WITH_LINES = 0.65, 0.9
"""Of the time to think."""
_NO_SEARCH = Budget(work=1)


@dataclass(frozen=True, slots=True)
class Candidate:
    move: Move
    chances: tuple[float, ...]
    """Each seat's chance of winning after the move."""
    line: tuple[Move, ...]
    """The moves expected, this one first. Each later roll is the one nearest to average luck."""


def analyse(
    state: State, *, think: float | None = None, work: int | None = None
) -> list[Candidate]:
    """Every legal move, the best first. Where a die is to be rolled, these are the rolls.

    `think` and `work` are as for a bot. With neither, the search is as deep as a review's.
    """
    return [
        Candidate(each.move, tuple(map(float, each.chances.wins)), (each.move, *each.replies))
        for each in with_lines(state, Budget.checked(think, work))
    ]


def with_lines(state: State, budget: Budget) -> list[MoveValue]:
    """What `analyse` finds, with each move's worth to the mover too."""
    game, think = games.find(state.game), budget.think
    if state.places is not None:
        return []
    if budget == Budget():
        budget = Budget(work=game.standards.work(state))
    analyst = game.engine().analyst()
    deadline = time.perf_counter() + _SHARE_WITH_LINES * (think or math.inf)
    budget = replace(budget, think=think and _SEARCH_SHARE * think)
    values: Sequence[MoveValue]
    if state.is_chance:
        values = _value_rolls(game, analyst, state, budget)
    else:
        values = _value_moves(analyst, state, budget)
    lines = [(value.move, *value.replies) for value in values]
    for at, line in enumerate(lines[:_LONG_LINES]):
        lines[at] = _played_on(game, analyst, state, line, deadline)
    return [replace(value, replies=line[1:]) for value, line in zip(values, lines, strict=True)]


def _value_moves(analyst: Analyst[Any], state: State, budget: Budget) -> Sequence[MoveValue]:
    if isinstance(analyst, LineAnalyst):
        return analyst.value_lines(state, budget)
    return analyst.value_moves(state, budget)


def _value_rolls(
    game: Game[Any], analyst: Analyst[Any], state: State, budget: Budget
) -> list[MoveValue]:
    """Each roll is worth as much as the best move that it allows."""
    rolls, values = state.legal_moves(), []
    share = Budget(
        budget.think and budget.think / len(rolls), budget.work and -(-budget.work // len(rolls))
    )
    for roll in rolls:
        after = state.play(roll)
        if after.is_chance or after.places is not None:
            chances, replies = analyst.chances(after), []
        else:
            best = _value_moves(analyst, after, share)[0]
            chances, replies = best.chances, [best.move, *best.replies]
        values.append(MoveValue(roll, _worth(game, state, chances), chances, tuple(replies)))
    return sorted(values, key=lambda value: -value.worth)


def _played_on(
    game: Game[Any], analyst: Analyst[Any], state: State, line: tuple[Move, ...], deadline: float
) -> tuple[Move, ...]:
    if time.perf_counter() >= deadline:
        return line
    rolls = 0
    for move in line:
        state, rolls = state.play(move), (rolls + 1) * state.is_chance
    length = _LENGTH_WITH_ROLLS if game.has_dice else _LENGTH
    while state.places is None and time.perf_counter() < deadline:
        # A line never ends on a roll that waits for its move.
        if (len(line) >= length or rolls >= _IDLE_ROLLS) and game.begins_turn(state):
            break
        if state.is_chance:
            move = _ordinary_roll(game, analyst, state)
        else:
            move = analyst.value_moves(state, _NO_SEARCH)[0].move
        state, line, rolls = state.play(move), (*line, move), (rolls + 1) * state.is_chance
    return line


def _ordinary_roll(game: Game[Any], analyst: Analyst[Any], state: State) -> Move:
    rolls = state.legal_moves()
    worths = {roll: _worth(game, state, analyst.chances(state.play(roll))) for roll in rolls}
    mean = fmean(worths.values())
    return min(rolls, key=lambda roll: abs(worths[roll] - mean))


def _worth(game: Game[Any], state: State, chances: Chances) -> float:
    """The chance of the best place that is still open to the seat in turn."""
    if chances.places is None:
        return chances.wins[state.turn]
    return chances.places[state.turn][open_place(game, state) - 1]
