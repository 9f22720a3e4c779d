"""Whatever anyone asks for, in whatever order, a table stays whole."""

import json
import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

import homestretch as hs
from homestretch.client import messages
from homestretch.records.verify import verify
from homestretch.server.storage.store import Store, Write
from homestretch.table import record as export
from homestretch.table import view
from homestretch.table.event_text import ENGLISH
from homestretch.table.rulings import Change
from homestretch.table.state import Kind
from tests.reuse import open_migrated
from tests.table.sitting import KEY, Sitting, seed_of

PEOPLE = st.sampled_from(["ana", "bo", "cy"])
ANYTHING = st.tuples(PEOPLE, st.sampled_from(list(Kind)), st.integers(-1, 4), st.integers(-2, 0))
ON_OFFER = st.tuples(PEOPLE, st.integers(0, 20))
TABLES = st.sampled_from(
    [
        ("ludo", "ana ana easy", {"preset": "quick"}),
        ("ludo", "ana bo open easy", {"preset": "quick", "teams": "partners"}),
        ("octiles", "ana bo", {"runners": 1}),
        ("octiles", "ana bo cy", {"runners": 2}),
    ]
)


def attempt(sitting, step):
    table = sitting.table
    match step:
        case (player, kind, seat, behind):
            fields = {"seat": seat, "index": table.index + behind, "move": "pass", "key": KEY}
            with suppress(hs.HomestretchError):
                sitting.ask(player, kind, seed=seed_of(player), **fields)
        case (player, pick):
            # Whatever a view offers must be granted.
            if possible := sitting.view(player)["can"]:
                sitting.ask(player, **possible[pick % len(possible)], seed=seed_of(player), key=KEY)
            sitting.now += 200
        case str(player):
            sitting.connected ^= {player}
        case int(count):
            for _ in range(count):
                if sitting.table.turn is not None:
                    sitting.step()


def comparable(table):
    steps = table.line and table.line.steps()
    return replace(table, line=None, recent=()), steps, view.events(table, ENGLISH, 0)


def check_the_views(sitting, before):
    """Each is just what its model describes, and an update brings the last one up to date."""
    table, situation = sitting.table, (ENGLISH, sitting.now, sitting.presence)
    events = view.events(table, ENGLISH, before.index)
    for player in ("ana", "bo", "cy"):
        whole = json.loads(json.dumps({**sitting.view(player), "events": events}))
        assert messages.Table(**whole).model_dump(mode="json") == whole
        if before.index >= table.aside_index:
            old = messages.Table(**view.whole(before, player, *situation))
            changes = view.turn(table, player, *situation)
            update = messages.Update(changes=changes, events=events, messages=[])
            assert update.apply(old).model_dump(mode="json") == whole


@settings(max_examples=50)
@given(TABLES, st.lists(ANYTHING | ON_OFFER | PEOPLE | st.integers(1, 12), min_size=8, max_size=40))
def test_any_sequence_of_requests_keeps_a_table_whole(setup, steps):
    game, holders, options = setup
    sitting = Sitting(game, holders, clock=30, **options)
    with tempfile.TemporaryDirectory() as folder:
        store = Store(open_migrated(str(Path(folder, "test.db"))))
        store.create(sitting.so_far)
        for step in steps:
            before = sitting.table
            sitting.now += 1
            attempt(sitting, step)
            table = sitting.table
            if table is not before:
                assert store.write([Write(before, Change(table, sitting.events[before.index :]))])[
                    0
                ]
                check_the_views(sitting, before)
            assert len({seat.colour for seat in table.seats}) == len(table.seats)
            assert (table.due_at is not None) == (table.status == "playing")
            assert before.fair in (None, table.fair)
            if before.outcome:
                assert (table.outcome, table.line) == (before.outcome, before.line)
        stored = store.load(table.id)
        store.engine.dispose()
    assert comparable(stored) == comparable(table)
    if table.line and table.outcome:
        record = hs.Record.parse(str(export.record_of(table)))
        assert (record.final, record.outcome) == (table.line.state, table.outcome)
        if table.line.rolls or table.shuffles:
            assert verify(record, table.commitment).rolls == table.line.rolls
