"""A tournament among the rest: other pages, bans, joined profiles, backups and pruning."""

import re

from homestretch import Record
from homestretch.client import Client
from homestretch.server.upkeep import copying, deleting
from homestretch.table.tokens import hashed
from tests.servers import eventually, server_in_thread
from tests.web import test_tournaments
from tests.web.conftest import Player
from tests.web.test_admin import ban, in_charge
from tests.web.test_tournaments import QUICK, Club, names, refusal
from tests.web.test_upkeep import DAY

server, either = test_tournaments.server, test_tournaments.either
certificates_read_once = test_tournaments.certificates_read_once


def page(person, path):
    """As their browser gets it."""
    return person._http.get(person.url + path).raise_for_status()


def next_game(person):
    return page(person, "/notices/waiting").json().get("next_game")


def news(club, table=None, seconds=0, to_start=None):
    tournament = club.event.view.id
    return {"tournament": tournament, "table": table, "seconds": seconds, "to_start": to_start}


def test_every_page_hears_of_an_entrants_table_and_the_table_counts_down(either, clock):
    club = Club(either, "ABC", wait=60)
    soon = news(club)
    assert (next_game(club.people["A"]), next_game(club.organiser)) == (soon, None)
    clock.time += DAY
    assert next_game(club.people["A"]) is None
    club.event.next_round()
    (game,) = club.games()
    (free,), (early, late) = set("ABC") - set(names(game)), names(game)
    club.come(game, but=late)
    club.wait(20)
    ready = news(club, game.table, 40)
    assert [next_game(club.people[each]) for each in (early, late, free)] == [ready, ready, soon]
    waiting_room = page(club.people[early], f"/tables/{game.table}").text
    assert re.search(r'data-seconds="40(\.0)?"', waiting_room)
    path = f"/tournaments/{club.event.view.id}"
    told = ["You have a bye" in page(club.people[each], path).text for each in (early, free)]
    assert told == [False, True]
    club.come(game)
    assert next_game(club.people[late]) is None
    club.play()
    assert next_game(club.people[late]) == soon


def test_the_organiser_hears_that_a_round_waits_for_them_and_so_does_the_room(either):
    club = Club(either, rounds=3)
    projector = f"/tournaments/{club.event.view.id}?view=projector"

    def told():
        shown = page(club.organiser, projector).text
        return next_game(club.organiser), "The organiser starts the next round." in shown

    assert told() == (None, False)
    club.event.next_round()
    assert told() == (news(club), False)
    club.play()
    assert told() == (news(club, to_start=2), True)
    assert next_game(club.people["A"]) == news(club)
    club.event.act("automatic")
    assert told() == (news(club), False)
    club.event.act("finish")
    assert told() == (None, False)


def test_over_days_only_someone_who_has_yet_to_come_is_called(server):
    club = Club(server, "ABC", clock=DAY)
    assert next_game(club.people["A"]) is None
    club.event.next_round()
    (game,) = club.games()
    early, late = names(game)
    club.come(game, but=late)
    assert next_game(club.people[early]) is None
    assert next_game(club.people[late]) == news(club, game.table, DAY)


def test_entrants_start_without_an_organiser_who_is_banned_until_that_is_lifted(either):
    club, admin = Club(either, "ABCD", approval=True), in_charge(either)
    found = admin.http.get("/admin", params={"find": club.event.link}).text
    assert f"bans/{hashed(club.organiser.token)}" in found
    assert "<bdi>D</bdi>" in admin.http.get("/admin?find=d").text
    ban(admin, club.people["D"])
    ban(admin, club.organiser)
    for name in "ABC":
        assert "enter" in club.seen_by(name).view.can
        assert club.enter(name).view.me.entry == "in"
    ban(admin, club.organiser, "DELETE")
    assert refusal(club.seen_by("A").act, "ask") == "too-soon"
    ban(admin, club.organiser)
    for name in "AB":
        club.seen_by(name).act("ask")
    view = club.seen_by("A").view
    assert (view.round, view.automatic, [each.name for each in view.entrants]) == (
        1,
        True,
        [*"ABC"],
    )


