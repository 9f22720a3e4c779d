"""Dealing games of every kind."""

from collections.abc import Sequence
from functools import cache
from typing import cast

import numpy as np

from homestretch.octiles import tiles
from homestretch.octiles.engine.position import SEATINGS, Position, pack
from homestretch.octiles.engine.records import Cells, layout
from homestretch.octiles.engine.tables import TILES
from homestretch.octiles.options import Options
from homestretch.octiles.rules import OctilesState

_RUNNERS = (1, 2, 3, 4, 5, 5, 5, 5, 5, 5)


@cache
def _opening(seating: int, runners: int) -> bytes:
    options = Options(*SEATINGS[seating], runners)
    return np.asarray(pack(OctilesState.start(options, tiles.TILES))).tobytes()


def deal(games: int, seatings: Sequence[int], rng: np.random.Generator) -> Cells[Position]:
    """First positions, each with one of the seatings, some number of runners and its own stack."""
    mixes = zip(rng.choice(seatings, games), rng.choice(_RUNNERS, games), strict=True)
    openings = bytearray().join(_opening(int(seating), int(runners)) for seating, runners in mixes)
    positions = np.frombuffer(openings, layout(Position))
    positions["stack"][:, :TILES] = rng.permuted(positions["stack"][:, :TILES], axis=1)
    return cast(Cells[Position], positions)
