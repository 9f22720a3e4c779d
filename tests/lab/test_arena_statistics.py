"""Round robins, ratings and the sequential test, held to simulations whose truth is known."""

import math
from collections import Counter
from itertools import combinations
from random import Random

import pytest

import homestretch as hs
from benchmarks.stopping import simulate
from homestretch.lab import arena, stats
from homestretch.lab.stats import Question
from tests.lab.matches import match, untimed

FIVE = [f"random,name={name}" for name in "abcde"]


@pytest.mark.parametrize(
    ("bots", "options", "tables"),
    [
        (5, {}, 10),
        (5, {"players": 3}, 10),
        (5, {"players": 4}, 5),
        (3, {"players": 4}, 3),
        (4, {"players": 4, "teams": "partners"}, 6),
    ],
)
def test_a_round_robin_gives_every_bot_every_seat_equally(bots, options, tables):
    arranged = match(*FIVE[:bots], round_robin=True, **options)
    assert len(arranged.tables) == tables
    seatings = [seating for group in range(tables) for seating in arranged.seatings_of(group)]
    held = Counter(each for seating in seatings for each in enumerate(seating))
    assert (len(held), len(set(held.values()))) == (bots * len(arranged.teams), 1)
    if "teams" in options:
        assert all(seating[:2] == seating[2:] for seating in seatings)


def test_a_round_robin_changes_the_neighbours():
    arranged = match(*FIVE[:4], round_robin=True, players=4)
    assert len({each for group in range(40) for each in arranged.seatings_of(group)}) == 24


def test_a_round_robin_ranks_the_bots():
    bots = "random", "medium", "random,name=twin"
    result = arena.run(match(*bots, game="octiles", round_robin=True, runners=2), 6, 1)
    best, *others = result.standings
    assert (result.games, best.bot, best.games) == (18, "medium", 12)
    assert best.rating.low > 0 > max(each.rating.value for each in others)


def test_ratings_are_on_elos_scale_and_a_perfect_score_has_one():
    one, other = stats.rate(2, [[(0, 1, 1.0)]] * 3000 + [[(0, 1, 0.0)]] * 1000)
    assert one.value - other.value == pytest.approx(400 * math.log10(3), abs=0.2)
    assert one.value == pytest.approx(-other.value)
    perfect = stats.rate(2, [[(0, 1, 1.0)]] * 20)[0]
    assert 0 < perfect.low < perfect.value < perfect.high < 1000


def race(rng, strengths, seats):
    """The duels of one game, in which each seat's chances follow Elo's curve."""
    times = {seat: rng.expovariate(10 ** (strengths[seat] / 400)) for seat in seats}
    return [(one, other, float(times[one] < times[other])) for one, other in combinations(seats, 2)]


@pytest.mark.parametrize("players", [2, 4])
def test_the_ratings_intervals_cover_the_truth_when_a_groups_games_go_together(players):
    rng, truth = Random(1), [150, 50, 0, -80, -120]
    tables = list(combinations(range(5), players))
    covered = []
    for _ in range(100):
        groups = [race(rng, truth, tables[at % len(tables)]) * 3 for at in range(60)]
        rated = zip(stats.rate(5, groups), truth, strict=True)
        covered += [each.low <= real <= each.high for each, real in rated]
    assert 0.925 <= sum(covered) / len(covered) <= 0.985


@pytest.mark.parametrize("shared", [0, 0.9])
@pytest.mark.parametrize(
    ("lead", "wrong", "rate"), [(0, "stronger", 0.05), (100, "not stronger", 0.1)]
)
def test_the_sequential_test_errs_at_most_as_often_as_it_says(lead, wrong, rate, shared):
    rng, question = Random(1), Question(0, 100, alpha=0.05, beta=0.1)
    answers = [simulate(rng, question, lead, shared)[0] for _ in range(1000)]
    errors = stats.share([answer == wrong for answer in answers])
    assert rate / 4 <= errors.low <= rate


def test_a_plain_answer_takes_few_games():
    answer, games = simulate(Random(1), Question(0, 5), 400, 0)
    assert (answer, games < 60) == ("stronger", True)


@pytest.mark.slow
def test_a_sequential_test_stops_at_the_same_game_on_any_number_of_workers():
    arranged, question = match("medium", "random", preset="modern"), Question(0, 100)
    alone, shared = (arena.run(arranged, 10**5, workers, question=question) for workers in (1, 2))
    assert (alone.test.answer, alone.games < 200) == ("stronger", True)
    assert untimed(alone) == untimed(shared)


def test_a_test_says_no_or_that_it_ran_out_of_games():
    arranged = match("random", "medium", game="octiles", runners=1)
    assert arena.run(arranged, 100, 1, question=Question()).test.answer == "not stronger"
    assert arena.run(arranged, 2, 1, question=Question()).test.answer == "undecided"


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: match(*FIVE), "cannot share 4 seats: hold a --round-robin"),
        (lambda: match("easy", round_robin=True), "two bots or more"),
        (lambda: match("easy", "easy", "random", round_robin=True), "entered twice"),
        (lambda: match("easy,name=a", "random,name=a"), "entered twice"),
        (lambda: arena.run(match(*FIVE[:3]), 1, question=Question()), "two different bots"),
        (lambda: Question(5, 5), "a lower and then a higher"),
        (lambda: Question(alpha=math.nan), "more than 0"),
    ],
)
def test_a_match_that_makes_no_sense_is_refused(attempt, message):
    with pytest.raises(hs.OptionError, match=message):
        attempt()
