"""The commands that measure and train bots."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from homestretch.cli.output import AsJson, print_json, print_table, progress_bar
from homestretch.core.engine import Training
from homestretch.core.options import read_switches
from homestretch.games import GAMES, find

_GAMES = " or ".join(GAMES)
GameName = Annotated[str, Argument(metavar="GAME", help=_GAMES)]
Seed = Annotated[int, Option(min=0, max=2**31 - 1, help="The same seed gives the same games.")]


def arena(
    game: GameName,
    bots: Annotated[
        list[str],
        Argument(
            metavar="BOT...",
            help="One a seat or one a team; with fewer, the last takes the seats that are left."
            " After a name may come ,think=SECONDS ,work=POSITIONS and ,weights=FILE.",
        ),
    ],
    games: Annotated[int, Option(min=1, help="Rounded up to whole rotations of the seats.")] = 100,
    players: Annotated[int | None, Option(help="By default, as many as there are bots.")] = None,
    preset: Annotated[str | None, Option(help="A preset, in a game that has them.")] = None,
    rules: Annotated[
        list[str] | None, Option(metavar="NAME=VALUE", help="Switches, as in a record.")
    ] = None,
    think: Annotated[float | None, Option(help="Seconds a move at most, for every bot.")] = None,
    work: Annotated[int | None, Option(help="Positions a move, so that results repeat.")] = None,
    seed: Seed = 0,
    workers: Annotated[int | None, Option(min=1, help="By default, one for each core.")] = None,
    as_json: AsJson = False,
) -> None:
    """Play a match between bots, with the seats rotating over shared dice and tiles."""
    from homestretch.lab.arena import run
    from homestretch.lab.match import Entrant, Match

    named = [f"{name}={value}" for name, value in (("players", players), ("preset", preset))]
    given = [pair for pair in named if not pair.endswith("=None")]
    options = read_switches(given + " ".join(rules or ()).split())
    match = Match.arrange(game, [Entrant.parse(bot, think, work) for bot in bots], options, seed)
    with progress_bar() as progress:
        result = run(match, games, workers, progress)
    if as_json:
        print_json(result)
        return
    print_table(
        ("bot", "wins a seat (95 %)", "mean place (95 %)", "ms a move", "longest"),
        (
            (
                each.bot + (f" ×{each.seats}" if each.seats > 1 else ""),
                f"{each.wins.value:.1%} ({each.wins.low * 100:.1f}–{each.wins.high * 100:.1f})",
                f"{each.place.value:.2f} ({each.place.low:.2f}–{each.place.high:.2f})",
                f"{each.mean_seconds * 1000:.2f}",
                f"{each.longest_seconds * 1000:.1f}",
            )
            for each in result.standings
        ),
    )
    print(
        f"{result.games:,} games in {result.groups:,} groups, seed {result.seed}."
        f" Draws: {result.draws}, of which {result.at_turn_limit} at the turn limit."
    )


def train(
    game: GameName,
    folder: Annotated[
        Path | None, Option(help="For checkpoints and weights; by default checkpoints/GAME.")
    ] = None,
    seed: Seed = 0,
    scale: Annotated[
        float, Option(min=1e-6, max=1e3, help="The share to play of the usual number of games.")
    ] = 1.0,
    as_json: AsJson = False,
) -> None:
    """Learn a bot's weights by self-play. The same command resumes an interrupted run."""
    rules = find(game)
    training = Training(folder or Path("checkpoints", rules.name), seed, scale)
    try:
        with progress_bar() as progress:
            weights = rules.engine().train(training, progress)
    except KeyboardInterrupt:
        typer.echo("Stopped. The same command goes on from the last checkpoint.", err=True)
        raise typer.Exit(130) from None
    if as_json:
        print_json({"weights": str(weights)})
    else:
        print(f"The weights are in {weights}. Try them with:")
        print(f"  homestretch arena {rules.name} expert,weights={weights} expert --think 0.01")


def bench(
    game: Annotated[str | None, Argument(metavar="[GAME]", help=f"{_GAMES}; else all.")] = None,
    seconds: Annotated[float, Option(min=0.01, max=3600, help="About this long a figure.")] = 3.0,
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
    from homestretch.lab.calibration import by_tenth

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


COMMANDS = (arena, train, bench, calibrate)
