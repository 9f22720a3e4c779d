"""Clients light enough to share two cores with the server that they load."""

import asyncio
import math
from collections import deque
from collections.abc import Callable, Coroutine, Iterable
from dataclasses import dataclass
from enum import Enum
from functools import partial
from random import Random
from secrets import token_urlsafe as new_token
from time import perf_counter
from typing import Any, cast

import msgspec
from msgspec import UNSET, UnsetType
from msgspec.json import Decoder, decode, encode
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from benchmarks.load_stock import Booking
from homestretch.client.messages import COOKIE

_PATIENCE = 5
"""Seconds after the last action is sent, at which any that has not arrived counts as lost."""
_KEPT_ALIVE = 3
"""Seconds for which a connection is used again. The server closes it after five."""


class Route(Enum):
    EVENTS = "the /events socket"
    POST = "POST and /live"
    LIVE = "the /live socket"
    RELAY = "a socket"


class Move(msgspec.Struct):
    notation: str


class Heard(msgspec.Struct):
    """As much of any message as a player needs. The rest is skipped, and never built."""

    type: str = ""
    code: str = ""
    changes: "Heard | None" = None
    index: int | UnsetType = UNSET
    my_turn: bool | UnsetType = UNSET
    is_chance: bool | UnsetType = UNSET
    moves: list[Move] | UnsetType = UNSET
    outcome: dict[str, Any] | UnsetType | None = UNSET
    spectators: int | UnsetType = UNSET


_FRAME = Decoder(Heard | list[Heard])
_FIELDS = Heard.__struct_fields__[3:]


