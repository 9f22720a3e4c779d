"""Running tournaments: storing what people do to them, and whatever follows from that.

Each step is decided on one version, and stored with its tables or not at all. The database says
what is due, so after a crash any server takes the next step, and none is taken twice.
"""

import asyncio
import logging
import math
import secrets
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

import sqlalchemy as sa
from cachetools import LRUCache

from homestretch.club import entries, organising, planning, rounds
from homestretch.club.planning import Plan
from homestretch.club.tournament import Entry, Pairing, Tournament
from homestretch.core.errors import NotFound, Untimely
from homestretch.server.limits import Allowance, Caller, CpuTime, Limits
from homestretch.server.rooms import Rooms
from homestretch.server.storage import tournaments as stored
from homestretch.server.storage.store import Store, Write, WriteConflict
from homestretch.server.storage.tournaments import Progress
from homestretch.table import automatic, making, tournament
from homestretch.table.permissions.common import OVER_DAYS
from homestretch.table.room_code import TOURNAMENT_LENGTH
from homestretch.table.rulings import Change
from homestretch.table.state import Seat, Status, Table

_TRIES = 20
_TABLES_AT_ONCE = 4
"""So that the moves at other tables never wait long for the database."""
_DOWNTIME = 30
"""Seconds between ticks that mean that this server was not running."""
_AFTER_DOWNTIME = 120
"""The most that entrants then get for coming to their tables."""
_LULL = 1800
"""Seconds with no news, after which no round is expected soon."""

logger = logging.getLogger(__name__)


class Current(NamedTuple):
    event: Tournament
    tables: Mapping[str, Progress]
    """Those of its open pairings."""

    @property
    def ended(self) -> list[Pairing]:
        """The open pairings whose tables are over, or have been deleted."""
        running = {None, *(t for t, each in self.tables.items() if each.status != Status.OVER)}
        return [each for each in self.event.open if each.at_table not in running]

    @property
    def waiting(self) -> list[tuple[Pairing, list[int]]]:
        """Those whose games have yet to start, each with the seats that it waits for."""
        found = ((each, self.tables.get(each.at_table or "")) for each in self.event.open)
        return [(each, at.awaited) for each, at in found if at and at.status == Status.WAITING]


class NextGame(NamedTuple):
    tournament: str
    table: str | None = None
    """None until its round starts."""
    seconds: float = 0
    """Left for coming to it."""
    to_start: int | None = None
    """For the organiser, the round that waits for them."""


class _Step(NamedTuple):
    event: Tournament
    made: Sequence[Table] = ()
    writes: Sequence[Write] = ()


