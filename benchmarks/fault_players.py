"""Players who carry on through anything, as the pages do, and note all that they are told."""

import asyncio
import json
import secrets
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import cycle
from random import Random
from secrets import token_urlsafe as new_token
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from benchmarks.load_clients import Route
from homestretch.client.messages import COOKIE
from homestretch.table.log import RECENT

_RETRY_SECONDS = 0.2
_LONGEST_SILENCE = 20
_SHORT_GAME = 8
_ENTRANTS, _ROUNDS = 5, 3
_ROUTES = (Route.EVENTS, Route.POST, Route.EVENTS, Route.LIVE, Route.EVENTS)

CLOCK = 5
SHAPES = ("two people", "a person and a bot", "a person and a sleeper", "two who soon resign")
"""The sleeper never moves, so the clock moves for them. Short games end amid every fault.

Games between two who are awake are rated.
"""
GAPS = "updates that skipped or repeated an event"
EARLY_ANSWERS = "acknowledgements that came before their news"


@dataclass
class Notes:
    acknowledged: dict[tuple[str, str], tuple[int, str | None]] = field(default_factory=dict)
    """The index and the move, by table and id."""
    announced: set[tuple[str, int, str | None]] = field(default_factory=set)
    """The table, the index and the move."""
    said: set[tuple[str, str]] = field(default_factory=set)
    indexes: dict[str, int] = field(default_factory=dict)
    """How far each unfinished table or tournament is known to have got."""
    paired: set[tuple[str, int, str]] = field(default_factory=set)
    """The tournament, the round and the table."""
    counts: Counter[str] = field(default_factory=Counter)


@dataclass
class Page:
    """What one player keeps from one connection to the next."""

    table: str
    token: str
    route: Route
    resigns: bool
    view: dict[str, Any] = field(default_factory=dict)
    unanswered: dict[str, Any] = field(default_factory=dict)


