"""Counting open connections: against each client's limit, and for who is at a table."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from homestretch.core.errors import OverLimit
from homestretch.server.limits import Caller, Limits
from homestretch.server.peers import Peers
from homestretch.server.rooms import Room


class Connections:
    def __init__(self, limits: Limits, peers: Peers, now: Callable[[], float]) -> None:
        self._limits = limits
        self._peers = peers
        self._now = now
        self._open = Counter[str]()

    @contextmanager
    def opened(
        self, caller: Caller, room: Room, wake: Callable[[], None]
    ) -> Iterator[Callable[[bool], None]]:
        was_looking = True

        def look(is_looking: bool) -> None:
            nonlocal was_looking
            self._count(caller, room, 0, is_looking - was_looking)
            was_looking = is_looking

        most = {
            caller.player: self._limits.player_connections,
            caller.address: self._limits.address_connections,
        }
        if any(self._open[client] >= limit for client, limit in most.items()):
            raise OverLimit(
                "too-many-connections", "Too many tables are open at once. Close some tabs."
            )
        self._count(caller, room, 1, 1)
        room.watchers.add(wake)
        try:
            yield look
        finally:
            room.watchers.discard(wake)
            room.used_at = time.monotonic()
            self._count(caller, room, -1, -was_looking)

    def _count(self, caller: Caller, room: Room, step: int, looking_step: int) -> None:
        player, before = caller.player, room.visit(caller.player)
        for counter, client, more in (
            (self._open, player, step),
            (self._open, caller.address, step),
            (room.players, player, step),
            (room.looking, player, looking_step),
        ):
            counter[client] += more
            if not counter[client]:
                del counter[client]
        if (visit := room.visit(player)).is_here != before.is_here:
            visit = visit._replace(left_at=room.note_presence(player, self._now()))
        if visit != before:
            self._peers.publish(visit)
