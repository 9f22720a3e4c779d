"""Training, its checkpoints, and the weights' file."""

import shutil

import numpy as np
import pytest

import homestretch as hs
from homestretch.core.engine import Training, in_one_piece
from homestretch.octiles import engine
from homestretch.octiles.engine import selfplay, training, weights
from homestretch.octiles.engine.position import DUEL
from tests.octiles.engine.positions import game, play_out
from tests.released.stored import RELEASE

pytestmark = pytest.mark.slow

TINY = 0.0001
FIRST_RELEASE_CHANCES = {2: (0.471132, 0.517437), 4: (0.215982, 0.277327, 0.215982, 0.277327)}


def train(folder, seed=0, scale=TINY, progress=lambda *_: None):
    return engine.train(Training(folder, seed, scale), progress)


def same(one, other):
    return np.array_equal(weights.load(one), weights.load(other))


def test_a_resumed_run_ends_as_an_unbroken_one_does(tmp_path, monkeypatch):
    stages = [stage._replace(games_a_round=8) for stage in training.STAGES]
    monkeypatch.setattr(training, "STAGES", stages)
    monkeypatch.setattr(training, "_CHECKPOINT_SECONDS", 0)
    heard = []

    def stop_once(played, games, note):
        heard.append((played, games))
        if len(heard) == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train(tmp_path / "broken", progress=stop_once)
    resumed = train(tmp_path / "broken", progress=stop_once)
    assert heard == sorted(set(heard))
    assert heard[-1][0] == heard[-1][1]
    assert same(resumed, train(tmp_path / "whole"))


def test_a_folder_with_another_run_is_refused(tmp_path):
    train(tmp_path, seed=1, scale=1e-6)
    with pytest.raises(hs.OptionError, match="seed 1"):
        train(tmp_path, seed=2, scale=1e-6)


def test_a_short_run_learns_to_beat_the_simplest_baseline(tmp_path, monkeypatch):
    first, second = training.STAGES[:2]
    stages = first._replace(games=2000), second._replace(games=1000)
    monkeypatch.setattr(training, "STAGES", stages)
    learner = hs.bot("expert", seed=1, work=100, weights=train(tmp_path, scale=1))
    bots = [hs.bot("distance:1", seed=1), learner]
    ends = [play_out(hs.new("octiles", seed=seed), bots)[0] for seed in range(12)]
    assert sum(end.places == (2, 1) for end in ends) >= 9


def test_the_shipped_weights_are_small():
    assert weights.SHIPPED.stat().st_size < 5_000_000


def test_a_file_is_read_again_once_it_has_changed(tmp_path):
    file, shipped, state = tmp_path / "weights.npz", weights.load(None), game(1)[10]
    weights.FORMAT.write(file, duel=shipped.duel, crowd=shipped.crowd)
    assert engine.analyst(file).chances(state) == engine.analyst().chances(state)
    weights.FORMAT.write(file, duel=shipped.crowd, crowd=shipped.crowd)
    assert engine.analyst(file).chances(state) != engine.analyst().chances(state)


def test_weights_with_one_layer_judge_as_the_first_release_did():
    analyst = engine.analyst(RELEASE / "weights" / "octiles.npz")
    for players, wins in FIRST_RELEASE_CHANCES.items():
        assert analyst.chances(game(1, players=players)[20]).wins == pytest.approx(wins, abs=1e-5)


def test_training_does_not_go_on_from_a_smaller_network(tmp_path):
    shutil.copy(RELEASE / "weights" / "octiles.npz", tmp_path / "octiles-checkpoint.npz")
    with pytest.raises(hs.OptionError, match="another version's network: use another folder"):
        train(tmp_path)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(hs.OptionError, match=r"cannot read the weights .*nowhere\.npz"):
        engine.chooser("expert", tmp_path / "nowhere.npz")


@pytest.mark.parametrize(
    "write",
    [
        lambda file, _: file.write_bytes(b""),
        lambda file, _: file.write_bytes(weights.SHIPPED.read_bytes()[:5000]),
        lambda file, _: np.savez(file, hidden=np.zeros(3)),
        lambda file, _: np.savez(file, format=np.array([print], object)),
        lambda file, rows: weights.FORMAT.write(file, duel=rows[1:], crowd=rows[1:]),
        lambda file, rows: weights.FORMAT.write(file, duel=rows, crowd=rows * np.nan),
    ],
    ids=["empty", "cut short", "other arrays", "pickled", "wrong shape", "not numbers"],
)
def test_a_foreign_file_is_refused(tmp_path, write):
    write(tmp_path / "foreign.npz", weights.load(None).duel)
    with pytest.raises(hs.OptionError, match="holds no Octiles weights"):
        engine.analyst(tmp_path / "foreign.npz")


def test_a_round_cut_into_pieces_gives_the_lessons_of_an_unbroken_one():
    def singly(play, plans):
        return [play([plan]) for plan in plans]

    round_ = weights.load(None).duel, 12, (DUEL,), 30
    whole = selfplay.self_play(*round_, np.random.default_rng(1), in_one_piece)
    assert np.array_equal(selfplay.self_play(*round_, np.random.default_rng(1), singly), whole)
