"""All that is kept about a player, for them to take away. It holds no secret and nobody's id."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import sqlalchemy as sa

from homestretch.core.errors import Untimely
from homestretch.server.storage import codes, devices, figures, personal, profiles, ratings
from homestretch.server.storage.schema import actions, history
from homestretch.server.storage.store import Store
from homestretch.server.upkeep import lookup
from homestretch.table import record
from homestretch.table.state import Table

Json = dict[str, Any]

_OF_AN_OPPONENT = ("key", "games", "ahead", "behind", "level", "partners", "blocked")


def beside_tables(store: Store, player: str) -> tuple[Json, list[str]]:
    """With the ids of their tables, which may be too many to hold at once."""
    ratings.catch_up(store)
    with store.engine.begin() as db:
        data: Json = {
            "profile": asdict(profiles.read(db, player) or profiles.Profile()),
            "recovery_code_made_at": codes.recovery_made_at(db, player),
            "devices": [
                {"label": row.label, "created_at": row.created_at, "used_at": row.used_at}
                for row in devices.of_player(db, player)
            ],
            "opponents": [
                {"name": each.seat.name} | {name: getattr(each, name) for name in _OF_AN_OPPONENT}
                for each in figures.most_played(db, player, most=None)
            ],
        }
        for each in personal.PERSONAL:
            if each.downloaded:
                part = each.column.table
                query = sa.select(*part.c[each.downloaded]).where(each.column == player)
                rows = db.execute(query.order_by(*part.primary_key))
                data.setdefault(part.name, []).extend(row._asdict() for row in rows)
        return data, sorted(lookup.visited(db, player))


def tables(store: Store, player: str, table_ids: Sequence[str]) -> list[Json]:
    loaded = filter(None, map(store.load, table_ids))
    return [_table(store, player, table) for table in loaded]


def _table(store: Store, player: str, table: Table) -> Json:
    own = sa.select(*actions.c["index", "kind", "seat", "at", "data"]).order_by("index")
    ending = sa.select(history.c.result).filter_by(table_id=table.id, player=player, other="")
    with store.engine.begin() as db:
        done = db.execute(own.filter_by(table_id=table.id, player=player)).all()
        result = db.scalar(ending)
    try:
        text = str(record.record_of(table))
    except Untimely:
        text = None
    return {
        "id": table.id,
        "game": table.setup.game,
        "status": table.status,
        "created_at": table.setup.created_at,
        "maker": table.maker == player,
        "seats": [
            {"name": seat.name, "face": seat.face, "colour": seat.colour, "bot": seat.bot}
            | {"mine": seat.owner == player, "my_earlier_name": seat.earlier.get(player)}
            for seat in table.seats
        ],
        "my_result": result,
        "my_actions": [row._asdict() for row in done],
        "record": text,
    }
