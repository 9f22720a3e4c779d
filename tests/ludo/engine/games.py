"""Seeded games and positions for the engine's tests."""

from dataclasses import replace
from random import Random

import homestretch as hs
from homestretch.ludo.engine.courses import any_switches


def states_of(seed, **options):
    """Every state of a random game; with no options, under a random mix of switches."""
    random = Random(seed)
    state = hs.new("ludo", **(options or any_switches(random)))
    yield state
    while state.places is None:
        state = state.play(random.choice(state.legal_moves()))
        yield state


def choices_of(seed, **options):
    """The states of such a game in which there are moves to choose from."""
    return [s for s in states_of(seed, **options) if s.die and len(s.legal_moves()) > 1]


def position(*tokens, roll=None, finished=(), **options):
    """Seat 0 to play, with these tokens for each seat."""
    state = hs.new("ludo", players=len(tokens), tokens=len(tokens[0]), order="seated", **options)
    state = replace(state, tokens=tokens, finished=finished)
    return state if roll is None else state.play(f"d{roll}")
