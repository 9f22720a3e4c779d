"""Tournaments over the API, as the Python client runs them."""

import csv
import io
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import httpx
import pytest

from homestretch import Record
from homestretch.client import Client, Refusal
from homestretch.server.limits import Limits
from homestretch.server.scheduler import Intervals
from homestretch.server.upkeep import copying, deleting
from tests.servers import eventually, server_in_thread
from tests.web.conftest import Player
from tests.web.test_admin import ban, in_charge, members_only
from tests.web.test_upkeep import DAY, everything

_trust = cache(httpx.create_ssl_context)
QUICK = Intervals(tick=0.05)


class Club:
    """An organiser who does not play, and entrants by name."""

    def __init__(self, server, names="ABCD", game="octiles", **plan):
        self.server, self.organiser = server, Client(server.url)
        self.event = self.organiser.create_tournament(game, **plan)
        self.people = {}
        for name in names:
            self.enter(name)

    def enter(self, name):
        person = self.people.setdefault(name, Client(self.server.url))
        return person.enter(self.event.link, name=name)

    def seen_by(self, name):
        return self.people[name].tournament(self.event.link)

    def games(self):
        return [each for each in self.event.refresh().pairings if len(each.seats) > 1]

    def come(self, game, but=""):
        for name in set(names(game)) - set(but):
            self.people[name].table(game.table)

    def play(self, *games):
        """They finish in the order of the alphabet."""
        for game in games or self.games():
            self.come(game)
            for name in sorted(names(game), reverse=True)[:-1]:
                self.people[name].table(game.table).act("resign", seat=names(game).index(name))

    def points(self):
        return {row.name: row.points for row in self.event.standings()}

    def wait(self, seconds):
        """With the server running all the while."""
        for _ in range(0, seconds, 20):
            self.server.host.now.time += 20
            eventually(lambda: self.server.host.tournaments._ticked_at == self.server.host.now())


def names(game):
    return [seat.name for seat in game.seats]


def refusal(action, *arguments, **fields):
    with pytest.raises(Refusal) as refused:
        action(*arguments, **fields)
    return refused.value.code


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


@pytest.fixture(autouse=True)
def certificates_read_once(monkeypatch):
    """Each client reads them all, which would be most of these tests' time."""
    monkeypatch.setattr(httpx, "create_ssl_context", _trust)


@pytest.fixture
def server(tmp_path, clock):
    with server_in_thread(tmp_path, now=clock, intervals=QUICK) as running:
        yield running


@pytest.fixture
def either(tmp_path, clock, database):
    with server_in_thread(tmp_path, now=clock, database=database, intervals=QUICK) as running:
        yield running


def test_a_swiss_from_start_to_finish(either):
    club = Club(either, "ABCDE", system="swiss", rounds=2, seats=2)
    for _ in range(2):
        club.event.next_round()
        assert refusal(club.event.next_round) == "round-under-way"
        for game in club.games():
            for name in names(game):
                newest = next(each for each in club.people[name].games() if each.status != "over")
                assert (newest.id, newest.waits) == (game.table, ["tournament"])
                assert club.seen_by(name).view.my_table == game.table
        club.play()
    leader = club.event.standings()[0]
    assert (leader.points, sum(club.points().values()), club.event.view.is_over) == (2, 6, True)
    assert refusal(club.event.next_round) == refusal(club.enter, "F") == "tournament-over"
    assert list(club.organiser.games()) == []
    records = Record.parse_all(club.event.records())
    assert [each.tags["Round"] for each in records] == ["1.1", "1.2", "2.1", "2.2"]
    assert not any(each.warnings for each in records)
    listed = rows(club.event.csv())
    assert {row["name"]: float(row["round 1"]) + float(row["round 2"]) for row in listed} == (
        club.points()
    )


def test_only_the_organiser_organises(server):
    club = Club(server)
    club.event.act("pair", round=1)
    for event in (club.seen_by("A"), Client(server.url).tournament(club.event.link)):
        for kind in ("pair", "swap", "start", "rule", "admit", "withdraw", "automatic", "finish"):
            assert refusal(event.act, kind, round=1, entrants=[1]) == "not-the-organiser"
    assert refusal(event.act, "leave") == refusal(event.act, "ask") == "not-entered"
    assert (event.view.can, club.seen_by("A").view.can) == (["enter"], ["leave"])


