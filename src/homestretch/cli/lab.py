"""The commands that measure and train bots."""

from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from homestretch.cli.arguments import AsJson, GameName, Scheduler, Seed
from homestretch.cli.output import print_json, print_table, progress_bar
from homestretch.core.engine import Training
from homestretch.core.errors import OptionError, listing
from homestretch.core.text import printable
from homestretch.games import GAMES, find


def train(
    game: GameName,
    folder: Annotated[
        Path | None, Option(help="For checkpoints and weights; by default checkpoints/GAME.")
    ] = None,
    seed: Seed = 0,
    scale: Annotated[
        float, Option(min=1e-6, max=1e3, help="Of the usual number of games: 0.01 is a trial.")
    ] = 1.0,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Learn a bot's weights by self-play. The same command resumes an interrupted run."""
    rules = find(game)
    training = Training(folder or Path("checkpoints", rules.name), seed, scale)
    # With a checkpoint, the engine checks that the run is this one.
    result = training.folder / f"{rules.name}-weights.npz"
    checkpoint = training.folder / f"{rules.name}-checkpoint.npz"
    if result.exists() and not checkpoint.exists():
        raise OptionError(f"{result} already exists: choose another --folder")
    try:
        with ExitStack() as stack:
            if scheduler is not None:
                from homestretch.lab.cluster import connect

                training = replace(training, spread=stack.enter_context(connect(scheduler)).spread)
            progress = stack.enter_context(progress_bar())
            weights = rules.engine().train(training, progress)
    except KeyboardInterrupt:
        typer.echo("Stopped. The same command goes on from the last checkpoint.", err=True)
        raise typer.Exit(130) from None
    if as_json:
        print_json({"weights": str(weights)})
    else:
        shown = printable(str(weights))
        print(f"The weights are in {shown}. Try them with:")
        print(f"  homestretch arena {rules.name} expert,weights={shown} expert --think 0.01")


def bench(
    game: Annotated[
        str | None, Argument(metavar="[GAME]", help=f"{listing(GAMES)}; else all.")
    ] = None,
    seconds: Annotated[float, Option(min=0.01, max=3600, help="Spent on each figure.")] = 3.0,
    as_json: AsJson = False,
) -> None:
    """Measure the engines' speed on one core."""
    chosen = [find(game)] if game else GAMES.values()
    figures = {rules.name: list(rules.engine().bench(seconds)) for rules in chosen}
    if as_json:
        print_json(figures)
        return
    print_table(
        ("measure", "figure", "unit"),
        (
            (f"{name}: {each.name}", f"{each.value:,.{0 if each.value >= 100 else 1}f}", each.unit)
            for name in figures
            for each in figures[name]
        ),
    )


def calibrate(
    game: GameName,
    games: Annotated[int, Option(min=1, help="Games of self-play.")] = 2000,
    seed: Seed = 1,
    as_json: AsJson = False,
) -> None:
    """Compare the chances of winning that an evaluator gives with what then happens."""
    from homestretch.lab.stats import by_tenth

    tenths = by_tenth(find(game).engine().calibration(games, seed))
    if as_json:
        print_json(tenths)
        return
    print_table(
        ("chance given", "positions", "mean given", "won", "points apart"),
        (
            (
                f"{each.low:.0%} to {each.high:.0%}",
                f"{each.positions:,}",
                f"{each.judged:.1%}",
                f"{each.real:.1%}",
                f"{(each.real - each.judged) * 100:+.1f}",
            )
            for each in tenths
        ),
    )
