from dataclasses import replace
from random import Random

import pytest

import homestretch as hs
from homestretch import games
from homestretch.lab import arena, stats
from homestretch.lab.arena import Match
from homestretch.lab.arena.playing import play_group
from homestretch.lab.entrants.entrant import Entrant
from homestretch.lab.stats import Question


def match(game, *bots, seed=1, **options):
    return Match.arrange(game, [Entrant.parse(bot) for bot in bots], options, seed)


def seatings(arranged):
    return ["".join(entrant.name[0] for entrant in seating) for seating in arranged.seatings]


def test_every_bot_gets_every_seat():
    assert seatings(match("ludo", "easy", "random", players=4)) == ["errr", "rerr", "rrer", "rrre"]


def test_team_mates_stay_together():
    assert seatings(match("octiles", "easy", "random", players=4, teams="teams")) == [
        "eerr",
        "rree",
    ]
    partners = match("ludo", "easy", "random", players=4, teams="partners")
    assert set(seatings(partners)) == {"erer", "rere"}


def test_the_games_of_a_group_share_their_dice_and_other_groups_do_not():
    twins = match("ludo", "four-rules", "four-rules,work=1", players=4, preset="quick")
    places = [{game.places for game in play_group(twins, group)} for group in range(6)]
    assert all(len(group) == 1 for group in places)
    assert len(set().union(*places)) > 1


@pytest.mark.slow
def test_the_result_is_the_same_on_any_number_of_workers():
    def figures(workers):
        result = arena.run(match("ludo", "easy", "random", preset="quick"), 40, workers)
        return [(each.wins, each.place) for each in result.standings]

    assert figures(1) == figures(3)


def test_a_game_past_the_turn_limit_is_a_draw_and_is_reported(monkeypatch):
    assert (games.find("ludo").turn_limit, games.find("octiles").turn_limit) == (10_000, 1_000)
    monkeypatch.setitem(games.GAMES, "ludo", replace(games.find("ludo"), turn_limit=20))
    result = arena.run(match("ludo", "easy", "random"), 3, workers=1)
    assert (result.games, result.draws, result.at_turn_limit) == (4, 4, 4)
    assert result.standings[0].wins.value == 0


@pytest.mark.parametrize("game", games.GAMES)
@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("medium", "easy")])
@pytest.mark.slow
def test_each_plain_level_beats_the_one_below(game, better, worse):
    options = {"preset": "modern"} if game == "ludo" else {}
    question = Question(0, 150, alpha=0.025, beta=0.001)
    result = arena.run(match(game, better, worse, **options), 400, 1, question=question)
    assert result.test.answer == "stronger"


@pytest.mark.parametrize(
    ("bots", "message"),
    [
        (("easy,think=soon", "easy"), "is not a bot"),
        (("easy,depth=3", "easy"), "is not a bot"),
        (("easy,think=-1", "easy"), "think cannot be"),
        (("distance:3", "easy"), "Ludo has no bot 'distance:3'"),
        (("easy",) * 3, "3 bots cannot share 2 seats"),
    ],
)
def test_a_wrong_entrant_is_refused_before_any_game(bots, message):
    with pytest.raises(hs.OptionError, match=message):
        match("ludo", *bots, players=2)


@pytest.mark.parametrize("rate", [0.25, 0.97])
def test_intervals_cover_the_truth_even_when_a_groups_games_go_together(rate):
    rng = Random(1)
    trials = (stats.share([rng.random() < rate for _ in range(60)]) for _ in range(400))
    assert 0.93 <= sum(each.low <= rate <= each.high for each in trials) / 400 <= 0.995


def test_winning_every_game_still_leaves_some_doubt():
    perfect = stats.share([1.0] * 150)
    assert (perfect.value, perfect.high, round(perfect.low, 3)) == (1, 1, 0.975)


def test_calibration_sets_each_tenths_chances_against_its_wins():
    tenths = stats.by_tenth([(0.02, False), (0.06, True), (1.0, True)])
    assert [(t.low, t.positions, t.judged, t.real) for t in tenths] == [
        (0, 2, 0.04, 0.5),
        (0.9, 1, 1, 1),
    ]
