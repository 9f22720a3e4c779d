"""Keeping the engine away from the positions of games that are being played without hints."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from homestretch import games
from homestretch.core.errors import Untimely
from homestretch.core.state import State
from homestretch.table.listing import Listing
from homestretch.table.record import is_sealed
from homestretch.table.state import Status, Table

_NEAR = 2
"""So many pieces may stand elsewhere: a move and its reply, or its capture."""
_TELLING = 3
"""Fewer pieces than this, moved to the same places, are a coincidence of the opening."""


def may_be_sealed(listing: Listing, game: str) -> bool:
    """Whether its table is worth reading for `check`."""
    return listing.game == game and listing.status == Status.PLAYING and not listing.hints


def check(asked: State, player: str, tables: Iterable[Table]) -> None:
    """Refuses anyone the position at such a table, and its players those around it too."""
    game = games.find(asked.game)
    start = game.new({**game.shuffled, **game.position(asked.text())[1]})
    pieces = _pieces(asked)  # type: ignore[arg-type]
    moved = pieces.keys() - _pieces(start).keys()
    has_choice = not asked.is_chance and len(asked.legal_moves()) > 1
    for table in tables:
        if table.game is not game or table.line is None or not is_sealed(table):
            continue
        theirs = _pieces(table.state)  # type: ignore[arg-type]
        most = _NEAR if player in table.owners else 0
        is_like = len(moved & theirs.keys()) >= _TELLING and (theirs - pieces).total() <= most
        if is_like or (has_choice and asked == table.state):
            raise Untimely(
                "under-way",
                "A game without hints has reached this position, or one like it."
                " The engine waits until that game is over.",
            )


@lru_cache(4_096)
def _pieces(state: State) -> Counter[tuple[str, str]]:
    """Each colour's places. Turns, dice and rules are left out, so changing those hides nothing."""
    fields = (field.split(".") for field in state.text().split("_"))
    return Counter((name, at) for name, *places in fields if name in state.colours for at in places)
