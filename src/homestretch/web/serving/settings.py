"""What an operator can choose. It is all checked before anything starts."""

import ipaddress
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum, auto
from pathlib import Path
from typing import Any

from homestretch.core.errors import OptionError, listing, quoted
from homestretch.server.limits import Limits, Rate

_COUNT = "[1-9][0-9]{0,14}"


class LogLevel(StrEnum):
    WARNING = auto()
    INFO = auto()


class LogFormat(StrEnum):
    TEXT = auto()
    JSON = auto()


@dataclass(frozen=True, slots=True)
class Settings:
    workers: int = 1
    limits: Limits = field(default_factory=Limits)
    proxies: tuple[str, ...] = ()
    """The networks whose forwarded headers are believed."""
    drain: float = 0
    """Seconds to go on serving after a signal to stop, while `/readyz` says no."""
    log_level: LogLevel = LogLevel.WARNING
    log_format: LogFormat = LogFormat.TEXT
    app: Path | None = None
    """An exported offline app to offer."""


def read_limits(given: Iterable[str]) -> Limits:
    """Each is `NAME=COUNT`, or for a rate `NAME=COUNT/SECONDS`."""
    usual = Limits()
    names = [each.name for each in fields(usual)]
    changes: dict[str, Any] = {}
    for text in given:
        name, _, value = text.partition("=")
        if (name := name.replace("-", "_")) not in names:
            raise OptionError(f"there is no limit {quoted(name)}: choose {listing(names)}")
        is_rate = isinstance(getattr(usual, name), Rate)
        if not re.fullmatch(f"{_COUNT}/{_COUNT}" if is_rate else _COUNT, value):
            form = "COUNT/SECONDS, in whole numbers" if is_rate else "a whole number"
            raise OptionError(f"the limit {name} is {form} above 0, not {quoted(value)}")
        changes[name] = Rate(*map(int, value.split("/"))) if is_rate else int(value)
    return replace(usual, **changes)


def read_proxies(given: Iterable[str]) -> tuple[str, ...]:
    networks = []
    for text in given:
        try:
            networks.append(str(ipaddress.ip_network(text, strict=False)))
        except ValueError:
            raise OptionError(
                f"a proxy is an address or a network, as 127.0.0.1 or 10.0.0.0/24,"
                f" not {quoted(text)}"
            ) from None
    return tuple(networks)


def read_app(folder: Path | None) -> Path | None:
    if folder and not (folder / "service-worker.js").is_file():
        raise OptionError(f"{folder} holds no app: write one there with `homestretch export`")
    return folder
