"""The compiled bots. None keeps anything from one move to the next."""

from dataclasses import dataclass, replace
from random import Random

from homestretch.core.bot import Budget
from homestretch.core.errors import OptionError
from homestretch.core.kernels import lean
from homestretch.octiles.engine.distance import REAL_GAIN, gain, greediest
from homestretch.octiles.engine.position import (
    DUEL,
    FOUR,
    THREE,
    Position,
    move_list,
    pack,
    unpack_move,
)
from homestretch.octiles.engine.records import Cells, stir
from homestretch.octiles.engine.rules import list_moves, rival_is_nearly_home
from homestretch.octiles.engine.thinking import AlphaBeta, BudgetLeft, TreeSearch
from homestretch.octiles.engine.tree import Style
from homestretch.octiles.engine.weights import Networks
from homestretch.octiles.notation import Pass, Run
from homestretch.octiles.rules import OctilesState

# How many times a bot holds back, on average, for each time that it runs on regardless.
_PATIENCE = 64
_PATIENCE_ON_GUARD = 3
_PATIENCE_ON_GUARD_ALONE = 8
_ROUNDS = 8
"""Times as patient, where no run gains ground."""

STYLE = Style(curiosity=1.2, trust=0.4, least_prior=0.01, haste=0.005)
_FREE_FOR_ALL = STYLE._replace(haste=0.003, rivals_haste=0.02, rivals_rashness=0.33)
"""Stopping a leader costs one rival its own race, so a threat that can be stopped often is not."""

_SALT_BITS = 62
_AS_GOOD_AS_WON = 0.9


@lean
def within_patience(
    position: Position, move: int, guarding: int, spare: Cells[int], salt: int
) -> int:
    """The move itself, or now and then, if it holds back, the run that gains most.

    This ends the deadlocks that haste cannot, where to run on is to lose and to wait costs nothing,
    as for a runner that stays to spoil a rival's last path. A position has no history to show how
    long that has gone on, so it is left to chance. `guarding` is the patience in such a case.
    """
    patience = guarding if rival_is_nearly_home(position) else _PATIENCE
    if gain(position, move) > 0 or stir(salt, move) % patience:
        return move
    run = greediest(position, spare, salt)
    if gain(position, run) > REAL_GAIN:
        return run
    # With no way forward, any other move changes the tiles, so that play does not go in circles.
    luck = stir(stir(salt, move), run)
    return move if luck % _ROUNDS else spare[luck // _ROUNDS % list_moves(position, spare)]


@dataclass(frozen=True)
class Level:
    networks: Networks
    usual: Budget
    style: Style
    most_work: tuple[int, int] | None = None
    """With two players and with more, whatever the budget."""
    free_for_all: Style | None = None
    """Its style where three or four each play for themselves, if that differs."""

    def __call__(self, state: OctilesState, rng: Random, budget: Budget) -> Run | Pass:
        return unpack_move(self.choose(pack(state), rng.getrandbits(_SALT_BITS), budget))

    def choose(self, position: Position, salt: int, budget: Budget) -> int:
        budget = self.usual if budget == Budget() else budget
        is_duel = position.seating == DUEL
        if self.most_work:
            most = self.most_work[0 if is_duel else 1]
            budget = replace(budget, work=min(budget.work or most, most))
        left = BudgetLeft(budget)
        weights = self.networks.duel if is_duel else self.networks.crowd
        style, guarding = self.style, _PATIENCE if is_duel else _PATIENCE_ON_GUARD
        if self.free_for_all and position.seating in (THREE, FOUR):
            style, guarding = self.free_for_all, _PATIENCE_ON_GUARD_ALONE
        search = TreeSearch(weights, position, style, left.likely_work, salt)
        search.grow_within(left)
        move = next(search.main_line(search.root))
        is_winning = search.root.outlook >= _AS_GOOD_AS_WON
        return move if is_winning else within_patience(position, move, guarding, move_list(), salt)


def hard(networks: Networks) -> Level:
    return Level(networks, Budget(work=1_000), STYLE._replace(sight=2, haste=0.02), (10, 8))


def expert(networks: Networks) -> Level:
    return Level(networks, Budget(think=1.0), STYLE, free_for_all=_FREE_FOR_ALL)


@dataclass(frozen=True)
class Distance:
    """The baseline. It looks less far ahead only if it is given a budget, and that runs out."""

    turns: int

    def __call__(self, state: OctilesState, rng: Random, budget: Budget) -> Run | Pass:
        salt = rng.getrandbits(_SALT_BITS)
        if self.turns == 1:
            return unpack_move(greediest(pack(state), move_list(), salt))
        if state.players > 2:
            raise OptionError(
                f"distance:{self.turns} plays only with two players:"
                f" with {state.players}, choose distance:1"
            )
        left = BudgetLeft(budget)
        likely_work = min(left.likely_work, 7**self.turns)
        search = AlphaBeta(likely_work, salt, shuns_passing=True)
        return unpack_move(search.deepen(pack(state), left, self.turns).move)
