"""The rules again, for search. The plain rules are the reference, and tests hold these to them.

Runs are found a space at a time. Whatever is laid on a space, the paths that lead away from its
eight edges stay as they are, so they are followed once, into a word with a byte for each direction:

    0 to 35     the spot at which the path ends
    GAP         it meets an empty space
    RETURN + d  it comes back to this space, at direction d
"""

from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import bit_count, lowest_bit
from homestretch.octiles.engine.position import (
    PASS,
    PATTERN_SHIFT,
    SPACE_SHIFT,
    START_SHIFT,
    TEAM_OF,
    TEAMS,
    Position,
    end_of,
    space_of,
    start_of,
)
from homestretch.octiles.engine.records import Cells
from homestretch.octiles.engine.tables import (
    DIRECTION_BITS,
    DIRECTION_MASK,
    DIRECTIONS,
    EDGES,
    EMPTY,
    EXIT_COUNTS,
    EXITS,
    FINISH_CIRCLES,
    FIRST_PATTERN,
    LINKS,
    ONWARD,
    SIDES,
    STARTING_CIRCLES,
    STOPS,
    TILE_OF,
    TILES,
    WAY_OUT,
)
from homestretch.octiles.rules import STANDSTILL

RETURN = 48
_BYTE_BITS = 8
_BYTE_MASK = 0xFF


@lean_inlined
def taken(position: Position) -> int:
    return position.runners[0] | position.runners[1] | position.runners[2] | position.runners[3]


@lean_inlined
def still_out(position: Position, side: int) -> int:
    """The spots of a side's runners that have not finished."""
    return position.runners[side] & ~FINISH_CIRCLES[side]


@lean_inlined
def is_crowded(position: Position) -> bool:
    """Whether all the starting circles of the side in turn are taken."""
    return STARTING_CIRCLES[position.turn] & ~taken(position) == 0


@lean_inlined
def _spaces_met(position: Position, starts: int) -> int:
    spaces = 0
    while starts:
        start = lowest_bit(starts)
        starts &= starts - 1
        for index in range(EXIT_COUNTS[start]):
            link = EXITS[start, index]
            while link < EDGES:
                spaces |= 1 << (link >> DIRECTION_BITS)
                link = ONWARD[position.board[link >> DIRECTION_BITS], link]
    return spaces


@lean_inlined
def _surroundings(position: Position, space: int) -> tuple[int, int]:
    """The word of where a space's edges lead, and the set of the spots in it."""
    word = spots = 0
    for direction in range(DIRECTIONS):
        link = LINKS[space << DIRECTION_BITS | direction]
        while link < EDGES and link >> DIRECTION_BITS != space:
            link = ONWARD[position.board[link >> DIRECTION_BITS], link]
        end = link - EDGES if link >= EDGES else RETURN + (link & DIRECTION_MASK)
        word |= end << _BYTE_BITS * direction
        spots |= 1 << end
    return word, spots


@lean_inlined
def _ways_to(word: int, spot: int) -> int:
    ways = 0
    for direction in range(DIRECTIONS):
        ways |= (word >> _BYTE_BITS * direction & _BYTE_MASK == spot) << direction
    return ways


@lean_inlined
def _cross(word: int, pattern: int, way_in: int) -> int:
    """Where a path ends that goes in at a direction, with a pattern on the space."""
    end = RETURN + way_in
    while end >= RETURN:
        end = word >> _BYTE_BITS * WAY_OUT[pattern, end & DIRECTION_MASK] & _BYTE_MASK
    return end


