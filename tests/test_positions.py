"""Positions as text."""

import pickle
import re
from contextlib import suppress
from dataclasses import replace
from random import Random
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import homestretch as hs
from homestretch import games
from homestretch.core import position_text
from homestretch.web import languages
from homestretch.web.views.refusals import explain
from tests.playing import any_options, play, whole_game

STACK = "stack." + ".".join(map(str, range(1, 19)))
DUEL = f"octiles_red.A3_yellow.F4_{STACK}"
FOUR = "ludo_red.{}_green.{}_yellow.{}_blue.{}".format


def survives(state):
    text = state.text()
    assert hs.position(text) == state, text
    assert quote(text, safe="") == text
    assert text[-1].isalnum()
    assert len(text) < position_text.LONGEST / 2


def each_choice():
    for game in games.GAMES.values():
        for switch in game.switches:
            for choice in switch.choices:
                yield pytest.param(game, switch, choice, id=f"{switch.name}={choice.value}")


@pytest.mark.parametrize(("game", "switch", "choice"), list(each_choice()))
def test_every_position_of_a_game_survives_its_text(game, switch, choice):
    rng = Random(f"{switch.name} {choice.value}")
    while (options := any_options(game.name, rng))[switch.name] != choice.value:
        pass
    bot = hs.bot("random" if game.has_dice else "easy", seed=1)
    for _, (state, _) in zip(range(1500), whole_game(game.new(options), bot), strict=False):
        survives(state)


@settings(max_examples=15)
@given(st.integers(0, 2**32))
def test_ludo_survives_to_the_last_place_under_any_mix_of_options(seed):
    start = hs.new("ludo", **any_options("ludo", Random(seed)))
    for state, _ in whole_game(start, hs.bot("four-rules", seed=seed)):
        # The other test may stop before anyone is home.
        if state.finished:
            survives(state)


@given(st.randoms(use_true_random=False), st.lists(st.sampled_from("1666"), max_size=30))
def test_ties_sixes_and_misses_survive(rng, rolls):
    state = hs.new("ludo", **any_options("ludo", rng))
    for pips in rolls:
        if state.places is None:
            survives(state := state.play(f"d{pips}" if state.is_chance else state.legal_moves()[0]))


def test_passes_and_a_standstill_survive():
    state = hs.new("octiles", runners=1, seed=1)
    for _ in range(2):
        survives(state := state.play("pass"))
    drawn = hs.position(f"{DUEL}_idle.99").play("pass")
    assert drawn.places == (1, 1)
    survives(drawn)


def test_the_text_stays_the_same_in_every_release():
    ludo = play(hs.new("ludo", players=2, tokens=2, gate="free"), "d1 d5 d6 0-1 d3")
    assert ludo.text() == "ludo_red.0.0_yellow.0.1_turn.yellow_die.3_sequence.yellow.red_gate.free"
    octiles = play(hs.new("octiles", runners=1, stack=range(1, 19)), "pass")
    assert octiles.text() == f"{DUEL}_turn.yellow_passes.1"


