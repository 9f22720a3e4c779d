"""The `homestretch` command. Each command imports what it needs when it runs, to start fast."""

import io
import sys
from typing import Any

import typer

from homestretch.cli import arena, bot, export, lab, play, puzzles, records, server, upkeep
from homestretch.cli.help import Command, Commands
from homestretch.core.errors import HomestretchError
from homestretch.core.text import printable

_COMMANDS: dict[str, list[Any]] = {
    "Playing": [play.play, export.export],
    "Saved games": [records.replay, records.review, records.verify],
    "Bots and puzzles": [
        *(arena.arena, bot.bot, lab.train, lab.bench, lab.calibrate),
        *(puzzles.mine, puzzles.prove),
    ],
    "Running a server": [
        *(server.serve, upkeep.backup, upkeep.restore, upkeep.move),
        *(upkeep.admin, upkeep.players, upkeep.erase, upkeep.prune),
    ],
}

app = typer.Typer(
    cls=Commands, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)
app.callback(invoke_without_command=True)(server.start)
for heading, commands in _COMMANDS.items():
    for command in commands:
        app.command(cls=Command, rich_help_panel=heading)(command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name that the terminal cannot show is no reason to fail.
            stream.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="homestretch")
    except HomestretchError as error:
        sys.exit(f"homestretch: {printable(str(error))}")
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        sys.exit(printable(f"homestretch: {where}{error.strerror or error}"))
