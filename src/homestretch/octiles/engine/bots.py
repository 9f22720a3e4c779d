"""The compiled bots. None keeps anything from one move to the next."""

from dataclasses import dataclass, replace
from random import Random

from homestretch.core.bot import Budget
from homestretch.core.errors import OptionError
from homestretch.core.native import Floats
from homestretch.octiles.engine.distance import greediest
from homestretch.octiles.engine.frames import DEEPEST, PROVEN
from homestretch.octiles.engine.patience import within_patience
from homestretch.octiles.engine.position import DUEL, Position, move_list, pack, unpack_move
from homestretch.octiles.engine.thinking import (
    BASELINE,
    STRONGEST,
    Allowance,
    AlphaBeta,
    TreeSearch,
)
from homestretch.octiles.engine.weights import Networks
from homestretch.octiles.notation import Pass, Run
from homestretch.octiles.rules import OctilesState

_SALT_BITS = 62
_AS_GOOD_AS_WON = 0.9


@dataclass(frozen=True)
class Level:
    networks: Networks
    usual: Budget
    deepest: int = DEEPEST
    """With two players: turns ahead at most, whatever the budget."""
    most_visits: int | None = None
    """With more: positions at most, whatever the budget."""

    def __call__(self, state: OctilesState, rng: Random, budget: Budget) -> Run | Pass:
        return unpack_move(self.choose(pack(state), rng.getrandbits(_SALT_BITS), budget))

    def choose(self, position: Position, salt: int, budget: Budget) -> int:
        budget = self.usual if budget == Budget() else budget
        if position.seating != DUEL and self.most_visits:
            budget = replace(budget, work=min(budget.work or self.most_visits, self.most_visits))
        allowance = Allowance(budget)
        if position.seating == DUEL:
            search = AlphaBeta(self.networks.duel, STRONGEST, allowance.likely_work, salt)
            move, score, _ = search.deepen(position, allowance, self.deepest)
            is_winning = score >= PROVEN
        else:
            tree = TreeSearch(self.networks.crowd, position, allowance.likely_work, salt)
            tree.grow_within(allowance)
            move, is_winning = tree.favourite(), tree.outlook() >= _AS_GOOD_AS_WON
        return move if is_winning else within_patience(position, move, move_list(), salt)


def hard(networks: Networks) -> Level:
    return Level(networks, Budget(work=1_000), deepest=2, most_visits=30)


def expert(networks: Networks) -> Level:
    return Level(networks, Budget(think=1.0))


@dataclass(frozen=True)
class Distance:
    """The baseline. It looks less far ahead only if it is given a budget, and that runs out."""

    turns: int
    unused_weights: Floats
    """The search's kernel takes weights whatever it scores by."""

    def __call__(self, state: OctilesState, rng: Random, budget: Budget) -> Run | Pass:
        salt = rng.getrandbits(_SALT_BITS)
        if self.turns == 1:
            return unpack_move(greediest(pack(state), move_list(), salt))
        if state.players > 2:
            raise OptionError(
                f"distance:{self.turns} plays only with two players:"
                f" with {state.players}, choose distance:1"
            )
        allowance = Allowance(budget)
        likely_work = min(allowance.likely_work, 7**self.turns)
        search = AlphaBeta(self.unused_weights, BASELINE, likely_work, salt)
        return unpack_move(search.deepen(pack(state), allowance, self.turns).move)
