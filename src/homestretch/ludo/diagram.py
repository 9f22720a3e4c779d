"""The Ludo board as plain text."""

from collections import defaultdict
from typing import TYPE_CHECKING

from homestretch.core.artwork import Point
from homestretch.core.outcome import summary
from homestretch.ludo import layout
from homestretch.ludo.board import GATE, HOME, SQUARES, YARD
from homestretch.ludo.layout import SIZE

if TYPE_CHECKING:
    from homestretch.ludo.rules import LudoState


def draw(state: "LudoState") -> str:
    """A token is its colour's letter, `R2` two of them, `RG` a shared square and `*` a star."""
    options = state.options
    cells = {
        layout.track_cell(square): "*" if square in options.star_squares else "."
        for square in range(SQUARES)
    }
    for arm in range(4):
        cells |= {layout.cell(arm, progress): ":" for progress in range(GATE, HOME)}
        cells[layout.cell(arm, HOME)] = "#"
    standing: dict[Point, str] = defaultdict(str)
    for arm, colour, own in zip(options.arms, state.colours, state.tokens, strict=True):
        for slot, progress in enumerate(own):
            in_yard = layout.turned(arm, (2 + slot % 2, 2 + slot // 2))
            standing[in_yard if progress == YARD else layout.cell(arm, progress)] += colour[0]
    cells |= {cell: _crowd(letters.upper()) for cell, letters in standing.items()}
    rows = ("".join(f"{cells.get((x, y), ''):3}" for x in range(SIZE)) for y in range(SIZE))
    seats = (
        f"{colour:7}{' '.join(map(str, own))}"
        for colour, own in zip(state.colours, state.tokens, strict=True)
    )
    return "\n".join([*(row.rstrip() for row in rows), "", *seats, _status(state)])


def _crowd(letters: str) -> str:
    if len(letters) > 1 and len(set(letters)) == 1:
        return f"{letters[0]}{len(letters)}"
    return letters if len(letters) <= 2 else f"{letters[0]}+"


def _status(state: "LudoState") -> str:
    if state.places is not None:
        return summary(state.places, state.colours)
    colour = state.colours[state.turn]
    if state.roll_off is not None:
        return f"{colour} to roll in the roll-off"
    return f"{colour} to roll" if state.die is None else f"{colour} to move with a {state.die}"