@pytest.mark.parametrize(
    ("plan", "code"),
    [
        ({"seats": 5}, "bad-seats"),
        ({"seats": 2, "players": 3}, "bad-seats"),
        ({"rounds": 0}, "bad-rounds"),
        ({"wait": 1}, "bad-wait"),
        ({"clock": 1}, "bad-clock"),
        ({"system": "knockout"}, "malformed"),
        ({"teams": "partners"}, "bad-option"),
    ],
)
def test_a_bad_plan_is_refused_at_once(server, plan, code):
    assert refusal(Client(server.url).create_tournament, "ludo", **plan) == code


def test_limits(tmp_path):
    with server_in_thread(tmp_path, limits=Limits(player_tournaments=1)) as server:
        club = Club(server, "AB")
        assert refusal(club.event.next_round) == "too-few-entrants"
        assert refusal(club.organiser.create_tournament, "ludo") == "too-many-tournaments"
        code = club.event.view.code
        assert Client(server.url).enter(f"{code[:3]} {code[3:]}", name="A").view.me.name == "A 2"
        club.event.act("finish")
        assert refusal(club.organiser.tournament, code) == "no-such-code"
        club.organiser.create_tournament("ludo")


def test_a_table_is_nobodys_to_alter(server):
    club = Club(server, game="ludo", seats=4, clock=60)
    club.event.next_round()
    (game,) = club.games()
    table = club.people[names(game)[0]].table(game.table)
    assert (table.view.can, table.view.later) == ([], [])
    assert refusal(club.organiser.join, game.table) == "no-open-seat"
    club.come(game)
    table = club.people[names(game)[0]].table(game.table)
    assert {each.kind for each in table.view.can} <= {"roll", "resign"}
    assert refusal(table.act, "abandon") == refusal(table.act, "leave", seat=0) == "tournament"
    club.play()
    assert refusal(table.act, "rematch") == "tournament"
    assert club.points() == {"A": 3, "B": 2, "C": 1, "D": 0}


def test_the_organiser_swaps_admits_and_withdraws(server):
    club = Club(server, "ABCDE", approval=True)
    assert (club.seen_by("A").view.me.entry, club.points()) == ("pending", {})
    club.seen_by("A").act("leave")
    me = club.enter("A").view.me
    assert (me.number, me.entry) == (1, "pending")
    for number in range(1, 6):
        club.event.act("admit", entrants=[number])
    club.event.act("withdraw", entrants=[5])
    assert refusal(club.enter, "E") == "withdrawn"
    club.event.act("pair", round=1)
    (a, b), (c, d) = ([seat.number for seat in game.seats] for game in club.games())
    assert refusal(club.event.act, "swap", round=1, entrants=[a, 5]) == "bad-swap"
    club.event.act("swap", round=1, entrants=[b, c])
    club.event.next_round()
    assert [[seat.number for seat in game.seats] for game in club.games()] == [[a, c], [b, d]]
    assert refusal(club.event.act, "swap", round=1, entrants=[b, c]) == "round-under-way"


def test_a_ruling_ends_a_game_or_stands_over_its_result(server):
    club = Club(server, rounds=1)
    club.event.next_round()
    played, waiting = club.games()
    club.play(played)
    assert refusal(club.event.rule, waiting, [2, 2]) == "bad-ruling"
    club.event.rule(waiting, [1, 1])
    assert club.organiser.table(waiting.table).view.status == "over"
    loser = max(names(played))
    club.event.rule(played, [1 + (name != loser) for name in names(played)])
    assert club.points() == {loser: 1, min(names(played)): 0} | dict.fromkeys(names(waiting), 0.5)
    club.event.rule(played, None)
    club.event.rule(waiting, [])
    assert [name for name, points in club.points().items() if points] == [min(names(played))]
    assert [r.tags.get("Ruling") for r in Record.parse_all(club.event.records())] == [None, "*"]


def test_no_shows_lose_and_are_left_out_until_they_come_back(either):
    club = Club(either, "ABCDEF", rounds=3, wait=60, rated=True)
    club.event.next_round()
    played, half, empty = club.games()
    present, absent = names(half)
    club.play(played)
    club.come(half, but=absent)
    club.wait(40)
    assert not club.event.refresh().is_between_rounds
    club.wait(20)
    eventually(lambda: club.event.refresh().is_between_rounds)
    assert {name for name, n in club.points().items() if n} == {present, min(names(played))}
    tags = [each.tags.get("Absent") for each in Record.parse_all(club.event.records())]
    assert tags == [None, "1", "0 1"]
    club.enter(absent)
    club.event.next_round()
    assert {n for game in club.games() for n in names(game)} == set("ABCDEF") - set(names(empty))


