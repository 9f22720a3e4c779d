"""Whether ratings recover known strengths, and after how many games, by simulation.

    python benchmarks/ratings.py

First come clubs whose true ratings are drawn at random, and whose results follow from those. Then
four bots of known order play real games, from which many clubs are dealt their results.
Exits with status 1 if the ratings end further from the truth than their deviations say.
"""

import argparse
import math
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, islice
from random import Random
from statistics import fmean, median
from typing import Any

from homestretch import games
from homestretch.club.rating import Rating, after, matches
from homestretch.core.outcome import Outcome
from homestretch.core.progress import GameProgress

Result = tuple[Sequence[int], Outcome]
"""Who had each seat, and how it ended."""

TABLES = {"two": (0, 1), "three": (0, 1, 2), "four": (0, 1, 2, 3), "teams": (0, 1, 0, 1)}
BOTS = ("random", "easy", "medium", "hard")
"""The weakest first, as the arena has shown."""
CLUB, SPREAD, LONGEST = 16, 200, 200
IN_ORDER = 0.9


def history(
    size: int, teams: Sequence[int], results: Iterator[Result]
) -> Iterator[Sequence[Rating]]:
    """Everyone's rating after one game a player on average, after two, and so on."""
    club, seated = [Rating()] * size, 0
    for players, outcome in results:
        before = dict(enumerate(club[player] for player in players))
        for seat, match in matches(teams, outcome, before).items():
            club[players[seat]] = after(before[seat], match)
        seated += len(players)
        if seated >= size:
            seated -= size
            yield list(club)


def drawn(rng: Random, truth: Sequence[float], teams: Sequence[int]) -> Iterator[Result]:
    """A side that is 400 points stronger finishes ahead ten times to one."""
    while True:
        players, strengths = rng.sample(range(len(truth)), len(teams)), dict.fromkeys(teams, 0.0)
        for player, team in zip(players, teams, strict=True):
            strengths[team] += truth[player]
        order = sorted(strengths, key=lambda team: rng.expovariate(10 ** (strengths[team] / 400)))
        yield players, Outcome(tuple(order.index(team) + 1 for team in teams))


def played(rng: Random, name: str, size: int) -> Result:
    game, players = games.find(name), rng.sample(range(len(BOTS)), size)
    bots = [games.bot(BOTS[player], seed=rng.getrandbits(32)) for player in players]
    shuffled = {key: rng.sample(items, len(items)) for key, items in game.shuffled.items()}
    progress = GameProgress(game, game.new({"players": size, **shuffled}), game.turn_limit)
    while not progress.outcome:
        state = progress.state
        rolls = list(state.chance_outcomes().values()) if state.is_chance else None
        progress = progress.play(rng.choice(rolls) if rolls else bots[state.turn].choose(state))
    return players, progress.outcome


def errors(club: Sequence[Rating], truth: Sequence[float]) -> list[float]:
    """Only differences mean anything, so both are centred."""
    offset = fmean(each.mean for each in club) - fmean(truth)
    return [each.mean - offset - true for each, true in zip(club, truth, strict=True)]


def in_order(club: Sequence[Rating]) -> float:
    return fmean(weaker.mean < stronger.mean for weaker, stronger in combinations(club, 2))


def first(steps: Sequence[Any], is_enough: Callable[[Any], bool]) -> str:
    return next((str(n) for n, step in enumerate(steps, 1) if is_enough(step)), f"over {LONGEST}")


def settled(steps: Sequence[Sequence[Sequence[Rating]]]) -> str:
    certain = first(steps, lambda clubs: median(r.is_uncertain for c in clubs for r in c) == 0)
    ordered = first(steps, lambda clubs: fmean(map(in_order, clubs)) >= IN_ORDER)
    return f"half certain after {certain} games, {IN_ORDER:.0%} of pairs in order after {ordered}"


def simulated_clubs(rng: Random, table: str, runs: int) -> bool:
    teams = TABLES[table]
    truths = [sorted(rng.gauss(0, SPREAD) for _ in range(CLUB)) for _ in range(runs)]
    clubs = (history(CLUB, teams, drawn(rng, truth, teams)) for truth in truths)
    steps = list(islice(zip(*clubs, strict=True), LONGEST))
    print(f"{CLUB} players, {table}: {settled(steps)}")
    for count in (10, 30, 100):
        step = steps[count - 1]
        off = [e for club, truth in zip(step, truths, strict=True) for e in errors(club, truth)]
        claimed = [each.deviation for club in step for each in club]
        within = fmean(abs(e) < 2 * each for e, each in zip(off, claimed, strict=True))
        error = math.sqrt(fmean(e * e for e in off))
        print(f"  after {count}: off by {error:.0f}, {within:.0%} within two deviations")
    return within >= 0.9


def real_games(rng: Random, name: str, table: str, count: int, runs: int) -> None:
    teams = TABLES[table]
    pool = [played(rng, name, len(teams)) for _ in range(count)]
    clubs = (history(len(BOTS), teams, iter(lambda: rng.choice(pool), None)) for _ in range(runs))
    steps = list(islice(zip(*clubs, strict=True), LONGEST))
    last = {bot: round(fmean(club[n].mean for club in steps[-1])) for n, bot in enumerate(BOTS)}
    print(f"{name} for {table}: {settled(steps)}; at the end {last}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--clubs", type=int, default=20)
    parser.add_argument("--games", type=int, default=300, help="real ones, at each kind of table")
    given = parser.parse_args()
    honest = [simulated_clubs(Random(1), table, given.clubs) for table in TABLES]
    for name in games.GAMES:
        for table in ("two", "four"):
            real_games(Random(1), name, table, given.games, 5 * given.clubs)
    parser.exit(int(not all(honest)))


if __name__ == "__main__":
    main()
