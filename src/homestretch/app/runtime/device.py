"""What the browser does for Python: storing, thinking in another worker, and telling the page."""

import base64
import json
import pickle
from collections.abc import Awaitable, Callable, Mapping, Sequence
from copy import copy
from typing import Any, TypeVar

from homestretch.core.errors import Untimely

T = TypeVar("T")

Call = Callable[[str, str], Awaitable[str]]
"""Takes the name of a function in static/table-worker.js and its arguments. All else is JSON."""

_FAILURES = {
    each.code: each
    for each in (
        Untimely(
            "storage-full",
            "This device has no room to store that. Free some space and try again. Your games are safe.",  # noqa: E501
        ),
        Untimely(
            "storage-refused",
            "This browser will not store games. Allow this site to keep data, and reload the page.",
        ),
        Untimely(
            "no-simd",
            "This browser cannot run the engines, which hints, reviews and the strongest bots need.",  # noqa: E501
        ),
        Untimely(
            "no-engine",
            "The engines could not be loaded. Connect to the network once, and try again.",
        ),
    )
}


class Device:
    def __init__(self, call: Call) -> None:
        self._call = call
        self.is_engine_ready = False

    async def read(self, *ranges: tuple[str, str]) -> dict[str, Any]:
        """In one transaction and in order, what is stored from each first key to each last."""
        return dict(await self._ask("read", ranges))

    async def write(
        self,
        values: Mapping[str, str],
        *,
        expected: Mapping[str, str | None] = {},
        delete: Sequence[tuple[str, str]] = (),
    ) -> bool:
        """All of it, or nothing if another tab has changed what is `expected`."""
        return bool(await self._ask("write", values, expected, delete))

    async def think(self, function: Callable[..., T], *arguments: object) -> T:
        """What a function returns in the worker that has the engines."""
        result: T = unpack(await self._ask("think", pack((function, arguments))))
        self.is_engine_ready = True
        return result

    async def tell_page(self, news: Mapping[str, Any]) -> None:
        await self._ask("news", news)

    async def announce(self, *, is_listed_anew: bool) -> None:
        """Other tabs may show the same table, and the home page is kept ready with its lists."""
        await self._ask("announce", is_listed_anew)

    async def _ask(self, name: str, *arguments: object) -> Any:
        answer = json.loads(await self._call(name, json.dumps(arguments)))
        if "failure" in answer:
            raise copy(_FAILURES[answer["failure"]])
        return answer.get("value")


def under(prefix: str, first: str = "") -> tuple[str, str]:
    """The range of the keys with a prefix."""
    return prefix + first, prefix + "\uffff"


def only(key: str) -> tuple[str, str]:
    return key, key


def pack(value: object) -> str:
    return base64.b64encode(pickle.dumps(value)).decode()


def unpack(text: str) -> Any:
    """Only for what this same build has packed."""
    return pickle.loads(base64.b64decode(text))
