"""Setting up a position by hand."""

from dataclasses import replace
from typing import Any, Literal

from homestretch.octiles.board import SPACES
from homestretch.octiles.options import Options
from homestretch.octiles.rules import OctilesState
from homestretch.octiles.tiles import TILES, laid


def octiles(
    *runners: str,
    top: int = 1,
    board: str = "",
    teams: Literal["none", "partners", "teams"] = "none",
    **fields: Any,
) -> OctilesState:
    """Seat 0 to move. Tile 1, on top by default, joins every edge to the one opposite.

    Each argument names a seat's runners, and `board` lists tiles, as in "c3=5/2 c4=1". Nothing
    checks that a game could reach the position.
    """
    tiles = {}
    for entry in board.split():
        space, tile, rotation = (*entry.replace("=", "/").split("/"), "0")[:3]
        tiles[space] = laid(int(tile), int(rotation))
    used = {top, *(each.tile for each in tiles.values())}
    state = OctilesState(
        Options(len(runners), teams, len(runners[0].split())),
        tuple(tiles.get(space) for space in SPACES),
        (top, *(tile for tile in TILES if tile not in used)),
        tuple(tuple(sorted(own.split())) for own in runners),
    )
    return replace(state, **fields)
