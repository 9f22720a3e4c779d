"""What the environments share: their options, checked, their rewards and their pictures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from io import BytesIO
from typing import Any, Self, TypeVar

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from homestretch import games
from homestretch.core.errors import OptionError, listing, quoted
from homestretch.core.extras import needs
from homestretch.core.game import Game
from homestretch.core.state import State
from homestretch.lab.envs.encoders import Encoder, is_whole, whole

T = TypeVar("T")

_MODES = ("ansi", "human", "rgb_array")
_PAINTERS = ("resvg_py", "PIL")
_SHARED = ("seed", "turn_limit", "ask_forced", "render_mode")
_LONGEST = 10**12


@dataclass(frozen=True, slots=True)
class Settings:
    name: str
    options: Mapping[str, Any]
    """The game's own, with a shuffle only if one was given."""
    first: State
    seed: int | None
    turn_limit: int
    fewest: int
    """A learner is asked only where there are at least so many legal moves."""
    render_mode: str | None

    @classmethod
    def read(cls, name: str, given: Mapping[str, Any], own: Sequence[str] = ()) -> Self:
        """`own` names the options that the environment has already taken."""
        game = games.find(name)
        known = [each.name for each in game.switches] + ["preset"] * bool(game.presets)
        known += [*game.shuffled, *_SHARED, *own]
        for option in given.keys() - set(known):
            raise OptionError(
                f"this {game.title} environment has no option {quoted(option)}:"
                f" it has {listing(known, 'and')}"
            )
        options: dict[str, Any] = game.settle(given)
        for shuffle in game.shuffled:
            if (order := given.get(shuffle)) is not None:
                options[shuffle] = tuple(order) if np.iterable(order) else order
        limit, mode = given.get("turn_limit"), given.get("render_mode")
        mode = None if mode is None else one_of("render_mode", mode, _MODES)
        if mode == "rgb_array":
            with needs("rl", "render_mode rgb_array"):
                for module in _PAINTERS:
                    import_module(module)
        return cls(
            game.name,
            options,
            game.new({**game.shuffled, **options}),
            checked_seed(given.get("seed")),
            game.turn_limit if limit is None else whole("turn_limit", limit, 1, _LONGEST),
            1 if one_of("ask_forced", given.get("ask_forced", False), (False, True)) else 2,
            mode,
        )

    @property
    def game(self) -> Game[Any]:
        return games.find(self.name)

    @property
    def metadata(self) -> dict[str, Any]:
        return {"name": f"homestretch_{self.name}_v0", "render_modes": [*_MODES], "render_fps": 2}

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Box(0, Encoder(self.name).highest(), dtype=np.int8)

    def render(self, state: State) -> str | NDArray[np.uint8] | None:
        if self.render_mode == "ansi":
            return str(state)
        if self.render_mode == "rgb_array":
            svg = self.game.view.picture(state, state.colours)
            png = import_module("resvg_py").svg_to_bytes(svg, background="white")
            return np.array(import_module("PIL.Image").open(BytesIO(png)).convert("RGB"))
        if self.render_mode == "human":
            print(state, end="\n\n")
        return None

    def seat(self, given: Any) -> int | None:
        """The learner's seat, or None for a new draw in each game."""
        seats = range(self.first.players)
        if is_whole(given) and given in seats:
            return int(given)
        if isinstance(given, str) and given == "random":
            return None
        raise OptionError(f"seat cannot be {quoted(given)}: choose {listing([*seats, 'random'])}")

    def opponents(self, given: Any) -> list[Any]:
        """One for each other seat, clockwise from the learner's."""
        others = self.first.players - 1
        if not isinstance(given, list | tuple):
            return [given] * others
        if len(given) != others:
            raise OptionError(
                f"opponent lists {len(given)}: give one bot, or a list of {others},"
                " one for each other seat"
            )
        return list(given)


def one_of(name: str, value: Any, allowed: Sequence[T]) -> T:
    for each in allowed:
        if isinstance(value, type(each)) and value == each:
            return each
    raise OptionError(f"{name} cannot be {quoted(value)}: choose {listing(allowed)}")


def checked_seed(seed: Any) -> int | None:
    return None if seed is None else whole("seed", seed, 0)


def rewards(places: ArrayLike, teams: Sequence[int]) -> NDArray[np.float64]:
    """By seat, in one game or many: the rivals behind less those ahead, as a share of all rivals.

    So a win is 1, a draw is 0, and a game's rewards add up to 0.
    """
    by_seat = np.asarray(places)
    leads = np.sign(by_seat[..., None, :] - by_seat[..., None]).sum(axis=-1)
    shares: NDArray[np.float64] = leads / [len(teams) - teams.count(team) for team in teams]
    return shares
