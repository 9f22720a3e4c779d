from itertools import pairwise

import homestretch as hs
from homestretch.ludo import board, layout
from homestretch.ludo.positions import ludo


def test_the_track_is_52_squares_clockwise_round_the_cross():
    track = [layout.track_cell(square) for square in range(board.SQUARES)]
    assert len(set(track)) == 52
    assert all(6 <= x <= 8 or 6 <= y <= 8 for x, y in track)
    for (x, y), (to_x, to_y) in pairwise([*track, track[0]]):
        assert max(abs(to_x - x), abs(to_y - y)) == 1
        # With y downwards, every clockwise step has the centre on its right.
        assert (x - 7) * (to_y - y) - (y - 7) * (to_x - x) > 0


def test_the_arms_are_red_green_yellow_and_blue_and_enter_13_squares_apart():
    assert hs.new("ludo").colours == ("red", "green", "yellow", "blue")
    assert [board.square(arm, 1) for arm in range(4)] == [0, 13, 26, 39]
    assert [board.square(arm, 51) for arm in range(4)] == [50, 11, 24, 37]


def test_a_stretch_is_five_squares_up_the_middle_of_its_arm():
    assert [layout.cell(0, progress) for progress in range(51, 58)] == [(x, 7) for x in range(7)]


def test_stars_mark_the_entry_squares_and_the_square_eight_after_each():
    assert sorted(ludo().options.star_squares) == [0, 8, 13, 21, 26, 34, 39, 47]


def test_each_players_gate_is_drawn_only_where_the_rules_have_one():
    gated, free = (ludo(gate=gate)._repr_svg_().count("<path") for gate in ("exact", "free"))
    assert gated - free == 2
