"""Many games of Ludo, stepped and observed in one compiled call.

A game is a row of a table: its packed position, the roll that waits for a move (or 0), and which
of the openings it began with. There is an opening for each order that the roll-off can give.
"""

from collections.abc import Sequence
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from homestretch.core.encoding import ANY_SEAT, ASKED, CUT_OFF, DEAL, OVER, PLAYING, BatchRows, Plan
from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import Integers, bit_count, lowest_bit
from homestretch.ludo.board import ARM_LENGTH, ENTRY, HOME, LAST_SQUARE, SQUARES, YARD
from homestretch.ludo.encoding import FIELDS
from homestretch.ludo.engine.packed import (
    ARMS,
    NIBBLE_BITS,
    NIBBLE_MASK,
    POSITION_FIELDS,
    TOKEN_BITS,
    TOKEN_MASK,
    TOKENS,
    Position,
    Rules,
    pack,
    pack_rules,
    position_at,
    put_position,
    rules_at,
)
from homestretch.ludo.engine.rules import (
    after_move,
    after_pass,
    count_at,
    movable,
    nibble,
    tokens_of,
)
from homestretch.ludo.engine.simulate import any_start, below, draw
from homestretch.ludo.notation import Roll
from homestretch.ludo.rules import LudoState

_PIPS, _OPENING = POSITION_FIELDS, POSITION_FIELDS + 1
_TOKENS_AT, _DIE_AT, _SIXES_AT, _MISSES_AT, _ORDER_AT, _PLACES_AT = (
    field.start for field in FIELDS.values()
)

BOTS = ("random", "four-rules")
RANDOM, FOUR_RULES = range(len(BOTS))