class Line(asyncio.Protocol):
    """A WebSocket, and the table as it has been shown there."""

    def __init__(self, address: str, token: str, on_news: Callable[[], None]) -> None:
        self.view: dict[str, Any] = {}
        self.refusals: list[str] = []
        self.greeted: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._protocol = ClientProtocol(parse_uri(address), max_size=None)
        self._token = token
        self._on_news = on_news

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        request = self._protocol.connect()
        request.headers["Cookie"] = f"{COOKIE}={self._token}"
        self._protocol.send_request(request)
        self._flush()

    def connection_lost(self, _: Exception | None) -> None:
        if not self.greeted.done():
            self.greeted.set_exception(ConnectionError(f"turned away: {self.refusals}"))

    def data_received(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                frame = _FRAME.decode(event.data)
                for heard in frame if isinstance(frame, list) else [frame]:
                    self._hear(heard)
        self._flush()

    def send(self, message: dict[str, Any]) -> None:
        self._protocol.send_text(encode(message))
        self._flush()

    def _hear(self, heard: Heard) -> None:
        if heard.type == "refused":
            self.refusals.append(heard.code)
        elif heard.type not in ("ack", "ping"):
            for name in _FIELDS:
                if (value := getattr(heard.changes or heard, name)) is not UNSET:
                    self.view[name] = value
            self._on_news()
            if not self.greeted.done():
                self.greeted.set_result(None)

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            self.transport.write(data)


async def dial(
    port: int, route: Route, table_id: str, token: str, on_news: Callable[[], None] = lambda: None
) -> Line:
    path = f"/api/v1/tables/{table_id}/{'events' if route is Route.EVENTS else 'live'}"
    line = Line(f"ws://127.0.0.1:{port}{path}", token, on_news)
    await asyncio.get_running_loop().create_connection(lambda: line, "127.0.0.1", port)
    await line.greeted
    return line


class Poster:
    """HTTP on connections that are kept alive. With httpx, the clients would be the limit."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter, float]] = []

    async def post(self, token: str, path: str, **fields: object) -> bytes:
        return await self.request(token, "POST", f"/api/v1{path}", fields)

    async def request(self, token: str, method: str, path: str, fields: object = None) -> bytes:
        if self._idle and self._idle[-1][2] < perf_counter() - _KEPT_ALIVE:
            self.hang_up()
        if self._idle:
            reader, writer, _ = self._idle.pop()
        else:
            reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        body = b"" if fields is None else encode(fields)
        writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self._port}\r\n"
            f"Cookie: {COOKIE}={token}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\n\r\n".encode()
            + body
        )
        head = await reader.readuntil(b"\r\n\r\n")
        length = head.partition(b"content-length:")[2].partition(b"\r")[0]
        answer = await reader.readexactly(int(length or 0))
        self._idle.append((reader, writer, perf_counter()))
        assert head.startswith(b"HTTP/1.1 2"), answer[:200]
        return answer

    def hang_up(self) -> None:
        while self._idle:
            self._idle.pop()[1].close()


class Pair:
    """Two clients of the bare relay, who send each other what might be a move."""

    def __init__(self, crowd: "Crowd", booking: Booking) -> None:
        self.crowd = crowd
        self.booking = booking
        self.lines: list[Line] = []
        self.rng = Random(booking.id)
        self.mover = 0
        self.due_at: float | None = None

    def act(self, due_at: float) -> None:
        self.mover, self.due_at = 1 - self.mover, due_at
        self.lines[self.mover].send({"id": self.rng.randbytes(16).hex(), "kind": "roll"})

    def hear(self, seat: int) -> None:
        if self.due_at is not None:
            self.crowd.delays.append(perf_counter() - self.due_at)
            self.due_at = None
            self.crowd.ready.append(self)


class Players(Pair):
    """Two people at one of our tables, who pick at random from the moves that they are offered."""

    _awaited = math.inf

    def act(self, due_at: float) -> None:
        self.mover, self.due_at = int(self.lines[1].view["my_turn"]), due_at
        view, booking = self.lines[self.mover].view, self.booking
        action = {"id": self.rng.randbytes(16).hex(), "kind": "roll", "index": view["index"]}
        if not view["is_chance"]:
            action |= {"kind": "move", "move": self.rng.choice(view["moves"]).notation}
        self._awaited = view["index"] + 1
        if self.crowd.route is Route.POST:
            token, path = booking.tokens[self.mover], f"/tables/{booking.id}/actions"
            self.crowd.start(self.crowd.http.post(token, path, **action))
        else:
            self.lines[self.mover].send(action)

    def hear(self, seat: int) -> None:
        if self._awaited == math.inf or (view := self.lines[seat].view)["index"] < self._awaited:
            return
        if self.due_at is not None and seat != self.mover:
            self.crowd.delays.append(perf_counter() - self.due_at)
            self.due_at = None
        if self.lines[1 - seat].view["index"] >= self._awaited:
            self._awaited = math.inf
            if view["outcome"]:
                self.crowd.start(self.crowd.replace(self))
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
    def __init__(self, port: int, route: Route) -> None:
        self.route = route
        self.ready = deque[Pair]()
        self.delays: list[float] = []
        self.http = Poster(port)
        self._port = port
        self._rng = Random(1)
        self._pairs: set[Pair] = set()
        self._tasks: set[asyncio.Task[object]] = set()

    async def seat(self, bookings: Iterable[Booking]) -> None:
        pairs = [(Pair if self.route is Route.RELAY else Players)(self, each) for each in bookings]
        waiting = iter(pairs)

        async def usher() -> None:
            for pair in waiting:
                for seat, token in enumerate(pair.booking.tokens):
                    hear = partial(pair.hear, seat)
                    line = await dial(self._port, self.route, pair.booking.id, token, hear)
                    pair.lines.append(line)

        await asyncio.gather(*(usher() for _ in range(min(16, len(pairs)))))
        self._pairs.update(pairs)
        self.ready += pairs

    async def play(self, rate: float, seconds: float, *, evenly: bool = False) -> Outcome:
        """Actions fall due at random, whatever the server does, and are timed from that moment."""
        self.delays, wanted, sent = [], 0, 0
        end = (due_at := perf_counter()) + seconds
        while (due_at := due_at + (1 / rate if evenly else self._rng.expovariate(rate))) < end:
            if (wait := due_at - perf_counter()) > 0 or not wanted % 20:
                await asyncio.sleep(wait)
            wanted += 1
            if self.ready:
                # The loop's timers count whole milliseconds, and may come early.
                self.ready.popleft().act(min(due_at, perf_counter()))
                sent += 1
        while len(self.delays) < sent and perf_counter() < end + _PATIENCE:
            await asyncio.sleep(0.01)
        outcome = Outcome(sent, sorted(self.delays) + [math.inf] * (wanted - len(self.delays)))
        await self._catch_up()
        return outcome

    def leave(self) -> None:
        self.http.hang_up()
        for pair in self._pairs:
            for line in pair.lines:
                line.transport.close()

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._forget)

    async def replace(self, pair: Pair) -> None:
        self._pairs.remove(pair)
        for line in pair.lines:
            line.transport.close()
        await self.follow_up(pair)

    async def follow_up(self, pair: Pair) -> None:
        """When a game ends, two newcomers make a table, so that there are always as many."""
        await self.new_table(pair.booking.game)

    async def newcomer(self) -> str:
        return new_token()

    async def new_table(self, game: str, **terms: object) -> None:
        one, other, post = await self.newcomer(), await self.newcomer(), self.http.post
        made = await post(one, "/tables", game=game, seats=[{}, {"open": True}], **terms)
        table_id = decode(made)["id"]
        path = f"/tables/{table_id}/actions"
        await post(one, path, id="first-seed", kind="seed", seed="a" * 32)
        await post(other, path, id="other-seed", kind="sit", seat=1, seed="b" * 32)
        await self.seat([Booking(table_id, game, (one, other))])

    def _forget(self, task: asyncio.Task[object]) -> None:
        # One that failed is kept, for `_catch_up` to raise.
        if task.cancelled() or not task.exception():
            self._tasks.discard(task)

    async def _catch_up(self) -> None:
        """Wait for all that is under way, so that one trial's backlog never falls on the next."""
        async with asyncio.timeout(120):
            while self._tasks or len(self.ready) < len(self._pairs):
                lines = (line for pair in self._pairs for line in pair.lines)
                refusals = {code for line in lines for code in line.refusals}
                assert not refusals, f"the server refused legal actions: {refusals}"
                await asyncio.gather(asyncio.sleep(0.01), *self._tasks)
