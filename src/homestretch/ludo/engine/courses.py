"""What the network practises: for each set of weights, which games and how many."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from homestretch.core.options import Value
from homestretch.ludo.board import HOME
from homestretch.ludo.options import PRESETS, SWITCHES, settled
from homestretch.ludo.rules import LudoState

# The shares of games with four players and a common preset, and with any preset and players.
_COMMON_GAMES = 0.4
_PRESET_GAMES = 0.25

_NEIGHBOURS = 0.15
"""The share of games for two on neighbouring arms, as the last two of a larger game may be."""


@dataclass(frozen=True)
class Course:
    games: int
    peak_rate: float
    first_position: Callable[[Random], LudoState]


def any_game(random: Random) -> LudoState:
    """A first position with its order of play settled. Any options may come up."""
    kind = random.random()
    options: dict[str, Value]
    if kind < _COMMON_GAMES:
        options = {"preset": random.choice(("standard", "modern"))}
    elif kind < _COMMON_GAMES + _PRESET_GAMES:
        options = {"preset": random.choice(PRESETS).name, "players": random.randint(2, 4)}
    else:
        options = any_switches(random)
    return _begun(options, random)


def any_switches(random: Random) -> dict[str, Value]:
    """A value for every switch, from among those that suit the number of players."""
    players = random.randint(2, 4)
    return {
        switch.name: random.choice(
            [choice.value for choice in switch.choices if choice.players in (None, players)]
        )
        for switch in SWITCHES
    } | {"players": players}


def _game_for(racing: int, gate: str, presets: Mapping[str, float], random: Random) -> LudoState:
    """Each preset has its share of the games, and the rest have any other switches."""
    (preset,) = random.choices([*presets, None], [*presets.values(), 1 - sum(presets.values())])
    options: dict[str, Value] = {"preset": preset} if preset else any_switches(random)
    options |= {"players": racing, "gate": gate, "teams": "none"}
    if racing > 2 or random.random() >= _NEIGHBOURS:
        return _begun(options, random)
    state = _begun(options | {"players": 3}, random)
    done = 2 if state.turn == 0 else 0
    home = (HOME,) * state.options.tokens
    tokens = tuple(home if seat == done else own for seat, own in enumerate(state.tokens))
    return replace(state, tokens=tokens, finished=(done,))


def _begun(options: Mapping[str, Value], random: Random) -> LudoState:
    state = LudoState.start(settled(**options))
    order = list(range(state.players))
    if state.options.order == "rolled":
        random.shuffle(order)
    return state.begun(order)


# A game of `quick` has a third as many positions as the others.
_FREE_FOR_TWO = {"quick": 0.7, "modern": 0.1, "british": 0.05}
_FREE_FOR_FOUR = {"modern": 0.6, "quick": 0.12, "british": 0.08}
_EXACT = {"standard": 0.7}

GENERAL = Course(160_000, 2e-3, any_game)
COURSES = (
    GENERAL,
    Course(128_000, 1.2e-3, partial(_game_for, 2, "free", _FREE_FOR_TWO)),
    Course(6_400, 5e-4, partial(_game_for, 2, "exact", _EXACT)),
    Course(9_600, 3e-4, partial(_game_for, 4, "free", _FREE_FOR_FOUR)),
    Course(9_600, 3e-4, partial(_game_for, 4, "exact", _EXACT)),
)
"""In the order taken. After the first, each goes on from a copy of the general set."""
