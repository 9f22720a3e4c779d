import subprocess
import sys

import httpx
import pytest

from homestretch.analysis.puzzles import sets
from tests.puzzles.picks import LUDO, RETIRED, SHIPPED, of_length
from tests.servers import DIRECT, Clock, server_in_thread


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def http(tmp_path, clock):
    with (
        server_in_thread(tmp_path, now=clock) as server,
        httpx.Client(base_url=f"{server.url}/puzzles", **DIRECT) as client,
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
    for path in (
        f"/ludo/{SHIPPED[0].id}",
        "/chess/today",
        "/chess",
        "/octiles/0",
        "/octiles/0.svg",
    ):
        assert http.get(path).status_code == 404


def test_a_retired_puzzle_is_still_played_at_its_link(http):
    address = f"/octiles/{RETIRED[0].id}"
    assert "Retired puzzle" in http.get(address).text
    assert http.get(f"{address}.svg").status_code == 200
    solved = http.post(address, json={"moves": list(RETIRED[0].play.wins)}).json()
    assert solved["status"] == "solved"


def test_a_ludo_puzzle_names_its_rules_and_gives_the_figures_after_the_answer(http):
    puzzle = LUDO[-1]
    address, (best, *others) = f"/ludo/{puzzle.id}", puzzle.rollout.moves
    assert "Rules: Standard</button>" in http.get(address).text
    assert "figures" not in http.post(address, json={"moves": []}).json()
    for move in (best, *others):
        step = http.post(address, json={"moves": [move]}).json()
        assert (step["status"], step["turn"]) == ("solved" if move == best else "worse", None)
        figures = step["figures"]
        assert [row["move"]["notation"] for row in figures["rows"]] == [best, *others]
        assert figures["against"] == (puzzle.rollout.natural if move == best else move)
        assert figures["why"]
    for moves in (["d6"], ["57-57"], [best, best]):
        assert http.post(address, json={"moves": moves}).status_code == 422


@pytest.mark.slow
@pytest.mark.parametrize("game", ["octiles", "ludo"])
def test_playing_a_puzzle_never_loads_the_compiler(game):
    script = (
        "import sys; from homestretch.analysis.puzzles import attempts, sets;"
        f"puzzle = sets.of_the_day('{game}', 0);"
        "print(attempts.attempt(puzzle, attempts.solution(puzzle.play)).status);"
        "print('numba' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"solved", b"False"]
