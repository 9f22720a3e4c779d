"""Retake the pictures in the docs, and draw the icons and the pictures for link previews."""

import tempfile
import threading
from base64 import b64encode
from pathlib import Path
from random import Random
from typing import Any

import uvicorn
from playwright.sync_api import Browser, Page, expect, sync_playwright

import homestretch as hs
from homestretch import games
from homestretch.client import Client, RemoteTable
from homestretch.client.messages import COOKIE
from homestretch.core.remarks import COLOURS
from homestretch.server.host import Host
from homestretch.server.storage.database import open_database
from homestretch.server.storage.store import Store
from homestretch.table import faces
from homestretch.web.serving import server
from scripts import chromium
from scripts.environment import ROOT

IMAGES = ROOT / "docs" / "images"
ART = ROOT / "src" / "homestretch" / "web" / "static" / "art"


def table_in_mid_game(client: Client, game: str, players: int, moves: int) -> RemoteTable:
    """Continued from a record of seeded bots, so that the position is the same each time."""
    stack = Random(4).sample(range(1, 19), 18)
    tags = f'[Game "{game}"][Players "{players}"]'
    tags += f'[Stack "{" ".join(map(str, stack))}"]' if game == "octiles" else '[Preset "modern"]'
    state, bot = hs.Record.parse(tags).final, hs.bot("medium", seed=6)
    played: list[str] = []
    while len(played) < moves or state.turn or state.is_chance or len(state.legal_moves()) < 3:
        played.append(str(bot.choose(state)))
        state = state.play(played[-1])
    seats: list[dict[str, Any]] = [{"name": "Ana", "face": "fox"}, {"open": True}]
    seats += [{"bot": "medium"}, {"bot": "easy"}]
    return client.create(game, seats=seats[:players], record=f"{tags} {' '.join(played)}")


def open_table(
    browser: Browser, client: Client, table: RemoteTable, width: int, height: int
) -> Page:
    context = browser.new_context(
        viewport={"width": width, "height": height}, reduced_motion="reduce"
    )
    context.add_cookies([{"name": COOKIE, "value": client.token, "url": client.url}])
    page = context.new_page()
    page.goto(table.link)
    page.wait_for_selector("#table[data-status=playing]")
    return page


def take_pictures(browser: Browser, client: Client, friend: Client) -> None:
    def seated(
        game: str, players: int, moves: int, width: int
    ) -> tuple[Page, RemoteTable, RemoteTable]:
        ana = table_in_mid_game(client, game, players, moves)
        ben = friend.join(ana.link, name="Ben", face="panda")
        open_table(browser, friend, ben, width, 660)
        page = open_table(browser, client, ana, width, 660)
        page.wait_for_selector(".tray.mine")
        return page, client.table(ana.link), ben

    octiles, ana, ben = seated("octiles", 2, 14, 1240)
    runs = [each for each in ana.view.moves if each.detail.get("end", "") > "D"]
    longest = max(runs, key=lambda move: len(move.detail["crossings"]))
    for player, text in ((ana, "Good luck!"), (ben, "Nice move!"), (ana, "😎")):
        player.say(text)
    octiles.check("[name=tab][value=chat]")
    octiles.select_option("#controls select", longest.notation)
    octiles.locator("#board").screenshot(path=IMAGES / "octiles.png")
    expect(octiles.locator(".bubble")).to_have_count(0, timeout=30_000)
    ludo, _, ben = seated("ludo", 4, 260, 360)
    ben.say("😮")
    ludo.wait_for_selector(".bubble")
    ludo.wait_for_load_state("networkidle")
    shots = [b64encode(page.screenshot()).decode() for page in (ludo, octiles)]
    images = "".join(f'<img src="data:image/png;base64,{shot}">' for shot in shots)
    both = browser.new_page(viewport={"width": 1624, "height": 676})
    both.set_content(f'<body style="display:flex; gap:8px; background:#0d1a19">{images}')
    both.screenshot(path=IMAGES / "homestretch.png")


def picture_a_review(browser: Browser, client: Client) -> None:
    """Of a game between two seeded bots, at a turning point."""
    stack = Random(4).sample(range(1, 19), 18)
    tags = f'[Game "octiles"][Stack "{" ".join(map(str, stack))}"][Bots "- medium"]'
    state, bots = hs.Record.parse(tags).final, [hs.bot(each, seed=6) for each in ("easy", "medium")]
    played: list[str] = []
    while state.places is None:
        played.append(str(bots[state.turn].choose(state)))
        state = state.play(played[-1])
    page = browser.new_page(viewport={"width": 1366, "height": 720}, reduced_motion="reduce")
    page.goto(f"{client.url}/records")
    page.fill("[name=text]", f"{tags} {' '.join(played)}")
    page.click("#upload .primary")
    page.wait_for_selector("[data-reviewed]", timeout=600_000)
    page.locator("[data-point]").first.click()
    page.wait_for_selector("[data-place$=best]")
    page.evaluate("scrollTo(0, 0)")
    page.screenshot(path=IMAGES / "review.png")


def draw_icons(browser: Browser) -> None:
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        # The margin keeps the logo whole when a phone cuts the icon to a circle.
        logo = (ART / "logo.svg").read_text(encoding="utf-8")
        page.set_content(f'<body style="margin:0; padding:14%; background:#33303b">{logo}')
        page.screenshot(path=ART / f"icon-{size}.png")


def draw_previews(browser: Browser, url: str) -> None:
    """With no words but names, as they serve every language."""
    page = browser.new_page(viewport={"width": 960, "height": 504}, bypass_csp=True)
    # On our own origin, from which alone the faces can be used.
    page.goto(f"{url}/lobby")
    seats = "".join(
        f'<svg class="face {colour}"><use href="/static/art/faces.svg#{face}"/></svg>'
        for colour, face in zip(COLOURS, faces.PEOPLE, strict=False)
    )
    for game in games.GAMES.values():
        page.set_content(f"""
            <link rel="stylesheet" href="/static/css/base.css">
            <link rel="stylesheet" href="/static/css/faces.css">
            <body style="display:flex; align-items:center; gap:56px; height:504px; padding:56px;
                         background:#17544a; color:#fff; --face:80px">
            <img src="/pictures/{game.name}.svg" width="400" style="rotate:-4deg">
            <div><h1 style="font-size:104px">{game.title}</h1>
            <p class="row" style="margin:20px 0 32px">{seats}</p>
            <p class="brand" style="font-size:32px; gap:14px">
            <img src="/static/art/logo.svg" width="48">Homestretch</p></div>""")
        page.wait_for_load_state("networkidle")
        page.screenshot(path=ART / f"preview-{game.name}.png")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, server.listen("127.0.0.1", 0) as listener:
        engine = open_database(str(Path(folder, "pictures.db")))
        running = uvicorn.Server(server.configure(Host(Store(engine)), listener))
        thread = threading.Thread(target=running.run, args=([listener],), daemon=True)
        thread.start()
        with (
            sync_playwright() as playwright,
            Client(f"127.0.0.1:{listener.getsockname()[1]}") as client,
            Client(client.url) as friend,
        ):
            browser = chromium.launch(playwright)
            draw_icons(browser)
            draw_previews(browser, client.url)
            take_pictures(browser, client, friend)
            picture_a_review(browser, client)
        running.should_exit = True
        thread.join()
        engine.dispose()


if __name__ == "__main__":
    main()