@lean
def list_runs(position: Position, side: int, tile: int, starts: int, moves: Cells[int]) -> int:
    """Write the runs that a tile allows from a set of a side's spots, and return how many."""
    free = (STOPS | FINISH_CIRCLES[side]) & ~taken(position)
    count = 0
    spaces = _spaces_met(position, starts)
    while spaces:
        space = lowest_bit(spaces)
        spaces &= spaces - 1
        word, spots = _surroundings(position, space)
        near = spots & starts
        while near:
            start = lowest_bit(near)
            near &= near - 1
            ways_in = _ways_to(word, start)
            run = space << SPACE_SHIFT | start << START_SHIFT
            for pattern in range(FIRST_PATTERN[tile], FIRST_PATTERN[tile + 1]):
                ways, ends = ways_in, free | 1 << start
                while ways:
                    end = _cross(word, pattern, lowest_bit(ways))
                    ways &= ways - 1
                    # Every run is written and only a legal one kept: a branch would mispredict.
                    moves[count] = pattern << PATTERN_SHIFT | run | end
                    count += ends >> end & 1
                    # Two paths between the same ends are one move.
                    ends &= ~(1 << end)
    return count


@lean
def list_moves(position: Position, moves: Cells[int]) -> int:
    """Write the legal moves, with any pass last, and return how many."""
    if position.over:
        return 0
    side, tile = position.turn, position.stack[0]
    starts = still_out(position, side)
    if is_crowded(position):
        count = list_runs(position, side, tile, starts & STARTING_CIRCLES[side], moves)
        if count:
            return count
    count = list_runs(position, side, tile, starts, moves)
    if count and position.passes >= bit_count(position.racing):
        return count
    moves[count] = PASS
    return count + 1


@lean_inlined
def wins(position: Position, move: int) -> bool:
    """Whether a legal move ends the game in the mover's favour."""
    side = position.turn
    if not FINISH_CIRCLES[side] >> end_of(move) & 1 or bit_count(still_out(position, side)) > 1:
        return False
    return position.seating != TEAMS or position.racing & TEAM_OF[TEAMS, side] == 1 << side


@lean_inlined
def winning_move(position: Position, moves: Cells[int], count: int) -> int:
    """A run in the list that wins at once, or else the pass, which never does."""
    if bit_count(still_out(position, position.turn)) == 1:
        for index in range(count):
            if wins(position, moves[index]):
                return moves[index]
    return PASS


@lean_inlined
def _draw_tile(position: Position) -> int:
    tile = position.stack[0]
    for index in range(TILES):
        position.stack[index] = position.stack[index + 1]
    position.height -= 1
    return tile


@lean_inlined
def _return_tile(position: Position, tile: int) -> None:
    position.stack[position.height] = tile
    position.height += 1


@lean_inlined
def _run(position: Position, move: int) -> None:
    side, space = position.turn, space_of(move)
    if wins(position, move):
        position.over = True
        position.winners = TEAM_OF[position.seating, side]
    _draw_tile(position)
    if position.board[space] != EMPTY:
        _return_tile(position, TILE_OF[position.board[space]])
    position.board[space] = move >> PATTERN_SHIFT
    position.runners[side] ^= 1 << start_of(move) ^ 1 << end_of(move)
    if not still_out(position, side):
        position.racing &= ~(1 << side)
    position.passes = 0
    position.idle_turns = position.idle_turns + 1 if start_of(move) == end_of(move) else 0


@lean
def _bury_dead_tiles(position: Position, spare: Cells[int]) -> None:
    for _ in range(position.height):
        for side in range(SIDES):
            if list_runs(position, side, position.stack[0], still_out(position, side), spare):
                return
        _return_tile(position, _draw_tile(position))
    position.over = True


@lean
def play(position: Position, move: int, spare: Cells[int]) -> None:
    """Make a legal move, in place. `spare` is a list of moves that may be written over."""
    if move != PASS:
        _run(position, move)
    else:
        position.idle_turns += 1
        if position.passes < bit_count(position.racing):
            position.passes += 1
            if position.passes == bit_count(position.racing):
                _bury_dead_tiles(position, spare)
    if position.idle_turns >= STANDSTILL:
        position.over = True
    if not position.over:
        later = position.racing & -2 << position.turn
        position.turn = lowest_bit(later if later else position.racing)


@lean_inlined
def rival_is_nearly_home(position: Position) -> bool:
    """Whether a rival of the side in turn has one runner still out."""
    team = TEAM_OF[position.seating, position.turn]
    for side in range(SIDES):
        if not team >> side & 1 and bit_count(still_out(position, side)) == 1:
            return True
    return False
