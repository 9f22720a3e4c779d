"""Playing games out, for tests of any layer."""

from random import Random

import pytest

import homestretch as hs
from homestretch import games


def play(state, moves):
    for move in moves.split():
        state = state.play(move)
    return state


def legal(state):
    return " ".join(map(str, state.legal_moves()))


def refusal(state, move):
    with pytest.raises(hs.IllegalMove) as caught:
        state.play(move)
    return str(caught.value)


def any_options(name, rng: Random):
    """A mix of a game's switches, shuffles included."""
    game = games.find(name)
    options = {}
    for switch in game.switches:
        possible = [
            each for each in switch.choices if each.players in (None, options.get("players"))
        ]
        options[switch.name] = rng.choice(possible).value
    return options | game.deal(rng.random)


def whole_game(state, bot):
    """Each position with the move played in it, and then the last position with None."""
    while state.places is None:
        move = bot.choose(state)
        yield state, move
        state = state.play(move)
    yield state, None
