"""Keeping the engine away from the positions of games that are being played without hints."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from homestretch import games
from homestretch.core.errors import Untimely
from homestretch.core.state import State
from homestretch.table.listing import Listing
from homestretch.table.record import is_sealed
from homestretch.table.state import Status, Table

_Piece = tuple[str, str]
"""A colour and a place."""

_NEAR = 2
"""So many pieces may stand elsewhere: a move and its reply, or its capture."""
_TELLING = 3
"""Fewer pieces than this, moved to the same places, are a coincidence of the opening."""


def may_be_sealed(listing: Listing, game: str) -> bool:
    """Whether its table is worth reading for `check`."""
    return listing.game == game and listing.status == Status.PLAYING and not listing.hints


def under_way(tables: Iterable[Table], game: str) -> list[Table]:
    """Those that the checks below are against."""
    return [each for each in tables if each.setup.game == game and each.line and is_sealed(each)]


def check(asked: State, player: str, tables: Iterable[Table]) -> None:
    """Refuses anyone the position at such a table, and its players those around it too."""
    has_choice = not asked.is_chance and len(asked.legal_moves()) > 1
    moved = _moved(asked)
    for table in under_way(tables, asked.game):
        most = _NEAR if player in table.owners else 0
        if _is_like(asked, moved, table.state, most) or (has_choice and asked == table.state):
            raise _refusal()


def gives_help(table: Table) -> bool:
    """Whether a new table begins where its maker chose, with hints or a bot's move to be had."""
    has_bot = any(seat.bot for seat in table.seats)
    return table.setup.earlier_moves is not None and (table.allows_hints or has_bot)


def check_start(new: Table, tables: Iterable[Table]) -> None:
    """`check` for the position from which a new table plays on."""
    state = new.unshuffled_start()
    for move in new.setup.earlier_moves or ():
        state = state.play(move)
    check(state, new.maker, tables)


def check_game(states: Sequence[State], player: str, tables: Iterable[Table]) -> None:
    """Refuses a game that passes through the position at such a table of the player's own.

    Whole games come close to each other by chance, so here every piece must stand alike.
    """
    is_dealt = bool(games.find(states[0].game).shuffled)
    for table in under_way(tables, states[0].game):
        if player not in table.owners:
            continue
        now, moved = table.state, _moved(table.state)
        if any(_is_like(now, moved, each, 0) or (is_dealt and each == now) for each in states):
            raise _refusal()


def _is_like(one: State, moved: set[_Piece], other: State, most_elsewhere: int) -> bool:
    theirs = _pieces(other)  # type: ignore[arg-type]
    elsewhere = (theirs - _pieces(one)).total()  # type: ignore[arg-type]
    return len(moved & theirs.keys()) >= _TELLING and elsewhere <= most_elsewhere


def _moved(state: State) -> set[_Piece]:
    game = games.find(state.game)
    start = game.new({**game.shuffled, **game.position(state.text())[1]})
    return _pieces(state).keys() - _pieces(start).keys()  # type: ignore[arg-type]


def _refusal() -> Untimely:
    return Untimely(
        "under-way",
        "A game without hints has reached this position, or one like it."
        " The engine waits until that game is over.",
    )


@lru_cache(4_096)
def _pieces(state: State) -> Counter[_Piece]:
    """Each colour's places. Turns, dice and rules are left out, so changing those hides nothing."""
    fields = (field.split(".") for field in state.text().split("_"))
    return Counter((name, at) for name, *places in fields if name in state.colours for at in places)
