"""What `state.facts` tells a hand-written bot. test_every_game.py adds it up over whole games."""

from dataclasses import astuple

import pytest

import homestretch as hs


@pytest.mark.parametrize(
    ("position", "move", "captures", "safe", "gain", "finishes"),
    [
        ("red.0.0_yellow.0.0_die.6", "0-1", (), True, 1, False),
        ("red.0.0_yellow.0.27_die.6_stars.none", "0-1", ((1, 27),), False, 1, False),
        ("red.0.27_yellow.0.4_die.3", "27-30", ((1, 4),), False, 3, False),
        ("red.0.27_yellow.4.4_die.3_stacking.allowed", "27-30", ((1, 4),) * 2, False, 3, False),
        ("red.0.32_yellow.0.9_die.3", "32-35", (), True, 3, False),
        ("red.3.5_yellow.0.0_die.2_stacking.allowed", "3-5", (), False, 2, False),
        ("red.3.5_yellow.0.0_die.2_stacking.blockade", "3-5", (), True, 2, False),
        ("red.3.3_yellow.0.0_die.2_stacking.blockade", "3-5", (), False, 2, False),
        ("red.0.50_yellow.0.0_die.1", "50-51", (), False, 1, False),
        ("red.0.50_yellow.0.0_die.2", "50-52", (), True, 2, False),
        ("red.0.53_yellow.0.0_die.4", "53-57", (), True, 4, True),
        ("red.27_green.0_yellow.4_blue.0_die.3_teams.partners", "27-30", (), False, 3, False),
        ("red.0.0_yellow.0.0", "d6", (), True, 0, False),
    ],
)
def test_a_ludo_move(position, move, captures, safe, gain, finishes):
    facts = hs.position(f"ludo_{position}").facts(move)
    assert astuple(facts) == (captures, safe, gain, finishes)


def test_in_octiles_nothing_is_captured_and_a_run_may_lose_ground():
    state, bot = hs.new("octiles", seed=1), hs.bot("easy", seed=1)
    for _ in range(20):
        state = state.play(bot.choose(state))
    facts = [state.facts(move) for move in state.legal_moves()]
    assert {(each.captures, each.safe) for each in facts} == {((), True)}
    assert min(each.gain for each in facts) < 0 < max(each.gain for each in facts)
    assert astuple(state.facts("pass")) == ((), True, 0, False)


@pytest.mark.parametrize(("game", "illegal"), [("ludo", "0-1"), ("octiles", "c3/0:C3-D4")])
def test_a_move_that_cannot_be_played_has_no_facts(game, illegal):
    with pytest.raises(hs.IllegalMove):
        hs.new(game).facts(illegal)
    with pytest.raises(hs.NotationError):
        hs.new(game).facts("north")
