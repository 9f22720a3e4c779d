"""Storing what is said at a table, within each sender's limits."""

from collections.abc import Callable
from contextlib import suppress

from homestretch.core.errors import Untimely
from homestretch.server.limits import Allowance, Caller, Limits
from homestretch.server.rooms import WRITE_TRIES, Room
from homestretch.server.storage.reading import Message
from homestretch.server.storage.store import WriteConflict
from homestretch.table import chat, permissions
from homestretch.table.state import Status


class Chat:
    def __init__(self, limits: Limits, now: Callable[[], float]) -> None:
        self._of_players = Allowance(limits.player_messages, "too-many-messages")
        self._of_addresses = Allowance(limits.address_messages, "too-many-messages")
        self._now = now

    async def say(self, caller: Caller, room: Room, message_id: str, text: str) -> None:
        self._of_players.take(caller.player)
        self._of_addresses.take(caller.address)
        text = chat.checked(text)
        async with room.lock:
            for _ in range(WRITE_TRIES):
                if any((m.id, m.player) == (message_id, caller.player) for m in room.messages):
                    return None
                table = room.table
                permissions.check_welcome(table, caller.player)
                seat = chat.speaking_seat(table, caller.player)
                name = "" if seat is None else table.seats[seat].name
                held = seat is None and table.status is Status.PLAYING and not table.allows_hints
                said = (room.heard, message_id, caller.player, seat, name, text, self._now(), held)
                with suppress(WriteConflict):
                    return await room.post(Message(*said))
        raise Untimely("stale", "That message crossed with another. Send it again.")
