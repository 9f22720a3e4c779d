"""Many games of Octiles, stepped and observed in one compiled call.

It numbers actions and observes again, for packed positions. Tests hold both to the plain ones.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from homestretch.core.encoding import ANY_SEAT, ASKED, CUT_OFF, DEAL, OVER, PLAYING, BatchRows, Plan
from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import Integers, bit_count, lowest_bit
from homestretch.octiles import board, encoding
from homestretch.octiles.encoding import EXITS, FIELDS, ROTATIONS, RUNNERS, exits_seen, paths_seen
from homestretch.octiles.engine.distance import greediest
from homestretch.octiles.engine.position import (
    DUEL,
    MOST_MOVES,
    PASS,
    PATTERN_SHIFT,
    SPACE_SHIFT,
    START_SHIFT,
    TEAM_OF,
    Position,
    end_of,
    move_list,
    pack,
    space_of,
    start_of,
)
from homestretch.octiles.engine.records import Cells, blanks, copy, stir, table
from homestretch.octiles.engine.rules import list_moves, play, still_out
from homestretch.octiles.engine.tables import (
    DIRECTION_BITS,
    DIRECTIONS,
    EDGES,
    EMPTY,
    FIRST_PATTERN,
    LAID,
    ONWARD,
    SIDES,
    SPACE_SEEN,
    SPACES,
    SPOT_NAMES,
    SPOTS,
    TILES,
    link_to,
)
from homestretch.octiles.rules import OctilesState

_BOTS = ("random", "distance:1")
_RANDOM, _GREEDY = range(len(_BOTS))
_DRAW_BITS = 31

_PASS_ACTION = encoding.PASS
_PATHS = len(encoding.PATHS)
_PATHS_AT, _RUNNERS_AT, _OWN_AT, _STACK_AT, _TEAM_AT, _TURN_AT, _PASSES_AT, _IDLE_AT = (
    field.start for field in FIELDS.values()
)


class OctilesBatch:
    BOTS: Sequence[str] = _BOTS
    MOST_LEGAL = MOST_MOVES

    def __init__(self, first: OctilesState, games: int, shuffle: bool) -> None:
        self._options, self._shuffle = first.options, shuffle
        self._opening, self._positions = blanks(Position, 1), blanks(Position, games)
        self._opening[0] = pack(first)
        self._moves, self._ways = move_list(), table(np.zeros((SPOTS, SPACES)), np.uint8)

    def step(
        self, plan: Plan, rows: BatchRows, actions: Integers, observations: NDArray[np.int8]
    ) -> None:
        games = (self._opening, self._shuffle, self._positions)
        _step(*games, self._moves, self._ways, plan, rows, actions, observations)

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
    rows: BatchRows,
    actions: Integers,
    observations: NDArray[np.int8],
) -> None:
    for game in range(len(positions)):
        position = positions[game]
        if actions[game] == DEAL:
            copy(position, opening[0])
            _deal(position, shuffle, plan, rows, game)
        elif rows.stages[game] == PLAYING:
            play(position, move_of(position, actions[game]), moves)
            rows.turns[game] += 1
        if rows.stages[game] == PLAYING:
            _play_on(position, moves, ways, plan, rows, game)
        observe(position, rows.seats[game] << _spacing(position), observations[game])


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
def _deal(position: Position, shuffle: bool, plan: Plan, rows: BatchRows, game: int) -> None:
    stack = position.stack
    for depth in range(1, TILES if shuffle else 0):
        other = _below(rows.generators, game, depth + 1)
        stack[depth], stack[other] = stack[other], stack[depth]
    any_seat = _below(rows.generators, game, len(plan.bots))
    rows.seats[game] = any_seat if plan.seat == ANY_SEAT else plan.seat
    rows.turns[game], rows.stages[game] = 0, PLAYING


@lean_inlined
def _play_on(
    position: Position, moves: Cells[int], ways: Cells[int], plan: Plan, rows: BatchRows, game: int
) -> None:
    """Play until the caller is to be asked, or the game ends."""
    spacing = _spacing(position)
    while not position.over and rows.turns[game] < plan.turn_limit:
        bot = plan.bots[rows.seats[game], position.turn >> spacing]
        if bot == _GREEDY:
            move = greediest(position, moves, _below(rows.generators, game, 1 << _DRAW_BITS))
        else:
            count = list_moves(position, moves)
            if bot == ASKED and count >= plan.fewest:
                rows.seats[game], rows.counts[game] = position.turn >> spacing, count
                number_moves(position, moves, count, ways, rows.legal[game])
                return
            move = moves[_below(rows.generators, game, count)]
        play(position, move, moves)
        rows.turns[game] += 1
    rows.stages[game] = OVER if position.over else CUT_OFF
    for seat in range(len(plan.bots)):
        has_lost = position.winners != 0 and not position.winners >> (seat << spacing) & 1
        rows.places[game, seat] = 1 + has_lost


# By side, and the engine's number for a space, spot or pattern: how the side sees it. And back.
_SPOT_SEEN = table([[view[name] for name in SPOT_NAMES] for view in board.SPOT_SEEN], np.uint8)
_SPACE_MEANT = table(np.argsort(np.asarray(SPACE_SEEN)), np.uint8)
_SPOT_MEANT = table(np.argsort(np.asarray(_SPOT_SEEN)), np.uint8)
_ROTATION_SEEN = table(
    [[encoding.tile_seen(side, t).rotation if t else 0 for t in LAID] for side in range(SIDES)],
    np.uint8,
)
_PATHS_SEEN = table(
    [[paths_seen(side, t) if t else [0] * 4 for t in LAID] for side in range(SIDES)], np.uint8
)
_WAY_IN = table(
    [
        [[link_to(exits_seen(side, spot).get(n)) for n in range(EXITS)] for spot in SPOT_NAMES]
        for side in range(SIDES)
    ],
    np.uint8,
)
"""By side, spot and exit: the link from leaving that way."""


@lean_inlined
def _spots_seen(side: int, spots: int) -> int:
    seen = 0
    while spots:
        seen |= 1 << _SPOT_SEEN[side, lowest_bit(spots)]
        spots &= spots - 1
    return seen


@lean_inlined
def _end(position: Position, space: int, pattern: int, link: int) -> int:
    """The spot at which a path ends, once a pattern is laid on a space."""
    while link < EDGES:
        at = link >> DIRECTION_BITS
        link = ONWARD[pattern if at == space else position.board[at], link]
    return link - EDGES


@lean
def number_moves(
    position: Position, moves: Cells[int], count: int, ways: Cells[int], legal: NDArray[np.int16]
) -> None:
    """Write the action of each move. `ways` is room for a set of exits, by spot and space."""
    side = position.turn
    own, starts = _spots_seen(side, position.runners[side]), still_out(position, side)
    while starts:
        start = lowest_bit(starts)
        starts &= starts - 1
        for space in range(SPACES):
            ways[start, space] = 0
        for way in range(EXITS):
            link = _WAY_IN[side, start, way]
            while link < EDGES:
                ways[start, link >> DIRECTION_BITS] |= 1 << way
                link = ONWARD[position.board[link >> DIRECTION_BITS], link]
    for index in range(count):
        move = moves[index]
        if move == PASS:
            legal[index] = _PASS_ACTION
            continue
        start, space, pattern = start_of(move), space_of(move), move >> PATTERN_SHIFT
        # Mostly one exit leads to the space, and then there is no path to follow.
        exits = int(np.int64(ways[start, space]))
        while exits & exits - 1:
            link = _WAY_IN[side, start, lowest_bit(exits)]
            if _end(position, space, pattern, link) == end_of(move):
                break
            exits &= exits - 1
        runner = bit_count(own & (1 << _SPOT_SEEN[side, start]) - 1)
        placing = SPACE_SEEN[side, space] * ROTATIONS + _ROTATION_SEEN[side, pattern]
        legal[index] = (placing * RUNNERS + runner) * EXITS + lowest_bit(exits)


@lean
def move_of(position: Position, action: int) -> int:
    """The move of a legal action."""
    if action == _PASS_ACTION:
        return PASS
    side, tile = position.turn, position.stack[0]
    placing, runner = divmod(action // EXITS, RUNNERS)
    space = _SPACE_MEANT[side, placing // ROTATIONS]
    patterns = FIRST_PATTERN[tile + 1] - FIRST_PATTERN[tile]
    pattern = FIRST_PATTERN[tile] + (placing % ROTATIONS + 2 * side) % patterns
    own = _spots_seen(side, position.runners[side])
    for _ in range(runner):
        own &= own - 1
    start = _SPOT_MEANT[side, lowest_bit(own)]
    end = _end(position, space, pattern, _WAY_IN[side, start, action % EXITS])
    return pattern << PATTERN_SHIFT | space << SPACE_SHIFT | start << START_SHIFT | end


@lean
def observe(position: Position, side: int, seen: NDArray[np.int8]) -> None:
    """Write into a row of zeros."""
    for space in range(SPACES):
        pattern = position.board[space]
        if pattern != EMPTY:
            at = _PATHS_AT + SPACE_SEEN[side, space] * _PATHS
            for path in range(DIRECTIONS // 2):
                seen[at + _PATHS_SEEN[side, pattern, path]] = 1
    for ahead in range(SIDES):
        other = (side + ahead) % SIDES
        seen[_TEAM_AT + ahead] = TEAM_OF[position.seating, side] >> other & 1
        spots = _spots_seen(side, position.runners[other])
        for runner in range(bit_count(spots)):
            seen[_RUNNERS_AT + ahead * SPOTS + lowest_bit(spots)] = 1
            if not ahead:
                seen[_OWN_AT + runner * SPOTS + lowest_bit(spots)] = 1
            spots &= spots - 1
    for depth in range(position.height):
        seen[_STACK_AT + depth * TILES + position.stack[depth] - 1] = 1
    seen[_TURN_AT + (position.turn - side) % SIDES] = 1
    seen[_PASSES_AT + position.passes] = seen[_IDLE_AT + position.idle_turns] = 1
