"""What the API adds to a table's own view, and what it says to a command."""

from msgspec import Raw
from msgspec.json import encode

from homestretch.client import messages
from homestretch.core.errors import HomestretchError
from homestretch.server.host import Host
from homestretch.server.rooms import Room
from homestretch.table import view
from homestretch.table.listing import Listing
from homestretch.table.rulings import Command
from homestretch.table.state import Kind
from homestretch.table.view import Json
from homestretch.web.http import errors
from homestretch.web.http.context import Viewer
from homestretch.web.views.refusals import status_of


def table(host: Host, room: Room, viewer: Viewer, since: int | None = None, heard: int = 0) -> Json:
    """With the events from index `since`, and the chat from number `heard`."""
    return {
        **view.whole(room.table, viewer.player, viewer.voice, host.now(), room.presence),
        "warming_up": host.is_warming_up(room.table),
        "events": view.events(room.table, viewer.voice, since or 0, positions=since is not None),
        "messages": chat(room, viewer, heard),
    }


def update(host: Host, room: Room, viewer: Viewer, since: int, heard: int, whole: bool) -> Json:
    """Unless it is `whole`, only the fields that a roll or a move changes."""
    shown = view.whole if whole else view.turn
    changes = shown(room.table, viewer.player, viewer.voice, host.now(), room.presence)
    if whole:
        changes["warming_up"] = host.is_warming_up(room.table)
    if (events := room.encoded.get(key := (viewer.voice, since))) is None:
        events = room.encoded[key] = encode(view.events(room.table, viewer.voice, since))
    said = chat(room, viewer, heard) if heard < room.heard else []
    return {"type": "update", "events": Raw(events), "messages": said, "changes": changes}


def chat(room: Room, viewer: Viewer, heard: int) -> list[Json]:
    voice, seats = viewer.voice, room.table.seats
    is_shielded = room.table.is_shielded(viewer.player)
    return [
        {
            "number": said.number,
            "seat": said.seat,
            "name": voice("Spectator")
            if said.seat is None
            else voice.name(said.name, seats[said.seat].colour),
            "text": said.text,
            "mine": said.player == viewer.player,
        }
        for said in room.messages
        if said.number >= heard and said.player not in viewer.access.muted
        if not (said.held and is_shielded) or said.player == viewer.player
    ]


async def answer(host: Host, room: Room, viewer: Viewer, sent: messages.Action) -> tuple[int, Json]:
    """The status, and the `ack` or `refused` without its table."""
    command = Command(player=viewer.player, **{**vars(sent), "kind": Kind(sent.kind)})
    try:
        index, repeated = await host.act(viewer, room, command)
    except HomestretchError as error:
        refused = errors.refused(error, viewer.voice).model_dump()
        return status_of(error), {**refused, "id": sent.id}
    return 200, {"type": "ack", "id": sent.id, "index": index, "repeated": repeated}


async def answer_with_table(
    host: Host, room: Room, viewer: Viewer, sent: messages.Action
) -> tuple[int, Json]:
    """With the events that the sender has not seen."""
    since = room.table.index if sent.index is None else sent.index
    status, said = await answer(host, room, viewer, sent)
    return status, {**said, "table": table(host, room, viewer, since, room.heard)}


def listing(listed: Listing, viewer: Viewer) -> messages.Listing:
    return messages.Listing(**view.listing(listed, viewer.player, viewer.voice))
