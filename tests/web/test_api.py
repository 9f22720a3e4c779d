import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy.exc import OperationalError

import homestretch as hs
from homestretch.client.messages import ActionKind
from homestretch.table.state import Kind
from tests.web.conftest import ME, OPEN, Player, hear


def test_a_repeated_action_is_taken_once_and_acknowledged_each_time(ana, table):
    index = ana.get(table)["index"]
    with ThreadPoolExecutor(6) as pool:
        action = {"move": "pass", "id": "the-same-id", "index": index}
        answers = list(pool.map(lambda _: ana.act(table, "move", **action).json(), range(6)))
    assert {answer["index"] for answer in answers} == {index}
    assert sorted(answer["repeated"] for answer in answers) == [False] + [True] * 5
    assert ana.get(table)["index"] == index + 1


def test_a_retry_of_an_action_that_would_be_valid_twice_is_still_taken_once(ana, table):
    answers = [ana.act(table, "link", seat=0, key="k" * 32, id="the-same-id") for _ in range(2)]
    assert [answer.json()["repeated"] for answer in answers] == [False, True]


def test_an_action_that_lost_a_race_gets_the_reason_and_the_position(ana):
    table = ana.make("octiles", ME, ME)
    index = ana.get(table)["index"]
    with ThreadPoolExecutor(2) as pool:
        answers = pool.map(lambda _: ana.act(table, "move", move="pass", index=index), range(2))
    won, lost = sorted(answers, key=lambda answer: answer.status_code)
    assert (won.status_code, lost.status_code, lost.json()["code"]) == (200, 409, "stale")
    assert (lost.json()["table"]["turn"], lost.json()["table"]["events"][0]["move"]) == (1, "pass")


def test_an_illegal_move_names_its_rule(ana, table):
    answer = ana.act(table, "move", move="c3/0:C3-D4")
    assert (answer.status_code, answer.json()["reason"]) == (422, "Red has no runner on C3.")
    assert ana.act(table, "move", move="up").json()["code"] == "bad-notation"


def test_only_the_player_in_turn_is_sent_moves(ana, bo, table):
    assert ana.get(table)["moves"][0]["detail"]["path"].startswith("M")
    assert (bo.get(table)["moves"], bo.get(table)["my_turn"]) == ([], False)


def test_a_link_or_a_spectators_connection_is_not_enough_to_move(server, ana, table):
    stranger = Player(server.url)
    assert stranger.act(table, "move", move="pass", seat=0, name="").status_code == 403
    with stranger.watch(table) as socket:
        index = hear(socket).index
        socket.send(json.dumps({"id": "sneaking", "kind": "move", "move": "pass", "index": index}))
        assert hear(socket, lambda news: news.type == "refused").code == "not-seated"
        assert (ana.get(table)["index"], ana.get(table)["spectators"]) == (index, 1)


def test_a_watcher_hears_who_is_there_each_move_and_the_chat(ana, bo, table):
    with bo.watch(table) as socket:
        assert [seat.connected for seat in hear(socket).seats] == [False, True]
        ana.act(table, "move", move="pass")
        assert [event.sentences for event in hear(socket).events] == [["Ana passes."]]
        ana.say(table, " good\nluck ", "one-message")
        ana.say(table, " good\nluck ", "one-message")
        assert [(said.name, said.text) for said in hear(socket).messages] == [("Ana", "good luck")]
    assert len(bo.get(table)["messages"]) == 1
    ana.wait(table, lambda view: not view["seats"][1]["connected"])


def test_a_watcher_who_comes_back_gets_just_what_they_missed(ana, bo, table):
    seen = ana.get(table)["index"]
    ana.act(table, "move", move="pass")
    with bo.watch(table, f"?since={seen}") as socket:
        assert [event.index for event in hear(socket).events] == [seen]


def test_an_action_can_go_over_the_socket(ana, table):
    with ana.watch(table) as socket:
        index = hear(socket).index
        socket.send(json.dumps({"id": "by-socket", "kind": "move", "move": "pass", "index": index}))
        assert hear(socket, lambda news: news.type == "ack").index == index


def test_an_action_that_cannot_be_stored_is_not_announced(server, ana, bo, table, monkeypatch):
    def fail(*_):
        raise OperationalError("INSERT", None, Exception("disk is full"))

    index = ana.get(table)["index"]
    with monkeypatch.context() as patch, ana.watch(table) as socket:
        patch.setattr(server.host.store, "write", fail)
        assert ana.act(table, "move", move="pass").status_code == 503
        socket.send(json.dumps({"id": "by-socket", "kind": "move", "move": "pass", "index": index}))
        assert hear(socket, lambda news: news.type == "refused").code == "unavailable"
    assert bo.get(table)["index"] == index
    assert ana.act(table, "move", move="pass").status_code == 200


