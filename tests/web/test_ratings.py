"""Ratings on a server: each game counts once, whatever befalls it, on both databases."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from homestretch.client import Client
from homestretch.club import rating
from homestretch.club.rating import Rating, after, matches
from homestretch.server.storage import ratings, schema
from homestretch.server.storage.database import open_database
from homestretch.server.storage.store import Store, Write
from homestretch.server.upkeep import copying
from homestretch.table.tokens import hashed
from homestretch.web.api import ratings as routes
from tests.servers import Command, eventually, server_in_thread
from tests.table.sitting import Sitting
from tests.web.conftest import OPEN, Player
from tests.web.test_history import played, seated
from tests.web.test_tournaments import Club, names

DAY = 86_400


@pytest.fixture
def server(tmp_path, database, clock):
    with server_in_thread(tmp_path, database=database, now=clock) as running:
        yield running


@pytest.fixture
def cy(server):
    return Player(server.url)


def beats(winner, loser):
    return played("octiles", winner, loser, losers=[1], rated=True)


def at(url, player):
    """The same player, on another server."""
    there = Player(url)
    there.token, there.headers = player.token, player.headers
    there.http.headers.update(player.headers)
    return there


def own(player):
    found = player.http.get("/api/v1/ratings").raise_for_status().json()
    return found[0] if found else None


def line(player):
    return [each["rating"] for each in (own(player) or {"latest": []})["latest"]]


def board(player, **query):
    return player.http.get("/api/v1/leaderboards/octiles", params=query).raise_for_status().json()


def winning_streak(games):
    """The ratings of a newcomer who beats another again and again, worked out with no database."""
    outcome, pair = Sitting("octiles", "ana bo").ask("bo", "resign", seat=1).outcome, [Rating()] * 2
    for _ in range(games):
        found = matches((0, 1), outcome, dict(enumerate(pair)))
        pair = [after(pair[seat], found[seat]) for seat in (0, 1)]
        yield pair[0].value


def stored(store, sitting, finish):
    """A game that ends with no server to count it."""
    begun = sitting.so_far
    store.create(begun)
    sitting.events = []
    finish()
    assert store.write([Write(begun.table, sitting.so_far)]) == [True]
    return sitting.table


def stored_win(store, seed):
    sitting = Sitting("octiles", "ana bo", rated=True, seed=seed)
    stored(store, sitting, lambda: sitting.ask("bo", "resign", seat=1))


def test_a_rated_game_through_the_client(server):
    with Client(server.url) as ana, Client(server.url) as bo:
        table = ana.create("octiles", seats=[{"name": "Ana"}, OPEN], rated=True, listed=True)
        assert Player(server.url).http.get("/api/v1/lobby").json()[0]["rated"]
        theirs = bo.join(table.link, name="<b>Bo</b>")
        assert (table.ratings(), ana.ratings()) == ([], [])
        theirs.act("resign", seat=1)
        won, lost = table.ratings()
        assert won.change == -lost.change == won.rating - 1500 > 0
        (hers,) = ana.ratings()
        assert (hers.latest, hers.games, hers.won, hers.skill) == ([won], 1, 1, None)
        leaders = bo.leaderboard("octiles").leaders
        assert [(each.name, each.rank, each.uncertain, each.mine) for each in leaders] == [
            *(("Ana", None, True, False), ("<b>Bo</b>", None, True, True))
        ]
        assert bo.leaderboard("ludo").leaders == []
        for path in ("/club", "/api/v1/leaderboards/octiles", "/profile"):
            text = Player(server.url).http.get(path).raise_for_status().text
            assert hashed(ana.token) not in text
            assert ("&lt;b&gt;Bo" in text) == (path == "/club")


def test_only_a_rated_game_with_a_result_counts(server, ana, bo, cy):
    played("octiles", ana, bo)
    called_off = seated("octiles", ana, bo, rated=True)
    ana.act(called_off, "abandon")
    bo.act(called_off, "agree").raise_for_status()
    beats(bo, cy)
    assert (own(ana), len(line(bo))) == (None, 1)


def test_a_rated_tournament_counts_its_games_but_not_a_no_show(server):
    club = Club(server, rated=True, wait=60)
    club.event.next_round()
    real, missed = club.games()
    club.play(real)
    club.come(missed, but=names(missed)[0])
    club.wait(80)
    eventually(lambda: club.organiser.table(missed.table).view.outcome)
    assert {each.name for each in club.organiser.leaderboard("octiles").leaders} == {*names(real)}


def test_a_team_that_resigns_loses(server, ana, bo, cy):
    players = (ana, bo, cy, Player(server.url))
    options = {"teams": "partners"}
    table = played("ludo", *players, losers=(1, 3), rated=True, options=options)
    assert [each["change"] > 0 for each in ana.get(table, "/ratings")] == [True, False] * 2
    assert own(ana)["game"] == "ludo"


def test_seasons_ranks_and_ones_own_row(server, clock, ana, bo, cy, monkeypatch):
    monkeypatch.setattr(rating, "_UNCERTAIN_ABOVE", 175)
    for _ in range(2):
        beats(ana, bo), beats(bo, ana)
    beats(cy, bo)
    first = board(ana)
    assert (first["season"], first["earlier"], first["later"]) == ("2027-1", None, None)
    *ranked, newcomer = first["leaders"]
    assert [each["rank"] for each in first["leaders"]] == [1, 2, None]
    assert newcomer["rating"] > ranked[0]["rating"] > ranked[1]["rating"]

    clock.time += 200 * DAY
    before = own(ana)["rating"]
    beats(ana, cy)
    assert board(ana, season="2027-1") == first | {"later": "2027-3"}
    now = board(ana)
    assert (now["earlier"], now["players"]) == ("2027-1", 2)
    assert (now["leaders"][0]["games"], now["leaders"][0]["change"]) == (1, line(ana)[-1] - before)

    monkeypatch.setattr(routes, "LEADERS_SHOWN", 1)
    assert [each["mine"] for each in board(cy, season="2027-1")["leaders"]] == [False, True]
    refused = ana.http.get("/api/v1/leaderboards/octiles?season=2027-5")
    assert refused.json()["code"] == "bad-season"
    assert ana.http.get("/club?game=chess").is_client_error


def test_a_banned_player_is_off_the_leaderboard(server, ana, bo):
    beats(bo, ana)
    with server.host.store.writing() as db:
        db.execute(schema.bans.insert().values(player=hashed(bo.token), at=0))
    assert [each["mine"] for each in board(ana)["leaders"]] == [True]


def test_a_crash_while_counting_counts_nothing_and_loses_nothing(store, monkeypatch):
    for seed in range(3):
        stored_win(store, seed)
    calls = iter(range(3))
    with monkeypatch.context() as patched:
        # Between the two players of the second game.
        patched.setattr(ratings, "after", lambda *given: (next(calls), after(*given))[1])
        with pytest.raises(StopIteration):
            ratings.catch_up(store)
    with store.engine.begin() as db:
        assert ratings.rating_of(db, "ana", "octiles") == Rating()
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(ratings.catch_up, [store] * 4))
    with store.engine.begin() as db:
        counted = ratings.rating_of(db, "ana", "octiles")
    assert (counted.games, counted.value) == (3, [*winning_streak(3)][-1])


@pytest.mark.slow
def test_two_servers_count_each_game_once_though_one_is_killed(tmp_path, postgres_url):
    with (
        Command(tmp_path, "serve", HOMESTRETCH_DATABASE=postgres_url) as doomed,
        server_in_thread(tmp_path, database=postgres_url) as other,
    ):
        ana, bo = Player(doomed.url), Player(other.url)
        both = (ana, at(other.url, ana))
        with ThreadPoolExecutor(2) as threads:
            for _ in range(4):
                table = beats(ana, bo)
                one, another = threads.map(Player.get, both, [table] * 2, ["/ratings"] * 2)
                assert one == another != []
        beats(bo := at(doomed.url, bo), Player(doomed.url))
        doomed.kill()
        assert line(both[1]) == list(winning_streak(4))
        assert len(line(at(other.url, bo))) == 5


def test_erasing_a_player_leaves_the_others_what_they_won(server, ana, bo):
    beats(ana, bo)
    unfinished = seated("octiles", ana, bo, rated=True)
    data = bo.http.get("/api/v1/me/data").json()
    assert [each["change"] < 0 for each in data["ratings"]] == [True]
    bo.http.delete("/api/v1/me").raise_for_status()
    assert line(ana) == list(winning_streak(2))
    assert [each["seat"] for each in ana.get(unfinished, "/ratings")] == [0]
    assert [each["mine"] for each in board(ana)["leaders"]] == [True]
    ana.http.delete("/api/v1/me").raise_for_status()
    with server.host.store.engine.begin() as db:
        assert db.scalar(sa.select(sa.func.count()).select_from(schema.ratings)) == 0


def test_someone_erased_during_a_game_gets_no_rating_when_it_ends(server, ana, bo, cy):
    table = seated("octiles", ana, bo, cy, rated=True)
    cy.http.delete("/api/v1/me").raise_for_status()
    bo.act(table, "resign", seat=1).raise_for_status()
    assert [each["seat"] for each in ana.get(table, "/ratings")] == [0, 1]


def test_two_profiles_that_join_have_one_rating_from_all_their_games(server, ana, bo, cy):
    """Cy meets newcomers in the same order as Ana's two selves do."""
    guest = Player(server.url)
    for player in (ana, guest, ana):
        beats(player, Player(server.url)), beats(cy, Player(server.url))
    beats(bo, guest), beats(Player(server.url), cy)
    beats(ana, guest)
    unfinished = seated("octiles", ana, guest, rated=True)
    others = line(bo)
    code = ana.http.post("/api/v1/me/sign-in-codes").json()
    guest.http.post("/api/v1/sign-in", json={"code": code["code"]}).raise_for_status()
    ana.act(unfinished, "resign", seat=1).raise_for_status()
    assert line(ana) == line(guest)
    assert line(ana)[:3] == line(cy)[:3]
    assert (own(ana)["games"], own(ana)["won"], line(bo)) == (4, 3, others)
    assert own(ana)["change"] == own(ana)["rating"] - 1500


