"""What the workers' scripts call. Only text and bytes pass between the two languages."""

import gc
import json
import secrets
import time
from collections.abc import Callable
from typing import Any

from homestretch import games
from homestretch.app.runtime.device import Call, Device, pack, unpack
from homestretch.app.runtime.host import Host
from homestretch.app.runtime.library import Library
from homestretch.app.runtime.pages import Pages
from homestretch.app.runtime.routes import Routes
from homestretch.table.making import Entropy
from homestretch.web import languages
from homestretch.web.views.templates import environment_for

_TEMPLATES = (
    "new",
    "table",
    "records",
    "progress",
    "replay",
    "learn",
    "puzzles",
    "puzzle",
    "puzzle_parts",
)


def prepare(language: str) -> None:
    """Do the slow part of starting, which a snapshot of the memory then saves later starts."""
    voice = languages.voice(language)
    Pages(voice, has_engines=True).home()
    for page in _TEMPLATES:
        environment_for(voice, served=False).get_template(f"{page}.html")
    for game in games.GAMES.values():
        games.bot("medium").choose(game.new(game.shuffled))
    gc.freeze()


class App:
    """One for each page."""

    def __init__(
        self,
        call: Call,
        language: str,
        build: str,
        has_engines: bool,
        now: Callable[[], float] = time.time,
        entropy: Entropy = secrets.token_bytes,
    ) -> None:
        voice = languages.voice(language)
        host = Host(Device(call), voice, now, entropy)
        self._routes = Routes(host, Library(host, build), Pages(voice, has_engines=has_engines))
        self.watch, self.look_again = host.watch, host.look_again

    async def answer(self, method: str, address: str, body: Any = b"") -> str:
        """`body` is bytes, or the browser's own array of them."""
        answer = await self._routes.answer(method, address, bytes(body))
        return json.dumps(answer._asdict())


def think(job: str) -> str:
    """In the worker that has the engines."""
    function, arguments = unpack(job)
    return pack(function(*arguments))