class Tournaments:
    def __init__(
        self,
        store: Store,
        rooms: Rooms,
        cpu: CpuTime,
        limits: Limits,
        now: Callable[[], float],
        entropy: making.Entropy,
    ) -> None:
        self._store = store
        self._rooms = rooms
        self._cpu = cpu
        self._limits = limits
        self._now = now
        self._entropy = entropy
        self._made = Allowance(limits.address_tournaments, "too-many-tournaments")
        self._tables = Allowance(limits.address_tournament_tables, "too-many-tables")
        self._locks = WeakValueDictionary[str, asyncio.Lock]()
        self._known, self._knowing = LRUCache[str, Tournament](32), threading.Lock()
        self._up_since = self._ticked_at = -math.inf

    async def create(self, caller: Caller, plan: Plan) -> Current:
        event = planning.make(plan, making.new_id(self._entropy), caller.player, self._now())
        self._made.take(caller.address)

        def add() -> None:
            while True:
                code = f"{secrets.randbelow(10**TOURNAMENT_LENGTH):0{TOURNAMENT_LENGTH}}"
                # Another may have that code.
                with suppress(sa.exc.IntegrityError), self._store.writing() as db:
                    most = self._limits.player_tournaments
                    return stored.add(db, replace(event, code=code), most)

        await asyncio.to_thread(add)
        return await self.get(event.id)

    async def get(self, tournament_id: str) -> Current:
        """With every result that any server has acknowledged."""
        current = await asyncio.to_thread(self._read, tournament_id)
        return await self._advance(tournament_id) if current.ended else current

    async def of_player(self, player: str) -> Sequence[sa.Row[Any]]:
        return await self._store.query(stored.of_player, player)

    async def next_game(self, player: str) -> NextGame | None:
        """The table or the round that waits for a player, or else whether one soon may."""
        found = None
        for each in await self._store.query(stored.expecting, player, self._now() - _LULL):
            try:
                event, tables = await self.get(each)
            except NotFound:
                continue
            table, seat = event.seat_of(player) or ("", 0)
            at, is_live = tables.get(table), event.terms.wait < OVER_DAYS
            if at and at.status == Status.WAITING and (is_live or seat in at.awaited):
                return NextGame(each, table, self.seconds_to_come(event))
            if player == event.organiser and event.awaits_organiser:
                found = NextGame(each, to_start=event.round + 1)
            elif is_live and not (at or event.is_over or found):
                found = NextGame(each)
        return found

    async def act(self, caller: Caller, tournament_id: str, action: organising.Action) -> Current:
        """Returns once it is on disk, with any tables that it calls for."""

        def take() -> None:
            for _ in range(_TRIES):
                before, now = self._read(tournament_id).event, self._now()
                after = organising.handle(before, caller.player, action, now, self._random())
                if after == before or self._save(before, _Step(after)):
                    return
            raise Untimely("stale", "The game has moved on since you last saw it.")

        before = (await self.get(tournament_id)).event
        if action.kind == "start" and caller.player == before.organiser:
            self._tables.take(caller.address)
        async with self._lock(tournament_id):
            await self._cpu.run(caller, take)
        current = await self._advance(tournament_id)
        if current.event.round > before.round:
            self._tables.charge(caller.address, len(current.event.open))
        return current

    def closes_at(self, event: Tournament) -> float:
        """When the games of this round start without whoever has not come."""
        wait = event.terms.wait
        return max(event.since + wait, self._up_since + min(wait, _AFTER_DOWNTIME))

    def seconds_to_come(self, event: Tournament) -> float:
        return max(0, self.closes_at(event) - self._now())

    async def tick(self) -> None:
        found = await self._store.query(stored.due, self._now())
        self._note_downtime()
        self._ticked_at = self._now()
        for tournament_id in found:
            try:
                await self._advance(tournament_id)
            except NotFound:
                pass
            except sa.exc.OperationalError:
                raise
            except Exception:
                logger.exception("tournament %s is stuck, and will be tried again", tournament_id)

    def _note_downtime(self) -> None:
        if (now := self._now()) - self._ticked_at > _DOWNTIME:
            self._up_since = now

    def _lock(self, tournament_id: str) -> asyncio.Lock:
        return self._locks.setdefault(tournament_id, asyncio.Lock())

    def _random(self) -> Random:
        return Random(self._entropy(16))

    async def _advance(self, tournament_id: str) -> Current:
        """Take every step that is due."""

        def once() -> tuple[Current, _Step | None]:
            current = self._read(tournament_id)
            if step := self._next_step(current):
                self._save(current.event, step)
            elif (until := self._next_due(current)) != 0:
                with self._store.writing() as db:
                    stored.put_off(db, current.event, until)
            return current, step

        async with self._lock(tournament_id):
            while True:
                self._note_downtime()
                current, step = await asyncio.to_thread(once)
                if step is None:
                    return current
                if step.writes:
                    await self._rooms.look_for_news()

    def _read(self, tournament_id: str) -> Current:
        with self._store.engine.begin() as db:
            if (version := stored.version(db, tournament_id)) is None:
                raise NotFound("no-such-tournament", "There is no such tournament. Check the link.")
            with self._knowing:
                event = self._known.get(tournament_id)
            if event is None or event.version != version:
                event = stored.load(db, tournament_id)
                with self._knowing:
                    self._known[tournament_id] = event
            return Current(event, stored.progress(db, tournament_id))

    def _save(self, before: Tournament, step: _Step) -> bool:
        """False if someone else got there first, at the tournament or at one of its tables."""
        now = self._now()
        after = rounds.settle(before, step.event, now)
        try:
            with self._store.writing() as db:
                if not stored.save(db, before, after, now):
                    return False
                for table in step.made:
                    self._store.add(db, Change(table))
                if step.writes:
                    self._store.write_in(db, step.writes)
        except WriteConflict:
            return False
        with self._knowing:
            self._known[after.id] = replace(after, version=before.version + 1)
        return True

    def _next_step(self, current: Current) -> _Step | None:
        event, now = current.event, self._now()
        if ended := current.ended:
            done = [
                replace(each, is_open=False, places=at.places)
                if (at := current.tables.get(each.at_table or ""))
                else replace(each, is_open=False, at_table=None)
                for each in ended
            ]
            return _Step(rounds.with_pairings(event, done))
        if unmade := [each for each in event.open if not each.at_table]:
            return self._make_tables(event, unmade[:_TABLES_AT_ONCE])
        if step := self._end_ruled_games(current) or self._start_late_games(current):
            return step
        # An erasure can leave a round robin with nothing more to play.
        if (settled := rounds.settle(event, event, now)).is_over != event.is_over:
            return _Step(settled)
        if event.starts_at is not None and event.starts_at <= now:
            return _Step(rounds.start(event, event.round + 1, now, self._random()))
        return None

    def _next_due(self, current: Current) -> float | None:
        """0 for the next tick: a table with someone who has left starts once the rest are there."""
        event, waiting = current.event, [each for each, _ in current.waiting]
        if any(not set(each.entrants) <= set(event.playing) for each in waiting):
            return 0
        return self.closes_at(event) if waiting else event.starts_at

    def _make_tables(self, event: Tournament, unmade: Sequence[Pairing]) -> _Step:
        made, changed, terms = [], [], event.terms
        for pairing in unmade:
            entrants = [event.entrants[each] for each in pairing.entrants]
            seats = [Seat("", each.name, owner=each.player, face=each.face) for each in entrants]
            if maker := next((each.player for each in entrants if each.player), None):
                plan = planning.table_plan(terms, len(seats))
                table = making.make(plan, maker, self._now(), self._entropy)
                made.append(tournament.seated(table, event.id, seats))
            changed.append(replace(pairing, at_table=maker and made[-1].id, is_open=bool(maker)))
        return _Step(rounds.with_pairings(event, changed), made)

    def _end_ruled_games(self, current: Current) -> _Step | None:
        ruled = [each for each in current.event.open if each.ruling is not None]
        if not ruled:
            return None
        table = self._store.load(ruled[0].at_table or "")
        if table is None or table.outcome:
            return _Step(current.event)
        return _Step(current.event, writes=[Write(table, automatic.end_ruled(table, self._now()))])

    def _start_late_games(self, current: Current) -> _Step | None:
        """Whoever has not come loses, and is paired no more until they say that they are back."""
        event, now = current.event, self._now()
        is_time = self.closes_at(event) <= now
        for pairing, awaited in current.waiting:
            left = [n for n, each in enumerate(pairing.entrants) if each not in event.playing]
            if not (is_time or (left and set(awaited) <= set(left))):
                continue
            table = self._store.load(pairing.at_table or "")
            if table is None or table.status is not Status.WAITING:
                return _Step(event)
            change = automatic.start_without_the_absent(table, now)
            for seat in (absent := list(change.table.absent)):
                if (entrant := event.entrants[pairing.entrants[seat]]).entry == Entry.IN:
                    event = entries.with_entrant(event, replace(entrant, entry=Entry.OUT))
            event = rounds.with_pairings(event, [replace(pairing, absent=absent)])
            return _Step(event, writes=[Write(table, change)])
        return None
