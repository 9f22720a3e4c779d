"""The compiled rules against the plain ones."""

from collections import Counter
from dataclasses import asdict
from random import Random

import pytest

import homestretch as hs
from homestretch.ludo.engine.courses import any_switches
from homestretch.ludo.engine.packed import ARMS, TOKENS, pack, pack_rules
from homestretch.ludo.engine.rules import after_move, after_pass, movable, tokens_of
from homestretch.ludo.engine.simulate import DRAW_BITS, any_start, below, draw, random_games
from homestretch.ludo.options import PRESETS, SWITCHES
from tests.ludo.engine.games import position, states_of

pytestmark = [pytest.mark.slow, pytest.mark.everyday]

MIXES = range(60)


def comparable(packed):
    """Tokens of one arm are alike, so their order is no part of the position."""
    tokens = [sorted(tokens_of(packed, arm).to_bytes(TOKENS, "little")) for arm in range(ARMS)]
    return tokens, packed._replace(even=0, odd=0)


def check_roll(state, packed, pips):
    """Compare every outcome of a roll, and return the engine's position for each plain one."""
    rules, rolled = pack_rules(state.options), state.play(f"d{pips}")
    moves = rolled.legal_moves() if rolled.die else ()
    assert movable(rules, packed, pips) == sum(1 << move.start for move in moves), rolled
    outcomes = {rolled.play(move): after_move(rules, packed, pips, move.start) for move in moves}
    outcomes = outcomes or {rolled: after_pass(rules, packed, pips)}
    for plain, compiled in outcomes.items():
        assert comparable(compiled) == comparable(pack(plain)), rolled
    for move in moves:
        assert after_move(rules, pack(rolled), pips, move.start) == after_move(
            rules, pack(state), pips, move.start
        )
    return outcomes


def check_game(seed, **options):
    """Follow a game on the engine's own positions, trying each roll's every move on the way."""
    state = next(state for state in states_of(seed, **options) if state.order)
    packed, random = pack(state), Random(seed)
    while state.places is None:
        outcomes = check_roll(state, packed, random.randint(1, 6))
        state, packed = random.choice(list(outcomes.items()))


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("preset", [preset.name for preset in PRESETS])
def test_every_preset_plays_as_the_plain_rules_do(preset, players):
    check_game(players, preset=preset, players=players)


@pytest.mark.parametrize("seed", MIXES)
def test_a_mix_of_switches_plays_as_the_plain_rules_do(seed):
    check_game(seed)


def test_the_mixes_try_every_value_of_every_switch():
    mixes = [asdict(next(states_of(seed)).options) for seed in MIXES]
    for switch in SWITCHES:
        assert {mix[switch.name] for mix in mixes} == {choice.value for choice in switch.choices}


@pytest.mark.parametrize("teams", ["none", "partners"])
@pytest.mark.parametrize("stacking", ["forbidden", "allowed", "blockade"])
def test_crowded_squares_play_as_the_plain_rules_do(stacking, teams):
    # Random games seldom have stacks and blockades close together, least of all at the corners.
    random = Random(f"{stacking} {teams}")
    for _ in range(120):
        crowd = random.randrange(52)
        tokens = [
            tuple(
                sorted(
                    random.choice([0, *[(crowd + step - 13 * arm) % 52 for step in (0, 1, 2, 6)]])
                    for _ in range(4)
                )
            )
            for arm in range(4)
        ]
        options = any_switches(random) | {"stacking": stacking, "teams": teams}
        for name in ("players", "tokens", "order"):
            del options[name]
        state = position(*tokens, **options)
        for pips in range(1, 7):
            check_roll(state, pack(state), pips)


@pytest.mark.parametrize(
    ("preset", "players", "rolls"),
    [
        *[("standard", 2, 200), ("modern", 2, 173), ("british", 2, 178), ("quick", 2, 80)],
        *[("standard", 4, 470), ("modern", 4, 378), ("british", 4, 410), ("quick", 4, 163)],
    ],
)
def test_random_games_last_as_long_as_they_should(preset, players, rolls):
    state = hs.new("ludo", preset=preset, players=players, order="seated")
    total = random_games(pack_rules(state.options), pack(state), 5000, 1)
    assert total / 5000 == pytest.approx(rolls, rel=0.03)


@pytest.mark.parametrize("starts", [(7,), (0, 56), (0, 3, 9), (1, 2, 30, 51)])
def test_a_random_player_picks_each_move_equally_often(starts):
    mask = sum(1 << start for start in starts)
    draws = [((2 * step + 1) << DRAW_BITS) // 24 for step in range(12)]
    picked = Counter(any_start(mask, drawn) for drawn in draws)
    assert picked == dict.fromkeys(starts, 12 // len(starts))


def test_the_die_is_fair_and_tells_nothing_of_the_other_draw():
    generator, pairs = 0, Counter()
    for _ in range(18_000):
        generator, first, second = draw(generator)
        pairs[below(first, 6), below(second, 6)] += 1
    # The 99.9th percentile of chi-squared with 35 degrees of freedom.
    assert len(pairs) == 36
    assert sum((count - 500) ** 2 / 500 for count in pairs.values()) < 66.6
