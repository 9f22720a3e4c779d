"""Learning, checkpoints, and files of weights."""

from random import Random

import numpy as np
import pytest

import homestretch as hs
from homestretch.core.engine import Training
from homestretch.ludo import engine
from homestretch.ludo.engine import training, weight_files
from homestretch.ludo.engine.courses import COURSES
from homestretch.ludo.engine.gradient import add_gradient
from homestretch.ludo.engine.network import ROWS, SETS, evaluate, new_network, set_for
from homestretch.ludo.engine.packed import pack, pack_rules
from tests.ludo.engine.games import choices_of, position

pytestmark = pytest.mark.slow


class Interrupted(Exception):
    pass


@pytest.fixture
def train(tmp_path, monkeypatch):
    """Train for a few small rounds, in a named folder."""
    monkeypatch.setattr(training, "_GAMES_A_ROUND", 4)
    monkeypatch.setattr(training, "_ROUNDS_A_CHECKPOINT", 2)

    def run(folder, seed=0, games=20, progress=lambda *told: None, **more):
        scale = (games - 0.5) / training.GAMES
        return engine.train(Training(tmp_path / folder, seed, scale, **more), progress)

    return run


def test_a_resumed_run_ends_with_the_same_weights(train):
    def interrupt(played, games, note):
        if played == 12:
            raise Interrupted

    with pytest.raises(Interrupted):
        train("broken", progress=interrupt)
    told = []
    resumed = train("broken", progress=lambda played, games, note: told.append((played, games)))
    assert told == [(8, 20), (12, 20), (16, 20), (20, 20)]
    assert np.array_equal(weight_files.load(resumed), weight_files.load(train("whole")))
    assert not np.array_equal(weight_files.load(resumed), weight_files.load(train("other", seed=1)))


def test_rounds_cut_into_pieces_end_with_the_same_weights(train):
    cut = train("cut", spread=lambda play, plans: [play(plans[:1]), play(plans[1:])])
    assert np.array_equal(weight_files.load(cut), weight_files.load(train("whole")))


def test_a_checkpoint_of_another_run_is_refused(train):
    train("used", games=4)
    for other in ({"seed": 1, "games": 4}, {"games": 8}):
        with pytest.raises(hs.OptionError, match="use another folder"):
            train("used", **other)


def test_a_checkpoint_of_the_first_release_goes_on_to_the_same_weights(train, tmp_path):
    def interrupt(played, games, note):
        if played == 8:
            raise Interrupted

    with pytest.raises(Interrupted):
        train("old", progress=interrupt)
    checkpoint = tmp_path / "old" / "ludo-checkpoint.npz"
    saved = weight_files.FORMAT.read(checkpoint)
    general = {"weights": saved["weights"][:ROWS], "averages": saved["averages"][0], "rounds": 2}
    weight_files.ONE_SET_FORMAT.write(checkpoint, run="seed 0 and 12 games", **general)
    with pytest.raises(hs.OptionError, match="use another folder"):
        train("old", seed=1)
    assert np.array_equal(weight_files.load(train("old")), weight_files.load(train("whole")))


def test_each_course_keeps_to_a_set_of_its_own():
    random, taught = Random(0), []
    for course in COURSES[1:]:
        states = [course.first_position(random) for _ in range(40)]
        (only,) = {set_for(pack_rules(state.options), pack(state)) for state in states}
        taught.append(only)
    assert sorted(taught) == list(range(1, SETS))


@pytest.mark.parametrize("seed", range(6))
def test_one_set_of_weights_judges_as_copies_of_it_do(tmp_path, seed):
    general = weight_files.load()[:ROWS]
    weight_files.ONE_SET_FORMAT.write(tmp_path / "one.npz", weights=general)
    weight_files.FORMAT.write(tmp_path / "all.npz", weights=np.tile(general, (SETS, 1)))
    one, every = engine.analyst(tmp_path / "one.npz"), engine.analyst(tmp_path / "all.npz")
    for state in choices_of(seed)[::20]:
        assert one.chances(state) == every.chances(state)


