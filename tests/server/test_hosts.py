"""Hosts with no web server around them: several on one database, and edits behind their backs."""

import asyncio
import secrets
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from functools import wraps

import pytest
import sqlalchemy as sa

from homestretch import games
from homestretch.core.errors import Refusal
from homestretch.records.record import compose
from homestretch.server.host import Host
from homestretch.server.limits import Caller
from homestretch.server.scheduler import Intervals
from homestretch.server.storage import changes, lists, schema
from homestretch.server.storage import servers as roster
from homestretch.server.storage.database import open_database
from homestretch.server.storage.store import Store, Write
from homestretch.table import record, view
from homestretch.table.event_text import ENGLISH
from homestretch.table.making import Plan, SeatPlan
from homestretch.table.rulings import Command
from homestretch.table.state import Kind
from tests.servers import Clock
from tests.table.sitting import Sitting

ANA, BO = Caller("ana", "here"), Caller("bo", "there")


QUICK = Intervals(tick=0.03, sweep=0.05)
NO_SWEEPS = replace(QUICK, sweep=3600)


def watching(host, caller, room):
    return host.watching(caller, room, lambda: None)


def on_a_loop(test):
    return wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


@asynccontextmanager
async def hosts(database, count=2, now=None, intervals=QUICK):
    """Their bots take the first move, with no worker process, and count how often they think."""
    async with AsyncExitStack() as stack:
        made = []
        for _ in range(count):
            host = Host(Store(open_database(database)), now=now or Clock(), intervals=intervals)
            host.thoughts = 0

            async def choose(name, state, seed, host=host, **_):
                host.thoughts += 1
                return state.legal_moves()[0], 0.0, name == "hard"

            host.bots.choose = choose
            stack.callback(host.store.engine.dispose)
            await stack.enter_async_context(host.running())
            made.append(host)
        yield made


def ask(host, caller, room, kind, **fields):
    fields = {"id": secrets.token_hex(8), "index": room.table.index, **fields}
    return host.act(caller, room, Command(Kind(kind), caller.player, **fields))


async def duel(host, clock=None):
    """Octiles, with Ana to move against Bo."""
    seats = [SeatPlan("Ana"), SeatPlan(open=True)]
    room = await host.create(ANA, Plan("octiles", {"runners": 4}, seats, clock))
    await ask(host, ANA, room, "seed", seed="a" * 32)
    await ask(host, BO, room, "sit", seat=1, name="Bo", seed="b" * 32)
    return room


@pytest.mark.slow
@pytest.mark.everyday
@on_a_loop
async def test_moves_chat_and_presence_reach_the_other_server(postgres_url):
    async with hosts(postgres_url, intervals=NO_SWEEPS) as (one, other):
        here = await duel(one)
        there = await other.room(here.table.id)
        with watching(one, ANA, here):
            with watching(other, BO, there):
                await until(lambda: len(here.presence.here) == len(there.presence.here) == 2)
                with pytest.raises(Refusal, match="at the table"):
                    await ask(one, ANA, here, "link", seat=1, key="k" * 32)
                await ask(one, ANA, here, "move", move="pass")
                await asyncio.gather(
                    one.chat.say(ANA, here, "1", "hello"), other.chat.say(BO, there, "2", "hi")
                )
                await until(lambda: there.table.turn == 1)
                await until(lambda: len(here.messages) == 2 and here.messages == there.messages)
            await until(lambda: list(here.presence.here) == ["ana"])
            await ask(one, ANA, here, "link", seat=1, key="k" * 32)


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
        with watching(other, BO, there):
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
        assert sorted(receipts) == [
            (index, False),
            (index, True),
        ]
        await ask(one, ANA, here, "resign", seat=0)
        rematches = (ask(host, ANA, room, "rematch") for host, room in both)
        assert sorted(each.repeated for each in await asyncio.gather(*rematches)) == [False, True]
        assert len(lists.of_player(one.store.engine, "ana").tables) == 2


@pytest.mark.slow
@on_a_loop
async def test_only_one_server_thinks_for_a_tables_bots(postgres_url):
    async with hosts(postgres_url) as (one, other):
        plan = Plan("ludo", {"preset": "quick", "tokens": 2}, [SeatPlan(bot="easy")] * 2)
        there = await other.room((await one.create(ANA, plan)).table.id)
        with watching(other, BO, there):
            await until(lambda: there.table.line.length > 60 or there.table.outcome)
            await until(lambda: one.thoughts)
        assert other.thoughts == 0


