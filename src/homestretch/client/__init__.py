"""A Python client for a Homestretch server. docs/api.md shows it in use."""

from importlib import import_module
from typing import TYPE_CHECKING

from homestretch.core.errors import Refusal

if TYPE_CHECKING:
    from homestretch.client.remote import Client
    from homestretch.client.session import ServerError
    from homestretch.client.table import RemoteTable
    from homestretch.client.tournament import RemoteTournament

__all__ = ["Client", "Refusal", "RemoteTable", "RemoteTournament", "ServerError"]


def __getattr__(name: str) -> object:
    # On first use, as a server needs only `messages`, and not an HTTP client in its memory.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.remote"), name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
