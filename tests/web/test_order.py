"""Removing someone, muting and blocking, and what spectators say."""

import json

import pytest
from websockets.sync.client import connect

from homestretch.server.storage import blocks
from homestretch.table.tokens import hashed
from tests.servers import eventually, server_in_thread
from tests.web.conftest import ME, OPEN, Player, hear
from tests.web.test_invitations import waiting
from tests.web.test_signing_in import PAGE, another_device, closes, code_of, sign_in
from tests.web.test_upkeep import everything


@pytest.fixture
def cy(server):
    return Player(server.url)


def code(answer):
    return answer.json().get("code")


def chat(player, table):
    return [message["text"] for message in player.get(table)["messages"]]


def events(player, table):
    address = f"ws{player.url[4:]}/api/v1/tables/{table}/events"
    return connect(address, additional_headers=player.headers, proxy=None)


def heard_until(socket, last):
    """All the chat that comes over either kind of socket, up to a message."""
    heard = []
    while last not in heard:
        frame = json.loads(socket.recv(60))
        for news in frame if isinstance(frame, list) else [frame]:
            heard += [message["text"] for message in news.get("messages", ())]
    return heard


def block(player, table, **whom):
    return player.http.post(f"/api/v1/tables/{table}/blocks", json=whom)


def blocked(player):
    return player.http.get("/api/v1/blocks").json()


def test_someone_who_is_removed_stays_out_on_every_device_and_after_a_restart(tmp_path, database):
    with server_in_thread(tmp_path, database=database) as server:
        ana, bo, cy = (Player(server.url) for _ in range(3))
        table = ana.make("ludo", ME, OPEN, OPEN, OPEN)
        bo.sit(table, 1, name="Rude"), bo.sit(table, 2, name="Ruder")
        assert {"kind": "remove", "seat": 1} in ana.get(table)["can"]
        with bo.watch(table) as socket:
            hear(socket)
            view = ana.act(table, "remove", seat=1).json()["table"]
            assert hear(socket, lambda news: news.type == "refused").code == "removed"
            assert closes(socket) == 1008
        assert [seat["open"] for seat in view["seats"]] == [False, True, True, True]
        assert view["events"][-1]["sentences"] == ["The table's maker has removed someone."]
        assert cy.sit(table, 1).status_code == 200
        laptop = another_device(bo)
    with server_in_thread(tmp_path, database=database) as server:
        for device in (bo, laptop):
            device.url = device.http.base_url = server.url
            assert code(device.sit(table, 2, index=None)) == "removed"
            assert code(device.say(table, "Let me in")) == "removed"
            assert device.http.get(f"/tables/{table}", headers=PAGE).status_code == 403
            assert code(device.http.get(f"/api/v1/replays/{table}")) == "removed"
            with device.watch(table) as socket:
                assert hear(socket).code == "removed"
        bo.http.delete("/api/v1/me").raise_for_status()
        assert hashed(bo.token) not in repr(everything(database))


def test_a_removal_follows_a_sign_in_unless_that_would_strand_a_seat(server, ana, bo, cy):
    table = ana.make("ludo", ME, OPEN, OPEN)
    bo.sit(table, 1), ana.act(table, "remove", seat=1)
    sign_in(bo, code_of(cy))
    assert cy.get(table)["code"] == "removed"
    sign_in(ana, code_of(cy))
    assert ana.get(table)["seats"][0]["mine"]


def test_only_the_maker_removes_and_only_whom_they_saw_before_the_game(ana, bo, cy):
    table = ana.make("ludo", ME, OPEN, OPEN, {"bot": "easy"})
    bo.sit(table, 1)
    for player in (bo, cy):
        assert [code(player.act(table, "remove", seat=n)) for n in (0, 1)] == ["not-the-maker"] * 2
    assert [code(ana.act(table, "remove", seat=n)) for n in (0, 2, 3)] == ["nobody-there"] * 3
    seen = ana.get(table)["index"]
    bo.act(table, "stand", seat=1), cy.sit(table, 1)
    assert code(ana.act(table, "remove", seat=1, index=seen)) == "stale"
    bo.sit(table, 2)
    assert code(ana.act(table, "remove", seat=1)) == "under-way"


@pytest.mark.parametrize("watch", [events, Player.watch])
def test_spectators_reach_the_players_only_once_the_game_is_over(server, ana, bo, cy, watch):
    table, other = ana.make("octiles", ME, OPEN), Player(server.url)
    cy.say(table, "Good luck"), bo.sit(table, 1)
    with watch(ana, table) as playing, watch(other, table) as watching:
        assert heard_until(playing, "Good luck") == heard_until(watching, "Good luck")
        cy.say(table, "Pass!"), bo.say(table, "Hm")
        assert heard_until(playing, "Hm") == ["Hm"]
        assert heard_until(watching, "Hm") == ["Pass!", "Hm"]
        assert chat(ana, table) == chat(bo, table) == ["Good luck", "Hm"]
        assert "Pass!" not in ana.act(table, "move", move="pass").text
        bo.act(table, "resign", seat=1)
        assert heard_until(playing, "Pass!") == ["Good luck", "Pass!", "Hm"]
    assert chat(ana, table) == chat(cy, table)


