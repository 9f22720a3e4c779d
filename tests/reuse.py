"""What is slow to make and the same for every server, so that a test process makes it once.

The servers that tests start as the `homestretch` command share none of it.
"""

import asyncio
import atexit
import shutil
import tempfile
from collections import defaultdict
from concurrent.futures import wait
from functools import cache
from pathlib import Path

import sqlalchemy as sa

from homestretch.core.processes import Workers
from homestretch.server.storage.database import is_shared, name_of, open_database

_LAST_JOB_SECONDS = 5

_routes = []
_idle_workers = defaultdict(list)
_static_answers = {}


def open_migrated(url):
    """A new SQLite file begins as a copy of a migrated one, and its commits wait for no disk."""
    if is_shared(url):
        return open_database(url)
    if not (file := Path(name_of(url))).exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(_empty_database(), file)
    engine = open_database(url)
    sa.event.listen(engine, "checkout", lambda db, *_: db.execute("PRAGMA synchronous = OFF"))
    return engine


@cache
def _empty_database():
    folder = tempfile.mkdtemp(prefix="homestretch-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    open_database(file := str(Path(folder, "empty.db"))).dispose()
    return file


def routes(app):
    """FastAPI builds each route's validators anew for each application. Ours hold no state."""
    _routes[:] = _routes or app.router.routes
    app.router.routes[:] = _routes


class LentWorkers:
    """In place of `Workers`: real processes that go on to the next server, their engines loaded."""

    def __init__(self, count, prepare):
        self._new = lambda: Workers(count, prepare)
        self._idle = _idle_workers[prepare.args]
        self._busy = {}

    def submit(self, *work):
        try:
            workers = self._idle.pop()
        except IndexError:
            workers = self._new()
        job = workers.submit(*work)
        self._busy[job] = workers
        job.add_done_callback(self._give_back)
        return job

    def _give_back(self, job):
        if workers := self._busy.pop(job, None):
            self._idle.append(workers)

    def stop(self):
        for job in wait([*self._busy], _LAST_JOB_SECONDS).not_done:
            if workers := self._busy.pop(job, None):
                workers.stop()


@atexit.register
def _stop_workers():
    for idle in _idle_workers.values():
        for workers in idle:
            workers.stop()


class StaticAnswers:
    """Middleware that repeats the first answer for each static file, and lets browsers keep it."""

    def __init__(self, app):
        self._app = app

    async def __call__(self, scope, receive, send):
        if scope.get("method") != "GET" or not scope["path"].startswith("/static/"):
            return await self._app(scope, receive, send)
        asked = [each for each in scope["headers"] if each[0] in (b"host", b"accept-encoding")]
        key = scope["path"], dict(asked).get(b"accept-encoding")
        if key not in _static_answers:
            messages = []

            async def keep(message):
                messages.append(message)

            # Whole, even if this browser leaves meanwhile.
            await self._app({**scope, "headers": asked}, asyncio.Event().wait, keep)
            headers = dict(messages[0]["headers"]) | {b"cache-control": b"max-age=3600"}
            messages[0]["headers"] = [*headers.items()]
            _static_answers[key] = messages
        for message in _static_answers[key]:
            await send(message)
        return None
