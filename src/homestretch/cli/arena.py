"""The command that holds matches between bots."""

from collections.abc import Callable

COMMANDS: tuple[Callable[..., None], ...] = ()
