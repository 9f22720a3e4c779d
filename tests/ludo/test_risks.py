"""Risks of capture, against counts made by hand. Yellow's progress is red's less 26."""

import pytest

from homestretch.ludo.positions import ludo
from homestretch.ludo.risks import risks


@pytest.mark.parametrize(
    ("gap", "risk"),
    [(3, 1 / 6), (6, 1 / 6), (7, 1 / 36), (12, 1 / 36), (15, 1 / 216), (18, 0), (-1, 0)],
)
def test_a_lone_chaser_needs_the_roll_or_sixes_first(gap, risk):
    found = risks(ludo([30 - gap], [4], tokens=1, stars="none"))
    assert found.get((1, 4), 0) == pytest.approx(risk)


def test_a_six_that_another_token_plays_gives_another_shot():
    assert risks(ludo([27], [4], tokens=2))[1, 4] == pytest.approx(1 / 6 + 1 / 36 + 1 / 216)


def test_a_roll_that_is_known_captures_or_does_not():
    state = ludo([27], [4], tokens=1)
    assert risks(state.play("d3")) == {(1, 4): 1}
    assert risks(state.play("d2")) == {}


def test_the_movers_own_token_is_at_risk_if_it_stays():
    assert risks(ludo([30], [2], tokens=1)) == {(0, 30): pytest.approx(1 / 6)}


def test_stars_blockades_and_partners_are_safe():
    assert risks(ludo([33], [9], tokens=1)) == {}
    assert risks(ludo([27], [4, 4], tokens=2, stacking="blockade")) == {}
    assert (2, 4) not in risks(ludo([27], [57], [4], [45], tokens=1, teams="partners"))


def test_only_those_who_move_first_count():
    # Red and yellow both stand two squares behind green, whose turn comes between theirs.
    state = ludo([15], [4], [41], tokens=1, stars="none")
    assert risks(state)[1, 4] == pytest.approx(1 / 6)


def test_every_try_to_get_out_counts():
    out = 1 - (5 / 6) ** 3
    assert risks(ludo([], [29], tokens=1, tries=3))[1, 29] == pytest.approx(out / 6)


def test_nothing_is_at_risk_in_a_roll_off_or_after_the_end():
    assert risks(ludo(order="rolled")) == {}
    assert risks(ludo([56], [4], tokens=1).play("d1").play("56-57")) == {}
