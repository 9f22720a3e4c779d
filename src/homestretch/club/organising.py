"""What can be done to a tournament, and by whom. Each function gives it as it will stand."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from homestretch.club import pairing
from homestretch.club.tournament import (
    MOST_ENTRANTS,
    MOST_ROUNDS,
    ROUND_ROBIN,
    SWISS,
    Entrant,
    Entry,
    Pairing,
    Terms,
    Tournament,
)
from homestretch.core.errors import Forbidden, Invalid, NotFound, Untimely
from homestretch.core.text import clean
from homestretch.table import faces, making, permissions, seating
from homestretch.table.state import Seat

PATIENCE = 300
"""Seconds between rounds, after which the entrants can go on without the organiser."""
NAME_LENGTH = 60
WAIT = 180
"""Seconds for coming to one's table. In play over days, it is the clock's time."""


@dataclass(frozen=True, slots=True)
class Plan:
    game: str
    name: str
    system: str
    rounds: int | None
    seats: int | None
    options: Mapping[str, Any]
    clock: int | None
    rated: bool
    automatic: bool
    approval: bool
    wait: int | None


@dataclass(frozen=True, slots=True)
class Action:
    kind: str
    name: str = ""
    face: str | None = None
    round: int | None = None
    number: int | None = None
    entrants: Sequence[int] = ()
    places: list[int] | None = None


def make(plan: Plan, tournament_id: str, organiser: str, now: float) -> Tournament:
    seats = plan.options.get("players", 2) if plan.seats is None else plan.seats
    if type(seats) is not int or not 2 <= seats <= 4 or plan.options.get("players", seats) != seats:
        raise Invalid("bad-seats", "A tournament's tables have two, three or four seats.")
    if plan.rounds is not None and not 1 <= plan.rounds <= MOST_ROUNDS:
        raise Invalid("bad-rounds", "A tournament has from 1 to {most} rounds.", most=MOST_ROUNDS)
    wait = plan.wait
    if wait is None:
        wait = plan.clock if plan.clock and plan.clock >= permissions.OVER_DAYS else WAIT
    terms = Terms(
        plan.game, plan.options, plan.system, seats, plan.clock, plan.rated, wait, plan.approval
    )
    # Whatever a table would refuse is refused now, and not when the first round starts.
    trial = making.make(table_plan(terms, seats), organiser, now).setup
    if not making.SHORTEST_CLOCK <= wait <= making.LONGEST_CLOCK:
        raise Invalid("bad-wait", "The wait for latecomers is from 5 seconds to 14 days.")
    terms = replace(terms, game=trial.game, options=trial.options)
    name = clean(plan.name, NAME_LENGTH)
    return Tournament(
        tournament_id, None, name, organiser, terms, plan.rounds, plan.automatic, now, now
    )


def table_plan(terms: Terms, seats: int) -> making.Plan:
    options, open_seats = {**terms.options, "players": seats}, [making.SeatPlan(open=True)] * seats
    return making.Plan(terms.game, options, open_seats, terms.clock, hints=False, rated=terms.rated)


def handle(
    event: Tournament, player: str, action: Action, now: float, random: Random
) -> Tournament:
    """Raises a `Refusal`."""
    match action.kind:
        case "enter":
            return enter(event, player, action.name, action.face, random)
        case "leave":
            return leave(event, player, random)
        case "ask":
            return ask(event, player, now, random)
    if player != event.organiser:
        raise Forbidden("not-the-organiser", "Only the organiser can do that.")
    after = _organise(event, action, now, random)
    # No round starts itself under the organiser's hands.
    return replace(after, since=now) if after != event and after.is_between_rounds else after


def possible(event: Tournament, player: str, now: float) -> list[str]:
    """The kinds of action that the pages offer a player."""
    me, since = event.entrant_of(player), may_ask_from(event)
    entry = me.entry if me else Entry.OUT
    can_start = event.is_between_rounds and event.has_enough
    kinds = {"enter": entry == Entry.OUT, "leave": entry in (Entry.IN, Entry.PENDING)}
    if player == event.organiser:
        kinds |= {"pair": can_start, "start": can_start, "swap": bool(event.draft)}
        kinds |= {"admit": True, "withdraw": True, "finish": event.is_between_rounds}
        kinds |= {"automatic": not event.automatic, "manual": event.automatic}
    elif me and entry == Entry.IN and since is not None:
        kinds["ask"] = since <= now and me.asks_for <= event.round
    rulings = ["rule"] * (player == event.organiser and event.round > 0)
    return rulings + [kind for kind, is_open in kinds.items() if is_open and not event.is_over]


def _organise(event: Tournament, action: Action, now: float, random: Random) -> Tournament:
    match action.kind:
        case "pair":
            return pair(event, action.round, random)
        case "swap":
            return swap(event, action.round, action.entrants)
        case "start":
            return start(event, action.round, now, random)
        case "rule":
            return rule(event, action.round, action.number, action.places)
        case "admit" | "withdraw":
            return admit(event, action.entrants, action.kind == "admit", random)
        case "finish":
            return finish(event)
    return replace(event, automatic=action.kind == "automatic")


def enter(
    event: Tournament, player: str, name: str, face: str | None, random: Random
) -> Tournament:
    """Also how someone comes back, or changes their name. They play from the next round."""
    _check_not_over(event)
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
    is_in = known.entry == Entry.OUT or event.organiser is None
    return _set(event, known, Entry.IN if is_in else known.entry, random)


def leave(event: Tournament, player: str, random: Random) -> Tournament:
    """A game that is under way is still to be played out."""
    _check_not_over(event)
    entrant = _own(event, player)
    if entrant.entry == Entry.PENDING:
        return _set(event, entrant, Entry.GONE, random)
    return _set(event, entrant, Entry.OUT, random) if entrant.entry == Entry.IN else event


def admit(event: Tournament, one: Sequence[int], is_in: bool, random: Random) -> Tournament:
    _check_not_over(event)
    entrant = event.entrants.get(one[0]) if len(one) == 1 else None
    if entrant is None or entrant.entry == Entry.GONE:
        raise NotFound("no-such-entrant", "There is no such entrant.")
    return _set(event, entrant, Entry.IN if is_in else Entry.REMOVED, random)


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


def may_ask_from(event: Tournament) -> float | None:
    """When entrants can start a round without the organiser. One who is there starts the first."""
    if not (event.is_between_rounds and event.has_enough) or event.starts_at:
        return None
    if event.organiser is None:
        return 0
    return event.since + max(PATIENCE, event.terms.wait) if event.round else None


def ask(event: Tournament, player: str, now: float, random: Random) -> Tournament:
    """Once most of the entrants have asked, this round starts, and the rest start themselves."""
    entrant, since = _own(event, player), may_ask_from(event)
    if since is None or now < since:
        raise Untimely("too-soon", "The organiser still has time to start the round.")
    event = _set(event, replace(entrant, asks_for=event.round + 1), entrant.entry, random)
    if 2 * len(asking(event)) <= len(event.playing):
        return event
    return start(replace(event, automatic=True), event.round + 1, now, random)


def asking(event: Tournament) -> list[int]:
    return [each for each in event.playing if event.entrants[each].asks_for > event.round]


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


def with_entrant(event: Tournament, entrant: Entrant) -> Tournament:
    return replace(event, entrants={**event.entrants, entrant.number: entrant})


def _set(event: Tournament, entrant: Entrant, entry: str, random: Random) -> Tournament:
    after = with_entrant(event, replace(entrant, entry=entry))
    if len(after.ranked) > MOST_ENTRANTS:
        raise _full()
    return _redrawn(after, random) if after.draft and after.playing != event.playing else after


def _redrawn(event: Tournament, random: Random) -> Tournament:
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


def _own(event: Tournament, player: str) -> Entrant:
    if (entrant := event.entrant_of(player)) is None:
        raise Forbidden("not-entered", "You have not entered this tournament.")
    return entrant


def _check_next(event: Tournament, number: int | None) -> None:
    _check_not_over(event)
    if not event.is_between_rounds:
        raise _under_way()
    if number != event.round + 1:
        raise Untimely("not-the-next-round", "The next round is {number}.", number=event.round + 1)
    if not event.has_enough:
        raise Untimely("too-few-entrants", "There are too few entrants for a round.")


def _check_not_over(event: Tournament) -> None:
    if event.is_over:
        raise Untimely("tournament-over", "This tournament is over.")


def _under_way() -> Untimely:
    return Untimely("round-under-way", "Some games of this round have no result yet.")


def _full() -> Untimely:
    return Untimely("tournament-full", "This tournament is full.")
