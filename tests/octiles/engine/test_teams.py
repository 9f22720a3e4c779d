"""Partners and team-mates help each other, where the same player alone would not."""

from dataclasses import replace

import pytest

import homestretch as hs
from homestretch.core.outcome import winners
from homestretch.octiles.options import Options

pytestmark = [pytest.mark.slow, pytest.mark.everyday]


def after(moves, teams, seed):
    state = hs.new("octiles", players=4, teams=teams, runners=2, seed=seed)
    for move in moves.split():
        state = state.play(move)
    return state


def assert_helps_only_in_a_team(state, helps):
    assert sum(helps(state.play(move)) for move in state.legal_moves()) <= 2
    alone = replace(state, options=Options(4, "none", 2))
    expert = hs.bot("expert", seed=1, work=2000)
    assert helps(state.play(expert.choose(state)))
    assert not helps(state.play(expert.choose(alone)))


def successors(state):
    return (state.play(move) for move in state.legal_moves())


def test_a_player_sets_up_the_partners_win():
    state = after(
        """a2/1:A2-B3 b5/1:B6-C5 e3/1:F3-E3 d1/3:E1-D2 a3/5:A4-B4 c4/5:C5-D4 e4/1:F5-E4 c2/0:D2-C3
        b3/5:B4-C4 c5/1:D6-D5 d2/7:E3-D3 c1/2:C1-E2 a3/0:B3-B4 d3/3:D4-E3 d4/1:E4-D2 b2/4:E2-C2
        c4/0:C4-D4 d4/7:D5-E5 c3/2:D3-B3 c3/4:C3-C4 b4/1:B4-D3 d4/1:E5-E4 a2/1:B3-A1 b4/3:C4-B5""",
        "partners",
        seed=4,
    )

    def partner_wins_whatever_the_reply(state):
        return all(
            any(end.places and 2 in winners(end.places) for end in successors(reply))
            for reply in successors(state)
        )

    assert_helps_only_in_a_team(state, partner_wins_whatever_the_reply)


def test_a_player_lets_the_team_mate_finish():
    state = after(
        """a3/1:A4-B4 c5/3:D6-D5 e4/7:F5-E4 d1/3:E1-D2 a2/0:A2-B2 b5/3:B6-C5 d3/3:E4-D3 d2/3:D2-D4
        b2/1:B2-C3 d4/0:D5-E4 e3/1:F3-E3 d3/1:D4-E6 b3/0:B4-C4 d3/1:E4-D2 e3/0:E3-E4 c1/2:C1-C2
        c4/5:C4-E5 d1/1:D2-B1 c3/3:D3-B3 b4/1:C2-C4 e4/6:E5-F5 c4/3:C5-D4 a3/0:B3-A3 c4/4:C4-C5""",
        "teams",
        seed=30,
    )
    assert_helps_only_in_a_team(
        state, lambda state: any(end.has_finished(1) for end in successors(state))
    )