def test_typed_text_may_leave_out_what_follows_from_the_rest():
    state = hs.position(" LUDO_die.6_Yellow.57.3_red.9.0\n")
    assert (state.tokens, state.turn, state.sixes) == (((0, 9), (3, 57)), 0, 1)
    assert hs.position("ludo_red.3_yellow.57").places == (2, 1)
    assert hs.position(f"octiles_red.b3_yellow.a1_{STACK}").places == (2, 1)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "a position begins with its game (ludo, octiles), not with ''"),
        (None, "not with None"),
        ("ludo" + "_" * 1000, "at most 1000 characters"),
        ("ludo_red.1_blue.1", "red+yellow, red+green+yellow, red+green+yellow+blue"),
        ("ludo_red.1_yellow.1.2", "the same number of pieces, from 1 to 4"),
        ("ludo_red_yellow", "the same number of pieces"),
        ("ludo_red.1_red.2", "the field 'red' is given twice"),
        ("ludo_red.58_yellow.1", "the field red cannot be '58': it takes 0…57"),
        ("ludo_red.1_yellow.1_dice.3", "has no field 'dice'"),
        ("ludo_red.1_yellow.1_gate.open", "cannot be 'open': it takes exact, free"),
        ("ludo_red.1_yellow.1_teams.partners", "teams.partners needs 4 players"),
        ("ludo_red.1_yellow.1_turn.green", "it takes red, yellow"),
        ("ludo_red.5.5_yellow.0.0", "two red tokens may not share a square"),
        ("ludo_red.30_yellow.4", "yellow and red can share a square only on a star"),
        ("ludo_red.27.27_yellow.1.1_stacking.blockade", "a red blockade is in the way"),
        ("ludo_red.0_yellow.0_die.3", "red has no move with a 3"),
        ("ludo_red.1_yellow.0_die.3_sixes.1", "sixes does not fit"),
        ("ludo_red.1_yellow.0_die.6_sixes.0", "sixes does not fit"),
        ("ludo_red.1_yellow.0_misses.1_tries.3", "misses does not fit"),
        ("ludo_red.0_yellow.0_misses.1", "misses does not fit"),
        ("ludo_red.57_yellow.0_die.6", "die does not fit"),
        ("ludo_red.57_yellow.57", "the game would have ended before yellow finished"),
        ("ludo_red.57_yellow.0_turn.yellow", "the turn must be with red"),
        (FOUR(57, 0, 0, 0) + "_turn.red", "red has finished"),
        (FOUR(57, 0, 0, 0) + "_finished.blue", "finished does not fit"),
        (FOUR(0, 0, 0, 0) + "_sequence.red.blue", "sequence does not fit"),
        (FOUR(0, 0, 0, 0) + "_sequence.red.blue.green.yellow_order.clockwise", "sequence does"),
        ("ludo_red.0_yellow.0_sequence.yellow.red_order.seated", "sequence does not fit"),
        ("ludo_red.1_yellow.0_roll-off.red-yellow", "roll-off does not fit"),
        ("ludo_red.0_yellow.0_roll-off.red.yellow", "roll-off does not fit"),
        ("ludo_red.0_yellow.0_roll-off.red-red", "roll-off does not fit"),
        ("ludo_red.0_yellow.0_roll-off.red-yellow_rolled.1.2", "rolled does not fit"),
        (f"octiles_red.B3_yellow.B3_{STACK}", "two runners stand on B3"),
        (f"octiles_red.C6_yellow.B3_{STACK}", "C6 is neither a start nor a finish of red"),
        (f"octiles_red.G9_yellow.B3_{STACK}", "the field red cannot be 'g9'"),
        (f"octiles_red.F3_yellow.A3_{STACK}", "would have ended before yellow finished"),
        (f"octiles_red.F3_yellow.B3_{STACK}_passes.1", "passes does not fit"),
        (f"{DUEL}_c3.7.0", "tile 7 is there more than once"),
        (DUEL.removesuffix(".18"), "tile 18 is neither on the board nor in the stack"),
        (f"{DUEL}_c3.7", "the space c3 needs a tile and its rotation"),
        (f"{DUEL}_c3.7.8", "the field c3 cannot be '8': it takes 0…7"),
        (f"{DUEL}_passes.3", "it takes 0…2"),
        (f"{DUEL}_passes.2_idle.1", "it takes 2…100"),
    ],
    ids=lambda value: repr(value)[-30:],
)
def test_an_impossible_position_says_why_in_any_language(text, reason):
    with pytest.raises(hs.NotationError, match=re.escape(reason)) as caught:
        hs.position(text)
    error = pickle.loads(pickle.dumps(caught.value))
    said = {explain(error, languages.voice(each))["reason"] for each in languages.LANGUAGES}
    assert len(said) == len(languages.LANGUAGES)


def test_a_game_need_not_have_positions_as_text(monkeypatch):
    monkeypatch.setitem(games.GAMES, "ludo", replace(games.find("ludo"), read_position=None))
    with pytest.raises(hs.NotationError, match="positions of Ludo cannot be read from text"):
        hs.position("ludo_red.1_yellow.1")


WORDS = st.sampled_from(
    re.findall(r"\S+", "0 1 2 6 9 27 52 57 99 red green yellow blue A1 B3 F3 C6 red-green _ . -")
)
FIELDS = st.sampled_from(
    re.findall(r"\S+", "die sixes misses turn sequence finished roll-off rolled passes idle")
)


@settings(max_examples=120)
@given(st.sampled_from(list(games.GAMES)), st.integers(0, 999), st.data())
def test_edited_text_is_refused_or_gives_a_position_that_plays_on(name, seed, data):
    rng = Random(seed)
    state = hs.new(name, **any_options(name, rng))
    for _ in range(rng.randrange(60 if name == "ludo" else 4)):
        state = state.play(rng.choice(state.legal_moves())) if state.places is None else state
    words = re.split("([_.])", state.text())
    at = 2 * data.draw(st.integers(1, len(words) // 2))
    added = st.builds("{}_{}.{}".format, st.just(words[at]), FIELDS, WORDS)
    words[at] = data.draw(WORDS | added | st.text(max_size=2))
    edited = None
    with suppress(hs.NotationError):
        edited = hs.position("".join(words))
    for _ in range(3):
        if edited and edited.places is None:
            survives(edited)
            edited = edited.play(rng.choice(edited.legal_moves()))
