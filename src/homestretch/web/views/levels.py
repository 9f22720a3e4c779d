"""The levels as the pages show them, and the one that a player's results suggest."""

from collections.abc import Iterable, Iterator
from itertools import islice, takewhile
from typing import Any

from homestretch.core.game import Game
from homestretch.core.levels import LEVELS
from homestretch.table import faces
from homestretch.table.listing import Listing
from homestretch.table.view import Json

_GAMES_WEIGHED = 6
_TOO_FAR_BEHIND = -1.5
"""Two losses with two sides, three with three, and five with four."""


def offered(game: Game[Any], has_engines: bool = True) -> list[Json]:
    """The weakest first. `client.messages.opponents.Level` describes the fields."""
    ladder = enumerate(zip(LEVELS, game.levels, faces.OF_LEVELS.values(), strict=True), 1)
    return [
        {
            "number": number,
            "bot": bot,
            "alias": level.name or None,
            "name": faces.BOTS[face],
            "face": face,
        }
        for number, (bot, level, face) in ladder
        if has_engines or not level.engine_bot
    ]


def suggested(
    game: Game[Any], tables: Iterable[Listing], player: str, has_engines: bool = True
) -> int | None:
    """From the latest games in a row at one level: the next up, the next down, or the same."""
    results = list(_results(game, tables, player))
    if not results:
        return None
    level, latest = results[0]
    in_a_row = islice(takewhile(lambda each: each[0] == level, results), _GAMES_WEIGHED)
    # Rounded, as three thirds must cancel a win.
    lead = round(sum(score for _, score in in_a_row), 6)
    step = (latest > 0 and lead > 0) - (latest < 0 and lead <= _TOO_FAR_BEHIND)
    return max(1, min(level + step, len(offered(game, has_engines))))


def _results(
    game: Game[Any], tables: Iterable[Listing], player: str
) -> Iterator[tuple[int, float]]:
    """The level and score of each whole game alone against one level, the latest first.

    A win scores 1, and a loss so much less than 0 that an even player's scores add up to nothing.
    """
    for table in sorted(tables, key=lambda each: -each.updated_at):
        if table.game != game.name or not table.places or table.earlier_moves is not None:
            continue
        own = [number for number, seat in enumerate(table.seats) if seat.owner == player]
        level, *others = {game.level_of(s.bot) for s in table.seats if s.owner != player} or {None}
        if len(own) != 1 or others or level is None:
            continue
        if not table.winners:
            yield level, 0
        else:
            rivals = max(1, len(table.seats) // len(table.winners) - 1)
            yield level, 1 if own[0] in table.winners else -1 / rivals
