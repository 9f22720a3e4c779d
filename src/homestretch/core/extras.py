"""What only some users need is installed as an extra."""

from collections.abc import Iterator
from contextlib import contextmanager

from homestretch.core.errors import HomestretchError


class MissingExtra(HomestretchError, ImportError):
    pass


@contextmanager
def needs(extra: str, purpose: str) -> Iterator[None]:
    """Around the imports of an extra, so that a missing one names its install command."""
    try:
        yield
    except ImportError as error:
        raise MissingExtra(
            f"{purpose} needs the {extra} extra ({error}): in Homestretch's folder, run"
            f' pip install ".[{extra}]"'
        ) from error
