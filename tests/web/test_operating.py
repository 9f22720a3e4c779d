"""What an operator relies on: health, metrics, logs, proxies, workers and stopping."""

import json
import logging
import os
import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import httpx
import psutil
import pytest
import sqlalchemy as sa
import uvicorn
from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy.exc import OperationalError
from uvicorn.supervisors import multiprocess
from websockets.exceptions import ConnectionClosed

import homestretch as hs
from homestretch.server.host import Host
from homestretch.server.limits import Limits, Rate
from homestretch.server.storage.common import WRITING
from homestretch.server.storage.database import open_database
from homestretch.server.storage.store import Store
from homestretch.web.serving import logs
from homestretch.web.serving import server as serving
from homestretch.web.serving.settings import LogFormat, read_limits, read_proxies
from tests.servers import COMMAND, DIRECT, Command, eventually, server_in_thread
from tests.web.conftest import ME, Player, hear

posix = pytest.mark.skipif(sys.platform == "win32", reason="it sends signals")


def get(url, **options):
    """On a new connection, so that any worker may answer."""
    return httpx.get(url, **DIRECT, **options)


def measured(url, name, **labels):
    return sum(
        sample.value
        for family in text_string_to_metric_families(get(f"{url}/metrics").text)
        for sample in family.samples
        if sample.name == f"homestretch_{name}" and labels.items() <= sample.labels.items()
    )


def test_limits_and_proxies_are_read_as_given():
    limits = read_limits(["address-connections=5", "address_tables=7/60"])
    assert limits == Limits(address_connections=5, address_tables=Rate(7, 60))
    assert read_proxies(["::1", "10.0.0.7/24"]) == ("::1/128", "10.0.0.0/24")
    for text in ("tables=1", "player_tables", "player_tables=0", "player_actions=5", "=", "x" * 99):
        with pytest.raises(hs.HomestretchError, match="limit"):
            read_limits([text])
    with pytest.raises(hs.HomestretchError, match="an address or a network"):
        read_proxies(["*"])


def test_metrics_count_by_route_and_name_no_table(server, ana, table):
    route = {"route": "/api/v1/tables/{table_id}/moves", "method": "GET", "status": "200"}
    counted = {"requests_total": route, "actions_total": {"kind": "move", "by": "player"}}
    counted |= {"socket_message_seconds_count": {}, "sockets": {}}

    def now():
        return [measured(server.url, name, **labels) for name, labels in counted.items()]

    expected = [value + 1 for value in now()]
    with ana.watch(table) as watching:
        watching.send(json.dumps({"id": "12345678", "kind": "move", "move": "pass", "index": 3}))
        hear(watching, lambda news: news.type == "ack")
        ana.get(table, "/moves")
        ana.http.request("PURGE", f"/made-up/{table}")
        eventually(lambda: now() == expected)
    text = get(f"{server.url}/metrics").text
    assert [word for word in (table, "made-up", "PURGE", "127.0.0.1") if word in text] == []
    documented = (Path(__file__).parents[2] / "docs" / "server.md").read_text(encoding="utf-8")
    for family in text_string_to_metric_families(text):
        assert f"`{family.name.removeprefix('homestretch_')}" in documented


@pytest.mark.slow
def test_it_is_not_ready_while_writes_fail(server, ana, table):
    def fail(connection):
        if connection.get_execution_options().get(WRITING):
            raise OperationalError("COMMIT", None, Exception("database or disk is full"))

    sa.event.listen(server.host.store.engine, "commit", fail)
    assert ana.act(table, "move", move="pass").status_code == 503
    assert get(f"{server.url}/readyz").status_code == 503
    sa.event.remove(server.host.store.engine, "commit", fail)
    eventually(lambda: get(f"{server.url}/readyz").status_code == 200)


@pytest.mark.slow
def test_it_is_alive_but_not_ready_while_its_database_is_away(tmp_path, postgres, postgres_url):
    def state():
        answers = (get(f"{server.url}/{path}") for path in ("healthz", "readyz", "api/v1/lobby"))
        return [answer.status_code for answer in answers], measured(server.url, "database_up")

    with server_in_thread(tmp_path, database=postgres_url) as server:
        eventually(lambda: state() == ([200, 200, 200], 1))
        postgres.stop()
        try:
            eventually(lambda: state() == ([200, 503, 503], 0))
        finally:
            postgres.start()
        eventually(lambda: state() == ([200, 200, 200], 1))


@pytest.mark.parametrize("style", LogFormat)
def test_a_log_entry_holds_no_secret_and_cannot_forge_another(style):
    secrets = ("p%40ss-word", "p@ss-word", "T0ken_-" * 6, "ab" * 32, "Zoë")
    text = f"{' '.join(secrets[:4])}\x1b[2J\n2030-01-01 ERROR forged\nDETAIL:  row (Zoë)"
    try:
        raise ValueError(text)
    except ValueError:
        record = logging.LogRecord("x", logging.ERROR, "", 0, "it said %s", (text,), sys.exc_info())
    entry = logs.Formatter(style, "postgresql://club:p%40ss-word@db/games").format(record)
    assert [secret for secret in (*secrets, "\x1b", "Zo\\") if secret in entry] == []
    assert ("it said [hidden]" in entry, "ValueError" in entry) == (True, True)
    assert all(line.startswith(" ") for line in entry.splitlines()[1:])


