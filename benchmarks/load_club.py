"""A crowd at a club: everyone has a profile, every game is rated, and a tournament is in play."""

import asyncio
import re
from collections.abc import Iterable
from itertools import cycle
from secrets import token_urlsafe as new_token
from time import perf_counter, time

from msgspec.json import decode

from benchmarks.load_clients import Crowd, Outcome, Pair, Route
from benchmarks.load_stock import Booking
from homestretch.club.tournament import MOST_ROUNDS
from homestretch.server.storage import profiles, schema
from homestretch.server.storage.database import open_database
from homestretch.server.storage.devices import Device
from homestretch.table.tokens import hashed

ENTRANTS = 32

_SHORT_GAMES = {"preset": "quick", "tokens": 1}
"""So that rounds end, and are paired, while the server is measured."""
_ASKS_EVERY = 2
"""Seconds, as a tournament's page does."""


def enrol(url: str, bookings: Iterable[Booking]) -> None:
    """Gives the stocked players profiles, and makes their games rated."""
    engine = open_database(url)
    with engine.begin() as db:
        for player in (hashed(token) for each in bookings for token in each.tokens):
            profiles.enrol(db, Device(player, player, ""), time())
        db.execute(schema.tables.update().values(rated=True))
    engine.dispose()


class ClubCrowd(Crowd):
    """The tournament's tables are on top of the others, and each entrant keeps its page open."""

    def __init__(self, port: int, route: Route) -> None:
        super().__init__(port, route)
        self.round = 0
        self._organiser = new_token()
        self._entrants: list[str] = []
        self._stamps: dict[str, str] = {}
        self._in_play: set[str] = set()

    async def begin_tournament(self) -> None:
        plan = {"game": "ludo", "options": _SHORT_GAMES, "rounds": MOST_ROUNDS, "rated": True}
        made = decode(await self.http.post(self._organiser, "/tournaments", **plan))
        self._tournament = f"/tournaments/{made['id']}"
        for _ in range(ENTRANTS):
            self._entrants.append(token := await self.newcomer())
            await self.http.post(token, f"{self._tournament}/actions", kind="enter")
        self._readers = cycle(self._entrants)
        await self._next_round()

    async def newcomer(self) -> str:
        await self.http.request(token := new_token(), "PATCH", "/api/v1/me", {"name": "Member"})
        return token

    async def play(self, rate: float, seconds: float, *, evenly: bool = False) -> Outcome:
        self.start(self._follow_tournament(perf_counter() + seconds))
        return await super().play(rate, seconds, evenly=evenly)

    async def follow_up(self, pair: Pair) -> None:
        table = pair.booking.id
        for token in pair.booking.tokens:
            await self.http.request(token, "GET", f"/api/v1/tables/{table}/ratings")
        if table not in self._in_play:
            return await self.new_table(pair.booking.game, rated=True)
        self._in_play.remove(table)
        return None if self._in_play else await self._next_round()

    async def _next_round(self) -> None:
        self.round += 1
        path, bookings = f"{self._tournament}/actions", []
        event = decode(await self.http.post(self._organiser, path, kind="start", round=self.round))
        for pairing in event["pairings"]:
            one, other = (self._entrants[seat["number"] - 1] for seat in pairing["seats"])
            bookings.append(Booking(pairing["table"], "ludo", (one, other)))
            for token in one, other:
                seed = {"id": new_token(8), "kind": "seed", "seed": "a" * 32}
                await self.http.post(token, f"/tables/{pairing['table']}/actions", **seed)
        self._in_play = {each.id for each in bookings}
        await self.seat(bookings)

    async def _follow_tournament(self, until: float) -> None:
        while perf_counter() + _ASKS_EVERY / ENTRANTS < until:
            self.start(self._look(next(self._readers)))
            await asyncio.sleep(_ASKS_EVERY / ENTRANTS)

    async def _look(self, token: str) -> None:
        path = f"{self._tournament}?seen={self._stamps.get(token, '')}"
        if page := await self.http.request(token, "GET", path):
            (self._stamps[token],) = re.findall('data-stamp="(.*?)"', page.decode())
