"""Who may do what to a tournament, and how its entrants go on without the organiser."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from homestretch.club.entries import admit, enter, leave, own_entry, set_entry
from homestretch.club.rounds import finish, pair, rule, start, swap
from homestretch.club.tournament import Entry, Tournament
from homestretch.core.errors import Forbidden, Untimely

PATIENCE = 300
"""Seconds between rounds, after which the entrants can go on without the organiser."""


@dataclass(frozen=True, slots=True)
class Action:
    kind: str
    name: str = ""
    face: str | None = None
    round: int | None = None
    number: int | None = None
    entrants: Sequence[int] = ()
    places: list[int] | None = None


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
    # The pause begins again, so that no round starts by itself while the organiser is at work.
    return replace(after, since=now) if after != event and after.is_between_rounds else after


def possible(event: Tournament, player: str, now: float) -> list[str]:
    """The kinds of action that the pages offer a player."""
    me, since = event.entrant_of(player), may_ask_from(event)
    entry = me.entry if me else Entry.OUT
    can_start = event.is_between_rounds and event.has_enough
    may_enter = entry == Entry.OUT or (entry == Entry.PENDING and event.is_unattended)
    kinds = {"enter": may_enter, "leave": entry in (Entry.IN, Entry.PENDING)}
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


def may_ask_from(event: Tournament) -> float | None:
    """When entrants can start a round without the organiser. One who is there starts the first."""
    if not (event.is_between_rounds and event.has_enough) or event.starts_at:
        return None
    if event.is_unattended:
        return 0
    return event.since + max(PATIENCE, event.terms.wait) if event.round else None


def ask(event: Tournament, player: str, now: float, random: Random) -> Tournament:
    """Once most of the entrants have asked, this round starts, and the rest start themselves."""
    entrant, since = own_entry(event, player), may_ask_from(event)
    if since is None or now < since:
        raise Untimely("too-soon", "The organiser still has time to start the round.")
    event = set_entry(event, replace(entrant, asks_for=event.round + 1), entrant.entry, random)
    if 2 * len(asking(event)) <= len(event.playing):
        return event
    return start(replace(event, automatic=True), event.round + 1, now, random)


def asking(event: Tournament) -> list[int]:
    return [each for each in event.playing if event.entrants[each].asks_for > event.round]