@contextmanager
def behind(proxies, folder):
    engine = open_database(str(folder / "homestretch.db"))
    host = Host(Store(engine), Limits(address_tables=Rate(1, 3600)))
    with serving.listen("127.0.0.1", 0) as listener:
        server = uvicorn.Server(serving.configure(host, listener, read_proxies(proxies)))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield Player(f"http://127.0.0.1:{listener.getsockname()[1]}")
        finally:
            server.should_exit = True
            thread.join()
            engine.dispose()


@pytest.mark.parametrize(
    ("proxies", "believed"), [([], False), (["192.0.2.0/24"], False), (["127.0.0.1"], True)]
)
def test_forwarded_headers_are_believed_only_from_a_named_proxy(tmp_path, proxies, believed):
    def make(client, **headers):
        plan = {"game": "ludo", "seats": [ME, ME]}
        return ana.http.post(
            "/api/v1/tables", json=plan, headers={"X-Forwarded-For": client, **headers}
        )

    with behind(proxies, tmp_path) as ana:
        ana.http.headers.update({"Host": "club.test", "X-Forwarded-Proto": "https"})
        table = make("203.0.113.1", Origin="https://club.test").json()["id"]
        page = ana.http.get(f"/tables/{table}")
        assert page.headers["Set-Cookie"].endswith("; Secure") == believed
        assert (f"https://club.test/tables/{table}" in page.text) == believed
        # What a client puts in the header itself comes before what the proxy adds.
        assert make("203.0.113.9, 203.0.113.1").status_code == 429
        assert make("203.0.113.2").status_code == (201 if believed else 429)
        neighbours = [make(f"2001:db8:0:1::{last}").status_code for last in (1, 2)]
        assert neighbours == [201 if believed else 429, 429]
        plain = make("203.0.113.3", Origin="http://club.test")
        assert plain.status_code == (403 if believed else 429)


@contextmanager
def logging_server(folder, *arguments):
    """The server, and a function that gives its log so far."""
    log = folder / "log"
    redirected = ("sh", "-c", f'exec "$@" 2>"{log}"', "sh", *COMMAND)
    arguments = ("serve", "--log-format", "json", *arguments)
    with Command(folder, *arguments, command=redirected, TMPDIR=str(folder)) as server:
        yield server, lambda: [json.loads(line) for line in log.read_text().split("\n")[:-1]]


@posix
@pytest.mark.slow
def test_told_to_stop_it_turns_unready_serves_on_and_then_sends_its_clients_elsewhere(tmp_path):
    with logging_server(tmp_path, "--drain", "600") as (server, log):
        ana = Player(server.url)
        table = ana.make("octiles", ME, ME)
        with ana.watch(table) as watching:
            assert get(f"{server.url}/readyz").status_code == 200
            server.process.terminate()
            eventually(lambda: get(f"{server.url}/readyz").json() == {"status": "stopping"})
            assert ana.act(table, "move", move="pass").status_code == 200
            hear(watching, lambda news: news.turn == 1)
            server.process.terminate()
            with pytest.raises(ConnectionClosed) as closed:
                hear(watching, lambda news: False)
        assert (closed.value.rcvd.code, server.process.wait(60), log()) == (1012, 0, [])


@posix
@pytest.mark.slow
def test_workers_are_replaced_report_as_one_and_end_with_their_parent(tmp_path, postgres_url):
    def workers():
        return [entry["process"] for entry in log() if entry["message"] == "serving"]

    def answered():
        return {entry["process"] for entry in log() if entry.get("route") == "/api/v1/lobby"}

    options = ("--workers", "2", "--database", postgres_url, "--log-level", "info")
    with logging_server(tmp_path, *options) as (server, log), ExitStack() as stack:
        eventually(lambda: measured(server.url, "workers") == 2)
        first, second = workers()
        for paused in (first, second):
            os.kill(paused, signal.SIGSTOP)
            try:
                assert get(f"{server.url}/api/v1/lobby").status_code == 200
            finally:
                os.kill(paused, signal.SIGCONT)
        eventually(lambda: answered() == {first, second})
        os.kill(first, signal.SIGKILL)
        eventually(lambda: len(workers()) == 3 and measured(server.url, "workers") == 2)
        assert measured(server.url, "requests_total", route="/api/v1/lobby") == 2

        ana = Player(server.url)
        watching = stack.enter_context(ana.watch(table := ana.make("octiles", ME, ME)))
        hear(watching)
        server.process.kill()
        with pytest.raises(ConnectionClosed) as closed:
            hear(watching, lambda news: False)
        assert closed.value.rcvd.code == 1012
        # Every process that it started has this pipe open, to the last.
        server.process.communicate(timeout=60)
        assert [word for word in (table, ana.token) if word in (tmp_path / "log").read_text()] == []


