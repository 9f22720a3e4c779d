"""How much one client may take. docs/api.md lists these for users."""

import time
import unicodedata
from dataclasses import dataclass

from cachetools import TTLCache

from homestretch.core.text import is_control
from homestretch.server.refusals import Invalid, OverLimit

NAME_LENGTH = 30
MESSAGE_LENGTH = 300
SHORTEST_CLOCK = 5
LONGEST_CLOCK = 14 * 24 * 3600


@dataclass(frozen=True, slots=True)
class Rate:
    """At most `burst` at once, refilled evenly over `seconds`."""

    burst: float
    seconds: float


@dataclass(frozen=True, slots=True)
class Limits:
    """Those for an address are far above a player's, as a whole classroom may share one."""

    request_bytes: int = 16_384
    upload_bytes: int = 524_288
    player_actions: Rate = Rate(1_000, 10)
    address_actions: Rate = Rate(10_000, 10)
    player_messages: Rate = Rate(20, 20)
    address_messages: Rate = Rate(400, 20)
    table_actions: int = 50_000
    """Past this many, a table takes only what brings its game to an end."""
    player_tables: int = 200
    """Unfinished, and of the player's own making."""
    address_tables: Rate = Rate(1_000, 3_600)
    address_upload_bytes: Rate = Rate(20_000_000, 3_600)
    player_connections: int = 30
    address_connections: int = 600
    address_bot_seconds: Rate = Rate(3_600, 3_600)


@dataclass(frozen=True, slots=True)
class Caller:
    player: str
    address: str


class Allowance:
    """A token bucket for each client. A full one is forgotten."""

    def __init__(self, rate: Rate, code: str) -> None:
        self._rate = rate
        self._code = code
        self._spent: TTLCache[str, tuple[float, float]] = TTLCache(100_000, 2 * rate.seconds)

    def has_room(self, client: str) -> bool:
        return self._owed(client) + 1 <= self._rate.burst

    def take(self, client: str) -> None:
        if not self.has_room(client):
            raise OverLimit(self._code, "That is too much at once. Wait a little and try again.")
        self.charge(client, 1)

    def charge(self, client: str, amount: float) -> None:
        self._spent[client] = (self._owed(client) + amount, time.monotonic())

    def expire(self) -> None:
        """Forget the full ones now, rather than at the next request."""
        self._spent.expire()

    def _owed(self, client: str) -> float:
        spent, at = self._spent.get(client, (0.0, 0.0))
        return max(0.0, spent - (time.monotonic() - at) * self._rate.burst / self._rate.seconds)


def clean(text: str, longest: int) -> str:
    """Users' text as one line. Anything else that is not plain text is refused, not dropped."""
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(line) > longest:
        raise Invalid("too-long", "That can have at most {count} characters.", count=longest)
    if any(map(is_control, line)):
        raise Invalid("not-text", "That cannot hold control characters.")
    return line
