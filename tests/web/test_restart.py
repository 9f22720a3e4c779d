import socket
import subprocess
import sys
import threading
from pathlib import Path

import httpx
import pytest

import homestretch as hs
from homestretch.client import Client, Refusal, ServerError
from homestretch.records.verify import verify
from tests.servers import COMMAND, DIRECT, Clock, Command, eventually, server_in_thread
from tests.web.conftest import ME, OPEN, Player

pytestmark = pytest.mark.slow

EXAMPLE = Path(__file__).parents[2] / "examples" / "seat_a_bot.py"


def test_no_acknowledged_action_is_lost_when_the_server_is_killed(tmp_path):
    acknowledged = []

    def play(table):
        bot = hs.bot("easy", seed=1)
        for state in table.turns():
            table.play(move := bot.choose(state))
            acknowledged.append(str(move))

    with Command(tmp_path, "serve") as server, Client(server.url) as client:
        table = client.create("ludo", seats=[ME, {"bot": "easy"}], preset="quick")
        player = threading.Thread(target=play, args=(table,), daemon=True)
        player.start()
        for count in (2, 7, 13):
            eventually(lambda count=count: len(acknowledged) >= count or not player.is_alive())
            server.kill()
            server.start()
        player.join(120)
        record = hs.Record.parse(table.record())
    state, mine = record.start, []
    for move in record.moves:
        mine += [str(move)] * (state.turn == 0 and not state.is_chance)
        state = state.play(move)
    assert mine == acknowledged
    assert verify(record, table.commitment, table.seed).rolls > 25


def test_downtime_is_charged_to_nobody_and_the_clock_resumes(tmp_path):
    clock = Clock()
    with server_in_thread(tmp_path, now=clock) as server:
        ana = Player(server.url)
        table = ana.make("octiles", ME, ME, clock=5)
        ana.say(table, "back soon")
    clock.time += 86_400
    with server_in_thread(tmp_path, now=clock) as server:
        ana.http.base_url = server.url
        view = ana.get(table)
        assert (view["seconds_left"], view["turn"], view["messages"][0]["text"]) == (
            5,
            0,
            "back soon",
        )
        for _ in range(5):
            server.let_a_second_pass()
        assert ana.wait(table, lambda view: view["turn"] == 1)["seconds_left"] > 5


def test_started_twice_it_points_to_the_one_that_is_running(tmp_path, monkeypatch):
    monkeypatch.setenv("HOMESTRETCH_DATA", str(tmp_path))
    with Command(tmp_path, "--no-browser") as first:
        again = subprocess.run([*COMMAND, "--no-browser"], capture_output=True, text=True)
        assert again.stdout == f"Homestretch is already running at {first.url}\n"
        lan = subprocess.run([*COMMAND, "--no-browser", "--lan"], capture_output=True, text=True)
        assert (lan.returncode, "for this computer only" in lan.stderr) == (1, True)
        second = subprocess.run([*COMMAND, "serve", "--port", "0"], capture_output=True, text=True)
        assert "another Homestretch is using the database" in second.stderr
        assert first.url.startswith("http://127.0.0.1:")


@pytest.mark.everyday
def test_it_takes_a_free_port_if_another_program_has_its_own(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        command = Command(tmp_path, "--no-browser")
        command.port = taken = other.getsockname()[1]
        with command:
            assert command.port != taken
            assert httpx.get(command.url, **DIRECT).status_code == 200
        serve = subprocess.run(
            [*COMMAND, "serve", "--port", str(taken)], capture_output=True, text=True
        )
        assert "another program is using it" in serve.stderr


def test_the_example_seats_a_bot_that_plays_to_the_end(server):
    assert len(EXAMPLE.read_text().splitlines()) <= 20
    with Client(server.url) as client:
        table = client.create("ludo", seats=[{"bot": "easy"}, OPEN], preset="quick", tokens=1)
        done = subprocess.run([sys.executable, EXAMPLE, table.link], capture_output=True, text=True)
        assert done.stdout.startswith("places=["), done.stderr
        assert client.table(table.link).view.seats[1].name == "My bot [bot]"
        with pytest.raises(Refusal, match="no open seat"):
            client.join(table.link)


def test_the_example_takes_a_bots_file_by_any_name(server, tmp_path):
    file = tmp_path / "my bot.v2.py"
    file.write_text("def choose(state):\n    print('asked')\n    return state.legal_moves()[0]")
    with Client(server.url) as client:
        table = client.create("ludo", seats=[OPEN, {"bot": "easy"}], preset="quick")
        said = subprocess.check_output([sys.executable, EXAMPLE, table.link, f"{file}:choose"])
        assert (said.split()[0], client.table(table.link).view.status) == (b"asked", "over")


def test_the_client_rides_out_an_opponents_resignation_and_claims_only_its_own_seed(server):
    with Client(server.url) as ana, Client(server.url) as bo:
        made = ana.create("octiles", seats=[OPEN, ME], runners=4)
        joined = bo.join(made.link)
        assert (bool(joined.seed), bo.join(made.link).seed) == (True, None)
        made.act("resign", seat=1)
        assert (joined.play("pass"), list(joined.turns())) == (False, [])


def test_the_client_says_when_there_is_no_server():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(ServerError, match="cannot reach"):
            Client(f"127.0.0.1:{unused.getsockname()[1]}", patience=0).table("any")
