"""The arguments that several commands take."""

from typing import Annotated

from typer import Argument, Option

from homestretch.core.errors import listing
from homestretch.core.options import Value, read_switches
from homestretch.games import GAMES

_PRESETS = " ".join(
    f"In {game.title}: {listing(preset.name for preset in game.presets)}."
    for game in GAMES.values()
    if game.presets
)

GameName = Annotated[str, Argument(metavar="GAME", help=listing(GAMES))]
Preset = Annotated[str | None, Option(metavar="NAME", help=_PRESETS)]
Rules = Annotated[
    list[str] | None,
    Option(metavar="NAME=VALUE", help="A rule to switch, such as teams=partners. May be repeated."),
]
Think = Annotated[
    float | None, Option(metavar="SECONDS", help="The most that any bot takes for a move.")
]
StartLimit = Annotated[float, Option(metavar="SECONDS", help="For your bot to start.")]
MoveLimit = Annotated[
    float | None, Option(metavar="SECONDS", help="For it to move; by default its think plus 10.")
]
Debug = Annotated[bool, Option("--debug", help="Show what your bots are told, answer and print.")]
Seed = Annotated[int, Option(min=0, max=2**31 - 1, help="The same seed gives the same games.")]
AsJson = Annotated[bool, Option("--json", help="Report as JSON.")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace a file that already exists.")]
Scheduler = Annotated[
    str | None, Option(metavar="ADDRESS", help="Play the games on this Dask scheduler's workers.")
]


def game_options(
    players: int | None, preset: str | None, rules: list[str] | None
) -> dict[str, Value]:
    named = (("players", players), ("preset", preset))
    given = [f"{name}={value}" for name, value in named if value is not None]
    return read_switches(given + " ".join(rules or ()).split())
