"""Each reason is checked against what really happens when the moves are played."""

import re
from dataclasses import replace
from itertools import islice, permutations
from random import Random

import homestretch as hs
from homestretch.ludo import board
from homestretch.ludo.notation import parse
from homestretch.ludo.phrases import say
from homestretch.ludo.positions import ludo
from homestretch.ludo.reasons import reasons
from tests.playing import any_options, whole_game


def told(state, roll, played, better):
    state = state.play(roll)
    return [why.clause(state.colours) for why in reasons(state, parse(played), parse(better))]


def test_a_token_left_in_front_of_an_opponent_is_named_with_the_gap():
    assert told(ludo([16, 40], [2], []), "d3", "16-19", "40-43") == [
        "the better move uses the roll on a token that is further on"
    ]
    assert told(ludo([16, 40], [4], []), "d5", "16-21", "40-45") == [
        "the move played leaves this token 4 squares ahead of green"
    ]
    assert told(ludo([19, 41], [2], []), "d5", "41-46", "19-24") == [
        "another token is left standing 4 squares ahead of green"
    ]


def test_a_token_on_a_star_is_in_no_danger():
    assert told(ludo([17, 40], [5], [], stars="eight"), "d5", "17-22", "40-45") == [
        "the better move uses the roll on a token that is further on"
    ]


def test_a_missed_capture_comes_first():
    assert told(ludo([3, 40], [32]), "d3", "40-43", "3-6")[0] == (
        "the better move captures a yellow token"
    )
    assert told(ludo([3, 40], [32, 17]), "d3", "40-43", "3-6")[0] == (
        "the better move captures a yellow token that is further on"
    )


def test_no_reason_names_a_square_by_its_number_as_the_board_shows_none():
    reasons = [text for code, text in say.templates.items() if code.startswith("why-")]
    assert not [text for text in reasons if re.search("{(progress|start|end)}", text)]


def shots(after, seat):
    """Each move that a seat could make with any roll, and the position that follows it."""
    fresh = replace(after, turn=seat, die=None, sixes=0, misses=0, places=None)
    for roll in fresh.legal_moves():
        if (rolled := fresh.play(roll)).die:
            yield from ((move, rolled.play(move)) for move in rolled.legal_moves())


def is_true(why, state, played, better):
    seat, facts = state.turn, why.particulars
    mine, best = state.play(played), state.play(better)
    other, blockades = facts.get("other"), state.options.stacking == "blockade"

    def star(progress):
        square = board.square(state.options.arms[seat], progress)
        return 1 <= progress <= 51 and square in state.options.star_squares

    def lost(after):
        return set(state.tokens[other]) - set(after.tokens[other])

    def threatened():
        gaps = [
            "entry" if move.start == 0 else move.end - move.start
            for move, then in shots(mine, other)
            if facts["progress"] in set(mine.tokens[seat]) - set(then.tokens[seat])
        ]
        gap = {"entry": "entry", "next": 1}.get(why.code.split("-")[-1], facts.get("squares"))
        return gap in gaps and (facts["progress"] == played.end) == ("exposes" in why.code)

    return {
        "why-captures": lambda: (
            facts["progress"] in set(state.tokens[other]) - set(best.tokens[other])
            and mine.tokens[other] == state.tokens[other]
        ),
        "why-captures-more": lambda: 0 < max(lost(mine)) < max(lost(best)),
        "why-comes-out": lambda: best.tokens[seat].count(0) < mine.tokens[seat].count(0),
        "why-home": lambda: best.tokens[seat].count(57) > mine.tokens[seat].count(57),
        "why-stretch": lambda: better.start <= 51 < better.end,
        "why-star": lambda: star(better.end) and not star(played.end),
        "why-extra-roll": lambda: best.turn == seat and (mine.turn != seat or mine.places),
        "why-blockade": lambda: blockades and best.tokens[seat].count(better.end) >= 2,
        "why-aims": lambda: any(
            then.tokens[other] != best.tokens[other] for _, then in shots(best, seat)
        ),
        "why-already-safe": lambda: played.start > 51,
        "why-breaks-blockade": lambda: blockades and state.tokens[seat].count(played.start) == 2,
        "why-leaves-star": lambda: star(played.start) and not star(played.end),
        "why-leader": lambda: better.start > played.start,
        "why-laggard": lambda: better.start < played.start,
    }.get(why.code, threatened)()


def test_every_reason_is_true_of_its_position_and_every_pair_of_moves_has_one():
    rng, seen = Random(1), set()
    for seed in range(24):
        start = hs.new("ludo", **any_options("ludo", rng))
        for state, _ in islice(whole_game(start, hs.bot("random", seed=seed)), 0, 700, 3):
            moves = () if state.is_chance else state.legal_moves()
            for played, better in permutations(moves, 2):
                found = list(reasons(state, played, better))
                assert found
                for why in found:
                    assert is_true(why, state, played, better), (why, played, better, state)
                    seen.add(why.code)
    assert seen | {"why-captures-more"} == {
        code for code in say.templates if code.startswith("why-")
    }
