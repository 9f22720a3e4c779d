"""Tables as the device stores them: a head that each change rewrites, and a log that only grows.

This is a released format. Its events are the server's, and never change their meaning.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from typing import Any, NamedTuple

from homestretch import games
from homestretch.app.runtime.device import Device, only, under
from homestretch.core.errors import NotFound, Untimely
from homestretch.table import log
from homestretch.table.listing import Listing
from homestretch.table.rulings import Change
from homestretch.table.state import Event, Kind, Seat, Setup, Table

FORMAT = 1

_HEADS = "table/"


class Saved(NamedTuple):
    table: Table
    head: str
    """As stored. A write names it, and so fails if another tab has got ahead."""


async def load(device: Device, table_id: str, known: Saved | None = None) -> Saved:
    """Only what is not `known` is read."""
    since = known.table.index if known else 0
    found = await device.read(only(_HEADS + table_id), under(_log(table_id), _number(since)))
    if (text := found.pop(_HEADS + table_id, None)) is None:
        raise NotFound("no-such-table", "There is no such game on this device.")
    if known and text == known.head:
        return known
    with reading():
        head = _parse(text)
        table = known.table if known else Table(Setup(**head["setup"]), "", ())
        table = replace(table, maker=head["maker"], seats=_seats(head))
        for index, event in enumerate(found.values(), since):
            event_id, kind, *rest = json.loads(event)
            table = log.apply(table, Event(index, event_id, Kind(kind), *rest))
        if table.index != head["index"]:
            raise ValueError("events are missing")
    return Saved(table, text)


async def store(device: Device, change: Change, known: Saved | None, now: float) -> Saved | None:
    """With its rematch, if it makes one. None if another tab has got ahead."""
    values = {}
    for each in filter(None, (change, change.rematch)):
        values[_HEADS + each.table.id] = _head(each.table, now)
        for event in each.events:
            values[_log(each.table.id) + _number(event.index)] = json.dumps(event[1:])
    key = _HEADS + change.table.id
    if await device.write(values, expected={key: known.head if known else None}):
        return Saved(change.table, values[key])
    return None


async def listings(device: Device) -> tuple[list[Listing], list[str]]:
    """The latest made first, and the ids of those that cannot be read."""
    listed, damaged = [], []
    for key, text in (await device.read(under(_HEADS))).items():
        try:
            with reading():
                listed.append(_listing(_parse(text)))
        except Untimely:
            damaged.append(key.removeprefix(_HEADS))
    return sorted(listed, key=lambda each: -each.created_at), damaged


async def updated_at(device: Device, table_id: str) -> float:
    found = await device.read(only(_HEADS + table_id))
    with reading():
        return float(_parse(found[_HEADS + table_id])["updated_at"])


def keys_of(table_id: str) -> list[tuple[str, str]]:
    return [only(_HEADS + table_id), under(_log(table_id))]


def _head(table: Table, now: float) -> str:
    outcome = table.outcome
    return json.dumps(
        {
            "format": FORMAT,
            "setup": asdict(table.setup),
            "maker": table.maker,
            "seats": [asdict(seat) for seat in table.seats],
            "index": table.index,
            "status": table.status,
            "awaiting": None if table.bot_in_turn else table.turn,
            "places": outcome and outcome.places,
            "winners": outcome and outcome.winners,
            "updated_at": now,
        }
    )


def _listing(head: dict[str, Any]) -> Listing:
    setup = Setup(**head["setup"])
    games.find(setup.game).settle(setup.options)
    return Listing(
        **{name: getattr(setup, name) for name in ("id", "game", "options", "clock", "hints")},
        **{name: head[name] for name in ("status", "awaiting", "places", "winners", "updated_at")},
        listed=False,
        seats=_seats(head),
        maker_left_at=None,
        created_at=float(setup.created_at),
        origin=setup.origin,
        earlier_moves=setup.earlier_moves,
    )


def _parse(text: str) -> dict[str, Any]:
    head: dict[str, Any] = json.loads(text)
    if head["format"] > FORMAT:
        raise Untimely("newer", "A newer version saved this game. Update the app to open it.")
    return head


def _seats(head: dict[str, Any]) -> tuple[Seat, ...]:
    return tuple(Seat(**seat) for seat in head["seats"])


def _log(table_id: str) -> str:
    return f"log/{table_id}/"


def _number(index: int) -> str:
    return f"{index:08}"


@contextmanager
def reading() -> Iterator[None]:
    try:
        yield
    except Untimely:
        raise
    except Exception as error:  # Damage can go wrong in any way.
        raise Untimely(
            "damaged",
            "This saved game is damaged, and cannot be opened. Your other games are whole.",
        ) from error
