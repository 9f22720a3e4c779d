"""From positions and moves to numbers, and back."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Self, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from homestretch import games
from homestretch.core.errors import HomestretchError, IllegalMove, OptionError, listing, quoted
from homestretch.core.remarks import GAME_OVER
from homestretch.core.state import Move, State

Observation = NDArray[np.int8]
Mask = NDArray[np.bool_]
Policy = Callable[[Observation, Mask], SupportsIndex]

_MOST_LISTED = 8


class ActionError(HomestretchError, ValueError):
    """An action that is no action number, or that the mask rules out."""


class Encoder:
    """One game as numbers. They mean the same under all of its options."""

    def __init__(self, game: str) -> None:
        self._game = games.find(game)
        if self._game.encoding is None:
            raise OptionError(f"{self._game.title} has no environments")
        self._encoding = self._game.encoding()
        self.actions = self._encoding.ACTIONS
        """How many action numbers there are. The last is the pass."""
        fields = self._encoding.FIELDS.values()
        self.size = max(field.stop for field in fields)
        """The length of an observation."""

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (self._game.name,)

    def observe(self, state: State, seat: int | None = None) -> Observation:
        """The position from a seat's side: the mover's, unless another is given."""
        self._check(state)
        seat = state.turn if seat is None else whole("seat", seat, 0, state.players - 1)
        return self._encoding.observe(state, seat)

    def split(self, observations: Observation) -> dict[str, Observation]:
        """Views of the parts of one observation or many, by name, each in its own shape."""
        observations = np.asarray(observations)
        if observations.shape[-1:] != (self.size,):
            raise OptionError(
                f"an observation of {self._game.title} has {self.size} numbers, which an array of"
                f" shape {observations.shape} does not hold"
            )
        return {name: field.of(observations) for name, field in self._encoding.FIELDS.items()}

    def highest(self) -> Observation:
        """The most that each number of an observation can be."""
        fields = self._encoding.FIELDS.values()
        return np.concatenate([np.full(f.stop - f.start, f.most, np.int8) for f in fields])

    def moves(self, state: State) -> dict[int, Move]:
        """The mover's legal moves by number; none where a die is to be rolled."""
        self._check(state)
        return self._encoding.actions(state)

    def mask(self, state: State) -> Mask:
        """Which actions are legal. Where there is no move to choose, only the pass is."""
        return self.mask_of(self.moves(state))

    def mask_of(self, moves: Mapping[int, Move]) -> Mask:
        mask = np.zeros(self.actions, np.bool_)
        mask[list(moves) or -1] = True
        return mask

    def move(self, state: State, action: SupportsIndex) -> Move:
        """The move of a legal action. Its `str` is its notation."""
        number, moves = self.number(action), self.moves(state)
        if number not in moves:
            raise ActionError(refusal(number, moves))
        return moves[number]

    def action(self, state: State, move: Move | str) -> int:
        """The number of a legal move, or of its notation."""
        moves = self.moves(state)
        wanted = self._game.read_move(state, str(move))
        for number, each in moves.items():
            if each == wanted:
                return number
        # If the rules bar the move, they say why.
        state.play(wanted)
        raise ActionError(f"{wanted} is a roll, and rolls have no action number")

    def number(self, action: Any) -> int:
        """An action as an `int`, if it is one of the game's at all."""
        if is_whole(action) and 0 <= operator.index(action) < self.actions:
            return operator.index(action)
        raise ActionError(
            f"{quoted(action)} is not an action: give a whole number from 0 to {self.actions - 1}"
        )

    def _check(self, state: State) -> None:
        if getattr(state, "game", None) != self._game.name:
            raise OptionError(f"{quoted(state)} is not a position of {self._game.title}")


@dataclass(frozen=True)
class PolicyBot:
    policy: Policy

    def __post_init__(self) -> None:
        if not callable(self.policy):
            raise OptionError(
                f"{quoted(self.policy)} is not a policy: give a function of (observation, mask)"
            )

    def choose(self, state: State) -> Move:
        if state.places is not None:
            raise IllegalMove(GAME_OVER)
        if state.is_chance:
            raise ActionError("a die is to be rolled, and a policy only chooses moves")
        encoder = Encoder(state.game)
        moves = encoder.moves(state)
        # Environments play forced moves unasked, so a policy may never have met one.
        if len(moves) == 1:
            return next(iter(moves.values()))
        number = encoder.number(self.policy(encoder.observe(state), encoder.mask_of(moves)))
        if number not in moves:
            raise ActionError(refusal(number, moves))
        return moves[number]


def refusal(action: int, moves: Mapping[int, Move]) -> str:
    """Why an action cannot be played, with some that can."""
    legal = [f"{number} ({moves[number]})" for number in sorted(moves)]
    if not legal:
        return f"action {action} is not legal: there is no move to choose, so only the pass is left"
    if len(legal) > _MOST_LISTED:
        legal[_MOST_LISTED - 1 :] = [f"one of {len(legal) - _MOST_LISTED + 1} more"]
    return f"action {action} is not legal here: the mask allows {listing(legal)}"


def is_whole(value: Any) -> bool:
    """Any library's integers count, and no library's truth values."""
    try:
        operator.index(value)
    except TypeError:
        return False
    return not isinstance(value, bool)


def whole(name: str, value: Any, least: int, most: int | None = None) -> int:
    """An option that is a whole number within bounds."""
    if is_whole(value) and least <= value and (most is None or value <= most):
        return operator.index(value)
    bounds = f", {least} or more" if most is None else f" from {least} to {most:,}"
    raise OptionError(f"{name} cannot be {quoted(value)}: give a whole number{bounds}")
