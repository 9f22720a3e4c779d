"""What one result does to ratings, and that many recover known strengths."""

from itertools import islice
from random import Random

import pytest

from benchmarks import ratings as simulation
from homestretch.club.rating import Rating, after, matches
from homestretch.club.seasons import Season
from homestretch.core.outcome import Outcome

NEW = Rating()


def changes(teams, outcome, *ratings):
    before = dict(enumerate(ratings or [NEW] * len(teams)))
    found = matches(teams, outcome, before)
    return [after(before[seat], found[seat]).value - before[seat].value for seat in sorted(found)]


def test_each_place_is_worth_more_than_the_next():
    second, fourth, first, third = changes((0, 1, 2, 3), Outcome((2, 4, 1, 3)))
    assert first > second > third > fourth
    assert abs(first + second + third + fourth) <= 2


def test_those_who_share_last_place_have_not_drawn_with_each_other():
    outcome, weak, strong = Outcome((1, 2, 2, 2)), Rating(1300, 80), Rating(2200, 80)
    among_equals = changes((0, 1, 2, 3), outcome, NEW, weak, weak, weak)
    assert changes((0, 1, 2, 3), outcome, NEW, weak, strong, strong)[1] == among_equals[1] < 0


def test_a_draw_brings_ratings_closer():
    assert changes((0, 1), Outcome((1, 1))) == [0, 0]
    high, low = changes((0, 1), Outcome((1, 1)), Rating(1800, 80), Rating(1400, 80))
    assert high < 0 < low


def test_partners_share_a_result_but_for_one_who_resigned():
    won, lost, *others = changes((0, 1, 0, 1), Outcome((1, 2, 1, 2)))
    assert others == [won, lost] == [won, -won]
    assert won > 0
    left = Outcome((1, 2, 1, 2)).with_resigners((2,))
    assert changes((0, 1, 0, 1), left) == [won, lost, lost, lost]


@pytest.mark.parametrize("table", simulation.TABLES)
def test_known_strengths_are_recovered(table):
    teams, truth = simulation.TABLES[table], [-400, -200, 0, 200, 400]
    steps = simulation.history(len(truth), teams, simulation.drawn(Random(1), truth, teams))
    first, *_, club = islice(steps, 120)
    assert all(each.is_uncertain for each in first)
    assert simulation.in_order(club) == 1
    assert max(map(abs, simulation.errors(club, truth))) < 120


def test_seasons_follow_each_other_with_no_gap():
    last = Season.read("2026-4")
    assert [str(Season.at(at)) for at in (last.start - 1, last.start, last.end - 1, last.end)] == [
        *("2026-3", "2026-4", "2026-4", "2027-1")
    ]
