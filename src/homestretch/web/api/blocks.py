"""The API's routes for muting and blocking. Nobody is told of either."""

from typing import Annotated

import sqlalchemy as sa
from fastapi import Path

from homestretch.client.messages import moderation
from homestretch.core.errors import Invalid
from homestretch.server.rooms import Room
from homestretch.server.storage import blocks, figures
from homestretch.server.storage.schema import seats
from homestretch.table.state import ERASED
from homestretch.web.api import new_router
from homestretch.web.http.context import TheCaller, TheHost, TheProfiles, TheRoom, Viewer

router = new_router()

_Key = Annotated[str, Path(max_length=64)]


@router.get("/blocks")
async def my_blocks(host: TheHost, caller: TheCaller) -> list[moderation.Blocked]:
    """Those whom you have muted or blocked, the latest first."""
    found = await host.store.query(blocks.of_player, caller.player)
    unnamed = caller.voice("Spectator")
    return [
        moderation.Blocked(**each._replace(name=each.name or unnamed)._asdict()) for each in found
    ]


@router.post("/tables/{table_id}/blocks", status_code=204)
async def block_at_table(
    sent: moderation.NewBlock,
    room: TheRoom,
    profiles: TheProfiles,
    host: TheHost,
    caller: TheCaller,
) -> None:
    """Mute or block whoever holds a seat or wrote a message, at every table."""
    other, name = _meant(room, sent, caller)
    await profiles.writing(
        caller,
        lambda db, now: blocks.add(db, caller.player, other, name, now, mute_only=sent.mute_only),
    )
    await host.devices.catch_up()


@router.put("/blocks/{opponent}", status_code=204)
async def block(opponent: _Key, profiles: TheProfiles, host: TheHost, caller: TheCaller) -> None:
    """Block an opponent from your history."""

    def add(db: sa.Connection, now: float) -> None:
        other = figures.whose(db, caller.player, opponent)
        theirs = seats.select().filter_by(table_id=opponent.partition("-")[0], owner=other)
        seat = db.execute(theirs.order_by(seats.c.seat)).first()
        blocks.add(
            db, caller.player, other, caller.voice.name(seat.name, seat.colour) if seat else "", now
        )

    await profiles.writing(caller, add)
    await host.devices.catch_up()


@router.delete("/blocks/{opponent}", status_code=204)
async def unblock(opponent: _Key, profiles: TheProfiles, host: TheHost, caller: TheCaller) -> None:
    """Undo a mute or a block, by a `key` from your list of them or from your history."""
    player = caller.player
    await profiles.writing(
        caller, lambda db, _: blocks.remove(db, player, blocks.whose(db, player, opponent))
    )
    await host.devices.catch_up()


def _meant(room: Room, sent: moderation.NewBlock, viewer: Viewer) -> tuple[str, str]:
    """Their id, and their name unless they are a spectator."""
    if (sent.seat is None) == (sent.message is None):
        raise Invalid("bad-block", "Name either a seat or a message.")
    table_seats, name = room.table.seats, viewer.voice.name
    found = [
        (seat.owner, name(seat.name, seat.colour))
        for number, seat in enumerate(table_seats)
        if number == sent.seat and seat.owner
    ] + [
        (said.player, "" if said.seat is None else name(said.name, table_seats[said.seat].colour))
        for said in room.messages
        if said.number == sent.message
    ]
    if not found or found[0][0] == viewer.player or found[0][0].startswith(ERASED):
        raise Invalid("nobody-there", "There is nobody else there to mute or block.")
    return found[0]