def test_a_restored_backup_counts_what_had_ended_and_not_what_had_not(tmp_path, database, ana, bo):
    beats(ana, bo)
    assert len(line(ana)) == 1
    unfinished = seated("octiles", ana, bo, rated=True)
    beats(ana, bo)
    copying.back_up(database, tmp_path / "backup.db")
    copying.restore(str(tmp_path / "backup.db"), str(tmp_path / "restored.db"))
    with server_in_thread(tmp_path, database=str(tmp_path / "restored.db"), seed=2) as restored:
        ana, bo = at(restored.url, ana), at(restored.url, bo)
        assert not ana.get(unfinished)["rated"]
        bo.act(unfinished, "resign", seat=1).raise_for_status()
        beats(ana, bo)
        assert line(ana) == list(winning_streak(3))


def test_a_result_that_a_backup_caught_before_it_was_counted(tmp_path, database, store):
    stored_win(store, 1)
    ratings.catch_up(store)
    stored_win(store, 2)
    copying.back_up(database, tmp_path / "backup.db")
    copying.restore(str(tmp_path / "backup.db"), str(tmp_path / "restored.db"))
    restored = Store(open_database(str(tmp_path / "restored.db")))
    ratings.catch_up(restored)
    with restored.engine.begin() as db:
        assert ratings.rating_of(db, "ana", "octiles").value == [*winning_streak(2)][-1]
    restored.engine.dispose()