def test_entrants_start_without_an_organiser_who_is_erased(server):
    club = Club(server, "ABC", approval=True)
    club.organiser._request("DELETE", "me")
    assert club.seen_by("A").view.can == ["enter", "leave"]
    for name in "ABC":
        club.enter(name)
    for name in "AB":
        club.seen_by(name).act("ask")
    assert club.seen_by("C").view.round == 1


def test_someone_banned_in_the_middle_of_a_game_loses_it_by_the_clock(server):
    club = Club(server, "ABC", "ludo", clock=5, rated=True)
    club.event.next_round()
    (game,) = club.games()
    club.come(game)
    rude, polite = names(game)
    ban(in_charge(server), club.people[rude])

    def has_ended():
        table = club.people[polite].table(game.table)
        if (view := table.view).my_turn and view.moves:
            table.act("move", move=view.moves[0].notation)
        elif view.my_turn:
            table.act("roll")
        else:
            server.let_a_second_pass()
        return view.outcome

    eventually(has_ended)
    assert (club.points()[polite], club.points()[rude]) == (1, 0)
    assert [each.name for each in club.organiser.leaderboard("ludo").leaders] == [polite]


def test_two_entrants_at_different_tables_become_one_in_the_middle_of_a_round(server):
    club = Club(server, rated=True, rounds=2)
    club.event.next_round()
    first, second = club.games()
    dropped, kept = max(names(first)), min(names(second))
    if dropped < kept:
        dropped, kept = max(names(second)), min(names(first))
        first, second = second, first
    club.come(first)
    club.people[dropped].sign_in(club.people[kept].sign_in_code())
    both = club.people[dropped]
    assert club.seen_by(dropped).view.my_table == next_game(both)["table"] == second.table
    club.play(second)
    assert club.seen_by(kept).view.my_table == first.table
    club.play(first)
    assert [(each.games, each.won) for each in both.ratings()] == [(2, 1)]
    club.event.next_round()
    paired = [name for each in club.event.refresh().pairings for name in names(each)]
    assert sorted(paired) == sorted(set("ABCD") - {dropped})


def test_two_entrants_at_one_table_become_one_and_their_game_is_not_rated(server):
    club = Club(server, rated=True, rounds=2)
    club.event.next_round()
    game, other = club.games()
    club.come(game)
    kept, dropped = sorted(names(game))
    club.people[dropped].sign_in(club.people[kept].sign_in_code())
    club.play(game, other)
    assert (club.points()[kept], club.people[kept].ratings()) == (1, [])
    assert club.event.view.is_between_rounds


def test_a_round_goes_on_from_a_backup_and_only_what_had_ended_is_rated(server, tmp_path, clock):
    club = Club(server, "ABCDEF", rated=True, rounds=1)
    club.event.next_round()
    played, playing, waiting = club.games()
    club.play(played)
    club.come(playing)
    club.come(waiting, but=names(waiting)[0])
    backup, database = tmp_path / "backup.db", str(tmp_path / "restored.db")
    copying.back_up(str(tmp_path / "homestretch.db"), backup)
    copying.restore(str(backup), database)
    with server_in_thread(tmp_path, database=database, now=clock, intervals=QUICK) as restored:
        club.people = {n: Client(restored.url, token=c.token) for n, c in club.people.items()}
        club.event = club.people["A"].tournament(club.event.view.code)
        club.play(playing, waiting)
        assert (sum(club.points().values()), club.event.view.is_over) == (3, True)
        leaders = club.people["A"].leaderboard("octiles").leaders
        assert sorted(each.name for each in leaders) == sorted(names(played))


def test_a_table_that_is_pruned_or_closed_scores_nothing_and_leaves_no_dead_link(server, clock):
    club = Club(server, rounds=1)
    club.event.next_round()
    closed, forgotten = club.games()
    club.come(closed), club.come(forgotten)
    in_charge(server).http.delete(f"/admin/tables/{closed.table}").raise_for_status()
    assert deleting.prune(server.host.store, clock() + DAY).tables == [forgotten.table]
    assert [each.table for each in club.games()] == [closed.table, None]
    assert (set(club.points().values()), club.event.view.is_over) == ({0}, True)
    assert len(Record.parse_all(club.event.records())) == 1
    shown = Player(server.url).http.get(f"/tournaments/{club.event.view.id}").text
    assert forgotten.table not in shown
