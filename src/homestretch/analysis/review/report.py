"""A game's verdicts added up: who was lucky, who played well, and where it turned."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

from homestretch import games
from homestretch.analysis.review.authors import Author
from homestretch.analysis.review.judge import Assessment, Choice
from homestretch.analysis.review.skill import Skill, skill
from homestretch.core.game import Game
from homestretch.core.remarks import Remark
from homestretch.records.record import Record

_TURNING_POINTS_A_SEAT = 3
_BIG_ROLLS = 3
_LEAST_BIG_ROLL = 0.02
_FEWEST_GRADED = 5


class Grade(StrEnum):
    BEST = auto()
    GOOD = auto()
    SLIP = auto()
    MISTAKE = auto()
    BLUNDER = auto()


@dataclass(frozen=True, slots=True)
class Account:
    """One seat's game up to the moment that first place was settled, in its chance of winning."""

    luck: float
    """From its own rolls."""
    others_luck: float
    """What everyone else's rolls did for it."""
    choices: int
    best_choices: int
    loss: float
    """What its choices gave away in all."""
    skill: Skill | None
    """None where there is too little to go by."""


@dataclass(frozen=True, slots=True)
class Review:
    """Rolls and moves are numbered together, from 1."""

    game: Game[Any]
    players: int
    verdicts: tuple[Assessment, ...]

    @classmethod
    def of(
        cls, record: Record, verdicts: Iterable[Assessment], authors: Mapping[int, Author]
    ) -> "Review":
        """Nobody answers for another's moves, or for playing the top hint."""
        told = list(verdicts)
        for number, author in authors.items():
            verdict = told[number - 1]
            if author is not Author.HINT:
                told[number - 1] = Assessment(verdict.seat, verdict.wins, by=author)
            elif made := verdict.choice:
                # The hint looked further ahead than the review does.
                best = Choice(
                    made.place, made.chance, str(record.moves[number - 1]), made.chance, ()
                )
                told[number - 1] = replace(verdict, choice=best, by=author)
        return cls(games.find(record.start.game), record.start.players, tuple(told))

    def account(self, seat: int) -> Account:
        share = self.share(seat)
        rolls = [(each.seat, each.luck[seat]) for each in self.verdicts if each.luck]
        choices = [choice for choice in self._choices(seat).values() if choice.place == 1]
        return Account(
            luck=sum(luck for roller, luck in rolls if roller == seat),
            others_luck=sum(luck for roller, luck in rolls if roller != seat),
            choices=len(choices),
            best_choices=sum(not choice.loss for choice in choices),
            loss=sum(choice.loss for choice in choices),
            skill=None if share is None else skill(self.game.name, self.players, share),
        )

    def share(self, seat: int) -> float | None:
        """How much of what was at stake a seat gave away, if there is enough to go by."""
        own = [each for each in self._choices(seat).values() if each.place == 1]
        staked = [(each.loss, each.stake) for each in own if each.stake is not None]
        stake = sum(stake for _, stake in staked)
        if len(staked) < _FEWEST_GRADED or stake < self.game.standards.blunder:
            return None
        return sum(loss for loss, _ in staked) / stake

    def unexplained(self) -> list[int]:
        """The numbers of the errors that have no lines, as in the first release's reviews."""
        return [
            number
            for number, verdict in enumerate(self.verdicts, 1)
            if (made := verdict.choice) and made.loss >= self.game.standards.slip and not made.lines
        ]

    def grade(self, choice: Choice) -> Grade:
        standards = self.game.standards
        for grade, least in (
            (Grade.BLUNDER, standards.blunder),
            (Grade.MISTAKE, standards.mistake),
            (Grade.SLIP, standards.slip),
        ):
            if choice.loss >= least:
                return grade
        return Grade.GOOD if choice.loss else Grade.BEST

    def reasons(self, choice: Choice) -> list[Remark]:
        return [self.game.phrases(code, **particulars) for code, particulars in choice.reasons]

    def turning_points(self) -> list[int]:
        """The numbers of each seat's few costliest moves for first place, the costliest first."""
        points: list[tuple[float, int]] = []
        for seat in range(self.players):
            costly = [
                (-choice.loss, number)
                for number, choice in self._choices(seat).items()
                if choice.place == 1 and choice.loss >= self.game.standards.slip
            ]
            points += sorted(costly)[:_TURNING_POINTS_A_SEAT]
        return [number for _, number in sorted(points)]

    def big_rolls(self) -> list[int]:
        """The numbers of the few rolls that did most for or against whoever rolled."""
        swings = sorted(
            (-abs(verdict.luck[verdict.seat]), number)
            for number, verdict in enumerate(self.verdicts, 1)
            if verdict.luck
        )
        return [number for swing, number in swings[:_BIG_ROLLS] if -swing >= _LEAST_BIG_ROLL]

    def _choices(self, seat: int) -> dict[int, Choice]:
        return {
            number: verdict.choice
            for number, verdict in enumerate(self.verdicts, 1)
            if verdict.choice and verdict.seat == seat
        }
