"""Ludo's `expert` against `four-rules`: every preset and number of players, and mixes of switches.

    python benchmarks/ludo_sweep.py

Exits with status 1 unless every 95 % interval lies above par. The mixes leave out games with one
token each, in which nobody ever has a choice.
"""

import argparse
from collections.abc import Iterator, Mapping
from itertools import islice
from random import Random

from homestretch.core.options import Value
from homestretch.lab import arena
from homestretch.lab.arena import Match
from homestretch.lab.entrants.entrant import Entrant
from homestretch.ludo.engine.courses import any_switches
from homestretch.ludo.game import LUDO


def presets() -> Iterator[Mapping[str, Value]]:
    for preset in LUDO.presets:
        for players in (2, 3, 4):
            yield {"preset": preset.name, "players": players}


def mixes(seed: int) -> Iterator[Mapping[str, Value]]:
    random = Random(f"ludo sweep {seed}")
    while True:
        if (options := any_switches(random))["tokens"] != 1:
            yield options


def beats_par(options: Mapping[str, Value], given: argparse.Namespace) -> bool:
    state = LUDO.new(options)
    # With fewer tokens, games are shorter and skill counts for less.
    games = given.games * 16 // state.options.tokens**2
    entrants = [Entrant.parse("expert", work=given.work), Entrant.parse("four-rules")]
    result = arena.run(Match.arrange("ludo", entrants, options, given.seed), games, given.workers)
    wins, par = result.standings[0].wins, 1 / len(set(state.teams))
    print(
        f"{wins.value:6.1%} ({wins.low:.1%} to {wins.high:.1%})  par {par:.1%}",
        f"{result.games:6} games ",
        *(f"{name}={value}" for name, value in options.items()),
        flush=True,
    )
    return wins.low > par


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=300, help="with four tokens; more with fewer")
    parser.add_argument("--mixes", type=int, default=20)
    parser.add_argument("--work", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int)
    given = parser.parse_args()
    settings = [*presets(), *islice(mixes(given.seed), given.mixes)]
    beaten = sum(beats_par(options, given) for options in settings)
    print(f"{beaten} of {len(settings)} intervals lie above par")
    parser.exit(int(beaten < len(settings)))


if __name__ == "__main__":
    main()
