"""The command that holds matches between bots."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from homestretch.cli.arguments import (
    AsJson,
    Debug,
    GameName,
    MoveLimit,
    Overwrite,
    Preset,
    Rules,
    Scheduler,
    Seed,
    StartLimit,
    Think,
    game_options,
)
from homestretch.cli.output import print_json, print_table, progress_bar
from homestretch.core.errors import OptionError
from homestretch.games import GAMES
from homestretch.games.bots import names

if TYPE_CHECKING:
    from homestretch.lab.arena.results import Result

_OUR_BOTS = dict.fromkeys(name for game in GAMES.values() for name in names(game))


def _file(purpose: str) -> object:
    return Option(metavar="FILE", help=purpose)


def arena(
    game: GameName,
    bots: Annotated[
        list[str],
        Argument(
            metavar="BOT...",
            help=f"One of ours ({', '.join(_OUR_BOTS)}), a Python bot as file.py:name or"
            " package.module:name, or a program's command"
            ' such as ./bot or "sh bot.sh". One a seat or one a team; with fewer, the last takes'
            " the seats that are left. After a bot may come ,think=SECONDS ,work=POSITIONS"
            " ,weights=FILE and ,name=LABEL.",
        ),
    ],
    games: Annotated[
        int | None,
        Option(
            min=1,
            help="Rounded up to whole rotations of the seats; 100 by default. In a round robin,"
            " for each table. In a sequential test, the most: 100,000.",
        ),
    ] = None,
    players: Annotated[
        int | None, Option(help="By default, as many as there are bots, or 2 in a round robin.")
    ] = None,
    preset: Preset = None,
    rules: Rules = None,
    think: Think = None,
    work: Annotated[int | None, Option(help="Positions a move, so that results repeat.")] = None,
    seed: Seed = 0,
    workers: Annotated[int | None, Option(min=1, help="By default, one for each core.")] = None,
    scheduler: Scheduler = None,
    round_robin: Annotated[
        bool, Option("--round-robin", help="Let every choice of the bots meet, and rate them.")
    ] = False,
    sequential: Annotated[
        bool, Option("--sequential", help="Stop once it is known if the first bot is stronger.")
    ] = False,
    elo: Annotated[
        tuple[float, float] | None,
        Option(metavar="LOW HIGH", help="The leads that the test tells apart; 0 20 by default."),
    ] = None,
    alpha: Annotated[
        float | None, Option(help="The test's risk of a false yes; 0.05 by default.")
    ] = None,
    beta: Annotated[float | None, Option(help="Its risk of a false no; 0.05 by default.")] = None,
    start_limit: StartLimit = 60.0,
    move_limit: MoveLimit = None,
    debug: Debug = False,
    resume: Annotated[
        Path | None, _file("Keep the match here as it goes, and go on from what is there.")
    ] = None,
    records: Annotated[Path | None, _file("Write the games as records.")] = None,
    csv: Annotated[Path | None, _file("Write a row for each bot.")] = None,
    games_csv: Annotated[Path | None, _file("Write a row for each seat of each game.")] = None,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Play a match between bots, with the seats rotating over shared dice and tiles."""
    from homestretch.lab.arena import Files, Match, Stopped, run
    from homestretch.lab.entrants.entrant import Entrant
    from homestretch.lab.entrants.external_bot import Limits
    from homestretch.lab.stats import Question

    if scheduler is not None and workers is not None:
        raise OptionError("give --workers or --scheduler, not both: a cluster has its own workers")
    options = game_options(players, preset, rules)
    entrants = [Entrant.parse(bot, think, work) for bot in bots]
    match = Match.arrange(game, entrants, options, seed, round_robin=round_robin)
    match = replace(match, limits=Limits.of(entrants, start_limit, move_limit), debug=debug)
    low, high = elo or (None, None)
    bounds = {"low": low, "high": high, "alpha": alpha, "beta": beta}
    asked = {name: value for name, value in bounds.items() if value is not None}
    question = Question(**asked) if sequential or asked else None
    files = Files(resume, records, csv, games_csv, overwrite)
    try:
        with progress_bar() as progress:
            result = run(
                match, games, workers, progress, question=question, scheduler=scheduler, files=files
            )
    except Stopped as stopped:
        if stopped.result and not as_json:
            _print(stopped.result, round_robin)
        advice = "The same command goes on." if resume else "With --resume FILE, a match can go on."
        typer.echo(f"Stopped. {advice}", err=True)
        raise typer.Exit(130) from None
    if as_json:
        print_json(result)
    else:
        _print(result, round_robin)


def _print(result: "Result", rated: bool) -> None:
    from homestretch.lab.arena.report import notes, table

    headings, *rows = table(result, rated)
    print_table(headings, rows)
    print(*notes(result), sep="\n")
    if result.forfeits:
        print("--json and --games-csv list every forfeit.")
        print("--debug shows all that your bots are told and say, with any traceback.")
