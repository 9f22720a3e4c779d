"""Dealing and playing the games of self-play, for training and for checking its chances."""

from collections.abc import Sequence
from functools import cache
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from homestretch.octiles import tiles
from homestretch.octiles.engine.frames import Entry, Search
from homestretch.octiles.engine.machine import Rows
from homestretch.octiles.engine.position import SEATINGS, Position, pack
from homestretch.octiles.engine.records import Cells, blank, blanks, layout
from homestretch.octiles.engine.selfplay import LONGEST_GAME, Lesson, add_hindsight, play_game
from homestretch.octiles.engine.tables import SIDES, TILES
from homestretch.octiles.engine.thinking import TUNE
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


class SelfPlay:
    def __init__(self, weights: Rows, depth: int, rng: np.random.Generator) -> None:
        self._search = blank(Search)
        self._search.selective = True
        self._search.tune[:] = TUNE
        self._entries = blanks(Entry, _TABLE_ENTRIES)
        self._weights, self._depth, self._rng = weights, depth, rng

    def play(self, position: Position, straying: NDArray[Any], lessons: NDArray[Any]) -> int:
        """Play a game to its end, in place. Writes a lesson a turn, and returns how many."""
        return play_game(
            self._search,
            self._entries,
            self._weights,
            position,
            self._depth,
            cast(Cells[float], straying),
            int(self._rng.integers(1 << 62)),
            cast(Cells[Lesson], lessons),
        )

    def lessons(self, games: int, seatings: Sequence[int], hindsight: float) -> Cells[Lesson]:
        positions = deal(games, seatings, self._rng)
        straying = self._rng.choice(_STRAYING, (games, SIDES))
        lessons = np.zeros(games * LONGEST_GAME, layout(Lesson))
        count = 0
        for game in range(games):
            first = count
            count += self.play(positions[game], straying[game], lessons[first:])
            game_lessons = cast(Cells[Lesson], lessons[first:count])
            add_hindsight(game_lessons, positions[game].winners, hindsight)
        return cast(Cells[Lesson], lessons[:count])
