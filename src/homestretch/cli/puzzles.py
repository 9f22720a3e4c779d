"""The command that mines puzzles."""

from collections.abc import Callable

COMMANDS: tuple[Callable[..., None], ...] = ()
