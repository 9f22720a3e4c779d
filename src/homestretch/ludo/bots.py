"""The Ludo bots that need no compiling."""

from collections.abc import Callable
from random import Random

from homestretch.core.bot import Budget
from homestretch.ludo import board, movement
from homestretch.ludo.board import ENTRY, GATE, HOME, LAST_SQUARE, SQUARES, YARD, Tokens
from homestretch.ludo.notation import Advance
from homestretch.ludo.options import Options
from homestretch.ludo.rules import LudoState

_EASY_FOCUS = 0.3

# What `medium` thinks a token is worth, in squares of progress.
_OUT_OF_YARD = 22.0
_IN_STRETCH = 12.0
_AT_HOME = 3.0
_LEAD_PREMIUM = 0.008


def four_rules(state: LudoState, rng: Random, budget: Budget) -> Advance:
    """The baseline: come out, else be least exposed, else capture most, else push the leader."""
    options, seat = state.options, state.turn

    def rank(advance: Advance) -> tuple[float, ...]:
        after = movement.moved(options, state.tokens, seat, advance)
        exposure = sum(_attackers(options, after, seat, token) for token in after[seat])
        captures = len(movement.victims(options, state.tokens, seat, advance.end))
        return advance.start == YARD, -exposure, captures, advance.start

    return _best(state, rank)


def easy(state: LudoState, rng: Random, budget: Budget, *, sees_captures: bool = True) -> Advance:
    """Gets home, captures and comes out when it can, but never sees danger."""
    pushes_leader = rng.random() < _EASY_FOCUS

    def rank(advance: Advance) -> tuple[float, ...]:
        captures = movement.victims(state.options, state.tokens, state.turn, advance.end)
        return (
            advance.end == HOME,
            sees_captures and bool(captures),
            advance.start == YARD,
            advance.start if pushes_leader else rng.random(),
        )

    return _best(state, rank)


def medium(state: LudoState, rng: Random, budget: Budget) -> Advance:
    """Weighs each token's progress against its risk of capture, for both sides."""
    options, seat = state.options, state.turn
    opponents = options.opponents_of[seat]
    racing = [other for other in opponents if other not in state.finished]

    def rank(advance: Advance) -> tuple[float, ...]:
        after = movement.moved(options, state.tokens, seat, advance)
        ours = sum(
            _standing(options, after, own) for own in range(state.players) if own not in opponents
        )
        theirs = sum(_standing(options, after, other) for other in racing)
        return (ours - theirs / (1 if options.teams == "partners" else len(racing)), advance.start)

    return _best(state, rank)


def _best(state: LudoState, rank: Callable[[Advance], tuple[float, ...]]) -> Advance:
    assert state.die is not None
    return max(state.advances(state.die), key=rank)


def _standing(options: Options, tokens: Tokens, seat: int) -> float:
    """What a seat's tokens are worth, each less its chance of being sent back."""
    return sum(
        _worth(token) * (1 - _risk(options, tokens, seat, token))
        for token in tokens[seat]
        if token != YARD
    )


def _worth(progress: int) -> float:
    # Squares in the stretch count for nothing: each one is still an exact roll from home.
    squares = min(progress, GATE)
    safety = _IN_STRETCH * (progress >= GATE) + _AT_HOME * (progress == HOME)
    return _OUT_OF_YARD + squares + _LEAD_PREMIUM * squares**2 + safety


def _risk(options: Options, tokens: Tokens, seat: int, token: int) -> float:
    if not _can_be_captured(options, token):
        return 0.0
    if options.stacking == "blockade" and tokens[seat].count(token) > 1:
        return 0.0
    near = _attackers(options, tokens, seat, token)
    further = _attackers(options, tokens, seat, token, reach=12) - near
    square = board.square(options.arms[seat], token)
    at_their_door = sum(
        YARD in tokens[other] and square == board.square(options.arms[other], ENTRY)
        for other in options.opponents_of[seat]
    )
    return min(0.9, (near + at_their_door) / 6 + further / 24)


def _can_be_captured(options: Options, token: int) -> bool:
    return board.on_track(token) and token not in options.starred


def _attackers(options: Options, tokens: Tokens, seat: int, token: int, reach: int = 6) -> int:
    """How many opposing tokens could capture this one by going up to `reach` squares."""
    if not _can_be_captured(options, token):
        return 0
    square = board.square(options.arms[seat], token)
    count = 0
    for other in options.opponents_of[seat]:
        for theirs in filter(board.on_track, tokens[other]):
            gap = (square - board.square(options.arms[other], theirs)) % SQUARES
            count += 1 <= gap <= reach and theirs + gap <= LAST_SQUARE
    return count
