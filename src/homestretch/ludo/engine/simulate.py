"""Games between random players, as fast as they will go."""

from homestretch.core.kernels import inlined, kernel
from homestretch.core.native import bit_count, lowest_bit
from homestretch.ludo.engine.dice import below, draw
from homestretch.ludo.engine.packed import TOKENS, Position, Rules
from homestretch.ludo.engine.rules import after_move, after_pass, movable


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
