"""The protocol for a game as numbers."""

from typing import Generic, Protocol

from homestretch.core.bot import S_contra


class Encoding(Protocol, Generic[S_contra]):
    def fits(self, state: S_contra) -> bool: ...