class LudoBatch:
    BOTS: Sequence[str] = BOTS
    MOST_LEGAL = TOKENS

    def __init__(self, first: LudoState, games: int) -> None:
        options = self._options = first.options
        rankings = permutations(range(options.players)) if first.roll_off else [first.order]
        openings = dict.fromkeys(map(first.begun, rankings))
        self._orders = [state.order for state in openings]
        self._rules = np.array([pack_rules(options)], np.int64)
        self._openings = np.array([pack(state) for state in openings], np.int64)
        self._table = np.zeros((games, _OPENING + 1), np.int64)

    def step(
        self, plan: Plan, rows: BatchRows, actions: Integers, observations: NDArray[np.int8]
    ) -> None:
        tokens = self._options.tokens
        _step(self._rules, tokens, self._openings, self._table, plan, rows, actions, observations)

    def state(self, game: int) -> LudoState:
        options, (*fields, pips, opening) = self._options, self._table[game].tolist()
        position = Position(*fields)
        halves = (position.even, position.odd)
        own = (halves[arm % 2].to_bytes(8, "little")[arm // 2 * TOKENS :] for arm in options.arms)
        tokens = tuple(tuple(sorted(each[:TOKENS]))[: options.tokens] for each in own)
        places = tuple(position.places >> NIBBLE_BITS * arm & NIBBLE_MASK for arm in options.arms)
        finished = (seat for seat, each in enumerate(tokens) if each[0] == HOME)
        state = LudoState(
            options,
            tokens,
            self._orders[opening],
            options.arms.index(position.turn),
            sixes=position.sixes,
            misses=position.misses,
            finished=tuple(sorted(finished, key=places.__getitem__)),
            places=None if position.racing else places,
        )
        return state.play(Roll(pips)) if pips else state


@lean
def _step(
    rule_table: Integers,
    tokens: int,
    openings: Integers,
    table: Integers,
    plan: Plan,
    rows: BatchRows,
    actions: Integers,
    observations: NDArray[np.int8],
) -> None:
    rules = rules_at(rule_table, 0)
    for game in range(len(table)):
        position, pips = position_at(table, game), table[game, _PIPS]
        if actions[game] == DEAL:
            rows.generators[game], for_order, for_seat = draw(rows.generators[game])
            table[game, _OPENING] = below(for_order, len(openings))
            position = position_at(openings, table[game, _OPENING])
            any_seat = below(for_seat, rules.players)
            rows.seats[game] = any_seat if plan.seat == ANY_SEAT else plan.seat
            rows.turns[game], rows.stages[game] = 0, PLAYING
        elif rows.stages[game] == PLAYING:
            position = after_move(rules, position, pips, actions[game])
        if rows.stages[game] == PLAYING:
            position, pips = _play_on(rules, position, plan, rows, game)
            put_position(table, game, position)
            table[game, _PIPS] = pips
        _observe(rules, tokens, position, pips, rows.seats[game], observations[game])


@lean_inlined
def _spacing(rules: Rules) -> int:
    """A seat shifted left by this is its arm: two players sit opposite."""
    return int(rules.players == 2)


@lean_inlined
def _play_on(
    rules: Rules, position: Position, plan: Plan, rows: BatchRows, game: int
) -> tuple[Position, int]:
    """Roll and move until the caller is to be asked, about the roll returned, or the game ends."""
    generator, turns, learner = rows.generators[game], rows.turns[game], rows.seats[game]
    bots, spacing = plan.bots[learner], _spacing(rules)
    own_place = 0 if plan.self_play else NIBBLE_MASK << NIBBLE_BITS * (learner << spacing)
    waiting = 0
    while position.racing and not position.places & own_place and turns < plan.turn_limit:
        generator, for_die, for_move = draw(generator)
        pips = 1 + below(for_die, 6)
        turns += 1
        starts = movable(rules, position, pips)
        bot, count = bots[np.uint64(position.turn >> spacing)], bit_count(starts)
        if (bot == ASKED) & (count >= plan.fewest):
            rows.seats[game], rows.counts[game] = position.turn >> spacing, count
            for index in range(TOKENS):
                rows.legal[game, index] = lowest_bit(starts)
                starts &= starts - 1
            waiting = pips
            break
        if not starts:
            position = after_pass(rules, position, pips)
            continue
        start = any_start(starts, for_move)
        if bot == FOUR_RULES and count > 1:
            start = four_rules(rules, position, pips, starts)
        position = after_move(rules, position, pips, start)
    rows.generators[game], rows.turns[game] = generator, turns
    if not waiting:
        is_over = not position.racing or position.places & own_place != 0
        rows.stages[game] = OVER if is_over else CUT_OFF
        for seat in range(rules.players):
            rows.places[game, seat] = nibble(position.places, seat << spacing) or rules.players
    return position, waiting


@lean_inlined
def _observe(
    rules: Rules, tokens: int, position: Position, pips: int, seat: int, seen: NDArray[np.int8]
) -> None:
    spacing = _spacing(rules)
    own = seat << spacing
    for other in range(rules.players):
        arm = other << spacing
        ahead = (arm - own) & (ARMS - 1)
        # The tokens that a game lacks are the last, and stay at home.
        for token in range(tokens):
            at = np.uint64(_TOKENS_AT + ahead * (HOME + 1) + progress_of(position, arm, token))
            seen[at] += 1
        place = nibble(position.places, arm)
        if place:
            seen[_PLACES_AT + ahead * ARMS + place - 1] = 1
    sixes, misses = position.sixes, position.misses
    if pips:
        seen[_DIE_AT + pips - 1] = 1
        sixes, misses = (sixes + rules.six_limit) * (pips == 6), 0
    seen[_SIXES_AT + sixes] = seen[_MISSES_AT + misses] = 1
    arm = position.turn
    for wait in range(bit_count(position.racing)):
        seen[_ORDER_AT + wait * ARMS + ((arm - own) & (ARMS - 1))] = 1
        arm = nibble(position.order, arm)


@lean_inlined
def progress_of(position: Position, arm: int, token: int) -> int:
    return tokens_of(position, arm) >> TOKEN_BITS * token & TOKEN_MASK


@lean
def four_rules(rules: Rules, position: Position, pips: int, starts: int) -> int:
    """The plain bot of this name again, on packed positions. Tests hold it to the plain one."""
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
