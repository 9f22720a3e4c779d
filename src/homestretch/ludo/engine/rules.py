"""The rules on packed positions.

A move is named by its *start*, the progress of the token that makes it. `movable` gives the starts
that a roll allows, and then either `after_move` or `after_pass` gives the next position.

What depends on the die is worked out with `&`, `|` and `*` where `and`, `or` and `if` might be
expected: a processor cannot predict dice, and a wrong guess costs as much as the rest of the move.
"""

import numpy as np

from homestretch.core.kernels import inlined, kernel
from homestretch.core.native import Integers, bit_count, lowest_bit
from homestretch.ludo import board
from homestretch.ludo.board import ARM_LENGTH, ENTRY, GATE, HOME, LAST_SQUARE, SQUARES, YARD
from homestretch.ludo.engine.packed import (
    ARM_BITS,
    ARM_MASK,
    ARMS,
    BLOCKADE,
    FORBIDDEN,
    NIBBLE_BITS,
    NIBBLE_MASK,
    TOKEN_BITS,
    TOKEN_MASK,
    TOKENS,
    Position,
    Rules,
)

# Sets of progresses.
IN_YARD = 1 << YARD
ON_TRACK = (1 << GATE) - (1 << ENTRY)
AT_HOME = 1 << HOME

# Progress fits in six bits, which leaves the seventh of each byte for the result of a comparison.
_FLAG_BIT = 6
_EACH_TOKEN = 0x01010101
_EACH_BYTE = _EACH_TOKEN | _EACH_TOKEN << ARM_BITS
_ALL_HOME = HOME * _EACH_TOKEN
_NOWHERE = TOKEN_MASK
_EVEN_ARMS = 0b0101


