"""The command that keeps a bot online at a server."""

import signal
import threading
from contextlib import suppress
from typing import Annotated

from typer import Argument, Option

from homestretch.cli.arguments import Debug, MoveLimit, StartLimit, Think
from homestretch.core.folders import data_folder
from homestretch.core.text import printable


def bot(
    bot: Annotated[
        str,
        Argument(
            metavar="BOT",
            help="As the arena takes it: one of ours, file.py:name, package.module:name, or a"
            " program's command. It runs on this computer.",
        ),
    ],
    server: Annotated[str, Option(metavar="URL", help="The server's address.")],
    name: Annotated[
        str | None, Option(help="The same name is the same player. By default, its file's.")
    ] = None,
    game: Annotated[
        list[str] | None,
        Option(metavar="GAME", help="May be repeated. By default, each in which it makes a move."),
    ] = None,
    enter: Annotated[
        list[str] | None,
        Option(metavar="LINK", help="A tournament to enter, by its link or code. May be repeated."),
    ] = None,
    invitation: Annotated[
        str | None, Option(metavar="LINK", help="Needed once, where a server is for members only.")
    ] = None,
    tables: Annotated[int, Option(min=1, max=25, help="How many it plays at once.")] = 8,
    think: Think = None,
    start_limit: StartLimit = 60.0,
    move_limit: MoveLimit = None,
    debug: Debug = False,
) -> None:
    """Keep a bot of yours online at a server, for anyone there to choose."""
    from homestretch.lab.entrants.entrant import Entrant
    from homestretch.lab.entrants.external_bot import Limits
    from homestretch.lab.resident import Runner, keep_online, name_of

    entrant = Entrant.parse(bot, think)
    # As a service manager stops it, so that it goes offline and ends its programs.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        keep_online(
            Runner(entrant, Limits.of([entrant], start_limit, move_limit), debug),
            server,
            name=name_of(entrant) if name is None else name,
            only=game or (),
            most_tables=tables,
            folder=data_folder() / "players",
            tell=lambda line: print(f"{printable(line)}\n", end="", flush=True),
            stop=threading.Event(),
            invitation=invitation,
            tournaments=enter or (),
        )
