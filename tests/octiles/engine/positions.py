"""Positions for the engine's tests."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import homestretch as hs
from homestretch.octiles.engine.position import SEATINGS

REFERENCE_GAMES = [
    json.loads(line)
    for line in (Path(__file__).parents[2] / "data/octiles-games.jsonl").read_text().splitlines()
]

EVERY_SEATING = [{"players": players, "teams": teams} for players, teams in SEATINGS]


def name(options):
    return "-".join(map(str, options.values()))


@cache
def game(seed, **options):
    """Every position of a game of `distance:1`, in which one move in four is random."""
    rng, bot = Random(seed), hs.bot("distance:1", seed=seed)
    states = [hs.new("octiles", seed=seed, **options)]
    while (state := states[-1]).places is None:
        move = rng.choice(state.legal_moves()) if rng.random() < 0.25 else bot.choose(state)
        states.append(state.play(move))
    return states


def with_runners(state, *runners, **changes):
    return replace(state, runners=tuple(tuple(sorted(own.split())) for own in runners), **changes)


def play_out(state, bots, limit=400):
    """The last position, and the moves that led to it."""
    moves = []
    while state.places is None and len(moves) < limit:
        moves.append(bots[state.turn].choose(state))
        state = state.play(moves[-1])
    return state, moves
