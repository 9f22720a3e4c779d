"""Reaching a server: retries, proxies and certificates, and its refusals as errors."""

import secrets
import ssl
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self
from urllib.parse import urlsplit

import httpx
from pydantic import ValidationError
from websockets.sync.client import ClientConnection, connect

from homestretch.client import messages
from homestretch.core.errors import HomestretchError, Refusal

PAUSE_SECONDS = 0.5
ANSWER_SECONDS = 15
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class ServerError(HomestretchError):
    """The server cannot be reached, or is not a Homestretch."""


class Session:
    """Requests and sockets to one server, under one token."""

    def __init__(self, url: str, *, token: str | None = None, patience: float = 30) -> None:
        parts = urlsplit(url if "://" in url else f"http://{url}")
        self.url = f"{parts.scheme}://{parts.netloc}"
        self.token = token or secrets.token_urlsafe(32)
        self._patience = patience
        self._headers = {"Cookie": f"{messages.COOKIE}={self.token}"}
        # A proxy set in the environment cannot reach this computer's own ports.
        self._use_proxy = parts.hostname not in _LOOPBACK
        # One set of certificates, as the two libraries would each pick their own.
        # They are slow to load, so plain HTTP gets an empty set.
        is_plain = parts.scheme == "http"
        self._trust = (
            ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if is_plain else httpx.create_ssl_context()
        )
        with _explaining_proxies():
            self._http = httpx.Client(
                headers=self._headers, verify=self._trust, trust_env=self._use_proxy
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._http.close()

    def _renew_token(self) -> None:
        self.token = secrets.token_urlsafe(32)
        self._headers["Cookie"] = f"{messages.COOKIE}={self.token}"
        self._http.headers.update(self._headers)

    def _request(
        self,
        method: str,
        path: str,
        body: object = None,
        *,
        retry: bool = True,
        timeout: float = ANSWER_SECONDS,
    ) -> str:
        give_up = time.monotonic() + (self._patience if retry else 0)
        while True:
            try:
                address = f"{self.url}/api/v1/{path}"
                response = self._http.request(method, address, json=body, timeout=timeout)
            except (httpx.TransportError, httpx.InvalidURL) as error:
                if time.monotonic() >= give_up:
                    raise ServerError(f"cannot reach {self.url}: {error}") from error
            else:
                if response.is_success:
                    return response.text
                if response.status_code < 500 or time.monotonic() >= give_up:
                    raise self._refusal(response)
            time.sleep(PAUSE_SECONDS)

    def _refusal(self, response: httpx.Response) -> HomestretchError:
        try:
            return ServerRefusal(messages.Refused.model_validate_json(response.text))
        except ValidationError:
            return ServerError(
                f"{self.url} answered {response.status_code}, and not as our API does"
            )

    def _connect(self, table_id: str) -> ClientConnection:
        address = f"ws{self.url.removeprefix('http')}/api/v1/tables/{table_id}/events"
        with _explaining_proxies():
            return connect(
                address,
                ssl=self._trust if address.startswith("wss") else None,
                additional_headers=self._headers,
                proxy=True if self._use_proxy else None,
                max_size=None,
            )


@contextmanager
def _explaining_proxies() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise ServerError(
            "the environment names a SOCKS proxy, which needs `pip install socksio python-socks`:"
            " install those, or name the server in NO_PROXY"
        ) from error


class ServerRefusal(Refusal):
    def __init__(self, refused: messages.Refused) -> None:
        super().__init__(refused.code, refused.reason)
        self.table = refused.table
