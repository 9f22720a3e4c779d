"""The protocol for a game's puzzles."""

from typing import Generic, Protocol

from homestretch.core.bot import S_contra


class Puzzles(Protocol, Generic[S_contra]):
    def fits(self, state: S_contra) -> bool: ...