def test_a_larger_table_goes_on_at_once_without_someone_who_has_left(server):
    club = Club(server, "ABC", "ludo", seats=3)
    club.event.next_round()
    (game,) = club.games()
    club.seen_by("A").act("leave")
    club.come(game, but="A")
    eventually(lambda: club.games()[0].status == "playing")
    assert club.seen_by("A").view.my_table is None
    club.people["C"].table(game.table).act("resign", seat=names(game).index("C"))
    assert club.points() == {"B": 2, "C": 1, "A": 0}


def test_nobody_is_late_for_the_time_that_the_server_was_down(tmp_path, clock):
    with server_in_thread(tmp_path, now=clock) as server:
        club = Club(server, wait=60)
        club.event.next_round()
    clock.time += 600
    with server_in_thread(tmp_path, now=clock, intervals=QUICK) as club.server:
        club.event = Client(club.server.url).tournament(club.event.link)
        eventually(lambda: club.server.host.tournaments._ticked_at == clock())
        club.wait(40)
        assert [game.status for game in club.games()] == ["waiting"] * 2
        club.wait(20)
        eventually(lambda: club.event.refresh().is_between_rounds)


def test_later_rounds_start_themselves(server):
    club = Club(server, "ABC", system="round robin", automatic=True)
    club.wait(40)
    assert club.event.refresh().round == 0
    club.event.next_round()
    for number in (2, 3):
        club.play()
        assert club.event.refresh().starts_in == 30
        club.wait(40)
        eventually(lambda n=number: club.event.refresh().round == n and club.games()[0].table)
    club.play()
    assert (club.points(), club.event.view.is_over) == ({"A": 2, "B": 1, "C": 0}, True)


def test_most_of_the_entrants_can_go_on_without_the_organiser(server, clock):
    club = Club(server)
    club.event.next_round()
    club.play()
    assert refusal(club.seen_by("A").act, "ask") == "too-soon"
    clock.time += 300
    for name in "AAB":
        club.seen_by(name).act("ask")
    assert (club.event.refresh().round, club.event.view.asking) == (1, 2)
    club.seen_by("C").act("ask")
    assert (club.event.refresh().round, club.event.view.automatic) == (2, True)


@pytest.mark.slow
def test_two_servers_make_a_round_once(tmp_path, postgres_url):
    with (
        server_in_thread(tmp_path, database=postgres_url, intervals=QUICK) as one,
        server_in_thread(tmp_path, database=postgres_url, intervals=QUICK, seed=2) as other,
    ):
        club = Club(one, "ABCDEFGHIJKL")
        devices = [Client(each.url, token=club.organiser.token) for each in (one, other) * 3]
        events = [device.tournament(club.event.link) for device in devices]
        with ThreadPoolExecutor(6) as pool:
            list(pool.map(lambda event: event.act("start", round=1), events))
        assert [len(list(person.games())) for person in club.people.values()] == [1] * 12
        club.play()
        assert sum(row.points for row in events[1].standings()) == 6


def test_names_stay_text(server, ana):
    name = "=1+1<b>"
    club = Club(server, [name, "B", "C"], name="<i>Cup", seats=3)
    club.event.next_round()
    path = f"/tournaments/{club.event.view.id}"
    for file in ("standings.csv", "games.csv"):
        assert f"'{name}" in [
            row["name"] for row in rows(ana.http.get(f"/api/v1{path}/{file}").text)
        ]
    page = ana.http.get(path).text
    assert ("=1+1&lt;b&gt;" in page, name in page, "<i>" in page) == (True, False, False)


def test_an_erased_winner_keeps_the_place_and_loses_the_name(either, database):
    club = Club(either, ["Aurelia", "Bartholomew", "C", "D"], rounds=2)
    club.event.next_round()
    club.play()
    club.event.next_round()
    top, _ = club.games()
    club.play(top)
    assert "Aurelia" in str(everything(database))
    club.people["Aurelia"]._request("DELETE", "me")
    leader = club.event.standings()[0]
    assert (leader.name, leader.points) == ("Entrant 1", 2)
    assert "Aurelia" not in str(everything(database)) + club.event.records()
    for person in (*list(club.people.values())[1:], club.organiser):
        person._request("DELETE", "me")
    assert refusal(Client(either.url).tournament, club.event.link) == "no-such-tournament"


