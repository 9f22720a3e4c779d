"""A game's verdicts added up: who was lucky, who played well, and where it turned."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from homestretch.analysis.review.judge import Assessment, Choice
from homestretch.core.game import Game
from homestretch.core.remarks import Remark

_TURNING_POINTS_A_SEAT = 3
_BIG_ROLLS = 3
_LEAST_BIG_ROLL = 0.02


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


@dataclass(frozen=True, slots=True)
class Review:
    """Rolls and moves are numbered together, from 1."""

    game: Game[Any]
    players: int
    verdicts: tuple[Assessment, ...]

    def account(self, seat: int) -> Account:
        rolls = [(each.seat, each.luck[seat]) for each in self.verdicts if each.luck]
        choices = [choice for choice in self._choices(seat).values() if choice.place == 1]
        return Account(
            luck=sum(luck for roller, luck in rolls if roller == seat),
            others_luck=sum(luck for roller, luck in rolls if roller != seat),
            choices=len(choices),
            best_choices=sum(not choice.loss for choice in choices),
            loss=sum(choice.loss for choice in choices),
        )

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