def test_the_secret_reaches_nobody_before_the_end(tmp_path, ana, bo, table):
    def everything():
        parts = ("", "?since=0", "/dice", "/moves", "/board", "/record")
        paths = ["/", "/api/v1/tables", f"/tables/{table}"]
        paths += [f"/api/v1/tables/{table}{part}" for part in parts]
        return "".join(ana.http.get(path).text for path in paths)

    during = everything()
    ana.act(table, "resign", seat=0)
    secret = bo.get(table, "/dice")["secret"]
    assert secret not in during
    assert (
        hs.Record.parse(bo.http.get(f"/api/v1/tables/{table}/record").text).tags["Secret"] == secret
    )


def test_tokens_and_keys_are_stored_only_as_hashes(tmp_path, ana, table):
    ana.act(table, "link", seat=0, key="k" * 32)
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("homestretch.db*"))
    assert table.encode() in stored
    assert ana.token.encode() not in stored
    assert b"k" * 32 not in stored


def test_my_games_puts_those_awaiting_me_first(ana, bo, table, clock):
    clock.time += 1
    waiting = ana.make("ludo", ME, OPEN)
    clock.time += 1
    closed = ana.make("ludo", ME, OPEN)
    ana.act(closed, "abandon")
    assert [each["id"] for each in ana.http.get("/api/v1/tables").json()] == [
        table,
        waiting,
        closed,
    ]
    assert [each["my_turn"] for each in bo.http.get("/api/v1/tables").json()] == [False]


def test_the_lobby_shows_only_listed_tables(ana, bo, table):
    listed = ana.make("ludo", ME, OPEN, listed=True)
    assert [each["id"] for each in bo.http.get("/api/v1/lobby").json()] == [listed]


def test_a_rematch_starts_when_everyone_has_come_to_it(ana, bo, table):
    ana.act(table, "resign", seat=0)
    again = ana.act(table, "rematch").json()["table"]["rematch"]
    assert bo.act(table, "rematch").json()["table"]["rematch"] == again
    assert ana.act(again, "seed", seed="c" * 32).json()["table"]["status"] == "waiting"
    assert bo.act(again, "seed", seed="d" * 32).json()["table"]["my_turn"]


@pytest.mark.slow
@pytest.mark.everyday
def test_a_bot_moves_when_the_clock_runs_out(server, ana, bo):
    table = ana.make("octiles", {"name": "Ana"}, OPEN, clock=5)
    assert bo.sit(table, 1).json()["table"]["seconds_left"] == 5

    for _ in range(5):
        assert ana.get(table)["my_turn"]
        server.let_a_second_pass()
    told = bo.wait(table, lambda view: view["my_turn"])["events"][-1]["sentences"]
    assert told[0] == "Ana is out of time, so a bot plays."


@pytest.mark.slow
def test_a_table_of_bots_plays_itself_to_the_end(ana):
    table = ana.make("ludo", *[{"bot": "easy"}] * 2, options={"preset": "quick", "tokens": 1})
    assert sorted(ana.wait(table, lambda view: view["outcome"])["outcome"]["places"]) == [1, 2]


def test_the_api_is_described_and_its_routes_are_these(ana):
    paths = ana.http.get("/openapi.json").json()["paths"]
    table = "/api/v1/tables/{table_id}"
    parts = ("", "/actions", "/messages", "/board", "/moves", "/dice", "/record", "/hints")
    parts += ("/figures", "/code")
    replay = "/api/v1/replays/{replay_id}"
    assert set(paths) == {
        "/healthz",
        "/api/v1/tables",
        "/api/v1/lobby",
        "/api/v1/room-codes",
        "/api/v1/levels/{name}",
        "/api/v1/me",
        *(f"/api/v1/me/{p}" for p in ("data", "devices", "devices/{device_id}")),
        *(
            f"/api/v1/{p}"
            for p in ("me/sign-in-codes", "me/recovery-code", "sign-in", "sign-in/check")
        ),
        *("/api/v1/history", "/api/v1/history/figures", "/api/v1/blocks/{opponent}"),
        f"{table}/invitations",
        *("/api/v1/blocks", f"{table}/blocks", "/api/v1/members"),
        *("/api/v1/ratings", "/api/v1/leaderboards/{name}"),
        *(f"{table}/ratings", f"{table}/seat-ratings"),
        *("/api/v1/bots", "/api/v1/me/bot", "/api/v1/searches", "/api/v1/searches/{search_id}"),
        *("/api/v1/tournaments", "/api/v1/tournament-codes"),
        *(
            "/api/v1/tournaments/{tournament_id}" + p
            for p in ("", "/actions", "/records", "/standings.csv", "/games.csv")
        ),
        "/api/v1/records",
        "/api/v1/records/{record_id}",
        *(table + p for p in parts),
        *(replay + p for p in ("", "/positions", "/review", "/record", "/picture")),
        *(replay + p for p in ("/mistake", "/exercise")),
    }
    assert set(ActionKind.__args__) == set(Kind) - {Kind.OFFER, Kind.HINT}
    assert ana.http.get("/docs").status_code == 404
