"""Options and positions as plain integers, which is how kernels take them.

Kernels know arms, not seats. Tokens take a byte each, holding their progress, in no set order:

    byte     7   6   5   4     3   2   1   0
    even   [     arm 2     ] [     arm 0     ]
    odd    [     arm 3     ] [     arm 1     ]

Tokens that a game lacks, and all those of an empty arm, stand at home, where they affect nothing.
`order` and `places` take a nibble for each arm, arm 0 the lowest. A set of arms, rolls or
progresses is a mask with the bit of each member set.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from homestretch.core.kernels import lean_inlined
from homestretch.core.native import Integers
from homestretch.ludo.board import HOME
from homestretch.ludo.options import Options
from homestretch.ludo.rules import LudoState

ARMS = 4
TOKENS = 4
TOKEN_BITS = 8
TOKEN_MASK = 0x3F
ARM_BITS = TOKENS * TOKEN_BITS
ARM_MASK = (1 << ARM_BITS) - 1
NIBBLE_BITS = 4
NIBBLE_MASK = 0xF

FORBIDDEN, ALLOWED, BLOCKADE = range(3)
_STACKING = {"forbidden": FORBIDDEN, "allowed": ALLOWED, "blockade": BLOCKADE}


class Rules(NamedTuple):
    """The options that matter once play has begun. Flags are 0 or 1."""

    players: int
    partners: int
    exact_gate: int
    stacking: int
    stars: int
    """The progresses at which a token stands on a star: the same for every arm."""
    six_limit: int
    """Whether a third six is ignored."""
    capture_bonus: int
    home_bonus: int
    entering_rolls: int
    tries: int


class Position(NamedTuple):
    """A position in which a die is to be rolled, or a finished game."""

    even: int
    odd: int
    turn: int
    """The arm to roll."""
    sixes: int
    misses: int
    racing: int
    """The arms still playing; none once the game is over."""
    order: int
    """For each racing arm, the racing arm that plays after it."""
    places: int
    """For each arm, its place, or 0 while that is open."""


POSITION_FIELDS = len(Position._fields)


@cache
def pack_rules(options: Options) -> Rules:
    return Rules(
        players=options.players,
        partners=int(options.teams == "partners"),
        exact_gate=int(options.gate == "exact"),
        stacking=_STACKING[options.stacking],
        stars=_mask(options.starred),
        six_limit=int(options.third_six == "ignored"),
        capture_bonus=int(options.capture_bonus),
        home_bonus=int(options.home_bonus),
        entering_rolls=_mask(options.entering_rolls),
        tries=options.tries,
    )


def pack(state: LudoState) -> Position:
    """A position after the roll-off. A roll that waits for its move is taken back."""
    arms = state.options.arms
    tokens = [bytes([HOME] * TOKENS)] * ARMS
    for arm, own in zip(arms, state.tokens, strict=True):
        tokens[arm] = bytes(own).ljust(TOKENS, bytes([HOME]))
    racing = [arms[seat] for seat in state.racing]
    return Position(
        even=int.from_bytes(tokens[0] + tokens[2], "little"),
        odd=int.from_bytes(tokens[1] + tokens[3], "little"),
        turn=arms[state.turn],
        sixes=max(0, state.sixes - (state.die == 6)),
        misses=state.misses,
        racing=_mask(racing),
        order=_nibbles(zip(racing, racing[1:] + racing[:1], strict=True)),
        places=_nibbles((arms[seat], place) for seat, place in state.settled_places.items()),
    )


@lean_inlined
def rules_at(table: Integers, index: int) -> Rules:
    """Rules from a row of a table, such as `numpy.array` makes of a list of them."""
    row = table[index]
    return Rules(row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7], row[8], row[9])


@lean_inlined
def position_at(table: Integers, index: int) -> Position:
    row = table[index]
    return Position(row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7])


@lean_inlined
def put_position(table: Integers, index: int, position: Position) -> None:
    for field, value in enumerate(position):
        table[index, field] = value


def _mask(members: Iterable[int]) -> int:
    return sum(1 << member for member in members)


def _nibbles(by_arm: Iterable[tuple[int, int]]) -> int:
    return sum(value << NIBBLE_BITS * arm for arm, value in by_arm)
