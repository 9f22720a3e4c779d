"""How long the default Ludo game takes on a phone's page, and how smoothly it moves.

    python -m benchmarks.pace length --games 20
    python -m benchmarks.pace frames --throttle 4

`length` exits with status 1 if the mean is over nine minutes, or a forced move needed a tap.
"""

import argparse
import math
import tempfile
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import fmean, quantiles, stdev
from typing import Any

import uvicorn
from playwright.sync_api import Page, sync_playwright

from homestretch.lab import stats
from homestretch.server.host import Host
from homestretch.server.storage.database import open_database
from homestretch.server.storage.store import Store
from homestretch.web.serving import server
from scripts import chromium

GOAL_IN_MINUTES = 9
PLAYER = Path(__file__).with_name("pace_player.js").read_text(encoding="utf-8")
AT_ONCE = 4
OPENING_TAPS = 40
"""Frames are timed after these, once the board has filled."""

Begin = Callable[[int], Page]
"""Starts the game of a seed as the home page offers it, in a browser with nothing stored."""


@contextmanager
def site() -> Iterator[Begin]:
    rng = Random()
    with (
        tempfile.TemporaryDirectory() as folder,
        server.listen("127.0.0.1", 0) as listener,
        sync_playwright() as playwright,
    ):
        engine = open_database(str(Path(folder, "pace.db")))
        host = Host(Store(engine), entropy=rng.randbytes)
        running = uvicorn.Server(server.configure(host, listener))
        thread = threading.Thread(target=running.run, args=([listener],), daemon=True)
        thread.start()
        browser = chromium.launch(playwright)

        def begin(seed: int) -> Page:
            rng.seed(seed)
            page = browser.new_page(
                viewport={"width": 360, "height": 640},
                device_scale_factor=2,
                has_touch=True,
                is_mobile=True,
            )
            page.on("pageerror", lambda error: print("the page failed:", error))
            page.add_init_script(f"{{ {PLAYER} }}")
            page.goto(f"http://127.0.0.1:{listener.getsockname()[1]}")
            page.get_by_role("button", name="Play Ludo").tap()
            page.wait_for_selector(".die-button", state="attached")
            return page

        try:
            yield begin
        finally:
            browser.close()
            running.should_exit = True
            thread.join()
            engine.dispose()


def play(page: Page, until: int, *, in_real_time: bool = False) -> Any:
    return page.evaluate("play", {"until": until, "inRealTime": in_real_time})


def whole_games(seeds: range) -> Iterator[tuple[int, Any]]:
    """Several at once, as each mostly waits for the server's next write."""
    with site() as begin:
        for first in range(0, len(seeds), AT_ONCE):
            pages = {}
            for seed in seeds[first : first + AT_ONCE]:
                pages[seed] = begin(seed)
                pages[seed].evaluate("() => { window.game = play({ until: Infinity }) }")
            for seed, page in pages.items():
                yield seed, page.evaluate("game")
                page.close()


def length(seeds: range) -> bool:
    minutes: list[float] = []
    taps: Counter[str] = Counter()
    for seed, game in whole_games(seeds):
        minutes.append(game["milliseconds"] / 60_000)
        taps.update(kind for kind, _ in game["taps"])
        print(f"seed {seed}: {minutes[-1]:.3f} minutes, {len(game['taps'])} taps", flush=True)
    mean, games = fmean(minutes), len(minutes)
    half = stats.student(games - 1) * stdev(minutes) / math.sqrt(games) if games > 1 else math.inf
    print(f"mean {mean:.2f} minutes ({mean - half:.2f} to {mean + half:.2f}), of {games} games")
    print(
        "taps a game:",
        *(f"{kind} {taps[kind] / games:.1f}" for kind in ("roll", "choice", "forced")),
    )
    return mean <= GOAL_IN_MINUTES and not taps["forced"]


def frames(seed: int, taps: int, throttle: float) -> None:
    """Also checks the jumping clock, by playing the same stretch of a game on it."""
    seconds = []
    for in_real_time in (False, True):
        with site() as begin:
            page = begin(seed)
            play(page, OPENING_TAPS)
            if in_real_time:
                # Only a real tap lets the page make its sounds.
                page.evaluate("document.body.hidden = false")
                page.locator("#prompt").tap()
                cpu = page.context.new_cdp_session(page)
                cpu.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
            game = play(page, OPENING_TAPS + 1 + taps, in_real_time=in_real_time)
        seconds.append((game["taps"][-1][1] - game["taps"][OPENING_TAPS][1]) / 1000)
    gaps = game["gaps"]
    cuts = quantiles(gaps, n=100)
    print(f"{taps} taps: {seconds[1]:.1f} s in real time, {seconds[0]:.1f} s on the jumping clock")
    print(
        f"{len(gaps)} frames: median {cuts[49]:.1f} ms, 95th {cuts[94]:.1f}, 99th {cuts[98]:.1f},",
        f"longest {max(gaps):.0f}; {fmean(gap < 25 for gap in gaps):.1%} on time at 60 Hz",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", choices=("length", "frames"))
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    parser.add_argument("--games", type=int, default=20, help="for length")
    parser.add_argument("--taps", type=int, default=10, help="for frames")
    parser.add_argument("--throttle", type=float, default=4, help="for frames")
    given = parser.parse_args()
    if given.what == "frames":
        frames(given.seed, given.taps, given.throttle)
    elif not length(range(given.seed, given.seed + given.games)):
        parser.exit(1)


if __name__ == "__main__":
    main()
