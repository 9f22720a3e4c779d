"""The commands that look after a database."""

from collections.abc import Callable

COMMANDS: tuple[Callable[..., None], ...] = ()
