"""A round of self-play in pieces, which other machines can play to the very same lessons.

All that one game leaves to the next is the search's killer moves. A piece begins with none, so its
first games are played again here, until its killers are those of an unbroken round. One game is
nearly always enough.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple, cast

import numpy as np

from homestretch.core.engine import Spread
from homestretch.core.native import Floats, aligned
from homestretch.octiles.engine.dealing import deal
from homestretch.octiles.engine.frames import Entry, Search
from homestretch.octiles.engine.position import Position
from homestretch.octiles.engine.records import Cells, blank, blanks, layout
from homestretch.octiles.engine.selfplay import LONGEST_GAME, Lesson, play_game
from homestretch.octiles.engine.tables import SIDES

Killers = tuple[int, ...]

STRAYING = (0.0, 0.03, 0.03, 0.06, 0.06, 0.1, 0.1, 0.4)
"""Each side draws its rate of random moves from these, so that lopsided games are learnt too."""
_TABLE_ENTRIES = 1 << 12


class _Plan(NamedTuple):
    position: bytes
    straying: tuple[float, ...]
    seed: int


class _Game(NamedTuple):
    before: Killers
    lessons: bytes
    after: Killers


def self_play(
    weights: Floats,
    games: int,
    seatings: Sequence[int],
    depth: int,
    rng: np.random.Generator,
    spread: Spread,
) -> Cells[Lesson]:
    """A lesson for each turn of some new games."""
    plans = [
        _Plan(position.tobytes(), tuple(rng.choice(STRAYING, SIDES)), int(rng.integers(1 << 62)))
        for position in np.asarray(deal(games, seatings, rng))
    ]
    played = [game for piece in spread(partial(_play, weights, depth), plans) for game in piece]
    for at in range(1, games):
        if played[at].before != played[at - 1].after:
            [played[at]] = _play(weights, depth, [plans[at]], played[at - 1].after)
    lessons = bytearray().join(game.lessons for game in played)
    return cast(Cells[Lesson], np.frombuffer(lessons, layout(Lesson)))


def new_search() -> tuple[Search, Cells[Entry]]:
    """A search as self-play uses it, and its table."""
    search = blank(Search)
    search.selective = search.hasty = True
    return search, blanks(Entry, _TABLE_ENTRIES)


def _play(weights: Floats, depth: int, plans: Sequence[_Plan], first: Killers = ()) -> list[_Game]:
    return list(_games(aligned(weights), depth, plans, first))


def _games(weights: Floats, depth: int, plans: Sequence[_Plan], first: Killers) -> Iterator[_Game]:
    search, entries = new_search()
    killers = np.asarray(search.frames)["killer"][: depth + 1]
    killers[: len(first)] = first
    room = blanks(Lesson, LONGEST_GAME)
    for plan in plans:
        before = tuple(killers.tolist())
        position = np.frombuffer(bytearray(plan.position), layout(Position))[0]
        straying = cast(Cells[float], np.array(plan.straying))
        turns = play_game(search, entries, weights, position, depth, straying, plan.seed, room)
        yield _Game(before, np.asarray(room)[:turns].tobytes(), tuple(killers.tolist()))
