"""The offline app in Chromium: its download, its warm start, its stalls and its memory.

    python -m benchmarks.offline

It exits with status 1 if a target is missed.
"""

import gzip
import shutil
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

import homestretch as hs
from homestretch import games
from homestretch.app import downloads
from homestretch.app.export import export
from homestretch.records.record import compose
from scripts import chromium
from scripts.file_host import SUB_PATH, FileHost, file_host

MOST_MB, MOST_RATIO, MOST_MEMORY_MB, LONGEST_STALL_MS = 8, 1.5, 400, 200
ROUNDS = 5

BARE = """import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
postMessage(null);"""
START_BARE = """new Promise((started) => {
    new Worker("worker.js", { type: "module" }).onmessage = () => started();
})"""
WATCH_FRAMES = """{
    let last = performance.now();
    window.longest = 0;
    const look = () => {
        [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
        requestAnimationFrame(look);
    };
    look();
}"""


def phone(browser: Browser, *, keeps: bool = True) -> BrowserContext:
    context = browser.new_context(
        viewport={"width": 360, "height": 640},
        has_touch=True,
        is_mobile=True,
        service_workers="allow" if keeps else "block",
    )
    context.set_default_timeout(120_000)
    return context


def first_move(page: Page, url: str) -> tuple[float, float]:
    """Seconds until the home page shows, and until a new game's first move is on its way."""
    began = time.perf_counter()
    page.goto(url, wait_until="commit")
    # Playwright's own waits look only every so often.
    page.wait_for_function("() => document.querySelector('body:not(.is-loading) .games')")
    home = time.perf_counter() - began
    page.evaluate("document.querySelector('[data-game=octiles] .primary').click()")
    page.wait_for_url("**/tables/*", wait_until="commit")
    page.wait_for_function("() => document.querySelector('.move-list option:nth-child(2)')")
    page.get_by_label("All your moves").select_option(index=1, force=True)
    page.evaluate("document.querySelector('.stepper .primary').click()")
    page.wait_for_function("() => document.querySelector('#log')?.textContent.includes(' lays ')")
    return home, time.perf_counter() - began


def download(browser: Browser, host: FileHost) -> bool:
    """With no service worker, so that only what the first move needs is fetched."""
    with phone(browser, keeps=False) as context:
        home, moved = first_move(context.new_page(), host.url)
    paths = {each.removeprefix(SUB_PATH).partition("?")[0] or "index.html" for each in host.asked}
    needed = sum(len(gzip.compress((host.folder / path).read_bytes(), 6)) for path in paths)
    files = (file for file in host.folder.rglob("*") if file.is_file())
    whole = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
    print(f"Gzipped: {needed / 1e6:.2f} MB before the first move, and {whole / 1e6:.1f} MB in all")
    print(f"A first visit: the home page in {home:.2f} s, and the first move in {moved:.1f} s")
    return needed <= MOST_MB * 1e6


def warm_start(context: BrowserContext, host: FileHost) -> bool:
    shutil.copytree(downloads.pyodide(), host.folder / "bare")
    (host.folder / "bare" / "worker.js").write_text(BARE, encoding="utf-8")
    bare, ours = [], []
    for _ in range(ROUNDS + 1):
        with context.new_page() as page:
            began = time.perf_counter()
            page.goto(f"{host.url}bare/")
            page.evaluate(START_BARE)
            bare.append(time.perf_counter() - began)
        with context.new_page() as page:
            ours.append(first_move(page, host.url))
    ratios = [moved / theirs for (_, moved), theirs in zip(ours[1:], bare[1:], strict=True)]
    home, moved = (median(each) for each in zip(*ours[1:], strict=True))
    print(
        f"A warm start: the home page in {home:.2f} s, and the first move in {moved:.2f} s."
        f" Bare Pyodide takes {median(bare[1:]):.2f} s:"
        f" {median(ratios):.2f} times ({min(ratios):.2f} to {max(ratios):.2f})"
    )
    return median(ratios) <= MOST_RATIO


def review(context: BrowserContext, host: FileHost, name: str) -> bool:
    """Of a whole game for four."""
    game, bot, moves = games.find(name), hs.bot("medium", seed=1), []
    state = game.new(options := {"players": 4, **game.shuffled})
    while state.places is None:
        moves.append(bot.choose(state))
        state = state.play(moves[-1])
    with context.new_page() as page:
        page.goto(f"{host.url}?page=/records")
        page.locator("[name=text]").fill(str(compose(game, options, moves, None, {})))
        page.get_by_role("button", name="Open").tap()
        page.locator("#review progress").wait_for(state="attached")
        page.evaluate(WATCH_FRAMES)
        began, memory, stall = time.perf_counter(), [(0, 0)], 0.0
        while (
            longest := page.evaluate("document.querySelector('#review progress') && longest")
        ) is not None:
            memory += map(_memory, psutil.Process().children(True))
            stall = longest
            time.sleep(0.1)
    most, resident = map(max, zip(*memory, strict=True))
    print(
        f"{game.title}: a review of {len(moves)} steps in {time.perf_counter() - began:.1f} s,"
        f" with at most {stall:.0f} ms between frames and {most / 1e6:.0f} MB for the tab,"
        f" or {resident / 1e6:.0f} MB with the browser's own code"
    )
    return most < MOST_MEMORY_MB * 1e6 and stall < LONGEST_STALL_MS


def _memory(process: psutil.Process) -> tuple[int, int]:
    """Of a tab with its workers: its own, as the browser's task manager counts, and resident."""
    with suppress(psutil.Error):
        if "--type=renderer" in " ".join(process.cmdline()):
            memory = process.memory_info()
            return memory.rss - getattr(memory, "shared", 0), memory.rss
    return 0, 0


def main() -> int:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        export(Path(name))
        with file_host(Path(name)) as host, chromium.launch(playwright) as browser:
            met = [download(browser, host)]
            context = phone(browser)
            with context.new_page() as page:
                page.goto(host.url)
                page.locator("html[data-kept=kept]").wait_for()
            met.append(warm_start(context, host))
            met += [review(context, host, game) for game in games.GAMES]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
