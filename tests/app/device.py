"""The app's Python with no browser: a device in memory, and tabs on it."""

import asyncio
import json
from random import Random

from homestretch.app.runtime import worker
from homestretch.client import messages
from tests.servers import Clock

ME, BOT = {"name": "Ana"}, {"bot": "medium"}


class Device:
    def __init__(self, entries=()):
        self.entries = dict(entries)
        self.clock, self.entropy = Clock(), Random(1).randbytes
        self.failure = None
        """With which every write fails."""
        self.engine_failure = "no-engine"

    def read(self, ranges):
        held = sorted(self.entries.items())
        return [each for first, last in ranges for each in held if first <= each[0] <= last]

    def write(self, values, expected, unwanted):
        if any(self.entries.get(key) != value for key, value in expected.items()):
            return False
        for key, _ in self.read(unwanted):
            del self.entries[key]
        self.entries |= values
        return True


class Tab:
    def __init__(self, device, language="en", has_engines=True):
        self.device, self.news, self.table = device, [], None
        self.app = worker.App(
            self._call, language, "build", has_engines, device.clock, device.entropy
        )

    async def _call(self, name, given):
        device, given = self.device, json.loads(given)
        await asyncio.sleep(0)
        if failure := {"write": device.failure, "think": device.engine_failure}.get(name):
            return json.dumps({"failure": failure})
        answer = {"read": device.read, "write": device.write, "think": worker.think}
        answer |= {"news": self._hear, "announce": lambda _: None}
        return json.dumps({"value": answer[name](*given)})

    def _hear(self, news):
        self.news.append(news)
        if news["type"] in ("table", "update"):
            shown = (
                news if news["type"] == "table" else {**news["changes"], "events": news["events"]}
            )
            self.table = messages.Table.model_validate(shown)
            stored = json.loads(self.device.entries[f"table/{self.table.id}"])
            assert stored["index"] >= self.table.index, "it was shown before it was stored"

    async def ask(self, method, path, body=b""):
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        return json.loads(await self.app.answer(method, path, body))

    async def page(self, path):
        return (await self.ask("GET", path))["body"]

    async def call(self, path, body=None):
        method = "GET" if body is None else "POST"
        return json.loads((await self.ask(method, f"/api/v1/{path}", body or b""))["body"])

    async def make(self, game, *seats, clock=None, hints=None, **options):
        plan = {"game": game, "seats": seats, "options": options, "clock": clock, "hints": hints}
        await self.open((await self.call("tables", plan))["id"])
        await self.act("seed", seed="0" * 32)
        return self.table.id

    async def open(self, table_id):
        self.table = None
        self.app.look_again(True)
        self.app.watch(table_id)
        await self.until(lambda: self.table)

    async def act(self, kind, **fields):
        action = {"kind": kind, "index": self.table.index, **fields}
        return await self.call(f"tables/{self.table.id}/actions", action)

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not condition():
                await asyncio.sleep(0)

    async def await_turn(self):
        await self.until(lambda: self.table.my_turn or self.table.outcome)
        return not self.table.outcome

    async def take_turn(self):
        await self.await_turn()
        if self.table.is_chance:
            return await self.act("roll")
        return await self.act("move", move=self.table.moves[0].notation)

    async def play_out(self):
        while await self.await_turn():
            assert await self.take_turn() == {}
