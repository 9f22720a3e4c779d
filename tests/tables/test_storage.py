import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from homestretch.tables.storage import schema
from homestretch.tables.storage.database import DatabaseError, open_database
from homestretch.tables.storage.store import Overtaken, Store
from tests.tables.sitting import Sitting


@pytest.fixture
def store(tmp_path):
    engine = open_database(f"sqlite:///{tmp_path}/100% new/test.db")
    yield Store(engine)
    engine.dispose()


def test_the_migrations_give_the_schema(store):
    with store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_of_two_actions_with_one_index_the_second_writes_nothing(store):
    one, other = Sitting("octiles", "ana bo"), Sitting("octiles", "ana bo")
    before = one.table
    store.create(before)
    store.extend(before, one.ask("ana", "move", move="pass"))
    with pytest.raises(Overtaken):
        store.extend(before, other.ask("bo", "resign", seat=1))
    stored, _ = store.load(before.id)
    assert (stored.index, stored.outcome, stored.turn) == (before.index + 1, None, 1)


def test_a_gap_in_the_servers_pulse_is_given_back_to_the_clocks(store):
    table = Sitting("octiles", "ana bo", clock=30).table
    store.create(table)
    assert store.beat(1001, tolerance=3) == store.beat(1003, tolerance=3) == []
    assert store.beat(5003, tolerance=3) == [table.id]
    assert (store.due(5029), store.due(5030)) == ([], [table.id])


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        ("CREATE TABLE recipes (name)", "some other program's database"),
        (
            "CREATE TABLE alembic_version AS SELECT '9999' AS version_num",
            "written by a newer Homestretch",
        ),
    ],
)
def test_a_database_that_is_not_ours_is_refused_untouched(tmp_path, sql, message):
    file = tmp_path / "other.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(sql)
    before = file.read_bytes()
    with pytest.raises(DatabaseError, match=message):
        open_database(str(file))
    assert file.read_bytes() == before


def test_a_file_that_is_no_database_is_refused(tmp_path):
    (tmp_path / "notes").write_text("not a database, but long enough to be looked at" * 9)
    with pytest.raises(DatabaseError, match="file is not a database"):
        open_database(str(tmp_path / "notes"))
