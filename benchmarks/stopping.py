"""The error rates and lengths of the arena's sequential test, by simulation.

    python benchmarks/stopping.py

Exits with status 1 if it errs significantly more often than it says.
"""

import argparse
from random import Random
from statistics import fmean

from homestretch.lab import stats
from homestretch.lab.stats import Question, SequentialTest


def simulate(rng: Random, question: Question, lead: float, shared: float) -> tuple[str, int]:
    """The answer and the games taken, where a share of the pairs of games go the same way."""
    test, games, chance = SequentialTest(question, 2), 0, stats.expected(lead)
    while test.answer == "undecided":
        first = rng.random() < chance
        test.add([first, first if rng.random() < shared else rng.random() < chance])
        games += 2
    return test.answer, games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=2000)
    parser.add_argument("--high", type=float, default=20)
    given = parser.parse_args()
    rng, question, failed = Random(1), Question(0, given.high), False
    for shared in (0.0, 0.9):
        for lead in (0, given.high / 2, given.high, 200):
            runs = [simulate(rng, question, lead, shared) for _ in range(given.runs)]
            yes = stats.share([answer == "stronger" for answer, _ in runs])
            print(
                f"lead {lead:3g}, {shared:3.0%} shared: stronger {yes.value:6.1%}",
                f"({yes.low:.1%} to {yes.high:.1%}), {fmean(n for _, n in runs):,.0f} games",
                flush=True,
            )
            failed |= lead <= question.low and yes.low > question.alpha
            failed |= lead >= question.high and yes.high < 1 - question.beta
    parser.exit(int(failed))


if __name__ == "__main__":
    main()
