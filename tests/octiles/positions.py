from dataclasses import replace

import homestretch as hs
from homestretch.octiles.board import SPACES
from homestretch.octiles.tiles import TILES, laid


def octiles(*runners, top=1, board="", **changes):
    """Seat 0 to move, with tile 1 on top: it joins every edge to the one opposite.

    Each argument names a seat's runners. `board` lists tiles, as in "c3=5/2 c4=1". A test may lay
    one tile many times, as straight paths are the easiest to follow in one's head.
    """
    options = {name: changes.pop(name) for name in ("teams",) if name in changes}
    state = hs.new("octiles", players=len(runners), stack=TILES, **options)
    tiles = {}
    for entry in board.split():
        space, tile, rotation = (*entry.replace("=", "/").split("/"), "0")[:3]
        tiles[space] = laid(int(tile), int(rotation))
    rest = [tile for tile in TILES if tile != top and tile not in {t.tile for t in tiles.values()}]
    fields = {
        "board": tuple(tiles.get(space) for space in SPACES),
        "stack": (top, *rest),
        "runners": tuple(tuple(sorted(own.split())) for own in runners),
    }
    return replace(state, **{**fields, **changes})
