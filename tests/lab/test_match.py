"""`match`, the arena from Python."""

import json
import random
import subprocess
import sys
import threading
from dataclasses import asdict
from xml.etree import ElementTree

import numpy as np
import pytest

import homestretch as hs
from homestretch.lab import match, policy_bot
from tests.commands import status_of
from tests.lab.matches import untimed

QUICK = {"preset": "quick", "games": 6}


def any_move(state):
    return random.choice(state.legal_moves())


def labels(result):
    return [(each.bot, each.seats) for each in result.standings]


@pytest.mark.slow
def test_a_function_gets_the_result_that_the_command_gives_it(tmp_path, capsys):
    file = tmp_path / "bot.py"
    file.write_text("import random\ndef choose(state): return random.choice(state.legal_moves())")
    flags = ["--preset", "quick", "--games", "30", "--seed", "5", "--workers", "1", "--json"]
    bots = [f"{file}:choose,name=any_move", "easy"]
    assert status_of("arena", "ludo", *bots, *flags, "--move-limit", "600") == 0
    printed = json.loads(capsys.readouterr().out)
    result = match("ludo", any_move, "easy", preset="quick", games=30, seed=5)
    for ours, theirs in zip(result.standings, printed["standings"], strict=True):
        assert asdict(ours) == theirs | {
            "mean_seconds": ours.mean_seconds,
            "longest_seconds": ours.longest_seconds,
        }


def test_a_bot_may_be_a_name_a_function_a_class_or_an_object():
    seeds = []

    class Last:
        def __init__(self, seed, work):
            seeds.append((seed, work))

        def choose(self, state):
            return str(state.legal_moves()[-1])

    def first(observation, mask):
        return mask.argmax()

    result = match("ludo", Last, policy_bot(first), hs.bot("easy"), "easy", work=7, **QUICK)
    assert labels(result) == [("Last", 1), ("first", 1), ("easy 2", 1), ("easy", 1)]
    assert len(set(seeds)) == result.games == 8
    assert {work for _, work in seeds} == {7}


def test_bots_are_labelled_apart_and_one_given_twice_holds_two_seats():
    one, other = (lambda state: state.legal_moves()[0]), (lambda state: state.legal_moves()[-1])
    result = match("ludo", [one, other, one], players=4, **QUICK)
    assert labels(result) == [("lambda", 3), ("lambda 2", 1)]
    assert labels(match("ludo", {"new": one, "old": "easy"}, **QUICK)) == [("new", 1), ("old", 1)]


def test_the_result_shows_as_a_table_in_which_a_label_stays_text():
    bots = {"<b>&": any_move, "easy": "easy", "random": "random"}
    result = match("octiles", bots, runners=1, games=2, round_robin=True)
    page = ElementTree.fromstring(f"<div>{result._repr_html_()}</div>")
    headings, *rows = ([cell.text for cell in row] for row in page.iter("tr"))
    assert headings[:3] == ["bot", "Elo (95 %)", "wins a seat (95 %)"]
    for row, line, standing in zip(
        rows, str(result).splitlines()[1:], result.standings, strict=False
    ):
        assert row[0] == standing.bot
        assert row[2].startswith(f"{standing.wins.value:.1%}")
        assert line.split() == " ".join(row).split()
    assert {row[0] for row in rows} == set(bots)
    assert page.find("p").text.startswith("6 games in 3 groups")


def test_a_sequential_match_stops_when_the_answer_is_known():
    def passes(state):
        return state.legal_moves()[-1]

    result = match("octiles", "easy", passes, runners=1, sequential=True)
    assert (result.test.answer, result.games < 1000) == ("stronger", True)
    assert "Stronger: the lead of easy over passes" in str(result)


@pytest.mark.parametrize(
    ("bot", "error"),
    [
        (lambda state: 1 / 0, ZeroDivisionError),
        (lambda state: None, hs.NotationError),
        (lambda state: "50-40", hs.IllegalMove),
    ],
)
def test_a_functions_error_rises_with_the_position_in_which_it_happened(bot, error):
    with pytest.raises(error) as caught:
        match("ludo", {"mine": bot, "easy": "easy"}, **QUICK)
    said, text, _ = caught.value.__notes__[0].split("'")
    assert said == "mine was to choose in homestretch.position("
    assert len(hs.position(text).legal_moves()) == 2


def test_a_function_that_gives_the_next_position_is_told_what_to_return():
    with pytest.raises(hs.NotationError, match="'a position' in place of a move: return one of"):
        match("ludo", lambda state: state.play(state.legal_moves()[0]), "easy", **QUICK)


def test_a_seed_repeats_a_match_and_the_callers_generators_go_on_as_they_were():
    before = random.getstate(), str(np.random.get_state())
    first, again = (match("ludo", any_move, "random", **QUICK) for _ in range(2))
    assert asdict(untimed(first)) == asdict(untimed(again))
    assert (random.getstate(), str(np.random.get_state())) == before


@pytest.mark.parametrize(
    ("bots", "options", "message"),
    [
        ((), {}, "a match needs bots"),
        ((7, "easy"), {}, "7 is not a bot: give a bot's name, a function"),
        (("genius", "easy"), {}, "Ludo has no bot 'genius'"),
        (("easy",), {"games": 0}, "games cannot be 0"),
        (("easy",), {"workers": 1.5}, "workers cannot be 1.5"),
        (("easy",), {"seed": None}, "seed cannot be None"),
        ((any_move,), {"think": -1}, "think cannot be -1"),
        (("easy",), {"runners": 2}, "Ludo has no option 'runners'"),
    ],
)
def test_a_wrong_match_is_refused_with_its_cause(bots, options, message):
    with pytest.raises(hs.OptionError, match=message):
        match("ludo", *bots, **options)


def test_a_bot_that_cannot_be_copied_plays_here_and_is_refused_workers():
    lock = threading.Lock()

    def locked(state):
        with lock:
            return any_move(state)

    assert match("ludo", locked, "easy", **QUICK).games == 6
    with pytest.raises(hs.OptionError, match=r"'locked' cannot be copied .* leave workers out"):
        match("ludo", locked, "easy", workers=2, **QUICK)


SCRIPT = """
import random
from homestretch.lab import match
def choose(state):
    return random.choice(state.legal_moves())
for workers in (1, 2):
    result = match("ludo", choose, "easy", preset="quick", games=40, workers=workers)
    print(result.standings[0].wins)
"""


@pytest.mark.slow
def test_a_script_with_no_main_guard_gets_the_same_result_on_workers(tmp_path):
    (tmp_path / "script.py").write_text(SCRIPT)
    here, on_workers = subprocess.check_output(
        [sys.executable, tmp_path / "script.py"]
    ).splitlines()
    assert here == on_workers
