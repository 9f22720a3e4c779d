"""Random numbers inside kernels, and games between random players.

A generator is one integer, so a run resumes from any point.
"""

import numpy as np

from homestretch.core.kernels import inlined, kernel
from homestretch.core.native import bit_count, lowest_bit
from homestretch.ludo.engine.packed import TOKENS, Position, Rules
from homestretch.ludo.engine.rules import after_move, after_pass, movable

# SplitMix64 (Steele, Lea and Flood).
_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST = np.uint64(0xBF58476D1CE4E5B9)
_SECOND = np.uint64(0x94D049BB133111EB)

DRAW_BITS = 32
_DRAW_MASK = (1 << DRAW_BITS) - 1


@inlined
def draw(generator: int) -> tuple[int, int, int]:
    """The generator's next state, and two independent draws of `DRAW_BITS` bits."""
    state = np.uint64(generator) + _STEP
    bits = (state ^ state >> np.uint64(30)) * _FIRST
    bits = (bits ^ bits >> np.uint64(27)) * _SECOND
    mixed = np.int64(bits ^ bits >> np.uint64(31))
    return np.int64(state), mixed & _DRAW_MASK, mixed >> DRAW_BITS & _DRAW_MASK  # type: ignore[return-value]


@inlined
def below(drawn: int, limit: int) -> int:
    """A draw as a number from 0 to `limit` - 1."""
    return drawn * limit >> DRAW_BITS


@inlined
def any_start(starts: int, drawn: int) -> int:
    """One of the starts, each as likely as the next."""
    skipped = below(drawn, bit_count(starts))
    # A fixed number of steps, because a loop of random length is mispredicted.
    for step in range(TOKENS - 1):
        starts &= starts - (step < skipped)
    return lowest_bit(starts)


@kernel
def random_games(rules: Rules, first: Position, games: int, generator: int) -> int:
    """Play games until someone has finished, and count their rolls."""
    rolls = 0
    for _ in range(games):
        position = first
        while position.racing == first.racing:
            generator, for_die, for_move = draw(generator)
            pips = 1 + below(for_die, 6)
            starts = movable(rules, position, pips)
            if starts:
                position = after_move(rules, position, pips, any_start(starts, for_move))
            else:
                position = after_pass(rules, position, pips)
            rolls += 1
    return rolls
