"""The analyst's chances and move values, and the engine's own measurements."""

from dataclasses import replace

import pytest

import homestretch as hs
from homestretch.core.bot import Budget
from homestretch.core.outcome import winners
from homestretch.octiles import engine
from homestretch.octiles.board import SPACES, SPOTS, grid
from homestretch.octiles.engine import measures
from homestretch.octiles.engine.analysis import outcome_chances
from homestretch.octiles.engine.position import pack
from homestretch.octiles.engine.weights import load
from homestretch.octiles.tiles import laid
from tests.octiles.engine.positions import (
    EVERY_SEATING,
    REFERENCE_GAMES,
    game,
    name,
    with_runners,
)

pytestmark = [pytest.mark.slow, pytest.mark.everyday]


def assert_sound(state, chances):
    by_team = dict(zip(state.teams, chances.wins, strict=True))
    assert chances.wins == pytest.approx([by_team[team] for team in state.teams])
    assert min(chances.wins) >= 0
    assert sum(by_team.values()) <= 1 + 1e-9


@pytest.mark.parametrize("played", REFERENCE_GAMES)
def test_every_position_has_chances_and_a_finished_one_has_its_result(played):
    analyst, state = engine.analyst(), hs.new("octiles", **played["options"])
    for _, move, _ in played["steps"]:
        assert_sound(state, analyst.chances(state))
        state = state.play(move)
    result = tuple(seat in winners(state.places) for seat in range(state.players))
    assert analyst.chances(state).wins == result
    assert analyst.value_moves(state, Budget(work=100)) == []


@pytest.mark.parametrize("work", [1, 2000])
@pytest.mark.parametrize("seating", EVERY_SEATING, ids=name)
def test_every_legal_move_is_valued_and_the_best_comes_first(seating, work):
    analyst = engine.analyst()
    for state in game(1, **seating)[-2::-9]:
        values = analyst.value_moves(state, Budget(work=work))
        assert sorted(str(value.move) for value in values) == sorted(map(str, state.legal_moves()))
        worths = [value.worth for value in values]
        assert worths == sorted(worths, reverse=True)
        assert 0 <= worths[-1] <= worths[0] <= 1
        for value in values:
            assert_sound(state, value.chances)
        assert values == analyst.value_moves(state, Budget(work=work))


@pytest.mark.parametrize("seating", EVERY_SEATING, ids=name)
def test_a_winning_move_comes_first_and_is_worth_everything(seating):
    *_, state, end = game(1, **seating)
    best = engine.analyst().value_moves(state, Budget(work=2000))[0]
    assert state.play(best.move).places == end.places
    assert best.worth == best.chances.wins[state.turn] == 1


def quarter_turn(state):
    """The same four-player position, with everything moved one side clockwise."""

    def turned(names, last):
        at = {grid(name): name for name in names}
        return {name: at[row, last - column] for (column, row), name in at.items()}

    spaces, spots = turned(SPACES, 4), turned(SPOTS, 5)
    board = {
        spaces[space]: tile and laid(tile.tile, tile.rotation + 2)
        for space, tile in zip(SPACES, state.board, strict=True)
    }
    runners = [" ".join(spots[spot] for spot in state.runners[seat - 1]) for seat in range(4)]
    return with_runners(
        state, *runners, board=tuple(board[space] for space in SPACES), turn=(state.turn + 1) % 4
    )


def test_the_chances_turn_with_the_board():
    analyst = engine.analyst()
    for state in game(1, players=4)[:-1:3]:
        *others, last = analyst.chances(state).wins
        assert analyst.chances(quarter_turn(state)).wins == pytest.approx((last, *others), abs=1e-4)


def test_the_chances_depend_on_the_coming_tiles_and_the_paths():
    analyst, state = engine.analyst(), game(1)[14]
    turned = tuple(tile and laid(tile.tile, tile.rotation + 1) for tile in state.board)
    views = [state, replace(state, stack=state.stack[::-1]), replace(state, board=turned)]
    assert len({analyst.chances(view) for view in views}) == len(views)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_lead_counts_for_more_than_the_network_says_only_against_one_rival(players):
    state = game(1, players=players)[-9]
    shown = engine.analyst().chances(state).wins
    raw = outcome_chances(load().for_players(players), pack(state))
    raw = [raw[side] for side in state.options.sides]
    assert shown.index(max(shown)) == raw.index(max(raw))
    assert max(shown) > max(raw) if players == 2 else max(shown) < max(raw)


@pytest.mark.long
def test_the_chances_come_near_what_happens():
    judged = engine.calibration(100, seed=1)
    for third in range(3):
        band = [(chance, won) for chance, won in judged if min(int(3 * chance), 2) == third]
        assert abs(sum(chance - won for chance, won in band) / len(band)) < 0.1


def test_the_benchmark_reports_depths_and_speeds(monkeypatch):
    monkeypatch.setattr(measures, "_DEPTH_BUDGET", Budget(work=2000))
    figures = engine.bench(0.01)
    assert {figure.unit for figure in figures} == {"turns", "positions/s"}
    assert all(figure.value > 1 for figure in figures)