@pytest.mark.slow
@on_a_loop
async def test_a_dead_servers_clocks_are_taken_over_and_its_players_are_gone(
    postgres_url, monkeypatch
):
    clock, impatient = Clock(), replace(QUICK, silence=0.6)
    async with hosts(postgres_url, 1, clock, impatient) as (living,):
        with monkeypatch.context() as patch:
            patch.setattr(roster, "leave", lambda *_: None)
            async with hosts(postgres_url, 1, clock) as (doomed,):
                there = await duel(doomed, clock=5)
                (watcher := watching(doomed, BO, there)).__enter__()
                here = await living.room(there.table.id)
                with watching(living, ANA, here):
                    await until(lambda: "bo" in here.presence.here)
        with watching(living, ANA, here):
            index = here.table.index
            for _ in range(5):
                clock.time += 1
                living.store.heartbeat(clock.time, tolerance=3)
            await until(lambda: here.table.index > index and "bo" not in here.presence.here)
        assert (here.table.index, here.table.line.by) == (index + 1, "clock")
        watcher.__exit__(None, None, None)


@pytest.mark.slow
@on_a_loop
async def test_downtime_is_given_back_once_however_many_servers_return(postgres_url):
    clock = Clock()
    async with hosts(postgres_url, 3, clock) as servers:
        table = (await duel(servers[0], clock=30)).table
        clock.time += 1000
        await asyncio.gather(
            *(asyncio.to_thread(h.store.heartbeat, clock.time, 3) for h in servers)
        )
        assert (await servers[1].room(table.id)).table.due_at == table.due_at + 1000


@pytest.mark.slow
@on_a_loop
async def test_servers_carry_on_when_their_connections_are_dropped(postgres_url):
    drop = (
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
        " WHERE datname = current_database() AND pid <> pg_backend_pid()"
    )
    async with hosts(postgres_url, intervals=NO_SWEEPS) as (one, other):
        here = await duel(one)
        there = await other.room(here.table.id)
        with watching(other, BO, there):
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
        assert [seat.name for seat in host.store.load(room.table.id).seats] == ["Ana", ""]


@on_a_loop
async def test_a_table_deleted_from_outside_is_gone_for_those_at_it(database):
    async with hosts(database, 1) as (host,):
        room = await duel(host)
        with watching(host, ANA, room):
            with host.store.writing() as db:
                changes.touch(db, [room.table.id])
                for part in (schema.actions, schema.seats, schema.holders, schema.tables):
                    db.execute(part.delete())
            await until(lambda: room.is_deleted)
        with pytest.raises(Refusal, match="no such table"):
            await ask(host, ANA, room, "move", move="pass")
        with pytest.raises(Refusal, match="no such table"):
            await host.chat.say(ANA, room, "1", "hello")
        await until(lambda: host.vitals().tables == 0)


@on_a_loop
async def test_an_idle_table_leaves_memory_and_comes_back_whole(tmp_path):
    async with hosts(str(tmp_path / "test.db"), 1, None, replace(QUICK, idle=0)) as (host,):
        table = (await duel(host)).table
        await until(lambda: host.vitals().tables == 0)
        again = (await host.room(table.id)).table
        assert replace(again, line=None, recent=()) == replace(table, line=None, recent=())
        assert (again.state, len(again.recent)) == (table.state, table.index)


def test_a_loser_in_a_batch_costs_the_others_nothing(store):
    sittings = [Sitting("octiles", "ana bo", seed=seed) for seed in range(3)]
    writes = []
    for sitting in sittings:
        store.create(sitting.so_far)
        before = sitting.table
        sitting.ask("ana", "move", move="pass")
        writes.append(Write(before, sitting.change))
    store.write([writes[1]])
    stale = writes[2]._replace(version=7)
    assert store.write([*writes[:2], stale]) == [True, False, False]
    assert [store.load(each.table.id).turn for each in sittings] == [1, 1, 0]


@on_a_loop
async def test_the_table_is_told_when_a_weaker_bot_stands_in(tmp_path):
    async with hosts(str(tmp_path / "test.db"), 1) as (host,):
        host.bots.warm_up = lambda game: asyncio.create_task(asyncio.sleep(0))
        options = {"players": 2, "runners": 4, "stack": range(1, 19)}
        begun = str(compose(games.find("octiles"), options, [], None, {}))
        room = await host.create(
            ANA, Plan("octiles", {}, [SeatPlan(bot="hard"), SeatPlan()], record=begun)
        )
        await ask(host, ANA, room, "seed", seed="a" * 32)
        await until(lambda: room.table.turn == 1)
        assert (
            "the medium bot makes this move"
            in view.events(room.table, ENGLISH, 0)[-1]["sentences"][0]
        )
        assert record.so_far(room.table).tags["StandIn"] == "0"


@on_a_loop
async def test_whoever_was_in_a_waiting_room_when_its_server_died_has_gone(database):
    now = Clock()
    async with hosts(database, 1, now) as (host,):
        room = await host.create(ANA, Plan("ludo", seats=[SeatPlan(), SeatPlan(open=True)]))
        roster.publish(host.store, [roster.Visit(room.table.id, "ana", True, None)])
    async with hosts(database, 1, now) as (host,):
        assert (await host.room(room.table.id)).presence.gone == {"ana": now()}
