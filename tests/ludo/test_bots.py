import pytest

import homestretch as hs
from homestretch.ludo.positions import ludo
from tests.playing import play


def choice(bot, state, roll):
    return str(hs.bot(bot, seed=1).choose(play(state, roll)))


def test_four_rules_brings_a_token_out_before_all_else():
    assert choice("four-rules", ludo([24], [4]), "d6") == "0-1"


def test_four_rules_then_leaves_the_least_exposure():
    assert choice("four-rules", ludo([32, 45], [3]), "d5") == "32-37"


def test_four_rules_then_captures():
    assert choice("four-rules", ludo([28, 45], [4]), "d2") == "28-30"


def test_four_rules_then_moves_the_token_furthest_on():
    assert choice("four-rules", ludo([10, 45]), "d2") == "45-47"


def test_four_rules_does_not_fear_a_token_that_turns_off_first():
    assert choice("four-rules", ludo([10, 28], [50]), "d1") == "28-29"


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_level_takes_a_capture(level):
    assert choice(level, ludo([2, 10], [38]), "d2") == "10-12"


def test_medium_runs_from_danger():
    assert choice("medium", ludo([5, 44], [15]), "d4") == "44-48"
