"""The Octiles board as plain text."""

from typing import TYPE_CHECKING

from homestretch.core.outcome import summary
from homestretch.octiles import layout
from homestretch.octiles.board import SPACES, SPOTS

if TYPE_CHECKING:
    from homestretch.octiles.rules import OctilesState

_COLUMNS_A_TILE = 12
_ROWS_A_TILE = 4


def draw(state: "OctilesState") -> str:
    """A laid tile is `[tile/rotation]`, and a runner its colour's letter in round brackets."""
    holders = state.holders
    words = {
        layout.spot_centre(spot): (
            f"({state.colours[holders[spot]][0].upper()})" if spot in holders else spot
        )
        for spot in SPOTS
    }
    for space, laid in zip(SPACES, state.board, strict=True):
        words[layout.space_centre(space)] = f"[{laid.tile}/{laid.rotation}]" if laid else space
    rows: dict[int, str] = {}
    for (x, y), word in sorted(words.items()):
        row = round(y / layout.APOTHEM / 2 * _ROWS_A_TILE)
        column = round((x / layout.APOTHEM / 2 + 2.8) * _COLUMNS_A_TILE) - len(word) // 2
        rows[row] = rows.get(row, "").ljust(column) + word
    seats = (
        f"{colour:7}{' '.join(own)}"
        for colour, own in zip(state.colours, state.runners, strict=True)
    )
    if state.places is None:
        status = f"{state.colours[state.turn]} to move with tile {state.stack[0]}"
    else:
        status = summary(state.places, state.colours)
    drawn = (rows.get(row, "") for row in range(min(rows), max(rows) + 1))
    return "\n".join([*drawn, "", *seats, f"stack  {' '.join(map(str, state.stack))}", status])
