"""Inviting the same people again, and what a player's list says is waiting for them."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from homestretch.server.upkeep import joining
from homestretch.table.tokens import hashed
from tests.servers import eventually
from tests.web import test_history
from tests.web.conftest import Player, hear
from tests.web.test_history import figures, ids, played, seated
from tests.web.test_upkeep import DAY, everything

server, cy = test_history.server, test_history.cy
SEED = "c" * 32


def invite(player, table):
    answer = player.http.post(f"/api/v1/tables/{table}/invitations").json()
    return answer.get("id") or answer["code"]


def waiting(player):
    listed = player.http.get("/api/v1/tables").json()
    return {each["id"]: each["waits"] for each in listed if each["waits"]}


def seat_of(player, table):
    return [each["mine"] for each in player.get(table)["seats"]].index(True)


@pytest.fixture
def game(ana, bo, cy):
    return played("ludo", ana, bo, cy, losers=[0, 1], clock=DAY)


def test_seats_are_held_until_each_guest_answers(server, game, ana, bo, cy):
    table = invite(bo, game)
    assert [waiting(each) for each in (ana, bo, cy)] == [
        {table: ["invitation"]},
        {},
        {table: ["invitation"]},
    ]
    listed = ana.http.get("/api/v1/tables").json()[0]
    assert (listed["seats"][listed["invited_by"]]["name"], listed["clock"]) == ("P1", DAY)
    assert Player(server.url).sit(table, seat_of(ana, table)).json()["code"] == "seat-taken"
    bo.act(table, "seed", seed=SEED), ana.act(table, "seed", seed=SEED)
    assert [seat["invited"] for seat in bo.get(table)["seats"]] == [False, True, False]
    cy.act(table, "stand", seat=1).raise_for_status()
    assert (waiting(ana), waiting(cy), invite(bo, game)) == ({}, {}, table)
    assert Player(server.url).sit(table, 1).json()["table"]["status"] == "playing"
    assert invite(bo, game) == table


def test_only_a_player_of_a_finished_game_invites(server, game, ana, bo):
    assert invite(Player(server.url), game) == "not-seated"
    assert invite(ana, seated("ludo", ana, bo)) == "no-result"
    assert invite(ana, played("ludo", ana, ana)) == "nobody-to-invite"


def test_inviting_again_is_not_offered_after_a_game_that_the_other_never_came_to(ana, bo):
    game = played("ludo", ana, bo)
    table = ana.act(game, "rematch").json()["table"]["rematch"]
    ana.act(table, "seed", seed=SEED), ana.act(table, "start").raise_for_status()
    ana.act(table, "resign", seat=seat_of(ana, table)).raise_for_status()
    assert invite(ana, table) == "nobody-to-invite"
    listed = ana.http.get("/api/v1/tables").json()
    assert {each["id"]: each["can_invite"] for each in listed} == {game: True, table: False}


def test_taps_that_come_together_make_one_table(game, ana, bo, cy):
    like_it = played("ludo", cy, ana, bo, losers=[0, 1], clock=DAY)
    with ThreadPoolExecutor(4) as threads:
        made = set(threads.map(invite, [ana, ana, bo, cy], [game, like_it, game, like_it]))
    assert [each["status"] for each in ana.http.get("/api/v1/tables").json()].count("waiting") == 1
    assert ana.get(*made)["status"] == "waiting"


def test_nobody_is_made_to_play_who_has_not_said_yes(game, ana, bo, cy):
    table = invite(ana, game)
    bo.act(table, "seed", seed=SEED)
    seats = ana.act(table, "start").json()["table"]["seats"]
    assert [seat["bot"] for seat in seats] == [None, "medium", None]
    assert [each["id"] for each in cy.http.get("/api/v1/tables").json()] == [game]


def test_ignored_invitations_stop_and_a_rematch_is_no_way_round(clock, ana, bo):
    game = played("ludo", ana, bo)
    for _ in range(3):
        clock.time += 1
        ana.act(table := invite(ana, game), "abandon").raise_for_status()
    assert invite(ana, game) == "nobody-to-invite"
    ana.act(table, "rematch").raise_for_status()
    assert (waiting(bo), ids(bo)) == ({}, [game])
    again = game
    for is_asked in (True, True, True, False):
        again = ana.act(again, "rematch").json()["table"]["rematch"]
        assert (waiting(ana), waiting(bo)) == ({}, {again: ["rematch"]} if is_asked else {})
        ana.act(again, "abandon")
    clock.time += 7 * DAY
    assert {invite(ana, game): ["invitation"]} == waiting(bo)


def test_someone_who_is_blocked_invites_only_the_others(game, ana, bo, cy):
    bo.http.put(f"/api/v1/blocks/{game}-0").raise_for_status()
    assert {each["name"]: each["blocked"] for each in figures(bo)["opponents"]} == {
        "P0": True,
        "P2": False,
    }
    table = invite(ana, game)
    assert (waiting(bo), list(waiting(cy))) == ({}, [table])
    assert [seat["open"] for seat in ana.get(table)["seats"]] == [True, False, False]
    ana.act(table, "abandon")
    bo.http.delete(f"/api/v1/blocks/{game}-0").raise_for_status()
    assert [invite(ana, game)] == list(waiting(bo))


def test_erasing_or_joining_ends_an_invitation(server, database, clock, game, ana, bo, cy):
    table = invite(ana, game)
    joining.join(server.host.store, hashed(cy.token), hashed(ana.token), clock())
    assert (waiting(ana), waiting(bo)) == ({}, {table: ["invitation"]})
    bo.http.put(f"/api/v1/blocks/{game}-0"), ana.http.put(f"/api/v1/blocks/{game}-1")
    ana.http.delete("/api/v1/me").raise_for_status()
    assert (waiting(bo), invite(bo, game)) == ({}, "nobody-to-invite")
    assert [hashed(each.token) in repr(everything(database)) for each in (ana, cy)] == [False] * 2


def test_an_offer_and_unread_chat_wait_in_the_list(ana, bo):
    table = seated("octiles", ana, bo)
    ana.act(table, "draw"), ana.say(table, "Well?")
    assert (waiting(ana), waiting(bo)) == ({table: ["turn"]}, {table: ["offer", "chat"]})
    assert "New messages" in bo.http.get("/").text
    bo.act(table, "decline")
    with bo.watch(table) as socket:
        hear(socket)
        ana.say(table, "Pity")
        eventually(lambda: not waiting(bo))
    eventually(lambda: not ana.get(table)["seats"][1]["connected"])
    assert not waiting(bo)
    ana.act(table, "resign", seat=0), ana.say(table, "Good game!")
    eventually(lambda: waiting(bo) == {table: ["chat"]})
