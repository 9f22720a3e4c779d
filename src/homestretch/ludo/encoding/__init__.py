"""Ludo as numbers. This module is an `Encoding`; docs/learning.md is the guide.

An action is the progress of the token that moves. Arms count clockwise from the observer's own.
"""

from importlib import import_module

import numpy as np
from numpy.typing import NDArray

from homestretch.core.encoding import Batch, lay_out
from homestretch.core.state import Move
from homestretch.ludo.board import HOME
from homestretch.ludo.rules import LudoState

_ARMS = 4

ACTIONS = HOME + 1
FIELDS = lay_out(
    {"tokens": 4},
    tokens=(_ARMS, HOME + 1),
    die=(6,),
    sixes=(3,),
    misses=(3,),
    order=(_ARMS, _ARMS),
    places=(_ARMS, _ARMS),
)


def actions(state: LudoState) -> dict[int, Move]:
    return {advance.start: advance for advance in state.advances(state.die)} if state.die else {}


def observe(state: LudoState, seat: int) -> NDArray[np.int8]:
    seen = np.zeros(FIELDS["places"].stop, np.int8)
    tokens, die, sixes, misses, order, places = (field.of(seen) for field in FIELDS.values())
    arms = [(arm - state.options.arms[seat]) % _ARMS for arm in state.options.arms]
    for arm, own in zip(arms, state.tokens, strict=True):
        for progress in own:
            tokens[arm, progress] += 1
    if state.die:
        die[state.die - 1] = 1
    sixes[state.sixes] = misses[state.misses] = 1
    for wait, other in enumerate(state.racing):
        order[wait, arms[other]] = 1
    for other, place in state.settled_places.items():
        places[arms[other], place - 1] = 1
    return seen


def batch(first: LudoState, games: int, shuffle: bool) -> Batch:
    made: Batch = import_module(f"{__name__}.batches").LudoBatch(first, games)
    return made
