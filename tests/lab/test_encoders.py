"""Observations, action numbers and policies as bots."""

import pickle
import subprocess
import sys
from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np
import pytest

import homestretch as hs
from homestretch import games, lab
from homestretch.octiles import board, paths
from homestretch.octiles.tiles import laid
from tests.playing import any_options, play, whole_game


def states_of(game, seed, most):
    first = hs.new(game, **any_options(game, Random(seed)))
    return [state for state, _ in islice(whole_game(first, hs.bot("easy", seed=seed)), most)]


def ones(array):
    return np.argwhere(array).tolist()


@pytest.mark.parametrize(("game", "most"), [("ludo", 300), ("octiles", 25)])
def test_each_legal_move_has_one_number(game, most):
    encoder = lab.encoder(game)
    for state in (state for seed in range(6) for state in states_of(game, seed, most)):
        moves = encoder.moves(state)
        assert list(moves.values()) == ([] if state.is_chance else list(state.legal_moves()))
        assert np.flatnonzero(encoder.mask(state)).tolist() == (
            sorted(moves) or [encoder.actions - 1]
        )
        for number, move in list(moves.items())[:1]:
            assert encoder.move(state, number) == move
            assert encoder.action(state, str(move)) == number


def test_a_ludo_position_as_yellow_sees_it():
    state = play(hs.new("ludo", players=3, tokens=2, order="seated"), "d6 0-1 d4 1-5 d1 d6 0-1 d6")
    encoder = lab.encoder("ludo")
    seen = encoder.split(encoder.observe(state))
    assert ones(seen["tokens"]) == [[0, 0], [0, 1], [2, 0], [2, 5], [3, 0]]
    assert seen["tokens"][3, 0] == 2
    assert (ones(seen["die"]), ones(seen["sixes"]), ones(seen["misses"])) == ([[5]], [[2]], [[0]])
    assert ones(seen["order"]) == [[0, 0], [1, 2], [2, 3]]
    assert {n: str(move) for n, move in encoder.moves(state).items()} == {1: "1-7"}


@pytest.mark.parametrize(("game", "most"), [("ludo", 1500), ("octiles", 60)])
def test_positions_that_differ_are_seen_to_differ(game, most):
    encoder = lab.encoder(game)
    for seed in range(3):
        states = {s for s in states_of(game, seed, most) if not getattr(s, "roll_off", None)}
        seen = np.array([encoder.observe(state, 1) for state in states])
        assert len({row.tobytes() for row in seen}) == len(states)
        assert (seen <= encoder.highest()).all()


def test_an_octiles_number_is_its_space_rotation_runner_and_exit():
    encoder = lab.encoder("octiles")
    assert encoder.actions == 2721
    first = hs.new("octiles", seed=3)
    for state, _ in islice(whole_game(first, hs.bot("random", seed=3)), 0, 40, 2):
        for number, move in encoder.moves(state).items():
            if number == 2720:
                assert str(move) == "pass"
                continue
            space, rotation, runner, way = np.unravel_index(number, (17, 8, 5, 4))
            assert (board.SPACES[space], rotation) == (move.space, move.rotation)
            assert state.runners[0][runner] == move.start
            # Leaving to the NE, a runner goes in at a space's SW edge.
            edges = (
                {(5, 7, 1, 3).index(e.direction): e for e in board.EXITS[move.start]}
                if move.start in board.STOPS
                else {0: board.EXITS[move.start][0]}
            )
            taken = {n: paths.follow(state.board_for(move), edge) for n, edge in edges.items()}
            assert way == min(
                n for n, path in taken.items() if path.end == move.end and path.crosses(move.space)
            )


def quarter_turned(state):
    """The same position, with the board and every player moved one side clockwise."""

    def turn(name, last):
        column, row = board.grid(name)
        return f"{chr(ord(name[0]) - column + row)}{last - column + 1}"

    tiles = {
        turn(space, 4): tile and laid(tile.tile, tile.rotation + 2)
        for space, tile in zip(board.SPACES, state.board, strict=True)
    }
    runners = [tuple(sorted(turn(spot, 5) for spot in own)) for own in state.runners]
    return replace(
        state,
        board=tuple(tiles[space] for space in board.SPACES),
        runners=(runners[-1], *runners[:-1]),
        turn=(state.turn + 1) % 4,
    )


def test_octiles_is_the_same_game_from_every_side():
    encoder, first = lab.encoder("octiles"), hs.new("octiles", players=4, seed=1)
    for state, move in islice(whole_game(first, hs.bot("random", seed=1)), 50):
        turned = quarter_turned(state)
        assert (encoder.observe(turned) == encoder.observe(state)).all()
        assert (encoder.mask(turned) == encoder.mask(state)).all()
        same = encoder.move(turned, encoder.action(state, move))
        assert turned.play(same) == quarter_turned(state.play(move))


def test_what_has_no_number_says_why():
    encoder, state = lab.encoder("ludo"), hs.new("ludo", order="seated")
    with pytest.raises(hs.HomestretchError, match="rolls have no action number"):
        encoder.action(state, "d6")
    with pytest.raises(hs.IllegalMove):
        encoder.action(state.play("d6"), "5-11")
    with pytest.raises(hs.HomestretchError, match=r"the mask allows 0 \(0-1\)"):
        encoder.move(state.play("d6"), 5)
    with pytest.raises(hs.OptionError, match="not a position of Ludo"):
        encoder.observe(hs.new("octiles"))
    with pytest.raises(hs.OptionError, match="has 276 numbers"):
        encoder.split(np.zeros(5))
    with pytest.raises(hs.OptionError, match="is not a policy"):
        lab.policy_bot("ludo_agent.npz")


def first_legal(observation, mask):
    return mask.argmax()


@pytest.mark.parametrize("game", games.GAMES)
def test_a_policy_plays_as_a_bot(game):
    bot, encoder = pickle.loads(pickle.dumps(lab.policy_bot(first_legal))), lab.encoder(game)
    choices = [state for state in states_of(game, 1, 200) if len(encoder.moves(state)) > 1][:10]
    for state in choices:
        assert bot.choose(state) == min(encoder.moves(state).items())[1]
    with pytest.raises(hs.HomestretchError, match="is not legal here"):
        lab.policy_bot(lambda observation, mask: mask.argmin()).choose(choices[0])


WITHOUT_THE_EXTRA = """
import sys
import homestretch as hs
from homestretch import lab
assert not {"numpy", "numba", "gymnasium", "pettingzoo"} & sys.modules.keys()
sys.modules["gymnasium"] = sys.modules["pettingzoo"] = sys.modules["stable_baselines3"] = None
for game in ("ludo", "octiles"):
    lab.encoder(game).observe(hs.new(game))
for make in (lab.aec_env, lab.gym_env, lab.vector_env, lab.sb3_env):
    try:
        make("ludo")
    except hs.HomestretchError as error:
        print(error)
assert "numba" not in sys.modules
"""


@pytest.mark.slow
def test_only_making_an_environment_needs_the_extra():
    said = subprocess.check_output([sys.executable, "-c", WITHOUT_THE_EXTRA], text=True)
    assert said.count('pip install ".[rl]"') == 3
    assert said.count('pip install ".[sb3]"') == 1
