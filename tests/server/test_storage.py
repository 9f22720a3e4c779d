import sqlite3
import subprocess
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from homestretch.server.storage import results, schema
from homestretch.server.storage.database import DatabaseError, open_database
from homestretch.server.storage.store import Write
from tests.table.sitting import Sitting


def test_the_migrations_give_the_schema(store):
    with store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_of_two_actions_with_one_index_the_second_writes_nothing(store):
    one, other = Sitting("octiles", "ana bo"), Sitting("octiles", "ana bo")
    before = one.table
    store.create(one.so_far)
    one.ask("ana", "move", move="pass")
    other.ask("bo", "resign", seat=1)
    assert [store.write([Write(before, each.change)]) for each in (one, other)] == [[True], [False]]
    stored = store.load(before.id)
    assert (stored.index, stored.outcome, stored.turn) == (before.index + 1, None, 1)


def test_a_gap_in_the_heartbeat_is_given_back_to_the_clocks(store):
    store.create(made := Sitting("octiles", "ana bo", clock=30).so_far)
    table = made.table
    assert store.heartbeat(1001, tolerance=3) == store.heartbeat(1003, tolerance=3) == []
    assert store.heartbeat(5003, tolerance=3) == [table.id]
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


def test_a_result_is_followed_once_even_if_its_follower_fails_or_runs_twice(store):
    ended = []
    for seed in range(3):
        sitting = Sitting("octiles", "ana bo", seed=seed)
        store.create(sitting.so_far)
        for player, kind in ("ana", "resign"), ("bo", "rematch"):
            before = sitting.table
            sitting.ask(player, kind, seat=0)
            store.write([Write(before, sitting.change)] * 2)
        ended.append((sitting.table.id, [2, 1]))

    def follow(name, take):
        with store.writing() as db:
            return results.follow(db, name, take)

    with pytest.raises(ZeroDivisionError):
        follow("ratings", lambda result: 1 / 0)
    taken = []
    with ThreadPoolExecutor(4) as threads:
        counts = list(threads.map(follow, ["ratings"] * 4, [taken.append] * 4))
    assert (sorted(counts), [(each.id, each.places) for each in taken]) == ([0, 0, 0, 3], ended)
    assert follow("notices", taken.append) == 3