def test_a_new_worker_that_is_slow_to_load_is_not_taken_for_a_frozen_one(monkeypatch):
    class Worker(multiprocess.Process):
        pid, exitcode, seconds_to_load = 1, None, 50
        __init__ = start = kill = join = lambda *_: None
        process = SimpleNamespace(is_alive=lambda: True)

        def wait_until_ready(self, timeout):
            return self.ping(timeout)

        def ping(self, timeout):
            self.seconds_to_load -= timeout
            return self.seconds_to_load <= 0

    monkeypatch.setattr(multiprocess, "Process", Worker)
    monkeypatch.setattr(multiprocess, "SIGNALS", {})
    monkeypatch.setattr(serving, "mark_process_dead", lambda pid: None)
    config = uvicorn.Config("", log_config=None, timeout_worker_healthcheck=20)
    supervisor = serving._Supervisor(config, None, None, 0)
    supervisor.processes = [silent := Worker()]
    supervisor.keep_subprocess_alive()
    (new,) = supervisor.processes
    supervisor.keep_subprocess_alive()
    assert supervisor.processes == [new] != [silent]


@pytest.mark.slow
def test_workers_that_cannot_start_say_why_once(postgres_url):
    def complaint(*arguments):
        command = [*COMMAND, "serve", "--port", "0", "--workers", "2", *arguments]
        done = subprocess.run(command, capture_output=True, text=True, timeout=120)
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
        return done.stderr

    assert "several workers need PostgreSQL" in complaint()
    said = complaint("--database", postgres_url.replace("@", ":hunter2@") + "_missing")
    assert ("does not exist" in said, "hunter2" in said) == (True, False)


@posix
@pytest.mark.slow
def test_told_to_stop_workers_drain_and_all_end_even_after_ctrl_c(tmp_path, postgres_url):
    options = ("--workers", "2", "--database", postgres_url, "--drain", "3")
    with logging_server(tmp_path, *options) as (server, log):
        everyone = [
            psutil.Process(server.process.pid),
            *psutil.Process(server.process.pid).children(),
        ]
        ana = Player(server.url)
        with ana.watch(ana.make("octiles", ME, ME)) as watching:
            for process in everyone:
                process.send_signal(signal.SIGINT)
            eventually(lambda: get(f"{server.url}/readyz").json() == {"status": "stopping"})
            with pytest.raises(ConnectionClosed) as closed:
                hear(watching, lambda news: False)
        server.process.communicate(timeout=60)
        assert (closed.value.rcvd.code, server.process.returncode, log()) == (1012, 0, [])
        assert list(tmp_path.glob("homestretch-*")) == []


@posix
@pytest.mark.slow
def test_a_suspended_bot_worker_holds_up_neither_a_new_table_nor_stopping(tmp_path):
    def a_bot_moves():
        ana.wait(ana.make("octiles", {"bot": "easy"}, ME), lambda view: view["turn"] == 1)

    def suspend_workers():
        workers = [
            each for each in started.children() if "--multiprocessing-fork" in each.cmdline()
        ]
        for each in workers:
            with suppress(psutil.NoSuchProcess):
                each.suspend()
        return workers

    with Command(tmp_path, "serve", HOMESTRETCH_CACHE=str(tmp_path)) as server:
        ana, started = Player(server.url), psutil.Process(server.process.pid)
        a_bot_moves()
        # The engines are being compiled into that empty cache, though nobody has asked for one.
        eventually(lambda: list(tmp_path.glob("kernels/*")), seconds=600)
        suspended = suspend_workers()
        a_bot_moves()
        suspended += suspend_workers()
        server.process.terminate()
        assert server.process.wait(60) == 0
        assert [each for each in suspended if each.is_running()] == []


FULL_DISK = """
import resource, signal, sys
from homestretch.cli import main
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv.pop(1)),) * 2)
main()
"""


@posix
@pytest.mark.slow
def test_on_a_full_disk_it_says_so_in_one_line_and_never_that_it_is_running(tmp_path):
    def start(room):
        command = [sys.executable, "-B", "-c", FULL_DISK, str(room), "serve", "--port", "0"]
        done = subprocess.run([*command, "--database", file], capture_output=True, timeout=60)
        assert (done.returncode, done.stdout, done.stderr.count(b"\n")) == (1, b"", 1), done.stderr
        assert done.stderr.decode().startswith(f"homestretch: cannot use the database {file}: ")

    file = tmp_path / "homestretch.db"
    start(room=0)
    # After a crash the log is there already, so the database opens and only the first write fails.
    with Command(tmp_path, "serve") as server:
        for _ in range(3):
            Player(server.url).make("octiles", ME, ME, clock=600)
    with closing(sqlite3.connect(file)) as keeping_the_log:
        keeping_the_log.executescript("BEGIN; SELECT * FROM tables")
        start(room=Path(f"{file}-wal").stat().st_size)
