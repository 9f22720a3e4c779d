"""A game as the terminal sees it, whether it is played here or at a server's table."""

import os
import shlex
import subprocess
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from homestretch.client import messages


class Notice(NamedTuple):
    """For this player alone: a refusal, say, or news of the connection."""

    text: str
    to_keep: bool = False
    """Whether it must stay on the screen, whole, until the player has done with it."""


class Hints(NamedTuple):
    moves: Sequence[messages.Hint]


News = messages.Table | Notice | Hints


class Session(Protocol):
    """No method waits for a bot or a server. What comes of a call arrives by `poll`."""

    link: str | None
    """A server's table has one, and a chat."""

    @property
    def busy(self) -> bool:
        """Whether an answer is still to come."""

    @property
    def connected(self) -> bool: ...

    def poll(self) -> list[News]:
        """What has happened since the last call. The first call begins with the table."""

    def go_on(self) -> None:
        """Everything so far has been shown, so a bot may take its next step."""

    def act(self, kind: messages.ActionKind, **fields: object) -> None: ...

    def ask_for_hints(self) -> None: ...

    def say(self, text: str) -> None: ...

    def close(self) -> str:
        """Leave, and say where the game is and how to come back to it."""


def command(name: str, argument: object) -> str:
    """One that can be pasted into this system's shell."""
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join(["homestretch", name, str(argument)])
