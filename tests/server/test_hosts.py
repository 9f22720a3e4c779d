"""Hosts with no web server around them: several on one database, and edits behind their backs."""

import asyncio
import secrets
from contextlib import AsyncExitStack, asynccontextmanager
from functools import wraps

import pytest
import sqlalchemy as sa

from homestretch.core.errors import Refusal
from homestretch.server.actions import Kind, Request
from homestretch.server.hosting import peers, pulse, rooms
from homestretch.server.hosting.host import Host
from homestretch.server.limits import Caller
from homestretch.server.making import Plan, SeatPlan
from homestretch.server.storage import changes, lists, schema
from homestretch.server.storage.database import open_database
from homestretch.server.storage.store import Store, Write
from tests.server.sitting import Sitting
from tests.servers import Clock

ANA, BO = Caller("ana", "here"), Caller("bo", "there")


@pytest.fixture(autouse=True)
def quick_pulse(monkeypatch):
    monkeypatch.setattr(pulse, "_TICK_SECONDS", 0.03)
    monkeypatch.setattr(pulse, "_ROUND_SECONDS", 0.05)


def on_a_loop(test):
    return wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


@asynccontextmanager
async def hosts(database, count=2, now=None):
    """Their bots take the first move, with no worker process, and count how often they think."""
    async with AsyncExitStack() as stack:
        made = []
        for _ in range(count):
            host = Host(Store(open_database(database)), now=now or Clock())
            host.thoughts = 0

            async def choose(name, state, seed, host=host, **_):
                host.thoughts += 1
                return state.legal_moves()[0], 0.0

            host.bots.choose = choose
            stack.callback(host.store.engine.dispose)
            await stack.enter_async_context(host.running())
            made.append(host)
        yield made


def ask(host, caller, room, kind, **fields):
    fields = {"id": secrets.token_hex(8), "index": room.table.index, **fields}
    return host.act(caller, room, Request(Kind(kind), **fields))


async def duel(host, clock=None):
    """Octiles, with Ana to move against Bo."""
    seats = [SeatPlan("Ana"), SeatPlan(open=True)]
    room = await host.create(ANA, Plan("octiles", {"runners": 4}, seats, clock))
    await ask(host, ANA, room, "seed", seed="a" * 32)
    await ask(host, BO, room, "sit", seat=1, name="Bo", seed="b" * 32)
    return room


@pytest.mark.slow
@on_a_loop
async def test_moves_chat_and_presence_reach_the_other_server(postgres_url, monkeypatch):
    monkeypatch.setattr(pulse, "_ROUND_SECONDS", 3600)
    async with hosts(postgres_url) as (one, other):
        here = await duel(one)
        there = await other.room(here.table.id)
        with one.watching(ANA, here):
            with other.watching(BO, there):
                await until(lambda: len(here.connected) == len(there.connected) == 2)
                with pytest.raises(Refusal, match="at the table"):
                    await ask(one, ANA, here, "replace", seat=1)
                await ask(one, ANA, here, "move", move="pass")
                await asyncio.gather(
                    one.say(ANA, here, "1", "hello"), other.say(BO, there, "2", "hi")
                )
                await until(lambda: there.table.turn == 1)
                await until(lambda: len(here.messages) == 2 and here.messages == there.messages)
            await until(lambda: list(here.connected) == ["ana"])
            await ask(one, ANA, here, "replace", seat=1)


@pytest.mark.slow
@on_a_loop
async def test_with_every_notification_lost_nothing_is_more_than_late(postgres_url, monkeypatch):
    monkeypatch.setattr(changes, "notify", lambda *_: None)
    async with hosts(postgres_url) as (one, other):
        here = await duel(one)
        there = await other.room(here.table.id)
        await ask(one, ANA, here, "move", move="pass")
        await ask(other, BO, there, "move", move="pass", index=here.table.index)
        assert (await one.room(here.table.id)).table.index == there.table.index
        with other.watching(BO, there):
            await ask(one, ANA, here, "resign", seat=0)
            await until(lambda: there.table.outcome)


@pytest.mark.slow
@on_a_loop
async def test_one_request_sent_to_two_servers_at_once_is_taken_once(postgres_url):
    async with hosts(postgres_url) as (one, other):
        here = await duel(one)
        both = [(one, here), (other, await other.room(here.table.id))]
        index = here.table.index
        receipts = await asyncio.gather(
            *(ask(host, ANA, room, "move", move="pass", id="same") for host, room in both)
        )
        assert sorted((each.index, each.repeated) for each in receipts) == [
            (index, False),
            (index, True),
        ]
        await ask(one, ANA, here, "resign", seat=0)
        rematches = (ask(host, ANA, room, "rematch") for host, room in both)
        results = await asyncio.gather(*rematches, return_exceptions=True)
        assert [each.code for each in results if isinstance(each, Refusal)] == ["rematch-made"]
        assert len(lists.of_player(one.store.engine, "ana")) == 2


