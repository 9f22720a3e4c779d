"""Games of the network against itself, kept as lessons to learn from.

A round is played in pieces, perhaps on other machines. All that one game leaves to the next is the
search's killer moves. A piece begins with none, so its first games are played again here, until its
killers are those of an unbroken round. One game is nearly always enough.
"""

import math
from collections.abc import Sequence
from functools import cache, partial
from typing import Annotated, NamedTuple, cast

import numpy as np

from homestretch.core.engine import Spread
from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import Floats, aligned
from homestretch.octiles import tiles
from homestretch.octiles.engine.alphabeta import advance, begin
from homestretch.octiles.engine.distance import COLUMN, gain, greediest, haste
from homestretch.octiles.engine.frames import NO_MOVE, Entry, Search
from homestretch.octiles.engine.network import NOBODY, OUTCOMES, judge
from homestretch.octiles.engine.position import SEATINGS, Position, pack
from homestretch.octiles.engine.records import Cells, Struct, blank, blanks, copy, layout, stir
from homestretch.octiles.engine.rules import list_moves, play
from homestretch.octiles.engine.tables import SIDES, TILES
from homestretch.octiles.options import Options
from homestretch.octiles.rules import OctilesState

LONGEST_GAME = 200
"""A game still going after this many turns is learnt as a draw."""

BY_DISTANCE = 0
"""In place of a depth: play as `distance:1` does, which gives an untrained network its start."""

_ALL_THE_WORK = 1 << 60
_RANDOM_RANGE = 2.0**63
_TINY = 1e-12
_HINDSIGHT = 0.75

_RUNNERS = (1, 2, 3, 4, 5, 5, 5, 5, 5, 5)

Killers = tuple[int, ...]

STRAYING = (0.0, 0.03, 0.03, 0.06, 0.06, 0.1, 0.1, 0.4)
"""Each side draws its rate of random moves from these, so that lopsided games are learnt too."""
_TABLE_ENTRIES = 1 << 12


class Lesson(Struct):
    position: Position
    best_move: int
    strayed: bool
    """Whether a random move was played instead."""
    chances: Annotated[Cells[float], np.float64, OUTCOMES]


@lean
def _judge_after(search: Search, weights: Floats, lesson: Lesson, move: int) -> None:
    after = search.frames[1]
    copy(after.position, lesson.position)
    play(after.position, move, after.moves)
    judge(weights, after.position, search.features, lesson.chances)


@lean_inlined
def _look_one_turn(search: Search, weights: Floats, lesson: Lesson) -> int:
    position, moves = lesson.position, search.frames[0].moves
    best, best_move = -math.inf, NO_MOVE
    for index in range(list_moves(position, moves)):
        _judge_after(search, weights, lesson, moves[index])
        chance = lesson.chances[position.turn]
        worth = math.log((chance + _TINY) / (1 - chance + _TINY))
        worth += haste(search.salt) * gain(position, moves[index]) / COLUMN
        if worth > best:
            best, best_move = worth, moves[index]
    return best_move


@lean_inlined
def _choose(
    search: Search, entries: Cells[Entry], weights: Floats, lesson: Lesson, depth: int
) -> int:
    if depth == BY_DISTANCE:
        return greediest(lesson.position, search.frames[0].moves, search.salt)
    if depth == 1:
        return _look_one_turn(search, weights, lesson)
    begin(search, lesson.position, depth, NO_MOVE)
    advance(search, entries, weights, _ALL_THE_WORK)
    return search.best_move


@lean_inlined
def _add_hindsight(lessons: Cells[Lesson], turns: int, winners: int) -> None:
    """Blend into each lesson of a game what came after it: TD(λ), cut at every random move."""
    last = lessons[turns - 1]
    if not last.strayed:
        for side in range(SIDES):
            last.chances[side] = winners >> side & 1
        last.chances[NOBODY] = winners == 0
    for turn in range(turns - 2, -1, -1):
        chances, later = lessons[turn].chances, lessons[turn + 1].chances
        if not lessons[turn].strayed:
            for outcome in range(OUTCOMES):
                chances[outcome] += _HINDSIGHT * (later[outcome] - chances[outcome])


@lean
def play_game(
    search: Search,
    entries: Cells[Entry],
    weights: Floats,
    position: Position,
    depth: int,
    straying: Cells[float],
    seed: int,
    lessons: Cells[Lesson],
) -> int:
    """Play on from a position, in place, with a lesson for each turn. Returns how many turns.

    A depth above 1 is for two players. `straying` is each side's rate of random moves.
    """
    spare = search.frames[0].moves
    turn = 0
    while turn < LONGEST_GAME and not position.over:
        lesson = lessons[turn]
        copy(lesson.position, position)
        search.salt = stir(seed, turn)
        lesson.best_move = _choose(search, entries, weights, lesson, depth)
        _judge_after(search, weights, lesson, lesson.best_move)
        luck, move = stir(search.salt, seed), lesson.best_move
        if luck / _RANDOM_RANGE < straying[position.turn]:
            move = spare[luck % list_moves(position, spare)]
        lesson.strayed = move != lesson.best_move
        play(position, move, spare)
        turn += 1
    _add_hindsight(lessons, turn, position.winners)
    return turn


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
    weights, games = aligned(weights), []
    search, entries = new_search()
    killers = np.asarray(search.frames)["killer"][: depth + 1]
    killers[: len(first)] = first
    room = blanks(Lesson, LONGEST_GAME)
    for plan in plans:
        before = tuple(killers.tolist())
        position = np.frombuffer(bytearray(plan.position), layout(Position))[0]
        straying = cast(Cells[float], np.array(plan.straying))
        turns = play_game(search, entries, weights, position, depth, straying, plan.seed, room)
        games.append(_Game(before, np.asarray(room)[:turns].tobytes(), tuple(killers.tolist())))
    return games
