"""The CPU time to pair a round of 128 entrants, and how fair a whole tournament turns out.

python -m benchmarks.pairings
"""

import time
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from homestretch.server.club import organising
from homestretch.server.club.tournament import ROUND_ROBIN, SWISS, Terms, Tournament


def entered(
    count: int, system: str, seats: int, rounds: int | None = None, **options: Any
) -> Tournament:
    terms = Terms("ludo", {"players": seats, **options}, system, seats, None, False, 120, False)
    event = Tournament("id", None, "", "organiser", terms, rounds, False, 0, 0)
    for number in range(1, count + 1):
        event = organising.enter(event, f"player {number}", f"P{number}", None, Random(0))
    return event


def with_results(event: Tournament, random: Random) -> Tournament:
    """Of the round that is under way. Lower numbers tend to win."""
    results = []
    for each in event.open:
        order = sorted(each.entrants, key=lambda n: n + random.gauss(0, len(event.entrants) / 2))
        places = [order.index(entrant) + 1 for entrant in each.entrants]
        results.append(replace(each, is_open=False, places=places))
    return organising.settle(event, organising.with_pairings(event, results), 0)


def played(event: Tournament, random: Random) -> Iterator[tuple[Tournament, float]]:
    """After each round, with the seconds that it took to count up the past and pair it."""
    while not event.is_over:
        began = time.process_time()
        event = organising.start(replace(event), event.round + 1, 0, random)
        seconds = time.process_time() - began
        yield (event := with_results(event, random)), seconds


def main() -> None:
    print("system, seats, entrants: rounds, slowest round, repeat meetings, first seats each")
    for system, rounds, counts in ((SWISS, 9, (17, 127, 128)), (ROUND_ROBIN, None, (9, 16, 128))):
        for seats in (2, 3, 4):
            for count in counts:
                event, slowest = entered(count, system, seats, 4 if count == 17 else rounds), 0.0
                for after, seconds in played(event, Random(1)):
                    event, slowest = after, max(slowest, seconds)
                past = event.past
                repeats = sum(met.total() - len(met) for met in past.met.values()) // 2
                firsts = [each.count(0) for each in past.seats.values()]
                print(
                    f"{system}, {seats}, {count}: {event.round}, {slowest:.2f} s, {repeats},"
                    f" {min(firsts)} to {max(firsts)}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
