"""Whether `expert` picks the same moves in Chromium as natively, and how much longer it takes.

    python -m benchmarks.browser_engines [--game ludo] [--positions 500] [--no-relaxed-simd]

It exits with status 1 if under 99 % of the moves agree, or if they take over twice as long.
"""

import argparse
import pickle
import sys
from time import process_time

import psutil
from playwright.sync_api import sync_playwright

from benchmarks import engine_tasks, pyodide_worker
from scripts import chromium

_WORK = {"ludo": 100_000, "octiles": 20_000}
_AT_A_TIME = 5
"""The two take turns, so that a change in the machine's speed falls on both."""
_LEAST_AGREEMENT = 0.99
_MOST_RATIO = 2


def _tab_seconds() -> float:
    """Processor time so far, in every thread, which a busy machine changes less than the clock."""
    started = psutil.Process().children(recursive=True)
    tabs = [each for each in started if "--type=renderer" in " ".join(each.cmdline())]
    if not tabs:
        sys.exit("Chromium has no process for its tab, so its time cannot be measured.")
    return float(sum(each.cpu_times().user + each.cpu_times().system for each in tabs))


def _compare(worker: pyodide_worker.Worker, game: str, count: int) -> bool:
    states, work = engine_tasks.positions(game, count), _WORK[game]
    engine_tasks.moves("expert", states[:1], 1)
    worker.call(engine_tasks.moves, "expert", states[:1], 1)
    same, native, browser = 0, 0.0, -_tab_seconds()
    for first in range(0, count, _AT_A_TIME):
        # A copy, like the browser's, which remembers nothing that was worked out about it.
        some = pickle.loads(pickle.dumps(states[first : first + _AT_A_TIME]))
        theirs = worker.call(engine_tasks.moves, "expert", some, work)
        began = process_time()
        ours = engine_tasks.moves("expert", some, work)
        native += process_time() - began
        same += sum(one == other for one, other in zip(ours, theirs, strict=True))
    browser += _tab_seconds()
    print(
        f"{game}, work {work:,}: the same move in {same} of {count};"
        f" {1000 * browser / count:.1f} ms a move against {1000 * native / count:.1f} ms,"
        f" or {browser / native:.2f} times",
        flush=True,
    )
    return same >= _LEAST_AGREEMENT * count and browser <= _MOST_RATIO * native


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=_WORK)
    parser.add_argument("--positions", type=int, default=500)
    parser.add_argument("--no-relaxed-simd", action="store_true", help="as in Safari")
    options = parser.parse_args()
    with (
        sync_playwright() as playwright,
        pyodide_worker.worker(
            chromium.launch(playwright), relaxed=not options.no_relaxed_simd
        ) as worker,
    ):
        names = [options.game] if options.game else _WORK
        reached = [_compare(worker, game, options.positions) for game in names]
    return 0 if all(reached) else 1


if __name__ == "__main__":
    sys.exit(main())
