"""`hs.analyse` and `hs.review`, and what a notebook shows."""

import json
from dataclasses import replace
from itertools import islice
from random import Random
from xml.etree import ElementTree

import pytest

import homestretch as hs
from homestretch import games
from homestretch.core.bot import Budget
from homestretch.records.record import compose
from tests.playing import any_options, whole_game

pytestmark = [pytest.mark.slow, pytest.mark.everyday]

STACK = "stack." + ".".join(map(str, range(1, 19)))
NAME = "<b>Zoë & \x07\uffff"


def end_of(state, line):
    for move in line:
        state = state.play(move)
    return state


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("name", games.GAMES)
def test_every_move_comes_once_and_every_line_is_legal(name, seed):
    rng = Random(seed)
    start = hs.new(name, **any_options(name, rng))
    states = [state for state, _ in islice(whole_game(start, hs.bot("easy", seed=seed)), 600)]
    for state in (start, rng.choice(states), *states[-2:]):
        found = hs.analyse(state, work=rng.choice((1, 500, 5_000)))
        assert sorted(str(each.move) for each in found) == sorted(map(str, state.legal_moves()))
        for each in found:
            assert each.line[0] == each.move
            end_of(state, each.line)
            assert len(each.chances) == state.players
            assert all(0 <= chance <= 1 for chance in each.chances)
        for each in found[:6]:
            assert end_of(state, each.line).places or len(each.line) >= 4


@pytest.mark.parametrize("players", [2, 3])
def test_the_values_are_the_analysts_and_the_same_on_every_run(players):
    state = hs.new("octiles", players=players, runners=2, seed=3)
    values = games.find("octiles").engine().analyst().value_moves(state, Budget(work=3_000))
    found = hs.analyse(state, work=3_000)
    assert [(x.move, x.chances) for x in found] == [(x.move, x.chances.wins) for x in values]
    assert found == hs.analyse(state, work=3_000)
    assert all(len(each.line) > 1 for each in found)


def test_the_line_of_a_losing_move_shows_the_loss():
    state = hs.position(f"octiles_red.B3_yellow.B4_{STACK}")
    lost = [each for each in hs.analyse(state, work=20_000) if each.chances[1] > 0.9999]
    assert lost
    assert all(end_of(state, each.line).places == (2, 1) for each in lost)


def test_before_a_roll_each_face_comes_with_its_best_move():
    state = hs.position("ludo_red.11.30_yellow.41.0")
    found = hs.analyse(state)
    assert [str(move) for move in found[0].line[:2]] == ["d4", "11-15"]
    chances = [each.chances[0] for each in found]
    assert chances == sorted(chances, reverse=True)
    assert all(len(each.line) >= 12 and end_of(state, each.line).is_chance for each in found)
    assert {len(each.line) for each in hs.analyse(hs.new("ludo"))} == {4}


@pytest.mark.parametrize("name", games.GAMES)
def test_the_shortest_thought_still_gives_every_move(name):
    state = hs.new(name, **games.find(name).shuffled)
    assert {each.move for each in hs.analyse(state, think=1e-6)} == set(state.legal_moves())


def test_wrong_arguments_are_named():
    with pytest.raises(hs.OptionError, match="work cannot be 0"):
        hs.analyse(hs.new("ludo"), work=0)
    with pytest.raises(hs.RecordError, match="is not a Record"):
        hs.review('[Game "ludo"]')


@pytest.fixture(params=games.GAMES)
def record(request, monkeypatch):
    game = games.find(request.param)
    standards = replace(game.standards, work=lambda state: 50)
    monkeypatch.setitem(games.GAMES, game.name, replace(game, standards=standards))
    options = {"players": 2, **game.shuffled}
    played = whole_game(game.new(options), hs.bot("random", seed=1))
    moves = [move for _, move in islice(played, 150 if game.has_dice else 8)]
    return compose(game, options, moves, None, {"Seat0": NAME})


def test_a_review_is_what_the_command_reports(record):
    review = hs.review(record)
    data = json.loads(json.dumps(review.as_dict()))
    assert list(data) == ["game", "result", "seats", "turning_points", "big_rolls", "moves"]
    assert (review.seats[0].name, review.seats[1].loss) == (NAME, data["seats"][1]["loss"])
    assert [each.move for each in review.moves] == [str(move) for move in record.moves]
    at = review.turning_points[0] - 1
    assert review.moves[at].choice.grade == data["moves"][at]["choice"]["grade"] != "best"


def test_a_notebook_gets_pictures_in_which_names_stay_text(record):
    review, empty = hs.review(record), hs.Record.parse('[Game "ludo"]')
    for thing, words in (
        (record, "<b>Zoë & "),
        (review, "<b>Zoë & "),
        (review, f"Move {review.turning_points[0]}, "),
        (hs.review(empty), "not finished"),
    ):
        assert words in "".join(ElementTree.fromstring(thing._repr_svg_()).itertext())