def test_spectators_leave_no_unread_mark_until_the_game_is_over(tmp_path, database):
    with server_in_thread(tmp_path, database=database) as server:
        ana, bo, cy = (Player(server.url) for _ in range(3))
        table = ana.make("octiles", ME, OPEN)
        bo.sit(table, 1), cy.say(table, "Pass!")
        assert waiting(bo) == {}
        assert "New messages" not in bo.http.get("/").text
        assert "Pass!" not in bo.http.get("/api/v1/me/data").text
        ana.act(table, "resign", seat=0)
        assert waiting(bo) == {table: ["chat"]}


def test_spectators_are_heard_where_hints_are_allowed(ana, bo, cy):
    table = ana.make("octiles", ME, OPEN, hints=True)
    bo.sit(table, 1), cy.say(table, "Pass!")
    assert chat(ana, table) == ["Pass!"]


def test_spectators_do_not_reach_a_screen_that_is_everyones_board(ana, bo, cy, server):
    table = ana.make("octiles", OPEN, OPEN)
    bo.sit(table, 0), cy.sit(table, 1)
    Player(server.url).say(table, "Pass!"), ana.say(table, "Tea?")
    assert (chat(ana, table), chat(bo, table)) == (["Tea?"], [])


def test_muting_hides_one_persons_chat_everywhere_until_it_is_undone(server, ana, bo, cy):
    table, elsewhere = ana.make("ludo", ME, OPEN, OPEN), ana.make("ludo", ME, OPEN)
    bo.sit(table, 1, name="Bo"), bo.say(table, "Boo"), cy.say(table, "Hi")
    with ana.watch(table) as socket:
        hear(socket)
        assert block(ana, table, message=0, mute_only=True).status_code == 204
        # It connects again, and is then sent the chat afresh.
        assert closes(socket) == 1012
    bo.say(elsewhere, "Boo")
    assert (chat(ana, table), chat(another_device(ana), elsewhere)) == (["Hi"], [])
    assert elsewhere not in waiting(ana)
    assert bo.sit(elsewhere, 1).status_code == 200
    (muted,) = blocked(ana)
    assert (muted["name"], muted["mute_only"], blocked(bo)) == ("Bo", True, [])
    assert bo.http.delete(f"/api/v1/blocks/{muted['key']}").status_code == 404
    ana.http.delete(f"/api/v1/blocks/{muted['key']}").raise_for_status()
    assert (chat(ana, table), blocked(ana)) == (["Boo", "Hi"], [])


def test_one_spectators_mute_is_not_anothers(server, ana, bo, cy, table):
    other = Player(server.url)
    block(cy, table, seat=1, mute_only=True)
    with events(cy, table) as muting, events(other, table) as hearing:
        muting.recv(60), hearing.recv(60)
        bo.say(table, "Boo"), ana.say(table, "Sorry")
        assert heard_until(muting, "Sorry") == ["Sorry"]
        assert heard_until(hearing, "Sorry") == ["Boo", "Sorry"]


def test_blocking_keeps_two_people_apart(server, ana, bo, cy, table):
    block(ana, table, seat=1), block(ana, table, seat=1, mute_only=True)
    block(cy, table, seat=1, mute_only=True)
    ids = [hashed(each.token) for each in (ana, bo, cy)]
    with server.host.store.engine.begin() as db:
        assert blocks.kept_apart(db, ids) == {frozenset(ids[:2])}
    ana.act(table, "resign", seat=0)
    assert code(bo.act(table, "rematch")) == "not-welcome"
    assert code(bo.http.post(f"/api/v1/tables/{table}/invitations")) == "nobody-to-invite"
    hers = ana.make("ludo", ME, OPEN)
    assert code(bo.sit(hers, 1)) == "not-welcome"
    ana.http.delete(f"/api/v1/blocks/{blocked(ana)[0]['key']}")
    assert bo.sit(hers, 1).status_code == 200


def test_a_block_follows_both_people_into_their_profiles(server, ana, bo, cy, table):
    block(ana, table, seat=1)
    sign_in(bo, code_of(cy))
    cy.say(table, "Boo")
    eventually(lambda: chat(ana, table) == [] and chat(bo, table) == ["Boo"])
    sign_in(ana, code_of(cy))
    assert (chat(ana, table), blocked(ana)) == (["Boo"], [])


def test_only_other_people_can_be_blocked_and_only_so_many(ana, bo, cy, table, monkeypatch):
    for whom in ({"seat": 0}, {"seat": -1}, {"seat": 9}, {"message": 0}):
        assert code(block(ana, table, **whom)) == "nobody-there"
    assert code(block(ana, table)) == code(block(ana, table, seat=1, message=0)) == "bad-block"
    monkeypatch.setattr(blocks, "MOST", 1)
    answers = [block(cy, table, seat=seat).status_code for seat in (0, 0, 1)]
    assert answers == [204, 204, 429]
