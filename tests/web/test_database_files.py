"""What is in a SQLite database's files, and who may open them."""

import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import pytest

from homestretch.server.storage.database import open_database
from tests.commands import status_of
from tests.servers import COMMAND, Command, eventually
from tests.web.conftest import ME, OPEN, Player

posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs signals or links")


def run(*arguments):
    return subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, timeout=120)


def found_in_files(folder, *words):
    """From another process: closing the file here would drop the locks of the server's thread."""
    script = "import sys; [sys.stdout.buffer.write(open(f, 'rb').read()) for f in sys.argv[1:]]"
    files = [*folder.glob("homestretch.db"), *folder.glob("homestretch.db-wal")]
    held = subprocess.run([sys.executable, "-c", script, *files], capture_output=True, check=True)
    return [word for word in words if word.encode() in held.stdout]


def test_an_erased_players_name_and_chat_leave_the_file_and_its_log(tmp_path, ana, bo):
    words = ("Zebulon", "a private remark", "Bartholomew")
    table = ana.make("octiles", {"name": "Zebulon"}, OPEN)
    bo.sit(table, 1, name="Bartholomew")
    ana.say(table, "a private remark")
    assert found_in_files(tmp_path, *words) == list(words)
    assert ana.http.delete("/api/v1/me").status_code == 204
    assert found_in_files(tmp_path, *words) == ["Bartholomew"]


def test_a_pruned_table_leaves_the_file_and_its_log(tmp_path, server, clock, ana):
    clock.time = 1_000_000_000.0
    ana.make("octiles", {"name": "Zebulon"}, ME)
    assert found_in_files(tmp_path, "Zebulon") == ["Zebulon"]
    assert status_of("prune", "--database", tmp_path / "homestretch.db") == 0
    assert found_in_files(tmp_path, "Zebulon") == []


def test_erasing_waits_for_a_reader_and_play_goes_on_meanwhile(tmp_path, ana, bo):
    ana.make("octiles", {"name": "Zebulon"}, ME)
    table = bo.make("octiles", ME, ME)
    erasing = threading.Thread(target=ana.http.delete, args=("/api/v1/me",), kwargs={"timeout": 60})
    with closing(sqlite3.connect(tmp_path / "homestretch.db")) as reader:
        reader.executescript("BEGIN; SELECT * FROM tables")
        erasing.start()
        eventually(lambda: ana.http.get("/api/v1/tables").json() == [])
        assert bo.act(table, "move", move="pass").status_code == 200
        assert erasing.is_alive()
    erasing.join()
    assert found_in_files(tmp_path, "Zebulon") == []


def test_every_connection_syncs_fully_overwrites_what_it_deletes_and_never_checkpoints(tmp_path):
    wanted = {"synchronous": 2, "fullfsync": 1, "secure_delete": 1, "wal_autocheckpoint": 0}
    engine = open_database(str(tmp_path / "test.db"))
    with engine.connect() as one, engine.connect() as other:
        for db in (one, other):
            assert {
                name: db.exec_driver_sql(f"PRAGMA {name}").scalar() for name in wanted
            } == wanted
    engine.dispose()


def test_the_log_is_kept_short_all_the_same(tmp_path):
    def write(sql):
        with engine.begin() as db:
            db.exec_driver_sql(sql)
        return (tmp_path / "test.db-wal").stat().st_size

    engine = open_database(str(tmp_path / "test.db"))
    assert write("CREATE TABLE big AS SELECT zeroblob(9000000) AS filling") > 9_000_000
    eventually(lambda: write("INSERT INTO big VALUES (1)") < 5_000_000)
    assert (tmp_path / "test.db").stat().st_size > 9_000_000
    engine.dispose()


@posix
@pytest.mark.slow
@pytest.mark.parametrize("link", ["symlink_to", "hardlink_to"])
def test_a_link_does_not_get_past_the_one_server_lock(tmp_path, link):
    (tmp_path / "elsewhere").mkdir()
    other, moved = tmp_path / "elsewhere" / "games.db", tmp_path / "moved.db"
    with Command(tmp_path, "serve") as server:
        ana = Player(server.url)
        table = ana.make("octiles", ME, ME)
        getattr(other, link)(tmp_path / "homestretch.db")
        for command in (("serve", "--port", "0"), ("move", moved)):
            refused = run(*command, "--database", other)
            assert (refused.returncode, refused.stdout) == (1, "")
            assert "another Homestretch is using the database" in refused.stderr
        assert (
            status_of("backup", tmp_path / "copy.db", "--database", tmp_path / "homestretch.db")
            == 0
        )
        assert ana.act(table, "move", move="pass").status_code == 200
        server.process.terminate()
        server.process.wait(60)
    assert run("move", moved, "--database", other).stdout.startswith("Moved 1 table")


PAUSED_BACKUP = """
import os, sys
from homestretch.cli import main
os.fsync = lambda file: (print(flush=True), input())
main()
"""


@posix
@pytest.mark.slow
def test_a_backup_that_is_stopped_leaves_no_copy_behind(tmp_path):
    def paused(name):
        """With its copy written, and not yet given its name."""
        command = [sys.executable, "-c", PAUSED_BACKUP, "backup", folder / name, *source]
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        process.stdout.readline()
        return process

    open_database(str(tmp_path / "test.db")).dispose()
    source = ("--database", tmp_path / "test.db")
    (folder := tmp_path / "backups").mkdir()
    with paused("stopped.db") as stopped:
        stopped.terminate()
        assert (stopped.wait(60), list(folder.iterdir())) == (128 + signal.SIGTERM, [])
    with paused("slow.db") as slow, paused("killed.db") as killed:
        killed.kill()
        killed.wait()
        assert len(list(folder.iterdir())) == 2
        assert status_of("backup", folder / "next.db", *source) == 0
        slow.communicate(b"\n")
    assert sorted(each.name for each in folder.iterdir()) == ["next.db", "slow.db"]