@pytest.mark.parametrize("scale", [0, -1, float("nan"), float("inf")])
def test_a_scale_must_be_more_than_nothing(tmp_path, scale):
    with pytest.raises(hs.OptionError, match="scale"):
        engine.train(Training(tmp_path, scale=scale), print)


def test_a_folder_that_cannot_be_made_is_reported(tmp_path, train):
    (tmp_path / "file").touch()
    with pytest.raises(hs.OptionError, match="cannot write"):
        train("file/below")


def test_a_short_run_learns_who_is_ahead_and_a_bot_can_use_it(train):
    weights = train("short", games=200)
    state = position((40, 50, 57, 57), (0, 0, 3, 9), roll=2)
    assert engine.analyst(weights).chances(state).wins[0] > 0.8
    assert hs.bot("expert", weights=weights, work=100).choose(state) in state.legal_moves()


@pytest.mark.parametrize("teams", ["none", "partners"])
def test_the_gradient_is_that_of_the_cross_entropy(teams):
    tokens = (0, 9, 9, 53), (1, 12, 40, 57), (0, 0, 30, 37), (5, 22, 22, 51)
    state = position(*tokens, preset="british", teams=teams)
    rules, packed = pack_rules(state.options), pack(state)
    random = np.random.RandomState(0)
    weights = weight_files.untrained(random)
    chances, errors = np.zeros((2, 4, 4), np.float32)

    def loss(shifted):
        evaluate(new_network(shifted.astype(np.float32)), rules, packed, chances)
        return -np.log(chances[0, 0])

    network, slope = new_network(weights), np.zeros_like(weights)
    evaluate(network, rules, packed, chances)
    errors[0] = chances[0] - ([1, 0, 1, 0] if teams == "partners" else [1, 0, 0, 0])
    add_gradient(network, rules, packed, errors, np.zeros_like(network.units), slope)
    for _ in range(5):
        # Each weight counts alike, so that a small block's wrong gradient would show.
        step = 2e-4 * (np.sign(slope) + (slope == 0)) * (random.random_sample(slope.shape) < 0.3)
        rise = (loss(weights + step) - loss(weights - step)) / 2
        assert rise == pytest.approx((slope * step).sum(), rel=0.03)


def test_the_shipped_weights_are_small_and_from_a_whole_run():
    assert weight_files.SHIPPED.stat().st_size < 2_000_000
    run = weight_files.FORMAT.read(weight_files.SHIPPED)["run"]
    assert str(run) == f"seed 0 and {training.GAMES} games"


def test_a_missing_file_of_weights_is_reported(tmp_path):
    with pytest.raises(hs.OptionError, match="cannot read the weights"):
        engine.chooser("expert", tmp_path / "missing.npz")


@pytest.mark.parametrize(
    "write",
    [
        lambda path, good: path.write_bytes(b""),
        lambda path, good: path.write_text("weights"),
        lambda path, good: path.write_bytes(weight_files.SHIPPED.read_bytes()[:-5000]),
        lambda path, good: np.savez(path, weights=good),
        lambda path, good: np.savez(path, weights=np.array([{"pickled": 1}])),
        lambda path, good: weight_files.FORMAT.write(path, weights=good[1:]),
        lambda path, good: weight_files.FORMAT.write(path, weights=good.astype(np.float64)),
        lambda path, good: weight_files.FORMAT.write(path, weights=good * np.nan),
    ],
    ids=["empty", "text", "cut short", "unmarked", "pickled", "shape", "type", "not numbers"],
)
def test_a_foreign_file_of_weights_is_refused(tmp_path, write):
    write(tmp_path / "foreign.npz", weight_files.load())
    with pytest.raises(hs.OptionError, match="holds no Ludo weights"):
        engine.analyst(tmp_path / "foreign.npz")
