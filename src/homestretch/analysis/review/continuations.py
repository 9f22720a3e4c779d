"""How play goes on after two moves from one position, laid out for comparing them."""

from itertools import accumulate
from typing import Any

from homestretch.core.bot import Budget
from homestretch.core.engine import Analyst, MoveValue
from homestretch.core.state import Move, State

_NO_SEARCH = Budget(work=1)
_BEYOND_A_ROUND = 4
"""Moves. The far end of a search's line is little more than a guess."""
_EXTRA_ROLLS = 2


def continuations(
    analyst: Analyst[Any], state: State, place: int, played: MoveValue, better: MoveValue
) -> list[list[Move]]:
    """Each begins with its move, and lasts at least until the mover has had another turn."""
    lines = [[each.move, *each.replies] for each in (played, better)]
    if any(state.play(line[0]).is_chance for line in lines):
        return _with_telling_rolls(analyst, state, place, [line[:1] for line in lines])
    return [_as_searched(analyst, state, line) for line in lines]


def _as_searched(analyst: Analyst[Any], start: State, line: list[Move]) -> list[Move]:
    *_, state = accumulate(line, lambda state, move: state.play(move), initial=start)
    if state.places is not None:
        return line
    while len(line) <= start.players and state.places is None and not state.is_chance:
        state = _play(state, line, analyst.value_moves(state, _NO_SEARCH)[0].move)
    return line[: start.players + _BEYOND_A_ROUND]


def _with_telling_rolls(
    analyst: Analyst[Any], start: State, place: int, lines: list[list[Move]]
) -> list[list[Move]]:
    """Both lines get the same rolls: each is the one after which they differ most."""
    states = [start.play(line[0]) for line in lines]

    def worth(state: State, roll: Move) -> float:
        if state.places is not None:
            return 0.0
        chances = analyst.chances(state.play(roll))
        return chances.places[start.turn][place - 1] if chances.places else chances.wins[start.turn]

    others_have_rolled = False
    for _ in range(start.players + _EXTRA_ROLLS):
        if not (open_ones := [state for state in states if state.is_chance]):
            break
        roller, rolls = open_ones[0].turn, open_ones[0].legal_moves()
        roll = max(rolls, key=lambda roll: worth(states[1], roll) - worth(states[0], roll))
        states = [_turn(analyst, *each, roll) for each in zip(states, lines, strict=True)]
        if others_have_rolled and roller == start.turn:
            break
        others_have_rolled |= roller != start.turn
    return lines


def _turn(analyst: Analyst[Any], state: State, line: list[Move], roll: Move) -> State:
    if state.is_chance:
        state = _play(state, line, roll)
    while state.places is None and not state.is_chance:
        state = _play(state, line, analyst.value_moves(state, _NO_SEARCH)[0].move)
    return state


def _play(state: State, line: list[Move], move: Move) -> State:
    line.append(move)
    return state.play(move)
