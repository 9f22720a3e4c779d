import sqlite3
import subprocess
import sys
import traceback
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from homestretch.server.storage import schema
from homestretch.server.storage.database import DatabaseError, open_database
from homestretch.server.storage.store import WriteConflict
from tests.server.sitting import Sitting


def test_the_migrations_give_the_schema(store):
    with store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_of_two_actions_with_one_index_the_second_writes_nothing(store):
    one, other = Sitting("octiles", "ana bo"), Sitting("octiles", "ana bo")
    before = one.table
    store.create(before)
    store.extend(before, one.ask("ana", "move", move="pass"))
    with pytest.raises(WriteConflict):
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


def test_a_newer_database_of_either_kind_is_refused_untouched(database, store):
    with store.writing() as db:
        db.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(DatabaseError, match="written by a newer Homestretch"):
        open_database(database)
    with store.engine.begin() as db:
        assert db.scalar(sa.text("SELECT version_num FROM alembic_version")) == "9999"


@pytest.mark.parametrize("table_id", ["a\0b", "\ud800"])
def test_text_that_a_database_cannot_hold_finds_nothing(store, table_id):
    assert store.load(table_id) is None


@pytest.mark.slow
def test_processes_that_start_together_migrate_once(database):
    script = (
        "import sys, psycopg; from homestretch.server.storage.database import open_database;"
        " print(flush=True); input(); open_database(sys.argv[1]).dispose()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    started = [subprocess.Popen([sys.executable, "-c", script, database], **pipes) for _ in "ab"]
    for process in started:
        process.stdout.readline()
    for process in started:
        process.stdin.write(b"\n")
        process.stdin.flush()
    for process in started:
        process.communicate()
    assert [process.returncode for process in started] == [0, 0]


@pytest.mark.slow
@pytest.mark.parametrize(
    "address",
    [
        "postgresql://ana:hunter2@127.0.0.1:{port}/games",
        "postgres://ana@127.0.0.1:{port}/games?password=hunter2",
        "postgresql://ana:a@hunter2@127.0.0.1:{port}/games",
        "postgresql://ana:hunter2/games",
        "postgresql:/ana:hunter2@127.0.0.1:{port}/games",
        "mysql://ana:hunter2@127.0.0.1:{port}/games",
        "dbname=games password=hunter2",
    ],
)
def test_no_error_shows_a_password(postgres, address):
    with pytest.raises(DatabaseError) as caught:
        open_database(address.format(port=postgres.port))
    assert "hunter2" not in "".join(traceback.format_exception(caught.value))


def test_no_error_quotes_a_row(store):
    row = {"id": "a", "secret": "hunter2"}
    with pytest.raises(sa.exc.IntegrityError) as caught, store.writing() as db:
        db.execute(schema.tables.insert(), row)
    assert "hunter2" not in "".join(traceback.format_exception(caught.value))


def test_without_its_driver_postgresql_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(ImportError, match=r'pip install ".\[postgres\]"'):
        open_database("postgresql:///games")
