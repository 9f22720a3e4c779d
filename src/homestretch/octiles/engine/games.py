"""Dealing games of every kind, and having the network play them out."""

from collections.abc import Sequence
from functools import cache
from typing import cast

import numpy as np

from homestretch.core.native import Floats
from homestretch.octiles import tiles
from homestretch.octiles.engine.frames import Entry, Search
from homestretch.octiles.engine.position import SEATINGS, Position, pack
from homestretch.octiles.engine.records import Cells, blank, blanks, layout
from homestretch.octiles.engine.selfplay import LONGEST_GAME, Lesson, play_game
from homestretch.octiles.engine.tables import SIDES, TILES
from homestretch.octiles.options import Options
from homestretch.octiles.rules import OctilesState

_RUNNERS = (1, 2, 3, 4, 5, 5, 5, 5, 5, 5)
_STRAYING = (0.0, 0.03, 0.03, 0.06, 0.06, 0.1, 0.1, 0.4)
"""Each side draws its rate of random moves from these, so that lopsided games are learnt too."""
_TABLE_ENTRIES = 1 << 12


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


def self_play(
    weights: Floats, games: int, seatings: Sequence[int], depth: int, rng: np.random.Generator
) -> Cells[Lesson]:
    """A lesson for each turn of some new games."""
    search, entries = blank(Search), blanks(Entry, _TABLE_ENTRIES)
    search.selective = search.hasty = True
    positions = deal(games, seatings, rng)
    lessons = np.zeros(games * LONGEST_GAME, layout(Lesson))
    count = 0
    for game in range(games):
        straying = cast(Cells[float], rng.choice(_STRAYING, SIDES))
        seed, room = int(rng.integers(1 << 62)), cast(Cells[Lesson], lessons[count:])
        count += play_game(search, entries, weights, positions[game], depth, straying, seed, room)
    return cast(Cells[Lesson], lessons[:count])
