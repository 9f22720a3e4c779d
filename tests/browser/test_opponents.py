"""Finding a game, and playing a resident bot, through the pages."""

import re

from playwright.sync_api import expect

from tests.browser.players import PHONE
from tests.web.test_residents import running

STOP_AS_IT_APPEARS = """() => {
    document.querySelector("#find-time").textContent = "";
    const stop = document.querySelector("#stop-finding");
    stop.addEventListener("focus", () => stop.click(), { once: true });
}"""


def look(person, name):
    person.visit("/lobby").page.get_by_label("Your name").fill(name)
    person.press("Find a game")
    return person.page


def test_two_people_find_each_other_and_a_second_tab_takes_over(person):
    ana, bo = person(PHONE), person()
    first = look(ana, "Ana")
    expect(first.get_by_text("Looking for players…")).to_be_visible()
    expect(first.get_by_role("button", name="Find a game")).to_be_hidden()
    ana.press("Stop looking")
    expect(first.get_by_role("button", name="Stop looking")).to_be_hidden()
    # The second half of a double tap lands on the button that takes the first one's place.
    first.evaluate(STOP_AS_IT_APPEARS)
    ana.press("Find a game")
    expect(first.locator("#find-time")).not_to_have_text(re.compile("^(0:00)?$"))
    expect(first.get_by_text("Looking for players…")).to_be_visible()
    ana.page = ana.context.new_page()
    look(ana, "Ana")
    expect(first.get_by_role("alert")).to_contain_text("This search has ended")
    ana.forgive("409")
    look(bo, "<b>Bo")
    for each in (ana, bo):
        expect(each.page.locator("#table")).to_have_attribute("data-status", "playing")
    assert ana.page.url == bo.page.url
    expect(ana.page.locator("#seats")).to_contain_text("<b>Bo")


def test_a_resident_bot_is_offered_and_picked(person, server, tmp_path, monkeypatch):
    monkeypatch.setattr("homestretch.web.api.opponents.BOTS_AFTER", 0)
    with running(server, tmp_path, only=["ludo"]) as (seat, _):
        ana = person(PHONE)
        look(ana, "Ana")
        ana.press("Deep [bot]")
        expect(ana.page.locator("#table")).to_have_attribute("data-status", "playing")
        ana.make_table("ludo", "me", seat["resident"], "easy")
        expect(ana.page.locator("#table")).to_have_attribute("data-status", "playing")
        bot = ana.page.locator("#seats li", has_text="Deep [bot]")
        expect(bot.locator(".face")).to_have_attribute("data-face", re.compile("^bot-"))
