"""Setting up a position by hand."""

from collections.abc import Sequence
from dataclasses import replace

from homestretch.ludo.board import HOME, YARD
from homestretch.ludo.options import settled
from homestretch.ludo.rules import LudoState


def ludo(*tokens: Sequence[int], **switches: object) -> LudoState:
    """Seat 0 to roll. Each argument is a seat's progress; any tokens left out are in the yard.

    With two players, yellow's progress is red's less 26. With more, green's is red's less 13.
    """
    options = settled(**{"players": max(2, len(tokens)), "order": "seated", **switches})
    seats = [*tokens, *[()] * (options.players - len(tokens))]
    placed = tuple(tuple(sorted([*own, *[YARD] * (options.tokens - len(own))])) for own in seats)
    finished = tuple(seat for seat, own in enumerate(placed) if own[0] == HOME)
    return replace(LudoState.start(options), tokens=placed, finished=finished)
