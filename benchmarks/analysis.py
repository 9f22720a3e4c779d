"""The CPU time of analysis with the engine warm, under random rules and numbers of players.

python -m benchmarks.analysis

The board's figures are for a page's two requests, one for the position and one for its first
lines, in the server, its workers and the client together. A worker's time is counted in 10 ms.
"""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from time import process_time

import psutil
from fastapi.testclient import TestClient

import homestretch as hs
from benchmarks.engine_tasks import positions
from homestretch import games
from homestretch.analysis.outlook import outlook
from homestretch.server.host import Host
from homestretch.server.storage.database import open_database
from homestretch.server.storage.store import Store
from homestretch.web.app import create_app

_POSITIONS, _DEEP_POSITIONS = 40, 8


def _cpu() -> float:
    workers = psutil.Process().children(recursive=True)
    return process_time() + sum(sum(each.cpu_times()[:2]) for each in workers)


def _report(what: str, work: Callable[[hs.State], object], states: Sequence[hs.State]) -> None:
    seconds = []
    for state in states:
        began = _cpu()
        work(state)
        seconds.append(_cpu() - began)
    print(f"{what}: median {median(seconds):.3f} s, most {max(seconds):.3f}", flush=True)


def _on_the_board(client: TestClient, depth: int, state: hs.State) -> None:
    position = {"position": state.text()}
    if not depth:
        shown = position | {"moves": [], "colours": state.colours}
        client.post("/analysis/scenes", json=shown).raise_for_status()
    client.post("/analysis/outlook", json=position | {"depth": depth}).raise_for_status()


def _kinds(name: str) -> Iterator[tuple[str, list[hs.State]]]:
    choices = positions(name, _POSITIONS)
    yield "to move", choices
    later = (state.play(state.legal_moves()[0]) for state in choices)
    if rolls := [state for state in later if state.is_chance]:
        yield "to roll", rolls
        opening = [hs.new(name, players=4)]
        for roll in ("d3", "d3", "d5"):
            opening.append(opening[-1].play(roll))
        yield "in a roll-off", opening


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        host = Host(Store(open_database(str(Path(folder, "homestretch.db")))))
        with TestClient(create_app(host)) as client:
            for name, game in games.GAMES.items():
                game.engine().warm_up()
                kinds = dict(_kinds(name))
                _on_the_board(client, 0, kinds["to move"][0])
                for kind, states in kinds.items():
                    _report(f"{name}, {kind}, hs.analyse", hs.analyse, states)
                    _report(f"{name}, {kind}, the board", partial(_on_the_board, client, 0), states)
                for depth in range(1, outlook(kinds["to move"][0], 0)["depths"]):
                    some = kinds["to move"][:: _POSITIONS // _DEEP_POSITIONS]
                    _report(
                        f"{name}, depth {depth + 1}", partial(_on_the_board, client, depth), some
                    )


if __name__ == "__main__":
    main()
