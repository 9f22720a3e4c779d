import subprocess
import sys

import httpx
import pytest

from homestretch.analysis.puzzles import sets
from tests.puzzles.picks import SHIPPED, of_length
from tests.servers import Clock, server_in_thread


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def http(tmp_path, clock):
    with (
        server_in_thread(tmp_path, now=clock) as server,
        httpx.Client(base_url=f"{server.url}/puzzles", trust_env=False, timeout=60) as client,
    ):
        yield client


def test_the_list_links_every_puzzle_and_today_follows_the_date(http, clock):
    listed = http.get("/octiles").text
    assert all(f'href="/puzzles/octiles/{puzzle.id}"' in listed for puzzle in SHIPPED)
    today = sets.of_the_day("octiles", clock.time)
    assert http.get("/octiles/today").headers["location"] == f"/puzzles/octiles/{today.id}"
    assert "Puzzle of the day" in http.get(f"/octiles/{today.id}").text
    clock.time += 24 * 3600
    assert today.id not in http.get("/octiles/today").headers["location"]
    assert "Puzzle of the day" not in http.get(f"/octiles/{today.id}").text


def test_the_server_judges_moves_and_refuses_bad_ones(http):
    address = f"/octiles/{of_length(3)[0].id}"
    first = http.post(address, json={"moves": []}).json()
    solved = http.post(address, json={"moves": first["turn"]["solution"]}).json()
    assert (first["status"], solved["status"], solved["turn"]) == ("open", "solved", None)
    for moves, code in (
        (["<b>"], "bad-notation"),
        (["c3/0:A6-B1"], "no-runner"),
        (["pass"] * 4, "malformed"),
        ("pass", "malformed"),
    ):
        refused = http.post(address, json={"moves": moves})
        assert (refused.status_code, refused.json()["code"]) == (422, code)
    for path in ("/ludo", "/ludo/today", "/chess", "/octiles/0", "/octiles/0.svg"):
        assert http.get(path).status_code == 404


@pytest.mark.slow
def test_playing_a_puzzle_never_loads_the_compiler():
    script = (
        "import sys; from homestretch.analysis.puzzles import attempts, sets;"
        "puzzle = sets.of_the_day('octiles', 0);"
        "print(attempts.attempt(puzzle, attempts.solution(puzzle.play)).status);"
        "print('numba' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"solved", b"False"]
