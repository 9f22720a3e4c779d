"""Hints at a table. None is shown before it is in the log."""

import uuid

from homestretch.analysis.review.judge import best_moves
from homestretch.core.engine import MoveValue
from homestretch.core.state import State
from homestretch.server import umpire
from homestretch.server.actions import Kind, Request
from homestretch.server.hosting.host import Host
from homestretch.server.hosting.rooms import Room
from homestretch.server.limits import Caller


async def take(host: Host, caller: Caller, room: Room) -> tuple[State, list[MoveValue]]:
    table = room.table
    request = Request(Kind.HINT, uuid.uuid4().hex, table.index)
    umpire.decide(umpire.Case(table, caller.player, request, room.connected, host.now()))
    assert table.line is not None
    # Worked out first, so that nobody is marked for a hint that never came.
    values = await host.think(caller, table.game, best_moves, table.line.state)
    if room.table.hint_index <= table.line_index or room.table.line_index != table.line_index:
        await host.act(caller, room, request)
    return table.line.state, values
