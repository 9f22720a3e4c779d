"""A player's wins and places, and their score against each person that they have played."""

from dataclasses import dataclass, field

import sqlalchemy as sa

from homestretch import games
from homestretch.core.errors import NotFound
from homestretch.server.storage.reading import build
from homestretch.server.storage.schema import blocks, holders, opponents, results, seats, tallies
from homestretch.table.state import ERASED, Seat

OPPONENTS_SHOWN = 30


@dataclass(slots=True)
class Totals:
    game: str
    played: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    unscored: int = 0
    places: list[int] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Opponent:
    key: str
    """A table and their seat at it, which names them without giving their id away."""
    seat: Seat
    games: int
    ahead: int
    behind: int
    level: int
    partners: int
    blocked: bool


def totals(db: sa.Connection, player: str) -> list[Totals]:
    found = {name: Totals(name) for name in games.GAMES}
    for row in db.execute(tallies.select().where(tallies.c.player == player)):
        total = found[row.game]
        total.played += row.games
        setattr(total, row.result, getattr(total, row.result) + row.games)
        if row.place:
            total.places += [0] * (row.place - len(total.places))
            total.places[row.place - 1] += row.games
    return [total for total in found.values() if total.played]


def most_played(
    db: sa.Connection, player: str, only: str | None = None, most: int | None = OPPONENTS_SHOWN
) -> list[Opponent]:
    """Each under the name and face of their last game together."""
    theirs = opponents.select().filter_by(player=player, **{"other": only} if only else {})
    ranked = theirs.order_by(opponents.c.games.desc(), opponents.c.latest.desc())
    top = ranked.limit(most).subquery()
    is_blocked = sa.exists().where(
        blocks.c.player == player, blocks.c.other == top.c.other, ~blocks.c.mute_only
    )
    query = (
        sa.select(top, seats, is_blocked.label("blocked"))
        .join(results, results.c.number == top.c.latest)
        .join(seats, seats.c.table_id == results.c.table_id)
        .order_by(top.c.games.desc(), top.c.latest.desc(), seats.c.seat)
    )
    found: dict[str, Opponent] = {}
    for row in db.execute(query).mappings():
        # Filtered here, as in the query it makes the planner scan every seat that they ever had.
        if row["owner"] == row["other"] and row["other"] not in found:
            named = {"key": f"{row['table_id']}-{row['seat']}", "seat": build(Seat, row)}
            found[row["other"]] = build(Opponent, {**row, **named})
    return list(found.values())


def whose(db: sa.Connection, player: str, key: str) -> str:
    """The id behind an opponent's key. Only a table of the player's own will do."""
    table_id, _, seat = key.partition("-")
    was_there = sa.exists().where(holders.c.table_id == table_id, holders.c.player == player)
    query = sa.select(seats.c.seat, seats.c.owner).where(seats.c.table_id == table_id, was_there)
    owner: str | None = {str(number): who for number, who in db.execute(query)}.get(seat)
    if not owner or owner == player or owner.startswith(ERASED):
        raise NotFound("no-such-opponent", "That is nobody that you have played.")
    return owner
