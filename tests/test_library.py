"""The public interface, as a program would use it."""

import pickle
import subprocess
import sys
from importlib.resources import files

import pytest

import homestretch as hs
from tests.playing import legal, play, whole_game


def test_the_public_names_are_these():
    assert set(hs.__all__) == {
        *("analyse", "review", "new", "position", "bot"),
        *("Record", "State", "Move", "Bot", "HomestretchError"),
        *("IllegalMove", "NotationError", "OptionError", "RecordError"),
    }
    assert files(hs).joinpath("py.typed").is_file()


def test_players_default_to_four_in_ludo_and_two_in_octiles():
    assert (hs.new("ludo").players, hs.new("octiles").players) == (4, 2)


def test_a_roll_is_a_move_like_any_other():
    assert (hs.new("ludo").is_chance, legal(hs.new("ludo"))) == (True, "d1 d2 d3 d4 d5 d6")


def test_a_seed_gives_the_same_stack_in_every_release():
    assert hs.new("octiles", seed=7).stack[:6] == (9, 7, 11, 4, 12, 15)
    assert hs.new("octiles").stack != hs.new("octiles").stack


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("chess", {}, "there is no game 'chess': choose ludo or octiles"),
        ("ludo", {"players": 5}, "players cannot be 5: choose 2, 3 or 4"),
        ("ludo", {"preset": "x"}, "choose standard, modern, british or quick"),
        ("ludo", {"stacking": None}, "choose forbidden, allowed or blockade"),
        ("ludo", {"tokens": True}, "tokens cannot be True"),
        ("ludo", {"home_bonus": "no"}, "choose false or true"),
        ("ludo", {"teams": "partners", "players": 3}, "teams=partners needs 4 players, not 3"),
        ("ludo", {"runners": 2}, "Ludo has no option 'runners': it has players, teams, tokens"),
        ("octiles", {"preset": "quick"}, "Octiles has no option 'preset'"),
        ("octiles", {"stack": [1] * 18}, "stack must list the numbers 1 to 18, each once"),
        ("octiles", {"stack": 7}, "stack must list"),
        ("octiles", {"stack": range(1, 19), "seed": 1}, "give either seed or stack, not both"),
        ("octiles", {"seed": "x"}, "seed cannot be 'x': give a whole number"),
    ],
)
def test_a_wrong_option_names_the_values_allowed(game, options, message):
    with pytest.raises(hs.OptionError, match=message):
        hs.new(game, **options)


@pytest.mark.parametrize(
    ("game", "text"),
    [
        *[("ludo", text) for text in ("d7", "d0", "", "pass", "3-58", "1-2-3", "\u0663-4", None)],
        *[("octiles", text) for text in ("d1", "a1/0:A1-B2", "c3/8:C3-D4", "c3/0:C3-G4", 5)],
    ],
)
def test_text_that_is_no_move_at_all_is_a_notation_error(game, text):
    with pytest.raises(hs.NotationError):
        hs.new(game).play(text)


def test_an_illegal_move_carries_its_rule_even_between_processes():
    with pytest.raises(hs.HomestretchError) as caught:
        play(hs.new("ludo", order="seated"), "d6 d2")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.code, error.particulars) == ("must-move", {"seat": 0, "pips": 6})
    assert str(error) == str(caught.value)


@pytest.mark.parametrize("name", ["random", "easy", "medium"])
def test_one_bot_plays_either_game_and_repeats_itself_given_a_seed(name):
    def games_of(bot):
        starts = (hs.new("ludo", preset="quick", players=2), hs.new("octiles", runners=1, seed=1))
        return [list(whole_game(start, bot)) for start in starts]

    assert games_of(hs.bot(name, seed=3)) == games_of(
        pickle.loads(pickle.dumps(hs.bot(name, seed=3)))
    )


@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("genius", {}, "there is no bot 'genius': choose random, four-rules, easy"),
        ("distance:0", {}, "there is no bot"),
        ("distance:N", {}, "there is no bot"),
        ("easy", {"think": 0}, "think cannot be 0"),
        ("easy", {"think": float("nan")}, "think cannot be nan"),
        ("easy", {"work": 1.5}, "work cannot be 1.5"),
    ],
)
def test_a_wrong_bot_is_refused_at_once(name, settings, message):
    with pytest.raises(hs.OptionError, match=message):
        hs.bot(name, **settings)


def test_a_baseline_refuses_the_other_game():
    with pytest.raises(hs.OptionError, match="Octiles has no bot 'four-rules'"):
        hs.bot("four-rules").choose(hs.new("octiles"))


def test_a_bot_has_no_move_once_the_game_is_over():
    *_, (final, _) = whole_game(hs.new("octiles", runners=1, seed=1), hs.bot("easy", seed=1))
    with pytest.raises(hs.IllegalMove, match="the game is over"):
        hs.bot("easy").choose(final)


def test_the_plain_rules_and_bots_load_no_compiler():
    program = (
        "import sys, homestretch as hs, homestretch.cli;"
        "hs.bot('medium').choose(hs.new('octiles'));"
        "sys.exit(bool({'numba', 'numpy', 'fastapi'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
