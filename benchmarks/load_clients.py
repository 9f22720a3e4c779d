"""WebSocket clients light enough to share two cores with the server that they load."""

import asyncio
import json
import math
import secrets
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from random import Random
from secrets import token_urlsafe as new_token
from time import perf_counter
from typing import Any, cast

import httpx
from pydantic_core import from_json
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from benchmarks.load_stock import Booking
from homestretch.client.messages import COOKIE

_PATIENCE = 5
"""Seconds after the last action is sent, at which any that has not arrived counts as lost."""


class Line(asyncio.Protocol):
    def __init__(self, address: str, token: str, hear: Callable[[bytes], None]) -> None:
        self._protocol = ClientProtocol(parse_uri(address), max_size=None)
        self._token = token
        self._hear = hear
        self.greeted: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        request = self._protocol.connect()
        request.headers["Cookie"] = f"{COOKIE}={self._token}"
        self._protocol.send_request(request)
        self._flush()

    def data_received(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                self._hear(bytes(event.data))
                if not self.greeted.done():
                    self.greeted.set_result(None)
        self._flush()

    def send(self, message: dict[str, Any]) -> None:
        self._protocol.send_text(json.dumps(message).encode())
        self._flush()

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            self.transport.write(data)


class Pair:
    """Two clients of the bare relay, who send each other what might be a move."""

    def __init__(self, crowd: "Crowd", booking: Booking) -> None:
        self.crowd = crowd
        self.booking = booking
        self.lines: list[Line] = []
        self.mover = 0
        self.due_at: float | None = None
        self.is_over = False

    async def connect(self) -> None:
        port, loop = self.crowd.port, asyncio.get_running_loop()
        address = f"ws://127.0.0.1:{port}/api/v1/tables/{self.booking.id}/live?since=1000000"
        for seat, token in enumerate(self.booking.tokens):
            self.lines.append(line := Line(address, token, partial(self.hear, seat)))
            await loop.create_connection(partial(lambda made: made, line), "127.0.0.1", port)
            await line.greeted

    def hang_up(self) -> None:
        for line in self.lines:
            line.transport.close()

    def act(self, due_at: float) -> None:
        self.mover, self.due_at = 1 - self.mover, due_at
        self.lines[self.mover].send({"id": secrets.token_hex(16), "kind": "roll", "index": 100})

    def hear(self, seat: int, text: bytes) -> None:
        if self.due_at is not None:
            self.crowd.delays.append(perf_counter() - self.due_at)
            self.due_at = None
            self.crowd.ready.append(self)


class Players(Pair):
    """Two people at one of our tables, who pick at random from the moves that they are offered."""

    def __init__(self, crowd: "Crowd", booking: Booking) -> None:
        super().__init__(crowd, booking)
        self._seen = [0, 0]
        self._awaited = math.inf
        self._next: tuple[int, dict[str, Any]] | None = None

    def act(self, due_at: float) -> None:
        assert self._next
        (self.mover, action), self._next, self.due_at = self._next, None, due_at
        self._awaited = action["index"] + 1
        self.lines[self.mover].send({"id": secrets.token_hex(16), **action})

    def hear(self, seat: int, text: bytes) -> None:
        if text.startswith(b'{"type":"refused"'):
            self.crowd.refusals.append(from_json(text)["code"])
        if not text.startswith(b'{"type":"table"'):
            return
        view = from_json(text)
        if view["outcome"] and not self._seen[seat]:
            self.is_over = True
        index = self._seen[seat] = view["index"]
        if self.due_at is not None and seat != self.mover and index >= self._awaited:
            self.crowd.delays.append(perf_counter() - self.due_at)
            self.due_at = None
        if view["my_turn"]:
            action: dict[str, Any] = {"kind": "roll", "index": index}
            if not view["is_chance"]:
                action |= {"kind": "move", "move": self.crowd.rng.choice(view["moves"])["notation"]}
            self._next = seat, action
        if min(self._seen) >= self._awaited:
            self._awaited = math.inf
            if view["outcome"]:
                self.crowd.replace(self)
            else:
                self.crowd.ready.append(self)


@dataclass(frozen=True)
class Outcome:
    sent: int
    delays: list[float]
    """In order. An action that never arrived, or found every table still busy, is infinite."""

    def milliseconds(self, share: float) -> float:
        return 1000 * self.delays[math.ceil(share * len(self.delays)) - 1]


class Crowd:
    def __init__(self, port: int, kind: type[Pair] = Players, seed: int = 1) -> None:
        self.port = port
        self.rng = Random(seed)
        self.pairs: set[Pair] = set()
        self.ready = deque[Pair]()
        self.delays: list[float] = []
        self.refusals: list[str] = []
        self.finished = 0
        self.http = httpx.AsyncClient(
            base_url=f"http://127.0.0.1:{port}/api/v1", trust_env=False, timeout=120
        )
        self._kind = kind
        self._is_leaving = False
        self._tasks: set[asyncio.Task[None]] = set()

    async def seat(self, bookings: Iterable[Booking]) -> None:
        waiting = iter(bookings)

        async def usher() -> None:
            for booking in waiting:
                await (pair := self._kind(self, booking)).connect()
                self.pairs.add(pair)
                if pair.is_over:
                    self.replace(pair)
                else:
                    self.ready.append(pair)

        await asyncio.gather(*(usher() for _ in range(16)))

    async def play(self, rate: float, seconds: float) -> Outcome:
        """Actions fall due at random, whatever the server does, and are timed from that moment."""
        self.delays, wanted, sent = [], 0, 0
        end = (due_at := perf_counter()) + seconds
        while (due_at := due_at + self.rng.expovariate(rate)) < end:
            if (wait := due_at - perf_counter()) > 0 or not wanted % 20:
                await asyncio.sleep(wait)
            wanted += 1
            if self.ready:
                self.ready.popleft().act(due_at)
                sent += 1
        while len(self.delays) < sent and perf_counter() < end + _PATIENCE:
            await asyncio.sleep(0.01)
        return Outcome(sent, sorted(self.delays) + [math.inf] * (wanted - len(self.delays)))

    async def leave(self) -> None:
        self._is_leaving = True
        await asyncio.gather(*self._tasks)
        for pair in self.pairs:
            pair.hang_up()
        await self.http.aclose()

    async def post(self, token: str, path: str, **body: object) -> Any:
        answer = await self.http.post(path, json=body, headers={"Cookie": f"{COOKIE}={token}"})
        return answer.raise_for_status().json()

    def replace(self, pair: Pair) -> None:
        """When a game ends, two newcomers make a table, so that there are always as many."""
        self.finished += 1
        self.pairs.remove(pair)
        pair.hang_up()
        if self._is_leaving:
            return
        self._tasks.add(task := asyncio.create_task(self.begin(pair.booking.game)))
        task.add_done_callback(self._tasks.discard)

    async def begin(self, game: str) -> None:
        one, other = new_token(), new_token()
        made = await self.post(one, "/tables", game=game, seats=[{}, {"open": True}])
        path = f"/tables/{made['id']}/actions"
        await self.post(one, path, id="first-seed", kind="seed", seed="a" * 32)
        await self.post(other, path, id="other-seed", kind="sit", seat=1, seed="b" * 32)
        await self.seat([Booking(made["id"], game, (one, other))])
