"""Pairing, starting and ruling on rounds. Each function gives the tournament as it will stand."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from homestretch.club import pairing
from homestretch.club.tournament import (
    MOST_ROUNDS,
    ROUND_ROBIN,
    SWISS,
    Pairing,
    Tournament,
)
from homestretch.core.errors import Invalid, NotFound, Untimely


def pair(event: Tournament, number: int | None, random: Random) -> Tournament:
    """Draw up the next round afresh, for the organiser to look at."""
    _check_next(event, number)
    return _with_draft(event, _groups(event, _to_pair(event), random))


def swap(event: Tournament, number: int | None, two: Sequence[int]) -> Tournament:
    """Two entrants change places in the next round: tables, seats or a bye."""
    _check_next(event, number)
    paired = {entrant for each in event.draft for entrant in each.entrants}
    if len(two) != 2 or len(paired.intersection(two)) != 2:
        raise Invalid("bad-swap", "Choose two entrants from the next round's pairings.")
    other = dict(zip(two, reversed(two), strict=True))
    return _with_draft(event, [tuple(other.get(n, n) for n in p.entrants) for p in event.draft])


def start(event: Tournament, number: int | None, now: float, random: Random) -> Tournament:
    """Asking again for a round that has started does nothing."""
    if number is not None and 1 <= number <= event.round:
        return event
    _check_next(event, number)
    if not event.draft:
        event = pair(event, number, random)
    begun = [_begun(event, each) for each in event.draft]
    rounds = event.last_round if event.terms.system == SWISS else event.rounds
    pairings = (*event.started, *begun)
    return replace(event, pairings=pairings, round=event.round + 1, rounds=rounds, since=now)


def rule(
    event: Tournament, round_: int | None, number: int | None, places: list[int] | None
) -> Tournament:
    """Give a game these places, or with an empty list no result. None takes a ruling back."""
    found = next((p for p in event.started if (p.round, p.number) == (round_, number)), None)
    if found is None or len(found.entrants) == 1:
        raise NotFound("no-such-game", "There is no such game in this tournament.")
    size = len(found.entrants)
    if places and (len(places) != size or min(places) != 1 or max(places) > size):
        raise Invalid("bad-ruling", "Give each of the {count} a place, from 1 up.", count=size)
    if places is None and found.is_open and found.ruling is not None:
        raise Untimely("stale", "The game has moved on since you last saw it.")
    return with_pairings(event, [replace(found, ruling=places)])


def finish(event: Tournament) -> Tournament:
    """With the rounds that have been played."""
    if not (event.is_over or event.is_between_rounds):
        raise _under_way()
    return replace(event, is_over=True, pairings=tuple(event.started))


def settle(before: Tournament, event: Tournament, now: float) -> Tournament:
    """After any change: the end of a round begins the pause, and that of the last ends it all."""
    if not (event.round and event.is_between_rounds):
        return event
    if not before.is_between_rounds:
        event = replace(event, since=now)
    if event.round >= (event.rounds or MOST_ROUNDS):
        return finish(event)
    # With too few left there is nothing to pair, but the others may yet come back.
    may_go_on = not event.has_enough and event.past.unmet(event.ranked)
    is_complete = event.terms.system == ROUND_ROBIN and not (event.unmet or may_go_on)
    return finish(event) if is_complete else event


def with_pairings(event: Tournament, changed: Sequence[Pairing]) -> Tournament:
    new = {(each.round, each.number): each for each in changed}
    return replace(event, pairings=tuple(new.get((p.round, p.number), p) for p in event.pairings))


def redrawn(event: Tournament, random: Random) -> Tournament:
    """Only what a newcomer or a leaver upsets is paired again, so the organiser's changes stay."""
    if not event.has_enough:
        return _with_draft(event, [])
    wanted, seats = set(_to_pair(event)), event.terms.seats
    groups = [tuple(each.entrants) for each in event.draft]
    kept = [group for group in groups if len(group) == seats and wanted.issuperset(group)]
    # Whoever is left over at tables of three or four sits at smaller ones, and has no bye.
    while kept and not event.terms.has_teams and (left := len(wanted.difference(*kept))) > 0:
        if left >= -(-left // seats) * (seats - 1):
            break
        kept.pop()
    return _with_draft(event, kept + _groups(event, sorted(wanted.difference(*kept)), random))


def _to_pair(event: Tournament) -> list[int]:
    return event.ranked if event.terms.meets_once else event.playing


def _groups(event: Tournament, free: Sequence[int], random: Random) -> list[pairing.Group]:
    terms = event.terms
    if terms.meets_once:
        return pairing.all_play_all(event.ranked, free, event.past)
    scored = {row.entrant: row.points for row in event.standings if terms.system == SWISS}
    points = {each: scored.get(each, 0) for each in free}
    return pairing.by_points(points, event.past, terms.seats, random, full=terms.has_teams)


def _with_draft(event: Tournament, groups: Sequence[pairing.Group]) -> Tournament:
    draft = [Pairing(event.round + 1, n, list(group)) for n, group in enumerate(groups, 1)]
    return replace(event, pairings=(*event.started, *draft))


def _begun(event: Tournament, drawn: Pairing) -> Pairing:
    """In a round robin of pairs, whoever has left loses with no game."""
    absent = [seat for seat, each in enumerate(drawn.entrants) if each not in event.playing]
    if absent:
        places = [1 + (seat in absent) for seat in range(len(drawn.entrants))]
        return replace(drawn, absent=absent, places=places)
    return replace(drawn, is_open=len(drawn.entrants) > 1)


def _check_next(event: Tournament, number: int | None) -> None:
    check_not_over(event)
    if not event.is_between_rounds:
        raise _under_way()
    if number != event.round + 1:
        raise Untimely("not-the-next-round", "The next round is {number}.", number=event.round + 1)
    if not event.has_enough:
        raise Untimely("too-few-entrants", "There are too few entrants for a round.")


def check_not_over(event: Tournament) -> None:
    if event.is_over:
        raise Untimely("tournament-over", "This tournament is over.")


def _under_way() -> Untimely:
    return Untimely("round-under-way", "Some games of this round have no result yet.")
