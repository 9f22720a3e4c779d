"""After the faults: the database against what the players were told, and against the rules."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import sqlalchemy as sa

from benchmarks.fault_players import CLOCK, Notes
from homestretch import HomestretchError, games
from homestretch.core.dice import Dice
from homestretch.server.storage import schema

WRONGS = (
    "acknowledged actions lost",
    "acknowledged actions stored more than once",
    "announced actions not in the log",
    "acknowledged messages not stored exactly once",
    "logs that do not replay legally",
    "clocks that ran out early",
    "tables without exactly one result if finished, and none if not",
)


def audit(engine: sa.Engine, notes: Notes) -> Counter[str]:
    logs = defaultdict(list)
    with engine.begin() as db:
        tables = db.execute(schema.tables.select()).all()
        in_order = schema.actions.select().order_by(*schema.actions.primary_key)
        for row in db.execute(in_order).mappings():
            logs[row["table_id"]].append(row)
        said = Counter((row.table_id, row.id) for row in db.execute(schema.messages.select()))
        results = Counter(db.scalars(sa.select(schema.results.c.table_id)))
    stored = defaultdict(list)
    for table_id, log in logs.items():
        for row in log:
            move = row["data"]["move"] if row["kind"] == "move" else None
            stored[table_id, row["id"]].append((row["index"], move))
    rows = [row for log in logs.values() for row in log]
    told = {(row["table_id"], row["index"], row["data"].get("move")) for row in rows}
    made_by = Counter(row["data"].get("by") for row in rows)
    wrongs = (
        sum(action not in stored[key] for key, action in notes.acknowledged.items()),
        sum(len(stored[key]) > 1 for key in notes.acknowledged),
        len(notes.announced - told),
        sum(said[key] != 1 for key in notes.said),
        sum(not _replays(table, logs[table.id]) for table in tables),
        sum(map(_early_expiries, logs.values())),
        sum(results[table.id] != (table.status == "over") for table in tables),
    )
    counts = {
        "logs replayed": len(tables),
        "games finished": sum(table.status == "over" for table in tables),
        "actions stored": len(rows),
        "actions acknowledged": len(notes.acknowledged),
        "bots' rolls and moves": made_by["bot"],
        "rolls and moves on the clock": made_by["clock"],
        "messages acknowledged": len(notes.said),
    }
    return Counter({**counts, **dict(zip(WRONGS, wrongs, strict=True))})


def _replays(table: Any, log: Sequence[sa.RowMapping]) -> bool:
    """By the plain rules and the dice alone, so a move made twice is out of turn or illegal."""
    if [row["index"] for row in log] != list(range(len(log))):
        return False
    starts = [row["data"] for row in log if row["kind"] == "start"]
    played = [row for row in log if row["kind"] in ("roll", "move")]
    if len(starts) != 1:
        return not starts and not played
    state, rolls = games.new(table.game, **table.options, **starts[0]["shuffles"]), 0
    dice = Dice(table.secret, table.id, tuple(starts[0]["seeds"]))
    for row in played:
        rolls += state.is_chance
        if row["seat"] != state.turn or (row["kind"] == "roll") != state.is_chance:
            return False
        if state.is_chance and row["data"]["move"] != f"d{dice.roll(rolls)}":
            return False
        try:
            state = state.play(row["data"]["move"])
        except HomestretchError:
            return False
    # Every table here is for two, so a resignation ends it.
    is_over = state.places is not None or any(row["kind"] == "resign" for row in log)
    return not is_over or table.status == "over"


def _early_expiries(log: Sequence[sa.RowMapping]) -> int:
    """Once a clock has run out, the rest of that turn does not wait for it again."""
    return sum(
        row["data"].get("by") == "clock"
        and not (last["data"].get("by") == "clock" and last["seat"] == row["seat"])
        and row["at"] < last["at"] + CLOCK
        for last, row in pairwise(log)
    )
