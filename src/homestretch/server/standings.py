"""A table's outcome, where players may have resigned."""

from collections.abc import Sequence

from homestretch.core.outcome import Outcome, Places, Termination
from homestretch.core.progress import GameProgress


def outcome_of(course: GameProgress, resigned: tuple[int, ...]) -> Outcome | None:
    if outcome := course.outcome:
        return with_resigners(outcome, resigned)
    if not resigned:
        return None
    teams, finishers = course.state.teams, course.game.finishers(course.state)
    staying = {team for seat, team in enumerate(teams) if seat not in resigned}
    racing = {team for seat, team in enumerate(teams) if seat not in finishers}
    if len(staying & racing) > 1:
        return None
    order = finishers if len(set(teams)) == len(teams) else ()
    places = tuple(order.index(seat) if seat in order else len(order) for seat in range(len(teams)))
    return with_resigners(Outcome(places, Termination.RESIGNATION), resigned)


def with_resigners(outcome: Outcome, resigned: tuple[int, ...]) -> Outcome:
    """Rank resigners below all who stayed, and the first to resign last."""
    if outcome.places is None:
        return Outcome(None, outcome.termination, resigned)
    merits = [
        (1, -resigned.index(seat)) if seat in resigned else (0, place)
        for seat, place in enumerate(outcome.places)
    ]
    drawn = outcome.termination is not Termination.RESIGNATION and not outcome.winners
    return Outcome(_ranks(merits), outcome.termination, resigned, drawn)


def _ranks(merits: Sequence[tuple[int, int]]) -> Places:
    ladder = sorted(set(merits))
    return tuple(ladder.index(merit) + 1 for merit in merits)
