"""A small tournament through the pages: three phones and a projector."""

import re

import pytest
from playwright.sync_api import expect

from homestretch.client import Client
from scripts.chromium import PLAIN_HTTP_HOST
from tests.browser import layout, test_layout
from tests.browser.players import PHONE
from tests.browser.test_layout import NAMES

walk = test_layout.walk

SMALL_PHONE = {**PHONE, "viewport": {"width": 360, "height": 640}}
PROJECTOR = {"viewport": {"width": 1280, "height": 720}}


def enter(person, name, button="Enter the tournament"):
    person.page.get_by_label("Your name").fill(name)
    person.press(button)
    expect(person.page.locator("#you")).to_contain_text("You are in.")


def test_an_evening_for_three(person, server):
    url = f"http://{PLAIN_HTTP_HOST}:{server.port}"
    ana, bo, cy = (person(SMALL_PHONE, url=url) for _ in range(3))
    ana.visit("/club").press("Organise a tournament of Ludo", "link")
    ana.page.wait_for_url("**/tournaments/new/ludo")
    ana.page.get_by_label("Name", exact=True).fill("Friday <cup>")
    ana.page.get_by_label("Rounds").fill("2")
    ana.page.locator("[name=preset][value=quick]").check()
    ana.press("Make the tournament")
    enter(ana, "Ana", "Play too")
    link = ana.page.locator("#link").input_value()
    enter(bo.visit(link), "Bo")
    cy.visit("/").page.get_by_label("Room code").fill(ana.page.locator(".code b").inner_text())
    cy.press("Join")
    enter(cy, "Cy")
    screen = person(PROJECTOR, url=url).visit(f"{link}?view=projector").page

    # Ana gives herself the bye.
    ana.press("See the pairings first")
    bye = ana.page.locator("[data-swap]").last
    if bye.inner_text() != "Ana":
        ana.tap(bye)
        ana.press("Ana")
    expect(screen.locator(".pairing").last).to_contain_text("Ana")
    expect(bye).to_have_text("Ana")

    # Bo is fetched from his search. Cy may be busy, and so is asked.
    bo.visit("/lobby").press("Find a game")
    expect(bo.page.get_by_text("Looking for players…")).to_be_visible()
    cy.visit("/club")
    ana.press("Start round 1")
    bo.arrive()
    expect(bo.page.locator("#terms [role=timer]")).to_have_text(re.compile(r"[12]:\d\d"))
    cy.press("Go there", "link")
    assert bo.arrive() == cy.arrive()
    expect(screen.locator(".pairing a")).to_contain_text("Under way")
    assert bo.page.url.endswith(screen.locator(".pairing a").get_attribute("href"))
    ana.visit(bo.page.url).arrive()
    cy.choose_from_menu("Resign", confirm=True)
    expect(screen.locator("tbody tr").last).to_contain_text("Cy")

    # Ana, who was watching, is told to go on. Bo is fetched from his last game to meet her.
    expect(ana.page.locator(".table-ready")).to_contain_text("You can start round 2.")
    ana.tap(ana.page.locator(".table-ready a"))
    cy.press("Standings", "link")
    first = bo.page.url
    ana.press("Start round 2")
    second = ana.arrive()
    expect(bo.page).to_have_url(second)
    assert second != first
    ana.page.go_back()
    ana.press("Rule on it")
    ana.press("Bo wins")
    for page in (screen, cy.page):
        expect(page.locator("#state")).to_have_text("Won by Bo")
        expect(page.locator("h1")).to_have_text("Friday <cup>")
        expect(page.locator("tbody b")).to_have_text(["2", "1", "1"])
    expect(bo.page.locator("#ending")).to_contain_text("Standings")
    with cy.page.expect_download() as download:
        cy.press("Standings (CSV)", "link")
    assert download.value.path().read_text("utf-8-sig").splitlines()[1].startswith("1,Bo,2,")


@pytest.mark.languages("de", "hi")
def test_the_layout(walk, server):
    for game in ("ludo", "octiles"):
        walk.visit(f"/tournaments/new/{game}")
        walk.look(f"a new tournament of {game}")
    organiser = Client(server.url, token=walk.player.token)
    event = organiser.create_tournament("ludo", name=" ".join(NAMES[2:]), seats=4, approval=True)
    for name in NAMES * 2:
        Client(server.url).enter(event.link, name=name)
    for number in range(1, 8):
        event.act("admit", entrants=[number])
    path = f"/tournaments/{event.view.id}"
    for kind in ("pair", "start"):
        event.act(kind, round=1)
        walk.visit(path)
        walk.look(f"a tournament after {kind}")
    for opener, dialog in (("[data-rule]", "#ruling"), ("[data-shows]", "#managing")):
        walk.click(opener, f"{dialog}[open]")
        walk.look(dialog)
        walk.page.keyboard.press("Escape")
    for page in ("/club", f"{path}?view=projector"):
        walk.visit(page)
        walk.look(page[:5].strip("/"))
    layout.resize(walk.page, (1280, 720))
    walk.page.reload()
    assert layout.out_of_sight(walk.page, (".pairing a", "tbody tr", ".code b")) == []
    layout.resize(walk.page, layout.SMALL_PHONE)
    own = organiser.create_tournament("ludo", seats=3, rated=True, clock=60)
    for client, name in zip(
        (organiser, Client(server.url), Client(server.url)), NAMES, strict=False
    ):
        client.enter(own.link, name=name)
    own.next_round()
    walk.visit("/club", ".table-ready b:not(:empty)")
    walk.look("called to a table")
    walk.click(".table-ready a", "#table[data-status=waiting]")
    walk.look("waiting for latecomers", (".latecomers",))
    walk.finish()
