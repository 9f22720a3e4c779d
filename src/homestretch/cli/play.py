"""The command that plays in the terminal."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from homestretch.cli.arguments import Preset, Rules, Think, game_options
from homestretch.core.folders import data_folder
from homestretch.games import GAMES


def play(
    what: Annotated[
        str,
        Argument(metavar="GAME", help=f"{', '.join(GAMES)}, a saved game, or a table's link."),
    ],
    seats: Annotated[
        list[str] | None,
        Argument(
            metavar="[SEAT]...",
            help="A bot (level:1 to level:10, easy, medium, hard, expert), me, or a person's name"
            " with a capital; then ,colour=COLOUR if you like. If all are bots, you sit first. The"
            " last bot takes the seats that are left.",
        ),
    ] = None,
    players: Annotated[
        int | None, Option(help="By default, as many as the seats that you name.")
    ] = None,
    preset: Preset = None,
    rules: Rules = None,
    name: Annotated[str | None, Option(help="Your name.")] = None,
    colour: Annotated[str | None, Option(help="Yours: red, green, yellow or blue.")] = None,
    watch: Annotated[bool, Option("--watch", help="Take no seat.")] = False,
    think: Think = None,
    seed: Annotated[int | None, Option(help="The same seed gives the same dice and tiles.")] = None,
    save: Annotated[
        Path | None, Option(metavar="FILE", help="A new file; by default, in your data folder.")
    ] = None,
    speed: Annotated[float, Option(min=0.1, max=1000, help="Of the moves on the screen.")] = 1.0,
    plain: Annotated[
        bool, Option("--plain", help="A line at a time, for pipes and screen readers.")
    ] = False,
) -> None:
    """Play in the terminal: against bots, at one keyboard, or at a server's table."""
    from homestretch.terminal.starting import Wishes, open_session, run

    options = game_options(players, preset, rules)
    wishes = Wishes(data_folder(), seats or (), options, name, colour, watch, think, seed, save)
    raise typer.Exit(run(open_session(what, wishes), plain=plain, speed=speed))
