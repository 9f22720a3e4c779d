"""Playing each move of a position out to the end, many times. This module is a `Roller`.

The network chooses for every side, with no search. Two things make a few hundred games enough.
Every move meets the same dice, and each arm has its own, so that an extra roll for one does not
shift the others'. And each roll's luck is taken off the result: how much better the network thinks
it is than the average of the six. Luck averages nothing whatever the network thinks, so a poor
network widens the interval but does not bias it.
"""

from random import Random

import numpy as np
from numpy.typing import NDArray

from homestretch.core.bot import Budget
from homestretch.core.kernels import lean
from homestretch.core.native import Integers
from homestretch.core.puzzle import Candidate
from homestretch.core.state import Move
from homestretch.ludo import engine
from homestretch.ludo.engine.network import Network, new_network
from homestretch.ludo.engine.packed import ARMS, Position, Rules, pack, pack_rules, position_at
from homestretch.ludo.engine.rules import best_place_left
from homestretch.ludo.engine.search import FACES, Replies, find_replies, new_replies
from homestretch.ludo.engine.simulate import below, draw
from homestretch.ludo.engine.weight_files import load
from homestretch.ludo.notation import ROLLS
from homestretch.ludo.options import settled
from homestretch.ludo.rules import LudoState

_PLAYERS = (2, 2, 2, 2, 4)
"""A game of four takes six times as long to play out."""
_A_GLANCE = Budget(work=1)


def results(state: LudoState, games: int, seed: int) -> dict[Move, list[float]]:
    network, rules, replies = new_network(load()), pack_rules(state.options), new_replies()
    dice = np.random.default_rng(seed).integers(1 << 63, size=(games, ARMS))
    arm = state.options.arms[state.turn]
    found: dict[Move, list[float]] = {}
    for move in state.legal_moves():
        outcomes = np.empty(games)
        play_out(network, rules, pack(state.play(move)), arm, dice.copy(), replies, outcomes)
        found[move] = outcomes.tolist()
    return found


def candidates(seed: int) -> list[Candidate[LudoState]]:
    rng, analyst = Random(seed), engine.analyst()
    players = _PLAYERS[seed % len(_PLAYERS)]
    state = LudoState.start(settled(players=players)).begun(range(players))
    found = []
    while not state.finished:
        before, roll = state, rng.choice(ROLLS)
        state = state.play(roll)
        if state.die is None:
            continue
        move: Move = state.legal_moves()[0]
        if len(state.legal_moves()) > 1:
            values = analyst.value_moves(state, _A_GLANCE)
            found.append(Candidate(before, roll, {each.move: each.worth for each in values}))
            move = values[0].move
        state = state.play(move)
    return found


@lean
def play_out(
    network: Network,
    rules: Rules,
    first: Position,
    arm: int,
    dice: Integers,
    replies: Replies,
    outcomes: NDArray[np.float64],
) -> None:
    """For each row of `dice`, a generator an arm: 1 if the arm wins or else 0, less its luck."""
    for game in range(len(outcomes)):
        position, luck, won = first, 0.0, 0.0
        while position.racing and best_place_left(rules, position) == 0:
            find_replies(network, rules, position, replies)
            dice[game, position.turn], drawn, _ = draw(dice[game, position.turn])
            face = below(drawn, FACES)
            won = replies.chances[face, 0, arm]
            luck += won
            for other in range(FACES):
                luck -= replies.chances[other, 0, arm] / FACES
            position = position_at(replies.positions, face)
        outcomes[game] = won - luck
