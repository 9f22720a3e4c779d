"""A short version of the fault run in benchmarks/fault.py."""

import asyncio

import pytest

from benchmarks import fault, fault_club_audit
from benchmarks.fault_audit import WRONGS, audit
from benchmarks.fault_players import Notes
from benchmarks.load_clients import Route
from homestretch.client import Client
from homestretch.server.storage.schema import actions, pairings, ratings, results, tables
from homestretch.server.storage.store import Write
from homestretch.table.rulings import Change
from tests.table.sitting import Sitting
from tests.web.conftest import ME, Player

pytestmark = pytest.mark.slow


def test_nothing_is_lost_doubled_or_stuck_whatever_fails(database, request):
    postgres = None
    if database.startswith("postgres"):
        postgres = request.getfixturevalue("postgres")
    url = database.removeprefix("sqlite:///")
    counts = asyncio.run(fault.run(url, postgres, tables=8, rounds=1, actions=30, pause=0.05))
    assert {wrong: counts[wrong] for wrong in fault.FAILURES if counts[wrong]} == {}
    assert counts["actions acknowledged"] >= 90
    assert counts["kill -9"] == 1
    for seen in ("refused as unavailable", "clients cut off", "bots' rolls and moves"):
        assert counts[seen], seen
    for seen in ("games finished", "rated games finished", "rounds of tournaments started"):
        assert counts[seen], seen
    for route in (Route.EVENTS, Route.POST, Route.LIVE):
        assert counts[f"actions acknowledged over {route.value}"], route


def test_the_audit_finds_a_lost_action_and_a_move_made_twice(store):
    sitting = Sitting("octiles", "ana bo")
    table = sitting.ask("ana", "move", move="pass")
    store.create(sitting.so_far)
    notes = Notes({(table.id, "never-stored"): (table.index, "pass")})
    with store.writing() as db:
        last = db.execute(actions.select().where(actions.c.kind == "move")).mappings().one()
        db.execute(actions.insert(), {**last, "index": table.index, "id": "again"})
    counts = audit(store.engine, notes)
    assert [wrong for wrong in WRONGS if counts[wrong]] == [
        "acknowledged actions lost",
        "logs that do not replay legally",
    ]


def test_the_audit_finds_a_finished_table_without_its_result(store):
    sitting = Sitting("octiles", "ana bo")
    store.create(sitting.so_far)
    before, after = sitting.table, sitting.ask("ana", "resign", seat=0)
    store.write([Write(before, Change(after, sitting.events[-1:]))])
    assert not any(audit(store.engine, Notes())[wrong] for wrong in WRONGS)
    with store.writing() as db:
        db.execute(results.delete())
    counts = audit(store.engine, Notes())
    assert [wrong for wrong in WRONGS if counts[wrong]] == [WRONGS[-1]]


def test_the_audit_finds_a_game_or_a_round_that_is_lost_or_doubled(server, ana):
    players, store = [Player(server.url) for _ in range(4)], server.host.store
    with Client(server.url) as organiser:
        event = organiser.create_tournament("octiles", rated=True)
        for player in players:
            player.http.post(f"/api/v1/tournaments/{event.view.id}/actions", json={"kind": "enter"})
        event.next_round()
        ended = event.view.pairings[0]
        for kind in ("seed", "resign"):
            for seat in ended.seats:
                players[seat.number - 1].act(ended.table, kind, seat=0, seed="a" * 32)
        event.refresh()
    notes, other = Notes(paired={(event.view.id, 1, ended.table)}), ana.make("ludo", ME, ME)

    def wrongs():
        counts = fault_club_audit.audit(store.engine, notes)
        return [wrong for wrong in fault_club_audit.WRONGS if counts[wrong]]

    assert wrongs() == []
    changes = (
        ratings.delete().filter_by(seat=0),
        ratings.update().values(games=2),
        pairings.update().filter_by(number=1).values(round=2),
        pairings.update().filter_by(number=1).values(places=[1, 1]),
        tables.update().filter_by(id=other).values(tournament=event.view.id),
    )
    for count, change in enumerate(changes, 1):
        with store.writing() as db:
            db.execute(change)
        assert wrongs() == list(fault_club_audit.WRONGS[:count])
