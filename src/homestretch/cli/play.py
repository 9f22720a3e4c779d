"""The command that plays in the terminal."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from homestretch.core.folders import data_folder
from homestretch.core.options import read_switches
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
            help="A bot (easy, medium, hard, expert), me, or a person's name with a capital; then"
            " ,colour=COLOUR if you like. If all are bots, you sit first. The last bot takes the"
            " seats that are left.",
        ),
    ] = None,
    players: Annotated[int | None, Option(help="By default, as many as there are seats.")] = None,
    preset: Annotated[str | None, Option(help="A preset, in a game that has them.")] = None,
    rules: Annotated[
        list[str] | None, Option(metavar="NAME=VALUE", help="Switches, as in a record.")
    ] = None,
    name: Annotated[str | None, Option(help="Your name.")] = None,
    colour: Annotated[str | None, Option(help="Yours: red, green, yellow or blue.")] = None,
    watch: Annotated[bool, Option("--watch", help="Take no seat.")] = False,
    think: Annotated[float | None, Option(help="Seconds a move at most, for every bot.")] = None,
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

    named = (("players", players), ("preset", preset))
    given = [f"{switch}={value}" for switch, value in named if value is not None]
    options = read_switches(given + " ".join(rules or ()).split())
    wishes = Wishes(data_folder(), seats or (), options, name, colour, watch, think, seed, save)
    raise typer.Exit(run(open_session(what, wishes), plain=plain, speed=speed))


COMMANDS = (play,)
