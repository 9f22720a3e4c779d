"""Entering and leaving a tournament. Each function gives it as it will stand."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from homestretch.club.rounds import check_not_over, redrawn
from homestretch.club.tournament import (
    MOST_ENTRANTS,
    Entrant,
    Entry,
    Tournament,
)
from homestretch.core.errors import Forbidden, NotFound, Untimely
from homestretch.table import faces, seating
from homestretch.table.state import Seat


def enter(
    event: Tournament, player: str, name: str, face: str | None, random: Random
) -> Tournament:
    """Also how someone comes back, or changes their name. They play from the next round."""
    check_not_over(event)
    known = event.entrant_of(player)
    if known and known.entry == Entry.REMOVED:
        raise Forbidden("withdrawn", "The organiser has withdrawn you from this tournament.")
    if not known:
        needs_approval = event.terms.approval and player != event.organiser
        # Asking and leaving again and again takes up one number only.
        unused = (e for e in event.entrants.values() if e.number not in event.ranked)
        number = next((e.number for e in unused if e.player == player), len(event.entrants) + 1)
        known = Entrant(number, player, "", "", Entry.PENDING if needs_approval else Entry.OUT)
        # Those who have left without playing make room, but not without end.
        if number > 4 * MOST_ENTRANTS:
            raise _full()
    # Once they have played, the name is on their tables and records.
    if not (known.name and event.round):
        others = (each for each in event.entrants.values() if each is not known)
        seats = [Seat("", each.name, owner=each.player) for each in others]
        name = seating.name_for(seats, -1, name, known.name or f"#{known.number}")
        usual = known.face or faces.PEOPLE[known.number % len(faces.PEOPLE)]
        face = faces.check(face, Seat("", owner=player)) if face else usual
        known = replace(known, name=name, face=face)
    # With no organiser left, nobody could admit them.
    is_in = known.entry == Entry.OUT or event.is_unattended
    return set_entry(event, known, Entry.IN if is_in else known.entry, random)


def leave(event: Tournament, player: str, random: Random) -> Tournament:
    """A game that is under way is still to be played out."""
    check_not_over(event)
    entrant = own_entry(event, player)
    if entrant.entry == Entry.PENDING:
        return set_entry(event, entrant, Entry.GONE, random)
    return set_entry(event, entrant, Entry.OUT, random) if entrant.entry == Entry.IN else event


def admit(event: Tournament, one: Sequence[int], is_in: bool, random: Random) -> Tournament:
    check_not_over(event)
    entrant = event.entrants.get(one[0]) if len(one) == 1 else None
    if entrant is None or entrant.entry == Entry.GONE:
        raise NotFound("no-such-entrant", "There is no such entrant.")
    return set_entry(event, entrant, Entry.IN if is_in else Entry.REMOVED, random)


def with_entrant(event: Tournament, entrant: Entrant) -> Tournament:
    return replace(event, entrants={**event.entrants, entrant.number: entrant})


def set_entry(event: Tournament, entrant: Entrant, entry: str, random: Random) -> Tournament:
    after = with_entrant(event, replace(entrant, entry=entry))
    if len(after.ranked) > MOST_ENTRANTS:
        raise _full()
    return redrawn(after, random) if after.draft and after.playing != event.playing else after


def own_entry(event: Tournament, player: str) -> Entrant:
    if (entrant := event.entrant_of(player)) is None:
        raise Forbidden("not-entered", "You have not entered this tournament.")
    return entrant


def _full() -> Untimely:
    return Untimely("tournament-full", "This tournament is full.")
