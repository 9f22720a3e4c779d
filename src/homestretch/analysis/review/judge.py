"""What the analyst makes of single rolls and moves, and the moves that it would hint at."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import fmean
from typing import Any

from homestretch import games
from homestretch.core.bot import Budget
from homestretch.core.engine import Analyst, MoveValue
from homestretch.core.game import Game
from homestretch.core.state import Move, State

Wins = tuple[float, ...]
"""Each seat's chance of winning."""

_REASONS = 2
_DIGITS = 5

_SHOWN = 3
_THOUGHT = Budget(think=0.7)


@dataclass(frozen=True, slots=True)
class Choice:
    """A move picked from two or more. Chances are the mover's, of the best place still open."""

    place: int
    chance: float
    best: str
    best_chance: float
    reasons: tuple[tuple[str, dict[str, int | str]], ...]
    """The code and particulars of each of the game's remarks, if enough was given away."""

    @property
    def loss(self) -> float:
        return self.best_chance - self.chance


@dataclass(frozen=True, slots=True)
class Assessment:
    """On one roll or move. A forced move has neither luck nor a choice."""

    seat: int
    wins: Wins
    """After it."""
    luck: Wins | None = None
    """For each seat, a roll's value less the mean of all that the die could have shown."""
    choice: Choice | None = None


@dataclass(frozen=True, slots=True)
class Question:
    state: State
    move: Move
    work: int


def judge(questions: Sequence[Question]) -> list[Assessment]:
    """The first call may have to compile the game's engine."""
    game = games.find(questions[0].state.game)
    analyst = game.engine().analyst()
    return [
        _roll(analyst, each) if each.state.is_chance else _move(game, analyst, each)
        for each in questions
    ]


def open_place(game: Game[Any], state: State) -> int:
    """The best place that the mover can still reach."""
    plays_alone = len(set(state.teams)) == state.players
    return 1 + len(game.finishers(state)) * plays_alone


def _roll(analyst: Analyst[Any], question: Question) -> Assessment:
    state = question.state
    rolls = state.chance_outcomes().values()
    values = {roll: analyst.chances(state.play(roll)).wins for roll in rolls}
    means = map(fmean, zip(*values.values(), strict=True))
    wins = values[question.move]
    luck = [value - mean for value, mean in zip(wins, means, strict=True)]
    return Assessment(state.turn, _short(wins), _short(luck))


def _move(game: Game[Any], analyst: Analyst[Any], question: Question) -> Assessment:
    state, move = question.state, question.move
    if len(state.legal_moves()) == 1:
        return Assessment(state.turn, _short(analyst.chances(state.play(move)).wins))
    values = analyst.value_moves(state, Budget(work=question.work))
    played = next(value for value in values if value.move == move)
    chance, best_chance = _short([played.worth, values[0].worth])
    best = move if chance == best_chance else values[0].move
    matters = best_chance - chance >= game.standards.slip
    remarks = islice(game.standards.reasons(state, move, best), _REASONS) if matters else ()
    reasons = tuple((remark.code, dict(remark.particulars)) for remark in remarks)
    choice = Choice(open_place(game, state), chance, str(best), best_chance, reasons)
    return Assessment(state.turn, _short(played.chances.wins), choice=choice)


def _short(chances: Sequence[float]) -> Wins:
    return tuple(round(float(chance), _DIGITS) for chance in chances)


def best_moves(state: State) -> list[MoveValue]:
    """The best first. The first call may have to compile the game's engine."""
    return list(games.find(state.game).engine().analyst().value_moves(state, _THOUGHT)[:_SHOWN])
