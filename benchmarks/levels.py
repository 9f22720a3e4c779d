"""The ten levels: how often each beats the one below, and in Ludo the points that each gives away.

    python -m benchmarks.levels octiles                        # each step up to level 9
    python -m benchmarks.levels octiles --steps 8 --set 8=600  # one step, with another strength
    python -m benchmarks.levels octiles --steps 7 --against medium --players 4
    python -m benchmarks.levels ludo --positions 20000 --games 0

The strengths are in each game's `levels.py`. Only level 10 goes by the clock, so every other result
repeats exactly. All is played in this one process, where `--set` has its effect.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count
from random import Random
from statistics import fmean, stdev
from typing import Any

from homestretch import games
from homestretch.core.bot import Budget
from homestretch.core.game import Game
from homestretch.core.levels import LEVELS
from homestretch.core.options import Value
from homestretch.core.state import State
from homestretch.lab import arena, stats
from homestretch.lab.arena import Match
from homestretch.lab.entrants.entrant import Entrant

_JUDGE = Budget(work=1_000)
_KINDS = [
    {"preset": preset, "players": players}
    for preset in ("standard", "modern")
    for players in (2, 4)
]


def step(game: str, number: int, given: argparse.Namespace) -> str:
    """One seat of a level against the others of the level below."""
    names = LEVELS[number - 1], given.against or LEVELS[number - 2]
    entrants = [Entrant.parse(name, given.think if name == LEVELS[-1] else None) for name in names]
    options: dict[str, Value] = {"players": given.players}
    options |= {"preset": given.preset} if given.preset else {}
    result = arena.run(Match.arrange(game, entrants, options, given.seed), given.games, workers=1)
    wins, seconds = result.standings[0].wins, result.standings[0].mean_seconds
    return (
        f"{' against '.join(names):26} wins {wins.value:6.1%} ({wins.low:.1%} to {wins.high:.1%})"
        f"  {result.games} games, {result.draws} drawn, {1000 * seconds:.1f} ms a move"
    )


def points(game: Game[Any], positions: int, seed: int) -> Iterator[str]:
    """What each level gives away a choice, all in the same positions, as level 10 judges them."""
    analyst, losses = game.engine().analyst(), defaultdict(list)
    bots = {name: games.bot(name, seed=seed) for name in ("random", *LEVELS[:-1])}
    for number in count():
        if positions <= 0:
            break
        lost = defaultdict(list)
        for state in _choices(game, _KINDS[number % len(_KINDS)], Random(f"{seed} {number}")):
            worths = {each.move: each.worth for each in analyst.value_moves(state, _JUDGE)}
            for name, bot in bots.items():
                lost[name].append(100 * (max(worths.values()) - worths[bot.choose(state)]))
            positions -= 1
        for name, each in lost.items():
            losses[name].append(fmean(each))
    for name, each in losses.items():
        error = stats.student(len(each) - 1) * stdev(each) / len(each) ** 0.5
        yield f"{name:8} gives away {fmean(each):.3f} ± {error:.3f} points, over {len(each)} games"


def _choices(game: Game[Any], options: Mapping[str, object], rng: Random) -> Iterator[State]:
    """One in four of those in a game between middling players, as neighbours are much alike."""
    state, bot = game.new(options), games.bot("level:5", seed=rng.getrandbits(32))
    while state.places is None:
        if not state.is_chance and len(state.legal_moves()) > 1 and rng.random() < 0.25:
            yield state
        state = state.play(bot.choose(state))


def _with_strengths(game: Game[Any], settings: list[str]) -> Game[Any]:
    levels = list(game.levels)
    for number, _, strength in (each.partition("=") for each in settings):
        levels[int(number) - 1] = replace(levels[int(number) - 1], strength=float(strength))
    return replace(game, levels=levels)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=games.GAMES)
    parser.add_argument("--steps", type=int, nargs="+", choices=range(2, 11), default=range(2, 10))
    parser.add_argument("--against", help="a bot to meet, in place of the level below")
    parser.add_argument("--set", nargs="+", default=[], metavar="LEVEL=STRENGTH")
    parser.add_argument("--games", type=int, default=200, help="for each step")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--preset", help="for Ludo's games")
    parser.add_argument("--positions", type=int, default=8_000, help="for Ludo's points")
    parser.add_argument("--think", type=float, default=0.05, help="for level 10")
    parser.add_argument("--seed", type=int, default=9301)
    given = parser.parse_args()
    game = games.GAMES[given.game] = _with_strengths(games.find(given.game), given.set)
    if game.has_dice and given.positions:
        print(*points(game, given.positions, given.seed), sep="\n", flush=True)
    for number in given.steps if given.games else ():
        print(step(game.name, number, given), flush=True)
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
