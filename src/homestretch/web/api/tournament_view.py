"""A tournament as one viewer is shown it."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from homestretch import games
from homestretch.client.messages import tournaments as messages
from homestretch.club import organising
from homestretch.club.tournament import Entry, Pairing, Tournament
from homestretch.server.host import Host
from homestretch.server.tournaments import Current
from homestretch.table import faces
from homestretch.table.state import Status
from homestretch.web.http.context import Viewer


def listing(found: Any, game: str, system: str, viewer: Viewer) -> dict[str, Any]:
    """Of a tournament, or of its row."""
    unnamed = viewer.voice("{game} tournament").format(game=games.find(game).title)
    kind = {"id": found.id, "name": found.name or unnamed, "game": game, "system": system}
    return kind | {"round": found.round, "is_over": found.is_over}


def whole(
    host: Host, current: Current, viewer: Viewer, number: int | None = None
) -> messages.Tournament:
    """With the pairings of the round that has this number."""
    event, terms, now = current.event, current.event.terms, host.now()
    shown, me = entrants(event, viewer), event.entrant_of(viewer.player)
    number = number or event.round + bool(event.draft)
    seat = event.seat_of(viewer.player)
    return messages.Tournament(
        **asdict(terms) | listing(event, terms.game, terms.system, viewer),
        code=None if event.is_over else event.code,
        automatic=event.automatic,
        rounds=event.last_round,
        is_between_rounds=event.is_between_rounds,
        starts_in=event.starts_at and max(0, event.starts_at - now),
        closes_in=host.tournaments.seconds_to_come(event) if current.waiting else None,
        can=organising.possible(event, viewer.player, now),
        asking=len(organising.asking(event)),
        organiser=viewer.player == event.organiser,
        me=messages.Entrant(**shown[me.number]) if me else None,
        my_table=seat[0] if seat else None,
        entrants=[
            messages.Entrant(**each) for each in shown.values() if each["entry"] != Entry.GONE
        ],
        tie_breaks=list(terms.tie_breaks),
        standings=[
            messages.Standing(**shown[row.entrant], **asdict(row)) for row in event.standings
        ],
        pairings=pairings(current, viewer, [p for p in event.pairings if p.round == number]),
    )


def entrants(event: Tournament, viewer: Viewer) -> dict[int, dict[str, Any]]:
    return {
        number: {
            "number": number,
            "name": each.name or viewer.voice("Entrant {number}").format(number=number),
            "face": faces.of_resident(each.name) or each.face or "open",
            "entry": each.entry,
            "mine": each.player == viewer.player,
        }
        for number, each in event.entrants.items()
    }


def pairings(current: Current, viewer: Viewer, some: Sequence[Pairing]) -> list[messages.Pairing]:
    event, found = current.event, []
    shown = entrants(event, viewer)
    for pairing in some:
        at, is_next = current.tables.get(pairing.at_table or ""), pairing.round > event.round
        status = "next" if is_next else Status.OVER
        if not pairing.is_decided:
            status = at.status if at else Status.WAITING
        result = None if is_next else event.result(pairing)
        nothing = 0 if status == Status.OVER else None
        seats = [
            messages.PairedSeat(
                **shown[each],
                place=result.places[seat] if result else None,
                points=event.terms.win * result.share(seat) if result else nothing,
                awaited=at is not None and seat in at.awaited,
                absent=seat in pairing.absent,
            )
            for seat, each in enumerate(pairing.entrants)
        ]
        found.append(
            messages.Pairing(
                round=pairing.round,
                number=pairing.number,
                table=pairing.at_table,
                status=status,
                seats=seats,
                ruled=pairing.ruling is not None,
            )
        )
    return found
