"""Many games of Octiles, stepped and observed in one compiled call."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from homestretch.core.encoding import ANY_SEAT, ASKED, CUT_OFF, DEAL, OVER, PLAYING, Ledger, Plan
from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import Integers
from homestretch.octiles.encoding.numbering import move_of, number_moves, observe
from homestretch.octiles.engine.distance import greediest
from homestretch.octiles.engine.machine import copy, stir
from homestretch.octiles.engine.position import DUEL, MOST_MOVES, Position, move_list, pack
from homestretch.octiles.engine.records import Cells, blanks, table
from homestretch.octiles.engine.rules import list_moves, play
from homestretch.octiles.engine.tables import LAID, SPACES, SPOT_NAMES, SPOTS, TILES
from homestretch.octiles.rules import OctilesState

_BOTS = ("random", "distance:1")
_RANDOM, _GREEDY = range(len(_BOTS))
_DRAW_BITS = 31


class OctilesBatch:
    BOTS: Sequence[str] = _BOTS
    MOST_LEGAL = MOST_MOVES

    def __init__(self, first: OctilesState, games: int, shuffle: bool) -> None:
        self._options, self._shuffle = first.options, shuffle
        self._opening, self._positions = blanks(Position, 1), blanks(Position, games)
        self._opening[0] = pack(first)
        self._moves, self._ways = move_list(), table(np.zeros((SPOTS, SPACES)), np.uint8)

    def step(
        self, plan: Plan, ledger: Ledger, actions: Integers, observations: NDArray[np.int8]
    ) -> None:
        games = (self._opening, self._shuffle, self._positions)
        _step(*games, self._moves, self._ways, plan, ledger, actions, observations)

    def state(self, game: int) -> OctilesState:
        position, sides = self._positions[game], self._options.sides
        runners = (
            sorted(
                name for spot, name in enumerate(SPOT_NAMES) if position.runners[side] >> spot & 1
            )
            for side in sides
        )
        places = tuple(2 - (int(position.winners or -1) >> side & 1) for side in sides)
        return OctilesState(
            self._options,
            tuple(LAID[position.board[space]] for space in range(SPACES)),
            tuple(int(position.stack[depth]) for depth in range(position.height)),
            tuple(map(tuple, runners)),
            turn=sides.index(position.turn),
            passes=int(position.passes),
            idle_turns=int(position.idle_turns),
            places=places if position.over else None,
        )


@lean
def _step(
    opening: Cells[Position],
    shuffle: bool,
    positions: Cells[Position],
    moves: Cells[int],
    ways: Cells[int],
    plan: Plan,
    ledger: Ledger,
    actions: Integers,
    observations: NDArray[np.int8],
) -> None:
    for game in range(len(positions)):
        position = positions[game]
        if actions[game] == DEAL:
            copy(position, opening[0])
            _deal(position, shuffle, plan, ledger, game)
        elif ledger.stages[game] == PLAYING:
            play(position, move_of(position, actions[game]), moves)
            ledger.turns[game] += 1
        if ledger.stages[game] == PLAYING:
            _play_on(position, moves, ways, plan, ledger, game)
        observe(position, ledger.seats[game] << _spacing(position), observations[game])


@lean_inlined
def _spacing(position: Position) -> int:
    """A seat shifted left by this is its side: two players sit opposite."""
    return int(position.seating == DUEL)


@lean_inlined
def _below(generators: Integers, game: int, limit: int) -> int:
    """A game's next random number, from 0 to `limit` - 1."""
    generators[game] += 1
    return (stir(stir(generators[game], 0), 0) >> 63 - _DRAW_BITS) * limit >> _DRAW_BITS


@lean_inlined
def _deal(position: Position, shuffle: bool, plan: Plan, ledger: Ledger, game: int) -> None:
    stack = position.stack
    for depth in range(1, TILES if shuffle else 0):
        other = _below(ledger.generators, game, depth + 1)
        stack[depth], stack[other] = stack[other], stack[depth]
    any_seat = _below(ledger.generators, game, len(plan.bots))
    ledger.seats[game] = any_seat if plan.seat == ANY_SEAT else plan.seat
    ledger.turns[game], ledger.stages[game] = 0, PLAYING


@lean_inlined
def _play_on(
    position: Position, moves: Cells[int], ways: Cells[int], plan: Plan, ledger: Ledger, game: int
) -> None:
    """Play until the caller is to be asked, or the game ends."""
    spacing = _spacing(position)
    while not position.over and ledger.turns[game] < plan.turn_limit:
        bot = plan.bots[ledger.seats[game], position.turn >> spacing]
        if bot == _GREEDY:
            move = greediest(position, moves, _below(ledger.generators, game, 1 << _DRAW_BITS))
        else:
            count = list_moves(position, moves)
            if bot == ASKED and count >= plan.fewest:
                ledger.seats[game], ledger.counts[game] = position.turn >> spacing, count
                number_moves(position, moves, count, ways, ledger.legal[game])
                return
            move = moves[_below(ledger.generators, game, count)]
        play(position, move, moves)
        ledger.turns[game] += 1
    ledger.stages[game] = OVER if position.over else CUT_OFF
    for seat in range(len(plan.bots)):
        has_lost = position.winners != 0 and not position.winners >> (seat << spacing) & 1
        ledger.places[game, seat] = 1 + has_lost
