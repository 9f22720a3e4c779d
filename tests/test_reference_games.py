"""Whole games and move counts that were worked out apart from this code."""

import json
from pathlib import Path

import pytest

import homestretch as hs

DATA = Path(__file__).parent / "data"


def reference_games(game):
    lines = (DATA / f"{game}-games.jsonl").read_text().splitlines()
    return [
        pytest.param(game, json.loads(line), id=f"{game}-{number}")
        for number, line in enumerate(lines, 1)
    ]


@pytest.mark.parametrize(("game", "played"), reference_games("ludo") + reference_games("octiles"))
def test_a_reference_game_has_the_same_turns_moves_and_places(game, played):
    state = hs.new(game, **played["options"])
    for seat, move, *legal in played["steps"]:
        assert (state.turn, state.places, state.is_chance) == (seat, None, not legal)
        if legal:
            assert sorted(map(str, state.legal_moves())) == sorted(legal[0].split())
        state = state.play(move)
    assert state.places == tuple(played["places"])


def sequences(state, length):
    moves = state.legal_moves()
    if length == 1:
        return len(moves)
    return sum(sequences(state.play(move), length - 1) for move in moves)


@pytest.mark.parametrize(
    ("players", "counts"),
    [(2, [2, 18, 108, 2038]), (3, [2, 18, 90, 2160]), (4, [2, 18, 90, 1440])],
)
def test_octiles_has_the_known_number_of_opening_sequences(players, counts):
    state = hs.new("octiles", players=players, stack=range(1, 19))
    assert [sequences(state, length) for length in (1, 2, 3, 4)] == counts
