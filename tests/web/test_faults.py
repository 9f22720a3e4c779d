"""A short version of the fault run in benchmarks/fault.py."""

import asyncio

import pytest

from benchmarks import fault
from benchmarks.fault_audit import WRONGS, audit
from benchmarks.fault_players import Notes
from homestretch.server.storage.schema import actions
from tests.table.sitting import Sitting

pytestmark = pytest.mark.slow


@pytest.mark.long
def test_nothing_is_lost_doubled_or_stuck_whatever_fails(database, request):
    postgres = None
    if database.startswith("postgres"):
        postgres = request.getfixturevalue("postgres")
    url = database.removeprefix("sqlite:///")
    counts = asyncio.run(fault.run(url, postgres, tables=6, rounds=1, actions=30, pause=0.05))
    assert {wrong: counts[wrong] for wrong in (*WRONGS, fault.STUCK) if counts[wrong]} == {}
    assert counts["actions acknowledged"] >= 90
    assert counts["kill -9"] == 1
    for seen in ("refused as unavailable", "clients cut off", "bots' rolls and moves"):
        assert counts[seen], seen


def test_the_audit_finds_a_lost_action_and_a_move_made_twice(store):
    sitting = Sitting("octiles", "ana bo")
    store.create(table := sitting.ask("ana", "move", move="pass"))
    notes = Notes({(table.id, "never-stored"): (table.index, "pass")})
    with store.writing() as db:
        last = db.execute(actions.select().where(actions.c.kind == "move")).mappings().one()
        db.execute(actions.insert(), {**last, "index": table.index, "id": "again"})
    counts = audit(store.engine, notes)
    assert [wrong for wrong in WRONGS if counts[wrong]] == [
        "acknowledged actions lost",
        "logs that do not replay legally",
    ]
