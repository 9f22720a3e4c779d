"""What a game's view says is part of /api/v1, so it stays as the first release had it."""

import hashlib
import json
from dataclasses import asdict
from random import Random

import pytest

import homestretch as hs
from homestretch import games

ADDED = {"must_run", "turn", "finished", "ahead", "shelters"}
"""What a position or a move has gained since."""


def as_released(detail):
    return {key: each for key, each in detail.items() if key not in ADDED}


def digest_of_a_random_game(name, options):
    game, state, rng = games.find(name), hs.new(name, **options), Random(1)
    view, said = game.view, []
    while state.places is None and len(said) < (2000 if game.has_dice else 150):
        moves = state.legal_moves()
        choices = (
            [] if state.is_chance else [(str(m), as_released(view.move(state, m))) for m in moves]
        )
        move = moves[int(rng.random() * len(moves))]
        before, state = state, state.play(move)
        story = view.story(before, move, state)
        position = as_released(view.position(state))
        said.append([choices, view.stuck(before), as_released(story.detail), position])
    text = json.dumps(said, default=lambda remark: {**asdict(remark), "template": None})
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@pytest.mark.parametrize(
    ("name", "options", "released"),
    [
        ("ludo", {"players": 2}, "eae004fbb0ae5d47"),
        ("ludo", {"preset": "modern"}, "0b83933de0cf64e4"),
        ("ludo", {"preset": "british", "teams": "partners"}, "c70926501e842f5d"),
        ("octiles", {"seed": 1}, "4dadfab691dd578b"),
        ("octiles", {"seed": 2, "players": 4, "teams": "teams"}, "3e679f8214eea731"),
    ],
)
def test_a_game_is_described_as_the_first_release_described_it(name, options, released):
    assert digest_of_a_random_game(name, options) == released
