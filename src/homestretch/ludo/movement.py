"""Where a roll takes a token, what bars it, and whom it captures."""

from homestretch.core.remarks import Remark
from homestretch.core.state import Capture, MoveFacts
from homestretch.ludo import board
from homestretch.ludo.board import ENTRY, GATE, HOME, LAST_SQUARE, YARD, Tokens
from homestretch.ludo.notation import Advance, advance_of
from homestretch.ludo.options import Options
from homestretch.ludo.phrases import say

_ALREADY_HOME = say("already-home")
_STAYS_IN_YARD = {"six": say("needs-six"), "one-or-six": say("needs-one-or-six")}


def landing(start: int, pips: int) -> int:
    return ENTRY if start == YARD else start + pips


def advances(options: Options, tokens: Tokens, seat: int, pips: int) -> tuple[Advance, ...]:
    """The moves that a roll allows, the hindmost token first."""
    return tuple(
        advance_of(start, landing(start, pips))
        for start in dict.fromkeys(tokens[seat])
        if obstacle(options, tokens, seat, start, pips) is None
    )


def obstacle(options: Options, tokens: Tokens, seat: int, start: int, pips: int) -> Remark | None:
    """The rule that keeps a token from using a roll, if any does."""
    if start == HOME:
        return _ALREADY_HOME
    if start == YARD and pips not in options.entering_rolls:
        return _STAYS_IN_YARD[options.enter_on]
    end = landing(start, pips)
    if options.gate == "exact" and start < GATE < end:
        return say("gate", needs=GATE - start)
    if end > HOME:
        return say("overshoot", needs=HOME - start)
    if options.stacking == "forbidden" and end <= LAST_SQUARE and end in tokens[seat]:
        return say("own-token", seat=seat)
    if options.stacking == "blockade":
        for progress in range(start + 1, min(end, LAST_SQUARE) + 1):
            for other, theirs in _opponents_at(options, tokens, seat, progress):
                if tokens[other].count(theirs) > 1:
                    return say("blockade", seat=other)
    return None


def victims(options: Options, tokens: Tokens, seat: int, end: int) -> list[tuple[int, int]]:
    """The seat and progress of each token that landing at `end` captures."""
    if end > LAST_SQUARE or end in options.starred:
        return []
    return [
        (other, theirs)
        for other, theirs in _opponents_at(options, tokens, seat, end)
        for _ in range(tokens[other].count(theirs))
    ]


def moved(options: Options, tokens: Tokens, seat: int, advance: Advance) -> Tokens:
    """Everyone's tokens after a move and its captures."""
    after = list(tokens)
    after[seat] = _shifted(after[seat], advance.start, advance.end)
    for other, theirs in victims(options, tokens, seat, advance.end):
        after[other] = _shifted(after[other], theirs, YARD)
    return tuple(after)


def facts(options: Options, tokens: Tokens, seat: int, advance: Advance) -> MoveFacts:
    end = advance.end
    joins_blockade = options.stacking == "blockade" and end in tokens[seat]
    return MoveFacts(
        captures=tuple(Capture(*victim) for victim in victims(options, tokens, seat, end)),
        safe=end > LAST_SQUARE or end in options.starred or joins_blockade,
        gain=end - advance.start,
        finishes=end == HOME,
    )


def _opponents_at(
    options: Options, tokens: Tokens, seat: int, progress: int
) -> list[tuple[int, int]]:
    """The opposing seats on this seat's track square, each with its own progress there."""
    square = board.square(options.arms[seat], progress)
    return [
        (other, theirs)
        for other in options.opponents_of[seat]
        if (theirs := board.progress_at(options.arms[other], square)) and theirs in tokens[other]
    ]


def _shifted(own: tuple[int, ...], start: int, end: int) -> tuple[int, ...]:
    tokens = list(own)
    tokens[tokens.index(start)] = end
    return tuple(sorted(tokens))
