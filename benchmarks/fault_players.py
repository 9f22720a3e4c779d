"""Players who carry on through anything, as the pages do, and note all that they are told."""

import asyncio
import json
import secrets
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from secrets import token_urlsafe as new_token
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from homestretch.client.messages import COOKIE

_RETRY_SECONDS = 0.2
_LONGEST_SILENCE = 20

CLOCK = 5
SHAPES = ("two people", "a person and a bot", "a person and a sleeper")
"""The sleeper never moves, so the clock moves for them."""


@dataclass
class Notes:
    acknowledged: dict[tuple[str, str], tuple[int, str | None]] = field(default_factory=dict)
    """The index and the move, by table and id."""
    announced: set[tuple[str, int, str | None]] = field(default_factory=set)
    """The table, the index and the move."""
    said: set[tuple[str, str]] = field(default_factory=set)
    indexes: dict[str, int] = field(default_factory=dict)
    """How far each unfinished table is known to have got."""
    counts: Counter[str] = field(default_factory=Counter)


class Club:
    def __init__(self, port: int, pause: float) -> None:
        self.notes = Notes()
        self.sockets: set[ClientConnection] = set()
        self._rng = Random(1)
        self._pause = pause
        self._api = f"127.0.0.1:{port}/api/v1/tables"
        # A new connection for each request, so that any worker may get it.
        limits = httpx.Limits(max_keepalive_connections=0)
        self.http = httpx.AsyncClient(trust_env=False, timeout=60, limits=limits)

    async def keep_a_table_going(self, game: str, shape: str) -> None:
        while True:
            one, other = new_token(), new_token()
            has_bot, has_sleeper = shape == SHAPES[1], shape == SHAPES[2]
            seats = [{}, {"bot": "easy"} if has_bot else {"open": True}]
            plan = {"game": game, "seats": seats, "clock": CLOCK if has_sleeper else None}
            table = (await self._post(one, "", plan))["id"]
            self.notes.indexes[table] = 0
            await self._ask(one, table, {"kind": "seed", "seed": "a" * 32})
            if not has_bot:
                await self._ask(other, table, {"kind": "sit", "seat": 1, "seed": "b" * 32})
            awake = [one] if has_bot or has_sleeper else [one, other]
            await asyncio.gather(*(self._play(token, table) for token in awake))
            del self.notes.indexes[table]

    async def _post(self, token: str, path: str, body: dict[str, Any]) -> Any:
        while True:
            with suppress(httpx.TransportError):
                cookie = {"Cookie": f"{COOKIE}={token}"}
                answer = await self.http.post(
                    f"http://{self._api}{path}", json=body, headers=cookie
                )
                if answer.status_code != 503:
                    return answer.raise_for_status().content and answer.json()
                self.notes.counts["refused as unavailable"] += 1
            await asyncio.sleep(_RETRY_SECONDS)

    async def _ask(self, token: str, table: str, action: dict[str, Any]) -> None:
        action = {"id": secrets.token_hex(16), **action}
        self._note(table, action, await self._post(token, f"/{table}/actions", action))

    async def _play(self, token: str, table: str) -> None:
        unanswered: dict[str, Any] = {}
        address = f"ws://{self._api}/{table}/live"
        headers = {"Cookie": f"{COOKIE}={token}"}
        while True:
            with suppress(OSError, WebSocketException):
                async with connect(address, additional_headers=headers, proxy=None) as socket:
                    self.sockets.add(socket)
                    try:
                        return await self._play_on(socket, token, table, unanswered)
                    finally:
                        self.sockets.discard(socket)
            self.notes.counts["connections tried again"] += 1
            await asyncio.sleep(_RETRY_SECONDS)

    async def _play_on(
        self, socket: ClientConnection, token: str, table: str, unanswered: dict[str, Any]
    ) -> None:
        view = await self._hear(socket, table, "table")
        while unanswered or not view["outcome"]:
            if not unanswered and not view["my_turn"]:
                view = await self._hear(socket, table, "table", after=view["index"])
                continue
            if not unanswered:
                await self._dawdle(token, table)
                unanswered |= {"id": secrets.token_hex(16), "kind": "roll", "index": view["index"]}
                if not view["is_chance"]:
                    unanswered |= {
                        "kind": "move",
                        "move": self._rng.choice(view["moves"])["notation"],
                    }
            # An action whose answer was lost is sent again as it was, to whichever worker this is.
            await socket.send(json.dumps(unanswered))
            answer = await self._hear(socket, table, "ack", "refused")
            if answer.get("code") == "unavailable":
                self.notes.counts["refused as unavailable"] += 1
                await asyncio.sleep(_RETRY_SECONDS)
                continue
            self._note(table, unanswered, answer)
            unanswered.clear()
            view = answer["table"]

    async def _dawdle(self, token: str, table: str) -> None:
        await asyncio.sleep(self._rng.uniform(0, 2 * self._pause))
        if self._rng.random() < 0.02:
            message = {"id": secrets.token_hex(16), "text": "Good move"}
            await self._post(token, f"/{table}/messages", message)
            self.notes.said.add((table, message["id"]))

    async def _hear(
        self, socket: ClientConnection, table: str, *kinds: str, after: int = -1
    ) -> Any:
        while True:
            news = json.loads(await asyncio.wait_for(socket.recv(), _LONGEST_SILENCE))
            view = news if news["type"] == "table" else news.get("table")
            if view:
                self.notes.announced |= {(table, e["index"], e["move"]) for e in view["events"]}
                self.notes.indexes[table] = max(self.notes.indexes[table], view["index"])
            if news["type"] in kinds and (not view or view["index"] > after):
                return news

    def _note(self, table: str, action: dict[str, Any], answer: dict[str, Any]) -> None:
        if answer["type"] == "ack":
            self.notes.acknowledged[table, action["id"]] = answer["index"], action.get("move")
            self.notes.counts["retries of an action that had been stored"] += answer["repeated"]
        else:
            # Only the clock may have taken the turn meanwhile.
            assert answer["code"] in ("stale", "game-over"), answer["reason"]
            self.notes.counts["overtaken by the clock"] += 1
