"""Each token's risk of capture, counted from the rules as a backgammon player counts shots."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from math import prod

from homestretch.ludo import movement
from homestretch.ludo.notation import ROLLS
from homestretch.ludo.rules import LudoState

Risks = Mapping[tuple[int, int], float]
"""By a token's seat and progress."""

_ROLLS_A_TURN = 3
"""Failed tries to get out aside. Only bonuses and a third six that is played give more."""


def risks(state: LudoState) -> Risks:
    """The chance that a token can be captured where it stands, before its owner's next turn.

    Each opponent is taken to go for that token alone, from the position as it is now.
    """
    seats = state.racing
    turns = [replace(state, turn=seat, die=None, sixes=0, misses=0) for seat in seats[1:]]
    shots = [_shots(turn) for turn in (state, *turns)]
    found = {}
    for token in sorted({token for each in shots for token in each}):
        earlier = shots[: seats.index(token[0])] or shots
        if risk := 1 - prod(1 - each.get(token, 0) for each in earlier):
            found[token] = risk
    return found


def _shots(start: LudoState) -> Risks:
    """The chance of reaching each opposing token in what is left of this turn."""
    seat = start.turn

    @cache
    def within(state: LudoState, rolls: int) -> Risks:
        reached: dict[tuple[int, int], float] = defaultdict(float)
        if state.turn != seat or state.places:
            return reached
        if state.die is None:
            for after in map(state.play, ROLLS):
                if left := rolls - (after.die is None and after.misses <= state.misses):
                    for token, chance in within(after, left).items():
                        reached[token] += chance / len(ROLLS)
            return reached
        for advance in state.advances(state.die):
            later = within(state.play(advance), rolls - 1) if rolls > 1 else {}
            victims = movement.victims(state.options, state.tokens, seat, advance.end)
            for token, chance in {**later, **dict.fromkeys(victims, 1.0)}.items():
                reached[token] = max(reached[token], chance)
        return reached

    return within(start, _ROLLS_A_TURN)
