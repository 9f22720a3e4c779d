"""A server that sends notices only when a test says so, so that the test knows when all have."""

import asyncio
from concurrent.futures import ThreadPoolExecutor, wait

import sqlalchemy as sa

from homestretch.server.notifier import Notifier
from homestretch.server.scheduler import Intervals
from homestretch.server.storage import schema
from tests.push import Browser
from tests.servers import eventually, server_in_thread


def notifying_server(folder, service, clock, database=None):
    never = Intervals(notices=3_600)
    return server_in_thread(folder, database=database, now=clock, intervals=never, push=service)


def begin_sending(server):
    """Each time as a new process on the same database would."""
    notifier = Notifier(server.host.store, server.host.now)
    notifier.deliver = server.host.notifier.deliver
    # Playwright has an event loop in this thread.
    with ThreadPoolExecutor(1) as other:
        return other.submit(asyncio.run, notifier.send_due()).result()


def let_pass(server, seconds):
    """With a look for notices before and after, and with the server running all the while."""
    wait(begin_sending(server))
    with server.host.store.writing() as db:
        db.execute(schema.pulse.update().values(at=server.host.now() + seconds))
        server.host.now.time += seconds
    wait(begin_sending(server))


def subscribe(player, browser=None):
    browser = browser or Browser()
    assert player.http.post("/notices/subscription", json=browser.subscription).status_code == 204
    return browser


def waiting(player):
    return player.http.get("/notices/waiting").json()


def step(player, table):
    moves = player.get(table)["moves"]
    action = {"kind": "move", "move": moves[0]["notation"]} if moves else {"kind": "roll"}
    assert player.act(table, **action).status_code == 200


def rows(server, part):
    with server.host.store.engine.begin() as db:
        return db.execute(sa.select(part)).all()


def await_looking(server, *expected):
    eventually(lambda: tuple(row.looking for row in rows(server, schema.presence)) == expected)
