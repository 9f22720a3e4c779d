"""The command that plays in the terminal."""

from collections.abc import Callable

COMMANDS: tuple[Callable[..., None], ...] = ()
