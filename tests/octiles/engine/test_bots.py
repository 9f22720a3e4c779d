"""The compiled bots: legal, repeatable, strong, and prompt to finish."""

import hashlib
from random import Random

import pytest

import homestretch as hs
from homestretch.core.bot import Budget
from homestretch.core.outcome import winners
from homestretch.octiles import engine
from homestretch.octiles.engine.bots import within_patience
from homestretch.octiles.engine.distance import REAL_GAIN, gain, greediest
from homestretch.octiles.engine.position import move_list, pack, unpack_move
from homestretch.octiles.engine.rules import play
from homestretch.octiles.engine.weights import load
from homestretch.octiles.notation import PASS
from tests.octiles.engine.positions import EVERY_SEATING, game, name, play_out

pytestmark = [pytest.mark.slow, pytest.mark.everyday]


def wins(bot, others, games, players=2):
    """How many games the bot wins, taking each seat in turn."""
    won = 0
    for number in range(games):
        seat = number % players
        bots = [bot if each == seat else others for each in range(players)]
        end, _ = play_out(hs.new("octiles", players=players, seed=number // players), bots)
        won += seat in winners(end.places)
    return won


@pytest.mark.parametrize("runners", [1, 3, 5])
@pytest.mark.parametrize("seating", EVERY_SEATING, ids=name)
def test_the_levels_play_every_kind_of_game_to_a_win(seating, runners):
    bots = [hs.bot("expert", seed=1, work=300), hs.bot("hard", seed=2)] * 2
    end, _ = play_out(hs.new("octiles", seed=runners, runners=runners, **seating), bots, limit=200)
    assert winners(end.places)


@pytest.mark.parametrize("bot", ["hard", "expert", "distance:1", "distance:99"])
@pytest.mark.parametrize("budget", [Budget(work=1), Budget(think=1e-9), Budget(1e-9, 2**61)])
def test_the_least_budget_still_gives_a_legal_move(bot, budget):
    for players in (2,) if bot == "distance:99" else (2, 4):
        state = game(1, players=players)[15]
        assert engine.chooser(bot)(state, Random(1), budget) in state.legal_moves()


@pytest.mark.parametrize("players", [2, 4])
def test_a_move_does_not_depend_on_what_the_chooser_saw_before(players):
    used, budget = engine.chooser("expert"), Budget(work=500)
    for state in game(2, players=players)[:-1:4]:
        assert used(state, Random(1), budget) == engine.chooser("expert")(state, Random(1), budget)


def test_fixed_work_keeps_its_signature():
    """A change that is meant to leave the play as it is must leave this as it is."""
    moves = []
    for seating in EVERY_SEATING:
        bots = [hs.bot("expert", seed=1, work=1000)] * 4
        moves += play_out(hs.new("octiles", seed=1, **seating), bots, limit=30)[1]
    assert hashlib.sha256(" ".join(map(str, moves)).encode()).hexdigest()[:12] == "4756e6cd6902"


@pytest.mark.long
def test_expert_beats_the_baseline():
    assert wins(hs.bot("expert", seed=1, work=2000), hs.bot("distance:3", seed=1), 20) >= 19


@pytest.mark.long
def test_expert_beats_three_baselines():
    assert wins(hs.bot("expert", seed=1, work=500), hs.bot("distance:1", seed=1), 24, 4) >= 15


@pytest.mark.long
def test_each_level_beats_the_one_below():
    hard = hs.bot("hard", seed=1)
    assert wins(hard, hs.bot("medium", seed=1), 12) >= 9
    assert wins(hs.bot("expert", seed=1, work=5000), hard, 16) >= 12


@pytest.mark.parametrize("bot", ["hard", "expert"])
@pytest.mark.parametrize("seating", EVERY_SEATING, ids=name)
def test_a_win_is_taken_at_once(bot, seating):
    for seed in range(4):
        *_, state, end = game(seed, runners=2, **seating)
        assert state.turn in winners(end.places)
        move = hs.bot(bot, seed=1, work=50).choose(state)
        assert state.play(move).places == end.places


class Idler:
    def choose(self, state):
        moves = state.legal_moves()
        return PASS if PASS in moves else moves[0]


@pytest.mark.parametrize("bot", ["hard", "expert"])
@pytest.mark.parametrize(
    ("players", "runners", "turns"), [(2, 5, 40), (2, 2, 15), (3, 2, 15), (4, 2, 15)]
)
def test_a_won_game_is_finished_promptly(bot, players, runners, turns):
    """Ten idle runners or more can wall the finish in, and then the game is not a won one."""
    for seed in range(3):
        bots = [hs.bot(bot, seed=1, work=500), Idler(), Idler(), Idler()]
        start = hs.new("octiles", players=players, runners=runners, seed=seed)
        end, _ = play_out(start, bots, limit=turns * players)
        assert end.places is not None
        assert winners(end.places) == (0,)


@pytest.mark.long
def test_runners_that_guard_each_others_circles_do_not_do_so_for_ever():
    """Without a limit to patience, about one game of teams in twenty would never end."""
    expert, rng = engine.bots.expert(load(None)), Random(1)
    for seed in range(40):
        position = pack(hs.new("octiles", players=4, teams="teams", seed=seed))
        for _ in range(250):
            if not position.over:
                move = expert.choose(position, rng.getrandbits(62), Budget(work=300))
                play(position, move, move_list())
        assert position.over


def test_a_bot_with_no_way_forward_does_not_pass_for_ever():
    def is_stuck(position):
        return gain(position, greediest(position, move_list(), 0)) <= REAL_GAIN

    states = [state for state in game(1)[:-1] if {PASS} < set(state.legal_moves())]
    state = next(state for state in states if is_stuck(pack(state)))
    position, spare = pack(state), move_list()
    moves = [unpack_move(within_patience(position, 0, 64, spare, salt)) for salt in range(20_000)]
    assert 0.99 < moves.count(PASS) / len(moves) < 1
    assert set(moves) <= set(state.legal_moves())


def test_distance_looks_beyond_one_turn_only_with_two_players():
    with pytest.raises(hs.OptionError, match="distance:1"):
        hs.bot("distance:2").choose(game(1, players=3)[5])


@pytest.mark.parametrize("bot", ["medium", "distance:0", "distance:100", "distance:N"])
def test_the_engine_names_its_bots_when_asked_for_another(bot):
    with pytest.raises(hs.OptionError, match="hard, expert or distance:N"):
        engine.chooser(bot)
