"""An action is taken once, in the position that it was meant for, and shown only once on disk."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from homestretch import games
from homestretch.core.errors import Refusal
from homestretch.records.record import compose
from homestretch.server.storage import changes, schema
from homestretch.server.storage.database import open_database
from homestretch.server.storage.store import Store, Write
from homestretch.table.making import Plan, SeatPlan
from tests.server.test_hosts import ANA, BO, ask, duel, hosts, on_a_loop, until
from tests.servers import eventually
from tests.table.sitting import Sitting

pytestmark = pytest.mark.everyday


@pytest.fixture
def file(tmp_path):
    return str(tmp_path / "test.db")


@on_a_loop
async def test_an_id_is_a_retry_only_from_the_same_player_at_the_same_table(file):
    async with hosts(file, 1) as (host,):
        room, another = await duel(host), await duel(host)
        await ask(host, ANA, room, "move", move="pass", id="same")
        with pytest.raises(Refusal, match="Another player's action has that id"):
            await ask(host, BO, room, "move", move="pass", id="same")
        assert room.table.turn == 1
        with pytest.raises(Refusal, match="That seat is not yours"):
            await ask(host, ANA, another, "resign", seat=1, id="same")
        for caller in (ANA, BO, ANA):
            await host.chat.say(caller, room, "same", "hello")
        assert [message.player for message in room.messages] == ["ana", "bo"]


@on_a_loop
async def test_an_action_is_shown_just_when_it_is_stored_even_if_its_sender_hangs_up(file):
    async with hosts(file, 1) as (host,):
        room, write = await duel(host), host.store.write
        writing, may_write = threading.Event(), threading.Event()

        def slow_write(writes):
            writing.set()
            may_write.wait(60)
            return write(writes)

        host.store.write = slow_write
        news = []
        with host.watching(BO, room, lambda: news.append(room.table.turn)):
            sending = asyncio.create_task(ask(host, ANA, room, "move", move="pass"))
            await until(writing.is_set)
            meanwhile = room.table.turn, len(news), sending.done()
            sending.cancel()
            await asyncio.wait([sending])
            may_write.set()
            await until(lambda: news)
            assert (meanwhile, news) == ((0, 0, False), [1])


async def with_a_slow_bot(host, *seats):
    """Gives the bot's thoughts too: each is a future that waits for the move."""
    thoughts = []

    async def choose(*_, **__):
        thoughts.append(thought := asyncio.Future())
        return await thought, 0.0, False

    host.bots.choose = choose
    # A bot thinks only if it has a choice. From this stack every side has a run, and may pass.
    options = {"players": len(seats), "runners": 4, "stack": range(1, 19)}
    record = str(compose(games.find("octiles"), options, [], None, {}))
    room = await host.create(ANA, Plan("octiles", seats=seats, record=record))
    await ask(host, ANA, room, "seed", seed="a" * 32)
    return room, thoughts


@on_a_loop
async def test_a_bot_thinks_again_if_the_move_that_it_was_answering_is_taken_back(file):
    async with hosts(file, 1) as (host,):
        room, thoughts = await with_a_slow_bot(host, SeatPlan(), SeatPlan(bot="easy"))
        run = str(room.table.line.state.legal_moves()[0])
        await ask(host, ANA, room, "move", move="pass")
        await until(lambda: thoughts)
        await ask(host, ANA, room, "undo")
        await ask(host, ANA, room, "move", move=run)
        thoughts[0].set_result("pass")
        await until(lambda: len(thoughts) == 2 or room.autoplay is None)
        assert (len(thoughts), str(room.table.line.move)) == (2, run)


@on_a_loop
async def test_a_bot_does_not_move_for_a_player_who_came_back_while_it_thought(file):
    async with hosts(file, 1) as (host,):
        room, thoughts = await with_a_slow_bot(host, *[SeatPlan()] * 3)
        await ask(host, ANA, room, "leave", seat=0)
        await until(lambda: thoughts)
        await ask(host, ANA, room, "return", seat=0)
        thoughts[0].set_result("pass")
        await until(lambda: room.autoplay is None)
        assert room.table.line.length == 0


@pytest.mark.slow
def test_a_write_waits_for_an_edit_that_is_under_way_and_then_loses(postgres_url):
    store = Store(open_database(postgres_url))
    sitting = Sitting("octiles", "ana bo")
    store.create(sitting.so_far)
    before = sitting.table
    version = store.marks([before.id])[before.id].version
    sitting.ask("ana", "move", move="pass")
    write = Write(before, sitting.change, version)
    is_waiting = sa.text("SELECT count(*) FROM pg_locks WHERE NOT granted")
    with ThreadPoolExecutor(1) as thread, store.writing() as db:
        changes.touch(db, [before.id])
        written = thread.submit(store.write, [write])
        eventually(lambda: db.scalar(is_waiting))
    store.engine.dispose()
    assert written.result() == [False]


def test_a_reader_sees_one_moment(store):
    count = sa.select(sa.func.count()).select_from(schema.tables)
    with store.engine.begin() as db:
        before = db.scalar(count)
        store.create(Sitting("octiles", "ana bo").so_far)
        assert db.scalar(count) == before == 0


def test_sqlite_waits_for_the_disk(file):
    engine = open_database(file)
    with engine.begin() as db:
        full = 2
        assert db.scalar(sa.text("PRAGMA synchronous")) == full
    engine.dispose()


@pytest.mark.slow
def test_postgresql_waits_for_the_disk_whatever_its_default(postgres_url):
    engine = open_database(postgres_url)
    with engine.begin() as db:
        db.execute(sa.text(f'ALTER DATABASE "{engine.url.database}" SET synchronous_commit = off'))
    engine.dispose()
    with engine.begin() as db:
        assert db.scalar(sa.text("SHOW synchronous_commit")) == "on"
    engine.dispose()