class Club:
    def __init__(self, port: int, pause: float) -> None:
        self.notes = Notes()
        self.sockets: set[ClientConnection] = set()
        self._rng = Random(1)
        self._pause = pause
        self._routes = cycle(_ROUTES)
        self._api = f"127.0.0.1:{port}/api/v1"
        # A new connection for each request, so that any worker may get it.
        limits = httpx.Limits(max_keepalive_connections=0)
        self.http = httpx.AsyncClient(trust_env=False, timeout=60, limits=limits)

    async def keep_a_table_going(self, game: str, shape: str) -> None:
        one, other = await self._member(), await self._member()
        has_bot, has_sleeper = shape == SHAPES[1], shape == SHAPES[2]
        awake = [one] if has_bot or has_sleeper else [one, other]
        seats = [{}, {"bot": "easy"} if has_bot else {"open": True}]
        plan = {"game": game, "seats": seats, "clock": CLOCK if has_sleeper else None}
        while True:
            table = (await self._request(one, "/tables", {**plan, "rated": other in awake}))["id"]
            self.notes.indexes[table] = 0
            await self._ask(one, table, {"kind": "seed", "seed": "a" * 32})
            if not has_bot:
                await self._ask(other, table, {"kind": "sit", "seat": 1, "seed": "b" * 32})
            await self._play_out(table, awake, resigns=shape == SHAPES[3])

    async def keep_a_tournament_going(self, game: str) -> None:
        """Rated, with a bye in each round, and with games so short that it is always changing."""
        organiser, *entrants = await asyncio.gather(*(self._member() for _ in range(1 + _ENTRANTS)))
        plan = {"game": game, "rounds": _ROUNDS, "rated": True, "wait": 3600}
        while True:
            event = (await self._request(organiser, "/tournaments", plan))["id"]
            self.notes.indexes[event], path = 0, f"/tournaments/{event}"
            for token in entrants:
                await self._request(token, f"{path}/actions", {"kind": "enter"})
            for number in range(1, _ROUNDS + 1):
                await self._play_round(event, number, organiser, entrants)
            while not (await self._request(organiser, path, None, "GET"))["is_over"]:
                await asyncio.sleep(_RETRY_SECONDS)
            del self.notes.indexes[event]

    async def _play_round(self, event: str, number: int, organiser: str, tokens: list[str]) -> None:
        async def start() -> list[dict[str, Any]]:
            action = {"kind": "start", "round": number}
            while "reason" in (answer := await self._request(organiser, path, action)):
                await asyncio.sleep(_RETRY_SECONDS)
            games = [each for each in answer["pairings"] if len(each["seats"]) > 1]
            self.notes.paired |= {(event, each["round"], each["table"]) for each in games}
            return games

        async def play(table: str, players: list[str]) -> None:
            self.notes.indexes[table] = 0
            for token in players:
                await self._ask(token, table, {"kind": "seed", "seed": "a" * 32})
            await self._play_out(table, players, resigns=True)

        path = f"/tournaments/{event}/actions"
        # A double tap, which may reach two workers.
        pairings = (await asyncio.gather(start(), start()))[0]
        self.notes.indexes[event] = number
        await asyncio.gather(
            *(
                play(it["table"], [tokens[at["number"] - 1] for at in it["seats"]])
                for it in pairings
            )
        )

    async def _member(self) -> str:
        """The token of a second device, which has signed in to a profile."""
        first, second = new_token(), new_token()
        await self._request(first, "/me", {"name": "Member"}, "PATCH")
        code = await self._request(first, "/me/recovery-code", None)
        assert not await self._request(second, "/sign-in", code)
        return second

    async def _play_out(self, table: str, tokens: list[str], *, resigns: bool) -> None:
        pages = [Page(table, token, next(self._routes), resigns) for token in tokens]
        await asyncio.gather(*map(self._play, pages))
        del self.notes.indexes[table]
        # As the pages do, so that workers race to count the game.
        path = f"/tables/{table}/ratings"
        await asyncio.gather(*(self._request(token, path, None, "GET") for token in tokens))

    async def _request(self, token: str, path: str, body: object, method: str = "POST") -> Any:
        while True:
            with suppress(httpx.TransportError):
                cookie = {"Cookie": f"{COOKIE}={token}"}
                answer = await self.http.request(
                    method, f"http://{self._api}{path}", json=body, headers=cookie
                )
                if answer.status_code == httpx.codes.CONFLICT:
                    return answer.json()
                if answer.status_code != httpx.codes.SERVICE_UNAVAILABLE:
                    return answer.raise_for_status().content and answer.json()
                self.notes.counts["refused as unavailable"] += 1
            await asyncio.sleep(_RETRY_SECONDS)

    async def _ask(self, token: str, table: str, action: dict[str, Any]) -> None:
        action = {"id": secrets.token_hex(16), **action}
        self._note(table, action, await self._request(token, f"/tables/{table}/actions", action))

    async def _play(self, page: Page) -> None:
        kind = "events" if page.route is Route.EVENTS else "live"
        path = f"ws://{self._api}/tables/{page.table}/{kind}"
        headers = {"Cookie": f"{COOKIE}={page.token}"}
        while True:
            address = f"{path}?since={page.view['index']}" if page.view else path
            with suppress(OSError, WebSocketException):
                async with connect(address, additional_headers=headers, proxy=None) as socket:
                    self.sockets.add(socket)
                    try:
                        return await self._play_on(socket, page)
                    finally:
                        self.sockets.discard(socket)
            self.notes.counts["connections tried again"] += 1
            await asyncio.sleep(_RETRY_SECONDS)

    async def _play_on(self, socket: ClientConnection, page: Page) -> None:
        while "table" not in await self._hear(socket, page):
            pass
        while page.unanswered or not page.view["outcome"]:
            if not page.unanswered and not page.view["my_turn"]:
                await self._hear(socket, page)
                continue
            if not page.unanswered:
                await self._dawdle(page.token, page.table)
                page.unanswered = {"id": secrets.token_hex(16), **self._choose(page)}
            # An action whose answer was lost is sent again as it was, to whichever worker this is.
            answer = await self._send(socket, page)
            if answer.get("code") == "unavailable":
                self.notes.counts["refused as unavailable"] += 1
                await asyncio.sleep(_RETRY_SECONDS)
                continue
            self._note(page.table, page.unanswered, answer)
            if answer["type"] == "ack":
                self.notes.counts[f"actions acknowledged over {page.route.value}"] += 1
                self.notes.counts[EARLY_ANSWERS] += page.view["index"] <= answer["index"]
            page.unanswered = {}

    def _choose(self, page: Page) -> dict[str, Any]:
        view = page.view
        if page.resigns and view["index"] > _SHORT_GAME:
            return {"kind": "resign", "seat": view["turn"]}
        if view["is_chance"]:
            return {"kind": "roll", "index": view["index"]}
        move = self._rng.choice(view["moves"])["notation"]
        return {"kind": "move", "index": view["index"], "move": move}

    async def _send(self, socket: ClientConnection, page: Page) -> Any:
        if page.route is Route.POST:
            answer = await self._request(
                page.token, f"/tables/{page.table}/actions", page.unanswered
            )
            self._take_in(page, answer)
            return answer
        await socket.send(json.dumps(page.unanswered))
        while True:
            heard = await self._hear(socket, page)
            if answer := heard.get("ack") or heard.get("refused"):
                return answer

    async def _dawdle(self, token: str, table: str) -> None:
        await asyncio.sleep(self._rng.uniform(0, 2 * self._pause))
        if self._rng.random() < 0.02:
            message = {"id": secrets.token_hex(16), "text": "Good move"}
            await self._request(token, f"/tables/{table}/messages", message)
            self.notes.said.add((table, message["id"]))

    async def _hear(self, socket: ClientConnection, page: Page) -> dict[str, Any]:
        """The messages of one frame, by their types."""
        frame = json.loads(await asyncio.wait_for(socket.recv(), _LONGEST_SILENCE))
        said = frame if page.route is Route.EVENTS else [frame]
        for message in said:
            self._take_in(page, message)
        return {message["type"]: message for message in said}

    def _take_in(self, page: Page, message: dict[str, Any]) -> None:
        if message["type"] == "update":
            view = {**page.view, **message["changes"], "events": message["events"]}
            due = range(page.view["index"], view["index"])[-RECENT:]
            self.notes.counts[GAPS] += [event["index"] for event in view["events"]] != list(due)
        elif not (view := message if message["type"] == "table" else message.get("table", {})):
            return
        table, indexes = page.table, self.notes.indexes
        self.notes.announced |= {(table, e["index"], e["move"]) for e in view["events"]}
        indexes[table] = max(indexes[table], view["index"])
        # The answer to a POST may overtake the socket.
        if view["index"] >= page.view.get("index", 0):
            page.view = view

    def _note(self, table: str, action: dict[str, Any], answer: dict[str, Any]) -> None:
        if answer["type"] == "ack":
            self.notes.acknowledged[table, action["id"]] = answer["index"], action.get("move")
            self.notes.counts["retries of an action that had been stored"] += answer["repeated"]
        else:
            # Only the clock may have taken the turn meanwhile.
            assert answer["code"] in ("stale", "game-over"), answer["reason"]
            self.notes.counts["overtaken by the clock"] += 1