def _meetings() -> Integers:
    """By arm and progress, the `even` and `odd` with all other arms' tokens on that square."""
    tokens = np.full((ARMS, _NOWHERE + 1, 2, 2, TOKENS), _NOWHERE, np.uint8)
    for arm, other, progress in np.ndindex(ARMS, ARMS, LAST_SQUARE + 1):
        if arm != other and progress != YARD:
            theirs = board.progress_at(other, board.square(arm, progress))
            tokens[arm, progress, other % 2, other // 2] = theirs or _NOWHERE
    return np.frombuffer(tokens, "<i8").astype(np.int64).reshape(ARMS, -1, 2)


_MEETINGS = _meetings()


@inlined
def nibble(nibbles: int, arm: int) -> int:
    return (nibbles >> NIBBLE_BITS * arm) & NIBBLE_MASK


@inlined
def tokens_of(position: Position, arm: int) -> int:
    """An arm's four bytes."""
    return ((position.odd if arm & 1 else position.even) >> _shift_of(arm)) & ARM_MASK


@inlined
def occupied(tokens: int) -> int:
    """The progresses at which an arm has a token."""
    progresses = 0
    for token in range(TOKENS):
        progresses |= _progress_bit(tokens, token)
    return progresses


@inlined
def count_at(tokens: int, progress: int) -> int:
    return bit_count(_equal(tokens, progress * _EACH_TOKEN) & ARM_MASK)


@inlined
def landing(start: int, pips: int) -> int:
    return ENTRY if start == YARD else start + pips


@inlined
def movable(rules: Rules, position: Position, pips: int) -> int:
    """The starts of the moves that a roll allows."""
    own = occupied(tokens_of(position, position.turn))
    allowed = _between(ENTRY, HOME - pips) | ((rules.entering_rolls >> pips) & IN_YARD)
    if rules.exact_gate:
        allowed &= ~_between(GATE - pips + 1, LAST_SQUARE)
    if rules.stacking == FORBIDDEN:
        allowed &= ~_reaching(own & ON_TRACK, pips)
    elif rules.stacking == BLOCKADE:
        allowed &= ~_blockaded(rules, position, pips)
    return own & (allowed * (not _is_third_six(position, pips)))


@inlined
def after_move(rules: Rules, position: Position, pips: int, start: int) -> Position:
    """The position after a roll and one of the moves that it allows."""
    arm, end = position.turn, landing(start, pips)
    own = tokens_of(position, arm)
    byte_shift = lowest_bit(_equal(own, start * _EACH_TOKEN)) - _FLAG_BIT
    step = (end - start) << byte_shift
    even_victims, odd_victims = _victims(rules, position, end)
    shifted, is_odd = step << _shift_of(arm), -(arm & 1)
    even = _sent_back(position.even, even_victims) + (shifted & ~is_odd)
    odd = _sent_back(position.odd, odd_victims) + (shifted & is_odd)
    if own + step == _ALL_HOME:
        return _after_finish(rules, position, even, odd)
    six = pips == 6
    captured = (even_victims | odd_victims) != 0
    again = six | (rules.capture_bonus & captured) | (rules.home_bonus & (end == HOME))
    turn = arm if again else nibble(position.order, arm)
    sixes = (position.sixes + rules.six_limit) * six
    return Position(even, odd, turn, sixes, 0, position.racing, position.order, position.places)


@inlined
def after_pass(rules: Rules, position: Position, pips: int) -> Position:
    """The position after a roll that allows no move."""
    even, odd, arm, sixes, misses, racing, order, places = position
    six = (pips == 6) & (not _is_third_six(position, pips))
    retry = False
    if misses + 1 < rules.tries:
        retry = pips != 6 and not occupied(tokens_of(position, arm)) & ~(IN_YARD | AT_HOME)
    again = six | retry
    turn = arm if again else nibble(order, arm)
    sixes, misses = (sixes + rules.six_limit) * six, (misses + retry) * again
    return Position(even, odd, turn, sixes, misses, racing, order, places)


@inlined
def best_place_left(rules: Rules, position: Position) -> int:
    """The place that the racing arms play for, counting from 0."""
    return 0 if rules.partners else rules.players - bit_count(position.racing)


@inlined
def _shift_of(arm: int) -> int:
    return ARM_BITS * (arm >> 1)


@inlined
def _progress_bit(tokens: int, token: int) -> int:
    return 1 << ((tokens >> TOKEN_BITS * token) & TOKEN_MASK)


@inlined
def _between(least: int, most: int) -> int:
    """The progresses from one to the other, both included."""
    return (2 << most) - (1 << least)


@inlined
def _is_third_six(position: Position, pips: int) -> bool:
    return (pips == 6) & (position.sixes == 2)


@inlined
def _equal(left: int, right: int) -> int:
    """The flag of each byte that is the same in both."""
    return ~((left ^ right) + TOKEN_MASK * _EACH_BYTE) & (_EACH_BYTE << _FLAG_BIT)


@inlined
def _sent_back(tokens: int, flags: int) -> int:
    return tokens & ~(flags - (flags >> _FLAG_BIT))


@inlined
def _reaching(ends: int, pips: int) -> int:
    """The starts from which a roll lands on one of these."""
    return ((ends >> pips) & ~IN_YARD) | ((ends >> ENTRY) & IN_YARD)


@inlined
def _victims(rules: Rules, position: Position, end: int) -> tuple[int, int]:
    """The flags, in `even` and in `odd`, of the tokens that landing at `end` captures."""
    # The masks change nothing, but show the compiler that no index is negative.
    arm, end = position.turn & (ARMS - 1), end & TOKEN_MASK
    unsafe = (rules.stars >> end & 1) - 1
    even = _equal(position.even, _MEETINGS[arm, end, 0]) & unsafe
    odd = _equal(position.odd, _MEETINGS[arm, end, 1]) & unsafe
    if rules.partners:
        return (even, 0) if arm & 1 else (0, odd)
    return even, odd


@kernel
def _blockaded(rules: Rules, position: Position, pips: int) -> int:
    """The starts from which a roll would land on or pass an opposing pair."""
    walls = 0
    for ahead in range(1, ARMS, 1 + rules.partners):
        tokens = tokens_of(position, (position.turn + ahead) % ARMS)
        seen = pairs = 0
        for token in range(TOKENS):
            progress = _progress_bit(tokens, token) & ON_TRACK
            pairs |= seen & progress
            seen |= progress
        offset = ahead * ARM_LENGTH
        wrapped = pairs >> (SQUARES - offset)
        walls |= ((pairs & _between(ENTRY, LAST_SQUARE - offset)) << offset) | (wrapped & ON_TRACK)
    starts = 0
    for distance in range(1, pips + 1):
        starts |= _reaching(walls, distance)
    return starts


@kernel
def _after_finish(rules: Rules, position: Position, even: int, odd: int) -> Position:
    """The position once the arm in turn has brought its last token home."""
    arm = position.turn
    racing, following = position.racing & ~(1 << arm), nibble(position.order, arm)
    places = position.places
    if not rules.partners:
        places |= (best_place_left(rules, position) + 1) << NIBBLE_BITS * arm
        if bit_count(racing) == 1:
            places |= rules.players << NIBBLE_BITS * following
            racing = 0
    elif not racing & (_EVEN_ARMS << (arm & 1)):
        for other in range(ARMS):
            places |= (1 + (other - arm) % 2) << NIBBLE_BITS * other
        racing = 0
    order = 0
    for other in range(ARMS):
        if racing >> other & 1:
            after = nibble(position.order, other)
            order |= (following if after == arm else after) << NIBBLE_BITS * other
    return Position(even, odd, following if racing else arm, 0, 0, racing, order, places)
