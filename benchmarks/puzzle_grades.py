"""How often the bots solve Octiles' puzzles of each grade: python benchmarks/puzzle_grades.py

The grades come from a model of a beginner. The bots share nothing with it, so they check it.
"""

from statistics import fmean

import homestretch as hs
from homestretch.analysis.puzzles import sets
from homestretch.analysis.puzzles.attempts import Status, attempt
from homestretch.analysis.puzzles.puzzle import GRADES, Puzzle
from homestretch.cli.output import print_table
from homestretch.lab.stats import share

TRIES = {"easy": 10, "medium": 2}


def solves(level: str, puzzle: Puzzle, seed: int) -> bool:
    bot = hs.bot(level, seed=seed)
    moves: list[str] = []
    while (now := attempt(puzzle, moves)).status == Status.OPEN:
        moves.append(str(bot.choose(now.state)))
    return now.status == Status.SOLVED


def rate(level: str, puzzles: list[Puzzle]) -> str:
    tries = range(TRIES[level])
    rates = [fmean(solves(level, each, int(each.id, 16) + n) for n in tries) for each in puzzles]
    solved = share(rates)
    return f"{solved.value:.1%} ({solved.low * 100:.1f}–{solved.high * 100:.1f})"


def main() -> None:
    rows = []
    for grade in GRADES:
        puzzles = [each for each in sets.shipped("octiles").values() if each.grade == grade]
        rows.append((grade, str(len(puzzles)), *(rate(level, puzzles) for level in TRIES)))
    print_table(("grade", "puzzles", *TRIES), rows)


if __name__ == "__main__":
    main()
