"""The API's routes for tournaments."""

import asyncio
from collections import defaultdict
from dataclasses import replace
from functools import partial
from typing import Annotated

from fastapi import Depends, Path, Query, Response
from fastapi.responses import PlainTextResponse

from homestretch.client.messages import TypedRoomCode
from homestretch.client.messages import tournaments as messages
from homestretch.club import organising
from homestretch.club.planning import Plan
from homestretch.club.tournament import MOST_ROUNDS, Pairing, Tournament
from homestretch.core.text import as_csv
from homestretch.server.storage.store import Store
from homestretch.server.tournaments import Current
from homestretch.table import record
from homestretch.web.api import attachment, new_router, tournament_view
from homestretch.web.http.context import TheCaller, TheHost, Viewer

router = new_router()


async def _current(tournament_id: Annotated[str, Path()], host: TheHost, _: TheCaller) -> Current:
    return await host.tournaments.get(tournament_id)


TheTournament = Annotated[Current, Depends(_current)]
Round = Annotated[int | None, Query(alias="round", ge=1, le=MOST_ROUNDS)]


@router.post("/tournaments", status_code=201)
async def make_tournament(
    new: messages.NewTournament, host: TheHost, caller: TheCaller
) -> messages.Tournament:
    """Make a tournament, with you as its organiser."""
    made = await host.tournaments.create(caller, Plan(**new.model_dump()))
    return tournament_view.whole(host, made, caller)


@router.get("/tournaments")
async def my_tournaments(host: TheHost, caller: TheCaller) -> list[messages.TournamentListing]:
    """The last 30 that you organise or have entered, the unfinished ones first."""
    return [
        messages.TournamentListing(**tournament_view.listing(row, row.game, row.system, caller))
        for row in await host.tournaments.of_player(caller.player)
    ]


@router.post("/tournament-codes")
async def find_tournament(
    typed: TypedRoomCode, host: TheHost, caller: TheCaller
) -> messages.TournamentCode:
    """The tournament that has this code. Wrong guesses are limited, together with room codes'."""
    found = await host.room_codes.find_tournament(caller, typed.code)
    return messages.TournamentCode(tournament=found)


@router.get("/tournaments/{tournament_id}")
async def tournament(
    current: TheTournament, host: TheHost, caller: TheCaller, number: Round = None
) -> messages.Tournament:
    """The tournament as it stands, with one round's pairings."""
    return await asyncio.to_thread(tournament_view.whole, host, current, caller, number)


@router.post("/tournaments/{tournament_id}/actions")
async def act_in_tournament(
    tournament_id: str, action: messages.TournamentAction, host: TheHost, caller: TheCaller
) -> messages.Tournament:
    """Enter, leave, or `ask` to go on without the organiser. The rest is for the organiser."""
    action.name = await host.resident_name(caller) or caller.allowed_name(action.name)
    sent = organising.Action(**action.model_dump())
    return await tournament(await host.tournaments.act(caller, tournament_id, sent), host, caller)


@router.get("/tournaments/{tournament_id}/standings.csv", response_class=PlainTextResponse)
async def standings(current: TheTournament, host: TheHost, caller: TheCaller) -> Response:
    """A row for each entrant, with the tie-breaks and their points in each round."""
    return _csv(
        current, "standings", await host.cpu.run(caller, partial(_standings, current, caller))
    )


@router.get("/tournaments/{tournament_id}/games.csv", response_class=PlainTextResponse)
async def results(current: TheTournament, host: TheHost, caller: TheCaller) -> Response:
    """A row for each seat of each game, and for each bye."""
    return _csv(current, "games", await host.cpu.run(caller, partial(_games, current, caller)))


@router.get("/tournaments/{tournament_id}/records", response_class=PlainTextResponse)
async def records(current: TheTournament, host: TheHost, caller: TheCaller) -> Response:
    """Every game that is over, with its round, any ruling and whoever was absent in its tags."""
    event = current.event
    # One at a time, so that others from the same address get their turn.
    texts = [
        await host.cpu.run(caller, partial(_record, host.store, event, each))
        for each in event.started
        if each.at_table and not each.is_open
    ]
    text = "\n".join(filter(None, texts))
    return PlainTextResponse(text, headers=attachment(f"tournament-{event.id}.txt"))


def _record(store: Store, event: Tournament, pairing: Pairing) -> str:
    table = store.load(pairing.at_table or "")
    if table is None or table.line is None:
        return ""
    tags = {"Event": event.name or event.id, "Round": f"{pairing.round}.{pairing.number}"}
    if pairing.ruling is not None:
        tags["Ruling"] = " ".join(map(str, pairing.ruling)) or "*"
    game = record.record_of(table)
    return str(replace(game, tags={**game.tags, **tags}))


def _standings(current: Current, viewer: Viewer) -> str:
    event, scored = current.event, defaultdict[int, dict[int, float | None]](dict)
    for pairing in tournament_view.pairings(current, viewer, event.started):
        for seat in pairing.seats:
            scored[seat.number][pairing.round] = seat.points
    names, rounds = tournament_view.entrants(event, viewer), range(1, event.round + 1)
    figures = ("points", *event.terms.tie_breaks, "games")
    rows = [["rank", "name", *figures, *(f"round {number}" for number in rounds)]]
    for row in event.standings:
        numbers = [*(getattr(row, each) for each in figures), *map(scored[row.entrant].get, rounds)]
        rows.append([str(row.rank), names[row.entrant]["name"], *map(_figure, numbers)])
    return as_csv(rows)


def _games(current: Current, viewer: Viewer) -> str:
    rows: list[list[object]] = [
        ["round", "pairing", "table", "seat", "name", "place", "points", "note"]
    ]
    for each in tournament_view.pairings(current, viewer, current.event.started):
        for number, seat in enumerate(each.seats):
            notes = {"bye": len(each.seats) == 1, "absent": seat.absent, "ruled": each.ruled}
            row = [each.round, each.number, each.table, number, seat.name, seat.place]
            rows.append([*row, _figure(seat.points), " ".join(n for n in notes if notes[n])])
    return as_csv(rows)


def _figure(value: float | None) -> str:
    return "" if value is None else f"{value:.4f}".rstrip("0").rstrip(".")


def _csv(current: Current, name: str, text: str) -> Response:
    headers = attachment(f"tournament-{current.event.id}-{name}.csv")
    # Without the mark, Excel reads names in some other encoding.
    return Response(text.encode("utf-8-sig"), headers=headers, media_type="text/csv")
