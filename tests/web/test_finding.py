"""Finding a game, on both databases."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from homestretch.club.rating import Rating
from homestretch.server.storage import searches
from tests.servers import server_in_thread
from tests.web import test_history
from tests.web.conftest import Player
from tests.web.test_history import played

server, cy = test_history.server, test_history.cy


class Seeker:
    def __init__(self, player, game="ludo", **more):
        self.player = player
        self.last = player.http.post("/api/v1/searches", json={"game": game, **more}).json()
        self.path = f"/api/v1/searches/{self.last['id']}"

    def look(self):
        self.last = self.player.http.post(self.path).json()
        return self.last.get("code") or self.last["table"]

    def stop(self):
        return self.player.http.delete(self.path).json()

    def accept(self):
        self.player.act(self.look(), "seed", seed="d" * 32).raise_for_status()


def found(*seekers):
    """What each has, once all have been heard from."""
    return [each.look() for each in seekers * 2][len(seekers) :]


def test_two_who_want_the_same_game_get_a_rated_table_and_nobody_else_does(server, ana, bo, cy):
    others = [Seeker(cy, "octiles"), Seeker(Player(server.url), players=3)]
    one, two = Seeker(ana, name="Ana", face="owl"), Seeker(bo, name="Ana")
    table, *rest = found(one, two, *others)
    assert rest == [table, None, None]
    one.accept()
    assert (one.look(), one.last["started"]) == (table, False)
    two.accept()
    assert (one.look(), one.last["started"]) == (table, True)
    view = ana.get(table)
    assert (view["rated"], view["clock"], view["status"]) == (True, 60, "playing")
    assert sorted(seat["name"] for seat in view["seats"]) == ["Ana", "Ana 2"]
    assert [seat["face"] for seat in view["seats"] if seat["mine"]] == ["owl"]
    assert two.stop()["table"] == table
    # Asking again leads back to it, until they are out of it.
    assert Seeker(ana, "octiles").last["table"] == table
    ana.act(table, "resign", seat=[seat["mine"] for seat in view["seats"]].index(True))
    assert Seeker(ana).last["table"] is None


def test_the_nearest_rating_is_taken_and_the_reach_widens(server, clock, monkeypatch, ana, bo, cy):
    ratings = iter([1500, 1900, 1590, 1480])
    monkeypatch.setattr(searches, "rating_of", lambda *_: Rating(next(ratings)))
    first, far = Seeker(ana), Seeker(bo)
    assert found(first, far) == [None, None]
    clock.time += 1
    near, nearer = Seeker(cy), Seeker(Player(server.url))
    table, *rest = found(first, nearer, near, far)
    assert table
    assert rest == [table, None, None]
    clock.time += 9
    assert len(set(found(near, far)) - {None, table}) == 1


def test_bots_are_offered_after_a_wait(clock, ana, bo, cy):
    bo.http.put("/api/v1/me/bot", json={"name": "Tiles", "games": ["octiles"]})
    seeker = Seeker(ana)
    assert seeker.last["bots"] is None
    clock.time += 15
    for bot, game in ((bo, "octiles"), (cy, "ludo")):
        bot.http.put("/api/v1/me/bot", json={"name": game, "games": [game]})
    seeker.look()
    assert [bot["name"] for bot in seeker.last["bots"]] == ["ludo [bot]"]


@pytest.mark.parametrize("leave", [Seeker.stop, lambda seeker: None])
def test_nobody_is_seated_after_they_have_gone(clock, ana, bo, leave):
    leave(Seeker(ana))
    clock.time += 0.1
    assert found(Seeker(bo)) == [None]
    assert ana.http.get("/api/v1/tables").json() == []


@pytest.mark.parametrize("withdraws", [True, False])
def test_the_search_goes_on_if_the_other_never_comes(clock, ana, bo, cy, withdraws):
    stays, goes = Seeker(ana), Seeker(bo)
    stays.accept()
    first = stays.last["table"]
    if withdraws:
        assert goes.stop() is None
    else:
        clock.time += 11
    assert (stays.look(), goes.look()) == (None, "search-ended")
    assert ana.get(first)["outcome"]["places"] is None
    assert found(stays, Seeker(cy))[0] not in (None, first)


def test_a_second_tab_takes_the_search_over_and_others_cannot_touch_it(ana, bo):
    old, new = Seeker(ana), Seeker(ana)
    assert (old.stop(), found(old, new)) == (None, ["search-ended", None])
    assert bo.http.post(new.path).status_code == 409
    bo.http.delete(new.path)
    assert new.look() is None


def test_people_who_are_blocked_are_kept_apart(server, ana, bo, cy):
    game = played("ludo", ana, bo)
    ana.http.put(f"/api/v1/blocks/{game}-1").raise_for_status()
    seekers = [Seeker(each, players=3) for each in (bo, cy, ana)]
    assert found(*seekers) == [None] * 3
    tables = found(*seekers, Seeker(Player(server.url), players=3))
    assert tables.count(None) == 1
    assert None in (tables[0], tables[2])


@pytest.mark.parametrize(
    "bad", [{"game": "chess"}, {"players": 5}, {"name": "x" * 31}, {"face": "bot-beep"}]
)
def test_a_bad_search_is_refused_before_it_can_spoil_a_table(ana, bo, bad):
    assert ana.http.post("/api/v1/searches", json={"game": "ludo", **bad}).is_client_error
    assert found(Seeker(bo)) == [None]


def test_a_crowd_with_two_tabs_each_on_two_servers_is_seated_once(tmp_path, postgres_url, clock):
    with (
        server_in_thread(tmp_path, database=postgres_url, now=clock) as one,
        server_in_thread(tmp_path, database=postgres_url, now=clock, seed=2) as other,
        ThreadPoolExecutor(12) as pool,
    ):
        people = [Player(one.url) for _ in range(12)]
        tabs = [(each, url) for each in people for url in (one.url, other.url)]

        def search(tab):
            person, url = tab
            begun = person.http.post(f"{url}/api/v1/searches", json={"game": "ludo", "players": 3})
            person.http.post(f"{url}/api/v1/searches/{begun.json().get('id')}")

        list(pool.map(search, tabs))
        held = [
            [table["id"] for table in each.http.get("/api/v1/tables").json()] for each in people
        ]
    assert [len(each) for each in held] == [1] * 12
    assert len({table for (table,) in held}) == 4
