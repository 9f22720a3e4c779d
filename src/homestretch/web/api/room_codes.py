"""The API's routes for room codes."""

from homestretch.client import messages
from homestretch.web.api import new_router
from homestretch.web.http.context import TheCaller, TheHost, TheRoom

router = new_router()


@router.post("/tables/{table_id}/code")
async def room_code(room: TheRoom, host: TheHost) -> messages.RoomCode:
    """The table's room code, which is the same for everyone and lapses when its game starts."""
    return messages.RoomCode(table=room.table.id, code=await host.room_codes.of(room.table.id))


# A POST, so that no other site can make a browser guess, and no proxy logs the code.
@router.post("/room-codes")
async def find_table(
    typed: messages.TypedRoomCode, host: TheHost, caller: TheCaller
) -> messages.RoomCode:
    """The waiting table that has this room code. Wrong guesses are limited."""
    table_id, code = await host.room_codes.find(caller, typed.code)
    return messages.RoomCode(table=table_id, code=code)
