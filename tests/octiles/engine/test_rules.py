"""The compiled rules are held to the plain ones."""

from dataclasses import replace
from random import Random

import pytest

import homestretch as hs
from homestretch.octiles.engine.position import key_of, move_list, pack, unpack_move
from homestretch.octiles.engine.rules import list_moves, play
from homestretch.octiles.notation import PASS, parse
from tests.octiles.engine.positions import EVERY_SEATING, REFERENCE_GAMES, game, name

pytestmark = [pytest.mark.slow, pytest.mark.everyday]


def moves_of(position):
    moves = move_list()
    return moves[: list_moves(position, moves)].tolist()


def step_together(state, position, move):
    moves = moves_of(position)
    plain = [unpack_move(each) for each in moves]
    assert sorted(map(str, plain)) == sorted(map(str, state.legal_moves()))
    play(position, moves[plain.index(state.read(move))], move_list())
    state = state.play(move)
    assert position == pack(state)
    return state


@pytest.mark.parametrize("played", REFERENCE_GAMES)
def test_a_reference_game_goes_through_the_same_positions(played):
    state = hs.new("octiles", **played["options"])
    position = pack(state)
    for _, move, _ in played["steps"]:
        state = step_together(state, position, parse(move))
    assert position.over
    assert moves_of(position) == []


@pytest.mark.parametrize("runners", range(1, 6))
@pytest.mark.parametrize("seating", EVERY_SEATING, ids=name)
def test_random_games_go_through_the_same_positions(seating, runners):
    rng, eager = Random(runners), hs.bot("distance:1", seed=runners)
    for passing in (0.0, 0.6):
        state = hs.new("octiles", seed=rng.getrandbits(32), runners=runners, **seating)
        position = pack(state)
        for _ in range(150):
            if not (moves := state.legal_moves()):
                break
            move = rng.choice([eager.choose(state), rng.choice(moves)])
            if PASS in moves and rng.random() < passing:
                move = PASS
            state = step_together(state, position, move)


def sequences(position, length):
    if length == 1:
        return len(moves_of(position))
    count = 0
    for move in moves_of(position):
        after = position.copy()
        play(after, move, move_list())
        count += sequences(after, length - 1)
    return count


@pytest.mark.parametrize(
    ("players", "counts"),
    [(2, [2, 18, 108, 2038]), (3, [2, 18, 90, 2160]), (4, [2, 18, 90, 1440])],
)
def test_the_numbers_of_opening_sequences_are_the_known_ones(players, counts):
    position = pack(hs.new("octiles", players=players, stack=range(1, 19)))
    assert [sequences(position, length) for length in (1, 2, 3, 4)] == counts


def test_positions_that_differ_in_anything_have_different_keys():
    states = set()
    for state in game(1)[:30]:
        states |= {state.play(move) for move in state.legal_moves()}
        states |= {replace(state, idle_turns=50), replace(state, turn=1 - state.turn)}
        states.add(replace(state, stack=state.stack[:-2] + state.stack[:-3:-1]))
    assert len({key_of(pack(state)) for state in states}) == len(states)
