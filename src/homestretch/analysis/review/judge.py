"""What the analyst makes of single rolls and moves, and the moves that it would hint at."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from statistics import fmean
from typing import Any

from homestretch import games
from homestretch.analysis.review.authors import Author
from homestretch.analysis.review.continuations import continuations
from homestretch.core.bot import Budget
from homestretch.core.engine import Analyst, LineAnalyst, MoveValue
from homestretch.core.game import Game
from homestretch.core.state import Move, State

Wins = tuple[float, ...]
"""Each seat's chance of winning."""

_REASONS = 2
_DIGITS = 5

_SHOWN = 3
_HINT_WORK = 10
"""Times a review's work for one move, and so well beyond its second look."""


@dataclass(frozen=True, slots=True)
class Choice:
    """A move picked from two or more. Chances are the mover's, of the best place still open."""

    place: int
    chance: float
    best: str
    best_chance: float
    reasons: tuple[tuple[str, dict[str, int | str]], ...]
    """The code and particulars of each of the game's remarks, if enough was given away."""
    stake: float | None = None
    """What a random move gives away here. None for a hint, and in the first release's reviews."""
    lines: tuple[tuple[str, ...], ...] = ()
    """If enough was given away: how play goes on after the move played, and after the best."""
    as_good: tuple[str, ...] = ()
    """Likewise: the moves that are no error, the best among them."""
    halfway: tuple[str, ...] = ()
    """Likewise: the other errors that are clearly better than the one made."""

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
    by: Author | None = None
    """Unless the seat's holder chose it unaided. Others' moves have neither luck nor a choice."""


@dataclass(frozen=True, slots=True)
class Question:
    state: State
    move: Move
    work: int
    kept: Assessment | None = None
    """An earlier verdict, which lacks only its lines."""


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
    search = analyst.value_lines if isinstance(analyst, LineAnalyst) else analyst.value_moves
    values = search(state, Budget(work=question.work))
    if (kept := question.kept) and kept.choice:
        return replace(kept, choice=_explained(game, analyst, question, kept.choice, values))
    played = next(value for value in values if value.move == move)
    chance, best_chance = _short([played.worth, values[0].worth])
    best = move if chance == best_chance else values[0].move
    (stake,) = _short([fmean(values[0].worth - value.worth for value in values)])
    choice = Choice(open_place(game, state), chance, str(best), best_chance, (), stake)
    if choice.loss >= game.standards.slip:
        remarks = islice(game.standards.reasons(state, move, best), _REASONS)
        reasons = tuple((remark.code, dict(remark.particulars)) for remark in remarks)
        choice = _explained(game, analyst, question, replace(choice, reasons=reasons), values)
    return Assessment(state.turn, _short(played.chances.wins), choice=choice)


def _explained(
    game: Game[Any],
    analyst: Analyst[Any],
    question: Question,
    choice: Choice,
    values: Sequence[MoveValue],
) -> Choice:
    """Only moves are added, never chances, as `choice` may be another engine's."""
    named, slip = {str(value.move): value for value in values}, game.standards.slip
    played, best = named[str(question.move)], named[choice.best]
    better = {name: value.worth for name, value in named.items() if value.worth > played.worth}
    as_good = {choice.best, *(name for name, worth in better.items() if best.worth - worth < slip)}
    halfway = {name for name, worth in better.items() if worth - played.worth >= slip} - as_good
    lines = continuations(analyst, question.state, choice.place, played, best)
    return replace(
        choice,
        lines=tuple(tuple(map(str, line)) for line in lines),
        as_good=tuple(sorted(as_good)),
        halfway=tuple(sorted(halfway)),
    )


def _short(chances: Sequence[float]) -> Wins:
    return tuple(round(float(chance), _DIGITS) for chance in chances)


def best_moves(state: State) -> list[MoveValue]:
    """The best first, and the same each time. The first call may have to compile the engine."""
    game = games.find(state.game)
    budget = Budget(work=_HINT_WORK * game.standards.work(state))
    return list(game.engine().analyst().value_moves(state, budget)[:_SHOWN])