@pytest.mark.slow
def test_ludo_is_reviewed_unasked_and_a_result_is_par_and_luck_and_skill(tmp_path, clock):
    sitting = Sitting("ludo", "ana bo", rated=True, preset="quick")
    sitting.now = clock()
    with server_in_thread(tmp_path, now=clock) as server:
        table = stored(server.host.store, sitting, sitting.play_out)
        reader = Player(server.url)
        eventually(lambda: reader.get(table.id, "/ratings")[0]["luck"] is not None, 400)
        found = reader.get(table.id, "/ratings")
        for each in found:
            assert 0.5 + each["luck"] + each["skill"] == pytest.approx(int(each["won"]))
        review = reader.http.post(f"/api/v1/replays/{table.id}/review").json()["review"]
        reviewed = [each["luck"] + each["others_luck"] for each in review["accounts"]]
        assert [each["luck"] for each in found] == pytest.approx(reviewed, abs=1e-3)
        assert reviewed[0] != 0
        assert found[0]["luck"] == pytest.approx(-found[1]["luck"], abs=1e-2)
        leaders = reader.http.get("/api/v1/leaderboards/ludo").json()["leaders"]
        assert sorted(e["skill"] for e in leaders) == pytest.approx(
            sorted(e["skill"] for e in found)
        )


def test_only_a_rated_table_gives_its_seats_ratings(ana, bo, cy):
    beats(ana, bo)
    rated, friendly = (ana.make("octiles", OPEN, {}, rated=each) for each in (True, False))
    shown = [cy.http.get(f"/api/v1/tables/{t}/seat-ratings").json() for t in (rated, friendly)]
    assert shown == [[{"seat": 1, "rating": own(ana)["rating"], "uncertain": True}], []]
