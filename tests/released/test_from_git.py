"""The first release's own code and files, out of this repository's history."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack

import pytest

import homestretch as hs
from benchmarks.load_servers import RELEASE, released_source
from homestretch.analysis.puzzles import sets
from homestretch.records.verify import verify
from homestretch.terminal.starting import Wishes, open_session
from tests.released import wire
from tests.servers import server_in_thread

PROGRAM = """
import json, sys
import homestretch as hs
from homestretch.client import Client

def play(url, game, **options):
    with Client(url) as maker, Client(url) as guest:
        made = maker.create(game, seats=[{"open": True}, {"bot": "easy"}], **options)
        table, bot = guest.join(made.link, name="Old"), hs.bot("medium", seed=1)
        table.say("Hello")
        for state in table.turns():
            assert table.play(bot.choose(state))
        assert hs.Record.parse(table.record()).final == table.state()
        return table.record(), table.view.outcome.places

url = sys.argv[1]
played = [play(url, "ludo", preset="quick", tokens=1), play(url, "octiles", runners=1)]
print(json.dumps([hs.__file__, played]))
"""
TERMINAL = """
import pathlib, sys
from homestretch.terminal.starting import Wishes, open_session

open_session(sys.argv[1], Wishes(pathlib.Path(sys.argv[2]), name="Old")).close()
"""


@pytest.fixture(scope="module")
def source():
    with ExitStack() as stack:
        try:
            folder = stack.enter_context(released_source())
        except (OSError, subprocess.CalledProcessError):
            pytest.skip(f"NOT TESTED: this copy has no Git history back to {RELEASE}")
        yield folder


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with server_in_thread(tmp_path_factory.mktemp("server")) as server:
        yield server.url


def run(source, program, *arguments):
    command = [sys.executable, "-c", program, *arguments]
    return subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(source)})


@pytest.mark.slow
def test_its_client_plays_a_whole_game_of_each(source, url):
    imported, played = json.loads(run(source, PROGRAM, url))
    assert imported.startswith(str(source))
    for text, places in played:
        verify(record := hs.Record.parse(text))
        assert list(record.final.places) == places


@pytest.mark.slow
def test_a_seat_that_its_terminal_took_is_still_ones_own(source, url, tmp_path):
    ana = wire.Player(url, "c")
    table = ana.make("ludo", {}, {"open": True}, {"open": True}).id
    run(source, TERMINAL, link := f"{url}/tables/{table}", tmp_path)
    open_session(link, Wishes(tmp_path, name="New")).close()
    _, taken, free = ana.view(table).seats
    assert (taken.open, free.open) == (False, True)


def test_all_that_it_could_keep_in_a_browser_fits_a_profile(source, url):
    """The browser tests put such values into storage, and see them read and sent."""
    lines = (source / "homestretch/octiles/puzzles/shipped.jsonl").read_text("utf-8").splitlines()
    solved = {json.loads(line)["id"]: "solved" for line in lines}
    assert solved.keys() <= sets.shipped("octiles").keys() | sets.retired("octiles").keys()
    settings = {"speed": "fast", "sound": False, "autoRoll": True, "autoMove": True, "muted": True}
    kept = {"name": "Ana", "settings": settings, "puzzles": {"octiles": solved}}
    ana = wire.Player(url, "a")
    assert kept.items() <= ana.http.patch("/me", json=kept).json().items()


def test_its_cookies_keep_their_player_and_language(source, url):
    ana = wire.Player(url, "b")
    table = ana.make("ludo", {}, {}).id
    for language in (each.stem for each in source.glob("homestretch/web/locales/*.po")):
        cookies = f"{ana.headers['Cookie']}; homestretch_language={language}"
        home = ana.http.get(f"{url}/", headers={"Cookie": cookies, "Accept": "text/html"})
        assert f'<html lang="{language}"' in home.text
        assert f"/tables/{table}" in home.text
        assert home.cookies["homestretch_player"] == "b" * 32
    assert language
