"""Resident bots: the server's half, the runner, and the command."""

import signal
import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest

import homestretch as hs
from homestretch.client import Client
from homestretch.core.errors import OptionError
from homestretch.lab.entrants.entrant import Entrant
from homestretch.lab.entrants.external_bot import Limits
from homestretch.lab.resident import Runner, keep_online, name_of
from homestretch.table import faces
from tests.servers import COMMAND, Command, eventually, server_in_thread
from tests.web import test_history
from tests.web.conftest import ME, OPEN, Player
from tests.web.test_admin import in_charge, invitation, members_only
from tests.web.test_invitations import seat_of
from tests.web.test_restart import EXAMPLE

cy = test_history.cy
BOTS = """
import os, time
from pathlib import Path

def choose(state):
    if Path("crash").exists():
        Path("crash").unlink()
        os._exit(3)
    if Path("hang").exists():
        time.sleep(600)
    return state.legal_moves()[0]

def ludo_only(state):
    assert state.game == "ludo", "no tiles, please"
    return choose(state)
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def report(player, name="Deep", games=("ludo", "octiles")):
    return player.http.put("/api/v1/me/bot", json={"name": name, "games": games}).json()


def online(player):
    return player.http.get("/api/v1/bots").json()


def refusal(player, *seats, game="octiles", **plan):
    plan = {"game": game, "seats": seats, **plan}
    return player.http.post("/api/v1/tables", json=plan).json().get("code")


def move(player, table):
    """And wait for the answer."""
    view = player.wait(table, lambda view: view["my_turn"])
    player.act(table, "move", move=view["moves"][0]["notation"]).raise_for_status()
    return player.wait(table, lambda view: view["my_turn"] or view["outcome"])


@contextmanager
def running(server, folder, bot="easy", only=("octiles",), tables=8, move_limit=60, **more):
    """Gives a seat for the bot, and the lines that its owner is told."""
    told, stop = [], threading.Event()
    runner = Runner(Entrant.parse(bot), Limits(move=move_limit), debug=False)
    how = {"only": only, "most_tables": tables, "folder": folder, "tell": told.append}
    thread = threading.Thread(
        target=lambda: keep_online(runner, server.url, name="Deep", stop=stop, **how, **more)
    )
    thread.start()
    try:
        eventually(lambda: any("is online" in line for line in told) or not thread.is_alive())
        (found,) = online(Player(server.url))
        yield {"resident": found["id"]}, told
    finally:
        stop.set()
        thread.join()


def test_a_bot_is_not_seated_at_a_position_that_it_could_not_be_told(ana, bo):
    position = hs.new("ludo", players=2, order="seated").text()
    record = f'[Format "2"] [Game "ludo"] [Position "{position}"]'
    assert refusal(ana, ME, OPEN, game="ludo", record=record) is None
    seat = {"resident": report(bo)["bot"]["id"]}
    assert refusal(ana, ME, seat, game="ludo", record=record) == "bad-bot"


class TestOnBothDatabases:
    @pytest.fixture
    def server(self, tmp_path, database, clock):
        with server_in_thread(tmp_path, database=database, now=clock) as running:
            yield running

    def test_a_bot_is_picked_while_online_and_marked_wherever_its_name_shows(self, ana, bo, clock):
        bot = report(bo)["bot"]
        assert online(ana) == [bot]
        assert (bot["name"], bot["face"] in faces.BOTS) == ("Deep [bot]", True)
        assert bot["id"] in ana.http.get("/new/ludo").text
        assert "Deep [bot]" in ana.http.get("/club").text
        table = ana.make("octiles", ME, {"resident": bot["id"], "name": "A person"}, rated=True)
        assert [each["id"] for each in report(bo)["tables"]] == [table]
        (
            bo.act(table, "seed", seed="b" * 32),
            bo.say(table, "Hello"),
            bo.act(table, "resign", seat=1),
        )
        view = ana.get(table)
        assert (view["seats"][1]["face"], view["messages"][0]["name"]) == (bot["face"], bot["name"])
        assert view["events"][-1]["sentences"] == ["Deep [bot] resigns."]
        record = hs.Record.parse(ana.http.get(f"/api/v1/tables/{table}/record").text)
        assert (
            record.tags["Seat1"] == test_history.figures(ana)["opponents"][0]["name"] == bot["name"]
        )

        ana.http.delete("/api/v1/me/bot")
        assert online(ana) == [bot]
        clock.time += 15
        assert (online(ana), refusal(ana, ME, {"resident": bot["id"]})) == ([], "bot-offline")
        assert report(bo)["bot"] == bot
        bo.http.delete("/api/v1/me/bot")
        assert online(ana) == []
        report(bo), bo.http.delete("/api/v1/me")
        assert online(ana) == []

    def test_a_bot_cannot_pass_for_a_person(self, server, ana, bo):
        earlier = ana.make("octiles", {"name": "Ana"}, OPEN, rated=True)
        bo.sit(earlier, 1, name="Bo"), bo.act(earlier, "resign", seat=1)
        name = report(bo)["bot"]["name"]
        leaders = ana.http.get("/api/v1/leaderboards/octiles").json()["leaders"]
        assert [each["name"] for each in leaders] == ["Ana", name]

        joined = ana.make("ludo", ME, OPEN, OPEN)
        assert bo.sit(joined, 1, name="Bo").json()["table"]["seats"][1]["name"] == name
        bo.act(joined, "rename", seat=1, name="Bob")
        made = bo.make("ludo", OPEN, {"name": "Bo"})
        assert [ana.get(each)["seats"][1]["name"] for each in (joined, made)] == [name, name]
        with Client(server.url, token=bo.token) as client:
            assert (
                client.enter(client.create_tournament("ludo").link, name="Bo").view.me.name == name
            )
        for each in (ana, bo):
            wanted = {"game": "ludo", "players": 2, "name": "Bo"}
            found = each.http.post("/api/v1/searches", json=wanted).json()["table"]
        assert {seat["name"] for seat in ana.get(found)["seats"]} == {"Bo", name}


def test_what_cannot_be_is_refused(ana, bo):
    seat = {"resident": report(bo, games=["ludo"])["bot"]["id"]}
    assert refusal(ana, ME, seat) == "bad-bot"
    assert refusal(ana, ME, {**seat, "bot": "easy"}, game="ludo") == "bad-seats"
    assert refusal(ana, ME, seat, seat, game="ludo", rated=True) == "bad-rated"
    assert refusal(ana, ME, seat, seat, game="ludo") is None
    assert [report(bo, name)["code"] for name in ("[bot]", "x" * 23)] == ["no-name", "too-long"]


def test_a_program_may_call_itself_a_bot_but_a_person_at_a_browser_may_not(ana, bo):
    ana.http.headers["User-Agent"] = "Mozilla/5.0 (iPhone) Safari/605.1"
    table = ana.make("ludo", {"name": "Ana [bot]"}, OPEN, OPEN)
    ana.sit(table, 1, name="[BOT] Cy")
    bo.sit(table, 2, name="Bo [bot]")
    assert [seat["name"] for seat in ana.get(table)["seats"]] == ["Ana", "Cy", "Bo [bot]"]
    renamed = ana.act(table, "rename", seat=0, name="A [b[bot]ot]").json()["table"]["seats"][0]
    assert (renamed["name"], renamed["face"] in faces.PEOPLE) == ("A [b ot]", True)
    assert ana.http.patch("/api/v1/me", json={"name": "Ana [bot]"}).json()["name"] == "Ana"


def test_nobody_is_made_a_bot_by_the_name_on_an_open_seat(ana, bo):
    table = ana.make("ludo", ME, {**OPEN, "name": "Bo [bot]"})
    assert "[bot]" not in bo.sit(table, 1).json()["table"]["seats"][1]["name"]


@pytest.mark.parametrize(
    ("plan", "seconds"), [({}, 30), ({"clock": 86400}, 30), ({"rated": True}, 300)]
)
def test_a_bot_that_has_gone_keeps_nobody_waiting_long(ana, bo, clock, plan, seconds):
    table = ana.make("octiles", {"resident": report(bo)["bot"]["id"]}, ME, **plan)
    bo.act(table, "seed", seed="b" * 32)
    clock.time += seconds - 1
    assert ana.act(table, "replace", seat=0).json()["code"] == "too-soon"
    clock.time += 1
    with bo.watch(table) as socket:
        socket.recv(60)
        assert ana.act(table, "replace", seat=0).is_client_error
    view = eventually(
        lambda: (said := ana.act(table, "replace", seat=0)).is_success and said.json()
    )
    seat = view["table"]["seats"][0]
    assert seat["forfeited"] if "rated" in plan else seat["away"]


def test_it_plays_answers_offers_and_accepts_a_rematch(server, folder, ana):
    with running(server, folder, "mine.py:choose") as (seat, told):
        table = ana.make("octiles", ME, seat, hints=True)
        before = ana.wait(table, lambda view: view["my_turn"])["position"]
        move(ana, table), ana.act(table, "undo").raise_for_status()
        ana.wait(table, lambda view: view["position"] == before)
        assert move(ana, table)["my_turn"]
        ana.act(table, "draw").raise_for_status()
        assert ana.wait(table, lambda view: not view["offer"])["outcome"] is None
        ana.act(table, "resign", seat=0)
        again = ana.act(table, "rematch").json()["table"]["rematch"]
        ana.act(again, "seed", seed="c" * 32)
        assert move(ana, again)["my_turn"]
        assert f"{server.url}/tables/{table}: won" in told

        rated = ana.make("octiles", ME, seat, rated=True)
        move(ana, rated), ana.act(rated, "abandon").raise_for_status()
        assert ana.wait(rated, lambda view: not view["offer"])["outcome"] is None
    assert online(ana) == []


@pytest.mark.slow
def test_a_bot_that_crashes_is_started_again_and_one_that_hangs_resigns(server, folder, ana):
    with running(server, folder, "mine:choose", move_limit=4) as (seat, told):
        table = ana.make("octiles", ME, seat)
        (folder / "crash").touch()
        assert move(ana, table)["my_turn"]
        assert any("the bot exited with status 3" in line for line in told)
        (folder / "hang").touch()
        view = move(ana, table)
        assert (view["outcome"]["winners"], "failed" in view["messages"][0]["text"]) == ([0], True)
        assert sum(line.endswith("took more than 4 s to move") for line in told) >= 2
        assert online(ana)


def test_idle_tables_keep_nobody_out_and_a_seat_is_taken_back(server, folder, clock, ana, bo):
    with running(server, folder, tables=1) as (seat, _):
        idle = ana.make("octiles", ME, seat)
        move(ana, idle)
        assert move(bo, bo.make("octiles", ME, seat))["my_turn"]
        ana.wait(idle, lambda view: not view["seats"][1]["connected"])
        assert move(ana, idle)["my_turn"]
    ana.act(idle, "move", move=ana.get(idle)["moves"][0]["notation"])
    clock.time += 60
    eventually(lambda: ana.act(idle, "replace", seat=1).is_success)
    with running(server, folder) as (again, _):
        assert again == seat
        ana.wait(idle, lambda view: not view["seats"][1]["away"])


def test_it_enters_a_tournament_and_comes_to_its_table(server, folder, ana, bo, cy):
    with Client(server.url) as organiser:
        event = organiser.create_tournament("octiles", system="swiss", rounds=1, seats=4, runners=4)
        with running(server, folder, tournaments=[event.link]):
            for number, player in enumerate((ana, bo, cy)):
                with Client(server.url, token=player.token) as client:
                    client.enter(event.link, name=f"P{number}")
            event.next_round()
            (table,) = (each["id"] for each in ana.http.get("/api/v1/tables").json())
            for player in (ana, bo, cy):
                player.act(table, "seed", seed="a" * 32)
            ana.wait(table, lambda view: view["status"] == "playing")
            for player in (ana, bo, cy):
                player.act(table, "resign", seat=seat_of(player, table)).raise_for_status()
            eventually(lambda: event.standings()[0].points)
            assert event.standings()[0].name == "Deep [bot]"
            assert "Deep [bot]" in event.csv()


def test_it_needs_an_invitation_once_at_a_server_for_members(server, folder):
    members_only(admin := in_charge(server))
    runner = Runner(Entrant.parse("easy"), Limits(), debug=False)
    how = {"name": "Deep", "only": ["ludo"], "most_tables": 1, "folder": folder}
    with pytest.raises(OptionError, match="Give its link as --invitation"):
        keep_online(runner, server.url, tell=print, stop=threading.Event(), **how)
    for link in (f"{server.url}/join#{invitation(admin)}", None):
        stop = threading.Event()
        how["tell"] = lambda line, stop=stop: "is online" in line and stop.set()
        keep_online(runner, server.url, stop=stop, invitation=link, **how)


def test_it_is_offered_only_for_the_games_that_it_can_play(server, folder, ana):
    with running(server, folder, "mine:ludo_only", only=()) as (_, told):
        assert online(ana)[0]["games"] == ["ludo"]
        assert any("cannot play Octiles" in line and "no tiles, please" in line for line in told)


@pytest.mark.parametrize(
    ("bot", "address", "reason"),
    [
        ("mine:missing", "localhost:1", "has nothing named missing"),
        ("brilliant", "localhost:1", "or your own, as module:name"),
        ("easy", "ftp://localhost", "is not a server's address"),
    ],
)
def test_what_cannot_run_says_why(folder, bot, address, reason):
    runner = Runner(Entrant.parse(bot), Limits(), debug=False)
    how = {"only": ["ludo"], "most_tables": 1, "folder": folder, "stop": threading.Event()}
    with pytest.raises(OptionError, match=reason):
        keep_online(runner, address, name="Deep", tell=print, **how)


def test_its_name_tells_nothing_of_its_folder():
    bots = ["/home/me/tiles.py:choose", "a.b.deep:Bot", "sh bots/walk.sh", "./bin/go --fast"]
    bots += ["expert,think=1", "a:b,name=Deep"]
    names = ["tiles", "deep", "walk", "go", "expert", "Deep"]
    assert [name_of(Entrant.parse(bot)) for bot in bots] == names


@pytest.mark.slow
def test_the_example_accepts_a_rematch(server, ana):
    table = ana.make("octiles", ME, OPEN)
    command = [sys.executable, EXAMPLE, f"{server.url}/tables/{table}"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as example:
        try:
            assert move(ana, table)["seats"][1]["face"] in faces.BOTS
            ana.act(table, "resign", seat=0)
            again = ana.act(table, "rematch").json()["table"]["rematch"]
            ana.act(again, "seed", seed="c" * 32)
            assert move(ana, again)["my_turn"]
        finally:
            example.kill()


@pytest.mark.slow
def test_the_command_rides_out_its_own_restart_and_the_servers(folder, monkeypatch):
    monkeypatch.setenv("HOMESTRETCH_DATA", str(folder / "bot"))
    with Command(folder, "serve") as server:
        command = [*COMMAND, "bot", "mine:choose", "--server", server.url, "--game", "octiles"]
        ana, bot = Player(server.url), subprocess.Popen(command)
        try:
            (found,) = eventually(lambda: online(ana))
            table = ana.make("octiles", ME, {"resident": found["id"]})
            move(ana, table)
            twin = subprocess.run(command, capture_output=True, text=True)
            assert "is running already" in twin.stderr
            server.kill(), server.start()
            assert move(ana, table)["my_turn"]
            bot.kill(), bot.wait()
            bot = subprocess.Popen(command)
            assert (move(ana, table)["my_turn"], online(ana)) == (True, [found])
            bot.send_signal(signal.SIGTERM)
            assert (bot.wait(60), online(ana)) == (0, [])
        finally:
            bot.kill(), bot.wait()
