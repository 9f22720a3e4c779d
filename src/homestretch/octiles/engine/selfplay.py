"""Games of the network against itself, kept as lessons to learn from."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Annotated, NamedTuple, cast

import numpy as np

from homestretch.core.engine import Spread
from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import Floats, aligned
from homestretch.octiles import tiles
from homestretch.octiles.engine.distance import greediest
from homestretch.octiles.engine.network import NOBODY, OUTCOMES, judge
from homestretch.octiles.engine.position import MOST_MOVES, SEATINGS, Position, pack
from homestretch.octiles.engine.records import Cells, Struct, blanks, copy, layout, stir
from homestretch.octiles.engine.rules import list_moves, play
from homestretch.octiles.engine.tables import SIDES, TILES
from homestretch.octiles.engine.tree import (
    ROOT,
    Node,
    Style,
    Tree,
    favourite,
    grow,
    new_tree,
    plant,
)
from homestretch.octiles.options import Options
from homestretch.octiles.rules import OctilesState

LONGEST_GAME = 200
"""A game still going after this many turns is learnt as a draw."""

BY_DISTANCE = 0
"""In place of work: play as `distance:1` does, which gives an untrained network its start."""

MOVES_KEPT = 12
_RANDOM_RANGE = 2.0**63
_HINDSIGHT = 0.65
_STYLE = Style(curiosity=0.8, trust=0.5, least_prior=0.002, haste=0.002)

_RUNNERS = (1, 2, 3, 4, *[5] * 16)

STRAYING = (0.0, 0.03, 0.03, 0.06, 0.06, 0.1, 0.1, 0.4)
"""Each side draws its rate of random moves from these, so that lopsided games are learnt too."""


class Lesson(Struct):
    position: Position
    best_move: int
    strayed: bool
    """Whether a random move was played instead."""
    chances: Annotated[Cells[float], np.float32, OUTCOMES]
    moves: Annotated[Cells[int], np.int32, MOVES_KEPT]
    merits: Annotated[Cells[float], np.float32, MOVES_KEPT]
    """Odds of each of those moves' being the best. The moves that are left out have none."""


@lean_inlined
def _keep(lesson: Lesson, move: int, merit: float) -> None:
    least = 0
    for index in range(MOVES_KEPT):
        if lesson.merits[index] < lesson.merits[least]:
            least = index
    if merit > lesson.merits[least]:
        lesson.moves[least], lesson.merits[least] = move, merit


@lean_inlined
def _by_distance(tree: Tree, weights: Floats, lesson: Lesson) -> None:
    lesson.best_move = greediest(lesson.position, tree.moves, tree.salt)
    _keep(lesson, lesson.best_move, 1.0)
    copy(tree.position, lesson.position)
    play(tree.position, lesson.best_move, tree.moves)
    judge(weights, tree.position, tree.layers, tree.chances)
    for outcome in range(OUTCOMES):
        lesson.chances[outcome] = tree.chances[outcome]


@lean_inlined
def _by_search(tree: Tree, nodes: Cells[Node], weights: Floats, lesson: Lesson, work: int) -> None:
    plant(tree, nodes, weights, lesson.position)
    grow(tree, nodes, weights, work)
    root = nodes[ROOT]
    best = favourite(nodes, root)
    lesson.best_move = nodes[best].move
    for outcome in range(OUTCOMES):
        lesson.chances[outcome] = tree.means[best - root.first_child, outcome]
    for index in range(root.first_child, root.first_child + root.tried):
        child = nodes[index]
        if index == best or not (root.winners or child.winners):
            _keep(lesson, child.move, float(child.visits) ** 2)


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
    tree: Tree,
    nodes: Cells[Node],
    weights: Floats,
    position: Position,
    work: int,
    straying: Cells[float],
    seed: int,
    lessons: Cells[Lesson],
) -> int:
    """Play on from a position, in place, with a blank lesson for each turn. Returns how many turns.

    `straying` is each side's rate of random moves.
    """
    turn = 0
    while turn < LONGEST_GAME and not position.over:
        lesson = lessons[turn]
        copy(lesson.position, position)
        tree.salt = stir(seed, turn)
        if work == BY_DISTANCE:
            _by_distance(tree, weights, lesson)
        else:
            _by_search(tree, nodes, weights, lesson, work)
        luck, move = stir(tree.salt, seed), lesson.best_move
        if luck / _RANDOM_RANGE < straying[position.turn]:
            move = tree.moves[luck % list_moves(position, tree.moves)]
        lesson.strayed = move != lesson.best_move
        play(position, move, tree.moves)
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


def self_play(
    weights: Floats,
    games: int,
    seatings: Sequence[int],
    work: int,
    rng: np.random.Generator,
    spread: Spread,
) -> Cells[Lesson]:
    """A lesson for each turn of some new games."""
    plans = [
        _Plan(position.tobytes(), tuple(rng.choice(STRAYING, SIDES)), int(rng.integers(1 << 62)))
        for position in np.asarray(deal(games, seatings, rng))
    ]
    lessons = bytearray().join(spread(partial(_play, weights, work), plans))
    return cast(Cells[Lesson], np.frombuffer(lessons, layout(Lesson)))


def new_search(work: int) -> tuple[Tree, Cells[Node]]:
    """A tree as self-play uses it, and room for its nodes."""
    return new_tree(_STYLE), blanks(Node, MOST_MOVES * (work + 2))


def _play(weights: Floats, work: int, plans: Sequence[_Plan]) -> bytes:
    weights, games = aligned(weights), []
    tree, nodes = new_search(work)
    for plan in plans:
        room = blanks(Lesson, LONGEST_GAME)
        position = np.frombuffer(bytearray(plan.position), layout(Position))[0]
        straying = cast(Cells[float], np.array(plan.straying))
        turns = play_game(tree, nodes, weights, position, work, straying, plan.seed, room)
        games.append(np.asarray(room)[:turns].tobytes())
    return b"".join(games)
