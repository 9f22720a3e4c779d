"""`hard` and `expert`: their strength, their sense, and that fixed work repeats."""

import hashlib
import pickle

import pytest

import homestretch as hs
from homestretch.lab import arena
from homestretch.lab.arena import Match
from homestretch.lab.entrants.entrant import Entrant
from homestretch.ludo import engine
from tests.ludo.engine.games import choices_of, position

pytestmark = pytest.mark.slow

LEVELS = ["hard", "expert"]


@pytest.mark.parametrize(
    ("level", "options", "par"),
    [
        ("expert", {"preset": "modern", "players": 4}, 0.25),
        ("hard", {"preset": "modern", "teams": "partners", "players": 4}, 0.5),
    ],
)
def test_a_level_beats_the_baseline(level, options, par):
    entrants = [Entrant.parse(level, work=100), Entrant.parse("four-rules")]
    result = arena.run(Match.arrange("ludo", entrants, options, seed=1), games=400, workers=1)
    assert result.standings[0].wins.low > par


def test_fixed_work_has_its_signature():
    # It changes only with the weights, or with a change to the search that is meant to.
    bot = hs.bot("expert", work=2000)
    moves = [str(bot.choose(state)) for seed in range(8) for state in choices_of(seed)[::5]]
    assert hashlib.sha256(" ".join(moves).encode()).hexdigest()[:12] == "f214b6164907"


@pytest.mark.parametrize("level", LEVELS)
def test_a_seeded_bot_plays_the_same_legal_moves_after_pickling(level):
    first = hs.bot(level, seed=3, work=300)
    second = pickle.loads(pickle.dumps(first))
    for state in choices_of(2, preset="standard")[::4]:
        assert first.choose(state) == second.choose(state) in state.legal_moves()


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("state", "best"),
    [
        pytest.param(
            position((20, 40), (49, 57), roll=3, preset="modern"),
            "20-23",
            id="captures a token that is nearly safe",
        ),
        pytest.param(
            position((10, 50), (21, 23), roll=3, preset="modern"),
            "50-53",
            id="saves the leading token",
        ),
        pytest.param(
            position((3, 33), (57, 57), (10, 57), (57, 57), finished=(1, 3), roll=3),
            "33-36",
            id="fights for third place",
        ),
    ],
)
def test_a_level_sees_the_obvious(level, state, best):
    assert str(hs.bot(level, seed=1).choose(state)) == best


def test_the_engine_names_the_bots_that_it_has():
    with pytest.raises(hs.OptionError, match="choose hard or expert"):
        engine.chooser("medium")
