"""Pairings and standings, with no server."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from benchmarks.pairings import entered, played, with_results
from homestretch.club import entries
from homestretch.club.rounds import pair, start
from homestretch.club.standings import Result, standings
from homestretch.core.errors import Refusal


def whole(event, seed=1):
    return list(played(event, Random(seed)))[-1][0]


def meetings(event):
    return Counter(pair for p in event.pairings for pair in combinations(sorted(p.entrants), 2))


def spread(event, count):
    counts = [count(entrant) for entrant in event.entrants]
    return max(counts) - min(counts)


def groups(pairings):
    return [each.entrants for each in pairings]


@pytest.mark.parametrize(
    ("count", "seats", "rounds"),
    [(3, 2, 3), (8, 2, 4), (17, 2, 7), (128, 2, 5), (16, 3, 4), (17, 4, 4), (127, 4, 2)],
)
def test_swiss_seats_everyone_once_a_round_and_shares_things_out(count, seats, rounds):
    event = whole(entered(count, "swiss", seats, rounds))
    for number in range(1, rounds + 1):
        tables = groups(each for each in event.pairings if each.round == number)
        assert sorted(n for table in tables for n in table) == list(event.entrants)
        assert len(tables) == -(-count // seats)
        assert {len(table) for table in tables} <= {seats, seats - 1}
    assert max(meetings(event).values()) == 1
    assert max(event.past.byes.values(), default=0) == (seats == 2 and count % 2)
    assert spread(event, lambda n: event.past.seats[n].count(0)) <= 2
    assert spread(event, event.past.short_tables.__getitem__) <= 2


@pytest.mark.parametrize("seats", [2, 4])
def test_swiss_brings_the_winners_together(seats):
    random = Random(1)
    event = with_results(start(entered(16, "swiss", seats), 1, 0, random), random)
    points = {row.entrant: row.points for row in event.standings}
    tables = groups(pair(event, 2, random).draft)
    assert [len({points[n] for n in table}) for table in tables] == [1] * (16 // seats)
    assert points[tables[0][0]] == seats - 1


@pytest.mark.parametrize("count", [3, 4, 7, 10, 17])
def test_a_round_robin_of_pairs_is_exact(count):
    event = whole(entered(count, "round-robin", 2))
    assert meetings(event) == Counter(combinations(event.entrants, 2))
    assert event.round == count - 1 + count % 2
    assert spread(event, lambda n: event.past.seats[n].count(0)) == 1 - count % 2
    assert sum(row.points for row in event.standings) == count * (count - 1) / 2


@pytest.mark.parametrize(
    ("count", "seats", "most"), [(3, 4, 1), (4, 3, 3), (5, 4, 4), (9, 3, 4), (16, 4, 6)]
)
def test_at_larger_tables_a_round_robin_ends_once_all_have_met(count, seats, most):
    event = whole(entered(count, "round-robin", seats))
    assert set(meetings(event)) == set(combinations(event.entrants, 2))
    assert event.round <= most


def test_a_round_robin_takes_in_a_latecomer_and_goes_on_without_a_leaver():
    random = Random(1)
    event = with_results(start(entered(6, "round-robin", 2), 1, 0, random), random)
    event = entries.leave(entries.enter(event, "late", "", None, random), "player 1", random)
    event = whole(event)
    assert meetings(event) == Counter(combinations(range(1, 8), 2))
    assert event.round <= 8
    later = [p for p in event.pairings if p.round > 1 and 1 in p.entrants and p.entrants != [1]]
    assert [event.result(p).share(p.entrants.index(1)) for p in later] == [0] * 5


def test_teams_need_full_tables_so_byes_go_round():
    event = whole(entered(6, "swiss", 4, 3, teams="partners"))
    assert {len(each.entrants) for each in event.pairings} == {4, 1}
    assert event.past.byes == Counter(range(1, 7))


@pytest.mark.parametrize(("count", "seats"), [(8, 2), (9, 2), (12, 3), (16, 4)])
def test_a_latecomer_upsets_as_few_pairings_as_can_be(count, seats):
    random = Random(1)
    drafted = pair(entered(count, "swiss", seats), 1, random)
    after = groups(entries.enter(drafted, "late", "", None, random).draft)
    assert sorted(n for table in after for n in table) == list(range(1, count + 2))
    assert min(map(len, after)) >= seats - 1
    upset = [table for table in groups(drafted.draft) if table not in after and len(table) > 1]
    assert len(upset) == seats - 2


def test_there_is_room_for_128():
    with pytest.raises(Refusal, match="full"):
        entered(129, "swiss", 2)


def test_points_and_tie_breaks():
    pairs = [((1, 2), (1, 2)), ((3, 4), (1, 1)), ((1, 3), (2, 1)), ((2, 4), (1, 2))]
    results = [Result(*each, (0, 1)) for each in pairs]
    rows = standings(range(1, 5), results, 1, ("opponents", "beaten", "wins"))
    assert [(r.entrant, r.rank, r.points, r.opponents, r.beaten, r.wins) for r in rows] == [
        (3, 1, 1.5, 1.5, 1.25, 1),
        (1, 2, 1, 2.5, 1, 1),
        (2, 3, 1, 1.5, 0.5, 1),
        (4, 4, 0.5, 2.5, 0.75, 0),
    ]


def test_a_win_at_the_board_ranks_above_a_bye():
    results = [Result([1], [1], [0]), Result((2, 3), (1, 2), (0, 1))]
    rows = standings(range(1, 4), results, 1, ("opponents", "beaten", "wins"))
    assert [(row.entrant, row.points, row.games) for row in rows] == [
        (2, 1, 1),
        (1, 1, 0),
        (3, 0, 1),
    ]


@pytest.mark.parametrize(
    ("places", "teams", "absent", "points"),
    [
        ((1, 2, 3, 4), (0, 1, 2, 3), (), [3, 2, 1, 0]),
        ((2, 1, 2, 2), (0, 1, 2, 3), (), [1, 3, 1, 1]),
        ((1, 2, 3), (0, 1, 2), (), [3, 1.5, 0]),
        ((1, 2, 1, 2), (0, 1, 0, 1), (), [3, 0, 3, 0]),
        ((1, 2, 3, 4), (0, 1, 2, 3), (2, 3), [3, 2, 0, 0]),
    ],
)
def test_a_win_is_worth_the_same_at_any_table(places, teams, absent, points):
    entrants = range(len(places))
    rows = standings(entrants, [Result(entrants, places, teams, absent)], 3, ())
    assert [row.points for row in sorted(rows, key=lambda row: row.entrant)] == points
    assert [row.rank for row in rows] == [1 + sum(p > row.points for p in points) for row in rows]
