"""The commands that mine and prove puzzles."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from homestretch.cli.arguments import AsJson, Overwrite
from homestretch.cli.output import print_json, print_table, progress_bar
from homestretch.core.errors import listing
from homestretch.core.files import OutputFile
from homestretch.core.puzzle import MOST_TURNS
from homestretch.core.text import printable
from homestretch.games import GAMES, find

if TYPE_CHECKING:
    from homestretch.analysis.puzzles.puzzle import Puzzle

_GAMES = listing(name for name, game in GAMES.items() if game.puzzles)
GameName = Annotated[str, Argument(metavar="GAME", help=_GAMES)]


def mine(
    game: GameName,
    file: Annotated[Path, Argument(metavar="FILE", help="A new file, for one puzzle a line.")],
    count: Annotated[int, Option(min=1, max=1000, help="How many to find.")] = 150,
    seed: Annotated[int, Option(min=0, help="The same seed gives the same puzzles.")] = 0,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Find puzzles in self-play, prove them by exhaustive search or rollouts, and rate them."""
    from homestretch.analysis.puzzles import files, mining

    rules = find(game)
    with OutputFile(file, overwrite) as out, progress_bar() as progress:
        puzzles, games = mining.mine(rules, count, seed, progress)
        out.write(files.written(puzzles))
    if as_json:
        print_json({"puzzles": len(puzzles), "games": games, "grades": _grades(puzzles)})
    else:
        _print_grades(puzzles, rules.has_dice)
        print(f"{len(puzzles)} puzzles from {games:,} games are in {printable(str(file))}.")


def prove(
    game: GameName,
    file: Annotated[
        Path | None, Argument(metavar="[FILE]", help="From `mine`; else the game's own puzzles.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Prove a set of puzzles again: by exhaustive search, or with dice by fresh rollouts."""
    from homestretch.analysis.puzzles import files, proving
    from homestretch.analysis.puzzles.puzzle import puzzles_of

    rules = find(game)
    own = puzzles_of(rules).shipped()
    puzzles = files.read(file or own)
    faults = [
        {"number": number, "id": puzzle.id, "fault": fault}
        for number, puzzle in enumerate(puzzles, 1)
        if (fault := proving.fault(puzzle))
    ]
    if as_json:
        print_json({"puzzles": len(puzzles), "faults": faults, "grades": _grades(puzzles)})
    elif faults:
        for each in faults:
            typer.echo(printable("puzzle {number}, {id}: {fault}".format_map(each)), err=True)
    else:
        _print_grades(puzzles, rules.has_dice)
        print(f"All {len(puzzles)} puzzles are proved.")
    if faults:
        raise typer.Exit(1)


def _grades(puzzles: Sequence["Puzzle"]) -> dict[str, list[int]]:
    """For each grade, how many puzzles there are of each length."""
    from homestretch.analysis.puzzles.puzzle import GRADES

    counts = Counter((each.grade, each.turns) for each in puzzles)
    return {grade: [counts[grade, n + 1] for n in range(MOST_TURNS)] for grade in GRADES}


def _print_grades(puzzles: Sequence["Puzzle"], has_dice: bool) -> None:
    kinds = ["best move"] if has_dice else [f"win in {n + 1}" for n in range(MOST_TURNS)]
    print_table(
        ("grade", *kinds),
        ((grade, *map(str, counts[: len(kinds)])) for grade, counts in _grades(puzzles).items()),
    )
