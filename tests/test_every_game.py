"""What must hold in every game, under every mix of options."""

import json
import pickle
from collections import Counter
from contextlib import suppress
from random import Random
from xml.etree import ElementTree

import pytest

import homestretch as hs
from homestretch import games
from homestretch.records.record import compose
from tests.playing import any_options, whole_game

MIXES = [(name, seed) for name in games.GAMES for seed in range(24)]
CONSERVED = {
    "ludo": lambda state: [len(own) for own in state.tokens],
    "octiles": lambda state: (
        Counter([*state.stack, *(laid.tile for laid in state.board if laid)]),
        [len(own) for own in state.runners],
        len(state.holders),
    ),
}
_ROW_FROM = {
    "red": lambda spot: "ABCDEF".index(spot[0]),
    "green": lambda spot: 6 - int(spot[1]),
    "yellow": lambda spot: "FEDCBA".index(spot[0]),
    "blue": lambda spot: int(spot[1]) - 1,
}
COVERED = {
    "ludo": lambda state, seat: (state.tokens[seat], 57),
    "octiles": lambda state, seat: ([*map(_ROW_FROM[state.colours[seat]], state.runners[seat])], 5),
}
"""How far each of a seat's pieces has come, and how far it is to the finish."""


@pytest.fixture(scope="module", params=MIXES, ids=str)
def played(request):
    name, seed = request.param
    options = any_options(name, Random(seed))
    bot = hs.bot("random" if seed % 2 else "easy", seed=seed)
    steps = list(zip(range(1200), whole_game(hs.new(name, **options), bot), strict=False))
    return games.find(name), options, [step for _, step in steps]


def sample(steps):
    return steps[:: 1 + len(steps) // 25] + steps[-1:]


def test_the_mixes_reach_every_value_of_every_switch():
    for name, game in games.GAMES.items():
        mixes = [any_options(name, Random(seed)) for each, seed in MIXES if each == name]
        for switch in game.switches:
            assert {mix[switch.name] for mix in mixes} == {each.value for each in switch.choices}


def test_pieces_and_tiles_are_conserved(played):
    game, _, steps = played
    count = CONSERVED[game.name]
    assert all(count(state) == count(steps[0][0]) for state, _ in steps)


def test_a_game_has_a_legal_move_just_while_it_is_not_over(played):
    for state, _ in played[2]:
        assert bool(state.legal_moves()) == (state.places is None)
        assert 0 <= state.turn < state.players


def test_each_face_of_the_die_is_the_roll_of_that_many_pips(played):
    for state, _ in played[2]:
        outcomes = state.chance_outcomes()
        faces = range(1, 7) if state.is_chance else ()
        assert {face: str(move) for face, move in outcomes.items()} == {n: f"d{n}" for n in faces}
        assert not outcomes or set(outcomes.values()) == set(state.legal_moves())


def test_notation_names_each_legal_move_once(played):
    for state, _ in sample(played[2]):
        moves = state.legal_moves()
        assert len({str(move) for move in moves}) == len(moves)
        assert all(state.play(str(move)) == state.play(move) for move in moves)


def test_a_move_is_accepted_just_if_it_is_listed(played):
    game, _, steps = played
    seen = {str(move) for _, move in sample(steps) if move}
    for state, _ in sample(steps):
        accepted = set()
        for text in seen:
            with suppress(hs.IllegalMove):
                state.play(text)
                accepted.add(text)
        assert accepted == {t for t in seen if game.read_move(state, t) in state.legal_moves()}


def test_a_moves_gains_add_up_to_the_way_home_and_what_was_lost_to_captures(played):
    game, _, steps = played
    last = steps[-1][0]
    ground, finished = Counter(), Counter()
    for state, move in steps:
        if move and state is not last:
            facts = state.facts(move)
            ground[state.turn] += facts.gain
            finished[state.turn] += facts.finishes
            for capture in facts.captures:
                ground[capture.seat] -= capture.progress
    for seat in range(last.players):
        covered, way_home = COVERED[game.name](last, seat)
        assert (ground[seat], finished[seat]) == (sum(covered), covered.count(way_home))


def test_an_old_state_never_changes(played):
    for state, _ in sample(played[2]):
        copy = pickle.loads(pickle.dumps(state))
        for move in state.legal_moves():
            state.play(move)
        assert (state, hash(state), state.legal_moves()) == (copy, hash(copy), copy.legal_moves())
        with pytest.raises(AttributeError):
            state.turn = 1


def test_a_record_gives_back_the_game(played):
    game, options, steps = played
    written = compose(game, options, [move for _, move in steps[:-1]], None, {})
    read = hs.Record.parse(str(written))
    assert (read.moves, read.final) == (written.moves, steps[-1][0])
    assert hs.Record.parse(str(read)) == read


def test_every_position_and_move_can_be_shown(played):
    game, _, steps = played
    for state, move in steps[:-1]:
        story = game.view.story(state, move, state.play(move))
        assert all(remark.clause(state.colours) for remark in story.remarks)
    for state, _ in sample(steps):
        choices = () if state.is_chance else state.legal_moves()
        json.dumps([game.view.position(state), [game.view.move(state, move) for move in choices]])
        assert max(map(len, str(state).splitlines())) <= 80
    assert ElementTree.fromstring(steps[-1][0]._repr_svg_()).tag.endswith("svg")
