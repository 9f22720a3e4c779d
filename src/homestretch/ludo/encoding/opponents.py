"""The plain bots again, on packed positions. Tests hold them to the plain ones."""

from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import lowest_bit
from homestretch.ludo.board import ARM_LENGTH, ENTRY, LAST_SQUARE, SQUARES, YARD
from homestretch.ludo.engine.packed import ARMS, TOKEN_BITS, TOKEN_MASK, TOKENS, Position, Rules
from homestretch.ludo.engine.rules import after_move, count_at, tokens_of

BOTS = ("random", "four-rules")
RANDOM, FOUR_RULES = range(len(BOTS))


@lean_inlined
def progress_of(position: Position, arm: int, token: int) -> int:
    return tokens_of(position, arm) >> TOKEN_BITS * token & TOKEN_MASK


@lean
def four_rules(rules: Rules, position: Position, pips: int, starts: int) -> int:
    """Come out, else be least exposed, else capture most, else push the leader."""
    if starts >> YARD & 1:
        return YARD
    best = (-SQUARES * TOKENS, 0, 0)
    while starts:
        start = lowest_bit(starts)
        starts &= starts - 1
        after = after_move(rules, position, pips, start)
        exposure = in_yards = 0
        for token in range(TOKENS):
            exposure += _attackers(rules, after, position.turn, token)
        for arm in range(ARMS):
            in_yards += count_at(tokens_of(after, arm), YARD)
        if (-exposure, in_yards, start) > best:
            best = (-exposure, in_yards, start)
    return best[2]


@lean_inlined
def _attackers(rules: Rules, position: Position, arm: int, token: int) -> int:
    """How many opposing tokens could capture this one with a single roll."""
    ours = progress_of(position, arm, token)
    if not ENTRY <= ours <= LAST_SQUARE or rules.stars >> ours & 1:
        return 0
    count = 0
    for ahead in range(1, ARMS, 1 + rules.partners):
        target = (ours - ENTRY - ahead * ARM_LENGTH) % SQUARES + ENTRY
        if target <= LAST_SQUARE:
            for other in range(TOKENS):
                theirs = progress_of(position, (arm + ahead) % ARMS, other)
                count += (theirs >= max(ENTRY, target - 6)) & (theirs < target)
    return count
