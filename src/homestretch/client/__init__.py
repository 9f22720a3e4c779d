"""A Python client for a Homestretch server. docs/api.md shows it in use."""

from homestretch.client.remote import Client, RemoteTable, ServerError
from homestretch.core.errors import Refusal

__all__ = ["Client", "Refusal", "RemoteTable", "ServerError"]