@pytest.mark.slow
@on_a_loop
async def test_only_one_server_thinks_for_a_tables_bots(postgres_url):
    async with hosts(postgres_url) as (one, other):
        plan = Plan("ludo", {"preset": "quick", "tokens": 2}, [SeatPlan(bot="easy")] * 2)
        there = await other.room((await one.create(ANA, plan)).table.id)
        with other.watching(BO, there):
            await until(lambda: there.table.line.length > 60 or there.table.outcome)
            await until(lambda: one.thoughts)
        assert other.thoughts == 0


@pytest.mark.slow
@on_a_loop
async def test_a_dead_servers_clocks_are_taken_over_and_its_players_are_gone(
    postgres_url, monkeypatch
):
    monkeypatch.setattr(peers, "SILENCE_SECONDS", 0.6)
    clock = Clock()
    async with hosts(postgres_url, 1, clock) as (living,):
        with monkeypatch.context() as patch:
            patch.setattr(peers.Peers, "leave", lambda _: None)
            async with hosts(postgres_url, 1, clock) as (doomed,):
                there = await duel(doomed, clock=5)
                (watching := doomed.watching(BO, there)).__enter__()
                here = await living.room(there.table.id)
                with living.watching(ANA, here):
                    await until(lambda: "bo" in here.connected)
        with living.watching(ANA, here):
            index = here.table.index
            for _ in range(5):
                clock.time += 1
                living.store.beat(clock.time, tolerance=3)
            await until(lambda: here.table.index > index and "bo" not in here.connected)
        assert [event.action.data["by"] for event in here.table.events_from(index)] == ["clock"]
        watching.__exit__(None, None, None)


@pytest.mark.slow
@on_a_loop
async def test_downtime_is_given_back_once_however_many_servers_return(postgres_url):
    clock = Clock()
    async with hosts(postgres_url, 3, clock) as servers:
        table = (await duel(servers[0], clock=30)).table
        clock.time += 1000
        await asyncio.gather(*(asyncio.to_thread(h.store.beat, clock.time, 3) for h in servers))
        assert (await servers[1].room(table.id)).table.due_at == table.due_at + 1000


@pytest.mark.slow
@on_a_loop
async def test_servers_carry_on_when_their_connections_are_dropped(postgres_url, monkeypatch):
    monkeypatch.setattr(pulse, "_ROUND_SECONDS", 3600)
    drop = (
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
        " WHERE datname = current_database() AND pid <> pg_backend_pid()"
    )
    async with hosts(postgres_url) as (one, other):
        here = await duel(one)
        there = await other.room(here.table.id)
        with other.watching(BO, there):
            with one.store.writing() as db:
                db.execute(sa.text(drop))
            await ask(one, ANA, here, "move", move="pass")
            await until(lambda: there.table.turn == 1)


@on_a_loop
async def test_a_stale_room_never_writes_an_erased_name_back(database):
    async with hosts(database, 1) as (host,):
        room = await duel(host)
        with host.store.writing() as db:
            changes.touch(db, [room.table.id])
            db.execute(schema.seats.update().where(schema.seats.c.seat == 1).values(name=""))
        await ask(host, ANA, room, "link", seat=0, key="k" * 32)
        assert [seat.name for seat in host.store.load(room.table.id)[0].seats] == ["Ana", ""]


@on_a_loop
async def test_a_table_deleted_from_outside_is_gone_for_those_at_it(database):
    async with hosts(database, 1) as (host,):
        room = await duel(host)
        with host.watching(ANA, room):
            with host.store.writing() as db:
                changes.touch(db, [room.table.id])
                for part in (schema.actions, schema.seats, schema.tables):
                    db.execute(part.delete())
            await until(lambda: room.is_deleted)
        with pytest.raises(Refusal, match="no such table"):
            await ask(host, ANA, room, "move", move="pass")
        with pytest.raises(Refusal, match="no such table"):
            await host.say(ANA, room, "1", "hello")
        await until(lambda: host.vitals().tables == 0)


@on_a_loop
async def test_an_idle_table_leaves_memory_and_comes_back_whole(tmp_path, monkeypatch):
    async with hosts(str(tmp_path / "test.db"), 1) as (host,):
        table = (await duel(host)).table
        monkeypatch.setattr(rooms, "IDLE_SECONDS", 0)
        await until(lambda: host.vitals().tables == 0)
        assert (await host.room(table.id)).table.recent == table.recent


def test_a_loser_in_a_batch_costs_the_others_nothing(store):
    sittings = [Sitting("octiles", "ana bo", seed=seed) for seed in range(3)]
    writes = []
    for sitting in sittings:
        store.create(before := sitting.table)
        writes.append(Write(before, sitting.ask("ana", "move", move="pass")))
    store.extend(writes[1].before, writes[1].after)
    stale = Write(writes[2].before, writes[2].after, version=7)
    assert store.write([*writes[:2], stale]) == [True, False, False]
    assert [store.load(each.table.id)[0].turn for each in sittings] == [1, 1, 0]