def test_erasing_stalls_nothing(either):
    club = Club(either, "ABCDEF", name="Zenobia's cup")
    club.event.next_round()
    waiting, playing, played = club.games()
    club.come(playing)
    club.play(played)
    club.event = club.seen_by(names(played)[0])
    for person in (club.organiser, *(club.people[names(g)[0]] for g in (waiting, playing))):
        person._request("DELETE", "me")
    assert refusal(Client(either.url).table(waiting.table).act, "sit", seat=0) == "tournament"
    club.come(waiting, but=names(waiting)[0])
    eventually(lambda: club.event.refresh().is_between_rounds)
    assert [club.points()[names(game)[1]] for game in (waiting, playing)] == [1, 1]
    club.wait(40)
    eventually(lambda: club.event.refresh().round == 2)
    assert (len(club.games()), club.event.view.name) == (2, "Octiles tournament")


def test_two_profiles_that_both_entered_become_one_entrant(either):
    club = Club(either, "ABCDE")
    club.event.act("pair", round=1)
    club.people["B"].sign_in(club.people["A"].sign_in_code())
    phone = Client(either.url)
    club.organiser.sign_in(phone.sign_in_code())
    assert club.seen_by("B").view.me.name == "A"
    phone.tournament(club.event.link).next_round()
    assert sorted(name for game in club.games() for name in names(game)) == list("ACDE")
    club.people["A"]._request("DELETE", "me")
    assert [each.name for each in club.event.refresh().entrants] == list("CDE")


def test_prune_keeps_results_and_a_backup_has_them(either, database, tmp_path, clock):
    unused, club = Club(either, "A"), Club(either, "ABCDEF")
    club.event.next_round()
    played, ruled, forgotten = club.games()
    club.play(played)
    club.event.rule(ruled, [1, 2])
    points = club.points()
    assert deleting.prune(either.host.store, clock() + DAY).tables == [forgotten.table]
    assert refusal(unused.event.refresh) == "no-such-tournament"
    assert (club.points(), club.event.view.is_between_rounds) == (points, True)
    copying.back_up(database, backup := tmp_path / "backup.db")
    with server_in_thread(tmp_path, database=str(backup)) as restored:
        event = Client(restored.url).tournament(club.event.link)
        assert event.standings() == club.event.standings()
        assert len(Record.parse_all(event.records())) == 2


def test_no_table_waits_for_someone_who_is_banned(server):
    club = Club(server)
    club.event.next_round()
    game, other = club.games()
    rude, left = names(game)
    ban(in_charge(server), club.people[rude])
    club.come(game, but=rude)
    eventually(lambda: club.points()[left] == 1)
    club.play(other)
    club.event.next_round()
    assert rude not in {name for each in club.event.refresh().pairings for name in names(each)}


def test_the_home_page_leads_back_to_a_tournament_until_it_is_over(server, clock):
    club = Club(server)
    entrant, stranger = Player(server.url), Player(server.url)
    Client(server.url, token=entrant.token).enter(club.event.link, name="E")
    path = f"/tournaments/{club.event.view.id}"
    assert path in entrant.http.get("/").text
    assert "/tournaments/" not in stranger.http.get("/").text
    clock.time += 7 * DAY
    assert path not in entrant.http.get("/").text
    club.event.act("finish")
    assert path not in entrant.http.get("/").text


def test_a_table_says_who_did_not_come(server):
    club = Club(server, wait=20)
    club.event.next_round()
    game = club.games()[0]
    club.come(game, but=names(game)[1]), club.wait(40)
    eventually(lambda: club.games()[0].status == "over")
    assert [seat.absent for seat in club.organiser.table(game.table).view.seats] == [False, True]


def test_entrants_who_have_yet_to_play_become_members_with_everyone_else(server):
    club = Club(server)
    members_only(in_charge(server), keep_everyone=True)
    assert club.seen_by("A").view.me.entry == "in"
    assert refusal(club.enter, "E") == "members-only"
    path = f"/tournaments/{club.event.view.id}"
    assert f'"/sign-in?then={path}"' in Player(server.url).http.get(path).text
