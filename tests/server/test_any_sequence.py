"""Whatever anyone asks for, in whatever order, a table stays whole."""

import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

import homestretch as hs
from homestretch.records.verify import verify
from homestretch.server import export, telling, umpire
from homestretch.server.actions import Kind
from homestretch.server.storage.database import open_database
from homestretch.server.storage.store import Store
from tests.server.sitting import KEY, Sitting, seed_of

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
                if kind is not Kind.REMATCH:
                    sitting.ask(player, kind, seed=seed_of(player), **fields)
        case (player, pick):
            offered = umpire.open_to(table, player, dict.fromkeys(sitting.connected, 0))
            if possible := [each for each in offered if each.kind is not Kind.REMATCH]:
                chosen = possible[pick % len(possible)]
                sitting.now += 1000
                sitting.ask(player, chosen.kind, seat=chosen.seat, seed=seed_of(player), key=KEY)
        case str(player):
            sitting.connected ^= {player}
        case int(count):
            for _ in range(count):
                if sitting.table.turn is not None:
                    sitting.step()


ANSWERS = {}


def check_that_the_same_grounds_give_the_same_answer(sitting):
    table, people = sitting.table, sorted(sitting.connected)
    for player in (*people, "stranger"):
        for present in (people, people[:1], people[1:]):
            connected = dict.fromkeys(present, sitting.arrived)
            answer = [(each.kind, each.seat) for each in umpire.open_to(table, player, connected)]
            assert ANSWERS.setdefault(umpire.grounds(table, player, connected), answer) == answer


def comparable(table):
    steps = table.line and table.line.steps()
    return replace(table, line=None), steps


@settings(max_examples=50)
@given(TABLES, st.lists(ANYTHING | ON_OFFER | PEOPLE | st.integers(1, 12), min_size=8, max_size=40))
def test_any_sequence_of_requests_keeps_a_table_whole(setup, steps):
    game, holders, options = setup
    sitting = Sitting(game, holders, clock=30, **options)
    with tempfile.TemporaryDirectory() as folder:
        store = Store(open_database(str(Path(folder, "test.db"))))
        store.create(sitting.table)
        for step in steps:
            before = sitting.table
            sitting.now += 1
            attempt(sitting, step)
            table = sitting.table
            if table is not before:
                store.extend(before, table)
                check_that_the_same_grounds_give_the_same_answer(sitting)
            assert len({seat.colour for seat in table.seats}) == len(table.seats)
            assert (table.due_at is not None) == (table.status == "playing")
            assert before.fair in (None, table.fair)
            if before.outcome:
                assert (table.outcome, table.line) == (before.outcome, before.line)
        stored, _ = store.load(table.id)
        store.engine.dispose()
    assert comparable(stored) == comparable(table)
    for event in table.recent:
        telling.story(table, event)
    if table.line and table.outcome:
        record = hs.Record.parse(str(export.record_of(table)))
        assert (record.final, record.outcome) == (table.line.state, table.outcome)
        if table.line.rolls or table.shuffles:
            assert verify(record, table.commitment).rolls == table.line.rolls
