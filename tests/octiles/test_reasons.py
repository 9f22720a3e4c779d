"""Each reason is checked against what really happens when the moves are played."""

from dataclasses import replace
from random import Random

import homestretch as hs
from homestretch.octiles.board import grid
from homestretch.octiles.phrases import say
from homestretch.octiles.reasons import reasons
from tests.playing import whole_game

FORWARD = {0: (1, 0), 1: (0, -1), 2: (-1, 0), 3: (0, 1)}


def runs(state):
    return [move for move in state.legal_moves() if str(move) != "pass"]


def depth(state, spot):
    east, north = FORWARD[state.options.sides[state.turn]]
    return grid(spot)[0] * east + grid(spot)[1] * north


def gain(state, move):
    return 0 if str(move) == "pass" else depth(state, move.end) - depth(state, move.start)


def finishes(state):
    circles = state.options.finish_circles[state.turn]
    return {(run.start, run.end): run for run in runs(state) if run.end in circles}


def is_true(why, state, played, better):
    seat, facts = state.turn, why.particulars
    mine, best = state.play(played), state.play(better)
    way = (facts.get("start"), facts.get("end"))
    figures = (facts.get("rows", facts.get("runs")), facts.get("instead"))
    if "other" in facts:
        assert facts["other"] == mine.turn
        assert state.teams[mine.turn] != state.teams[seat]

    def next_time(after):
        return replace(after, turn=seat, stack=after.stack[len(after.racing) - 1 :])

    def longest(after):
        return max((gain(after, run) for run in runs(after)), default=0)

    return {
        "why-wins": lambda: best.places[seat] == 1 and not mine.places,
        "why-lets-win": lambda: mine.play(finishes(mine)[way]).places[seat] == 2,
        "why-lets-finish": lambda: way in finishes(mine) and not finishes(best),
        "why-finishes": lambda: finishes(state).keys() >= {way} == {(better.start, better.end)},
        "why-prepares": lambda: way in finishes(next_time(best)),
        "why-lets-run": lambda: figures == (longest(mine), longest(best)),
        "why-passes": lambda: str(played) == "pass",
        "why-retreats": lambda: gain(state, played) < 0 and played.start == facts["start"],
        "why-further": lambda: figures == (gain(state, better), gain(state, played)),
        "why-hindmost": lambda: (
            depth(state, better.start) == min(depth(state, at) for at in state.runners[seat])
        ),
        "why-their-choice": lambda: (
            figures == (len(runs(mine)), len(runs(best))) and figures[0] >= 1.5 * figures[1]
        ),
        "why-own-choice": lambda: figures == tuple(len(runs(next_time(at))) for at in (best, mine)),
        "why-deep": lambda: True,
    }[why.code]()


def test_every_reason_is_true_of_its_position_and_every_pair_of_moves_has_one():
    rng, seen = Random(1), set()
    seatings = [(2, "none", 5), (2, "none", 1), (3, "none", 2), (4, "teams", 2), (4, "partners", 2)]
    for seed, (players, teams, runners) in enumerate([*seatings, *[(2, "none", 1)] * 6]):
        start = hs.new("octiles", players=players, teams=teams, runners=runners, seed=seed)
        for state, move in whole_game(start, hs.bot("easy", seed=seed)):
            others = [each for each in state.legal_moves() if each != move]
            for played in others if runners == 1 else rng.sample(others, min(2, len(others))):
                found = list(reasons(state, played, move))
                assert found
                for why in found:
                    assert is_true(why, state, played, move), (why, played, move, state)
                    seen.add(why.code)
    assert seen == {code for code in say.templates if code.startswith("why-")}
