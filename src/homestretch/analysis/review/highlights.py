"""A review in three lines, for a game's result: the luckiest, the best player, and the turn."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from homestretch.analysis.review.judge import Assessment
from homestretch.analysis.review.report import Review
from homestretch.records.record import Record, handovers

_LEAST_LUCK = 0.01
_FEWEST_CHOICES = 5
_LEAST_SWING = 0.05


@dataclass(frozen=True, slots=True)
class Luckiest:
    seat: int
    luck: float
    """What its own rolls added to its chance of winning."""


@dataclass(frozen=True, slots=True)
class BestPlay:
    seat: int
    best_choices: int
    choices: int


@dataclass(frozen=True, slots=True)
class Swing:
    """The move, with the roll that it used, which did most for a seat's chance of winning."""

    seat: int
    number: int
    before: float
    after: float


@dataclass(frozen=True, slots=True)
class Highlights:
    """Each is None where the game gave too little to go by."""

    luckiest: Luckiest | None
    best_play: BestPlay | None
    swing: Swing | None


def highlights(record: Record, review: Review) -> Highlights:
    """Nobody is credited with the moves from before a game was continued."""
    continued = record.tags.get("Continued", "")
    first = int(continued) if continued.isdecimal() and len(continued) < 10 else 0
    own = replace(review, verdicts=review.verdicts[first:])
    outcome = record.outcome
    # A bot or another person made some of these seats' choices.
    shared = {
        seat
        for seat, how, at in handovers(record)
        if how == "bot" or (how == "given" and at > first)
    }
    if outcome and review.players > 2:
        shared.update(outcome.resigned)
    winners = outcome.winners if outcome else ()
    return Highlights(
        _luckiest(own),
        _best_play(own, shared),
        _swing(review.verdicts, first, winners or range(review.players)),
    )


def _luckiest(review: Review) -> Luckiest | None:
    luck, seat = max((review.account(seat).luck, seat) for seat in range(review.players))
    return Luckiest(seat, luck) if luck >= _LEAST_LUCK else None


def _best_play(review: Review, left_out: Collection[int]) -> BestPlay | None:
    """By the share of best moves. By what was given away, having little to lose would win."""
    accounts = {seat: review.account(seat) for seat in range(review.players)}
    merits = [
        (each.best_choices / each.choices, -each.loss, seat)
        for seat, each in accounts.items()
        if each.best_choices and each.choices >= _FEWEST_CHOICES and seat not in left_out
    ]
    if not merits:
        return None
    seat = max(merits)[-1]
    return BestPlay(seat, accounts[seat].best_choices, accounts[seat].choices)


def _swing(verdicts: Sequence[Assessment], first: int, seats: Collection[int]) -> Swing | None:
    # A roll's value takes in the best move after it, so the two are one step.
    ends = [
        number
        for number, (each, following) in enumerate(
            zip(verdicts, (*verdicts[1:], None), strict=False), 1
        )
        if number >= first and not (each.luck and following and not following.luck)
    ]
    swings = (
        Swing(seat, end, verdicts[start - 1].wins[seat], verdicts[end - 1].wins[seat])
        for start, end in pairwise(ends)
        for seat in seats
    )

    def merit(swing: Swing) -> tuple[float, bool]:
        # Finishing off a won game turns little. Partners rise together: then it is the mover's.
        is_mover = verdicts[swing.number - 1].seat == swing.seat
        return (swing.after - swing.before) * (1 - swing.before), is_mover

    large = (each for each in swings if each.after - each.before >= _LEAST_SWING)
    return max(large, key=merit, default=None)
