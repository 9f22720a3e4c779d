"""Choosing a level, and being shown the way to the next."""

from playwright.sync_api import expect

from tests.browser.players import PHONE


def test_a_player_who_keeps_losing_is_offered_the_level_below(person):
    ana = person(PHONE).taps_forced_moves().visit("/")
    page, card = ana.page, ana.page.locator("[data-game=octiles]")
    ana.tap(card.locator(".chosen"))
    card.get_by_label("Sprout · Level 3").check()
    expect(card.locator(".chosen")).to_contain_text("Bots: Level 3")
    ana.press("Play Octiles")
    ana.await_turn()
    expect(page.locator(".seat").nth(1)).to_contain_text("Sprout")
    expect(page.locator(".seat").nth(1)).to_contain_text("Level 3 bot")
    ana.choose_from_menu("Resign", confirm=True)
    expect(page.locator(".next-level")).to_have_text("Suggested: stay at level 3")
    ana.press("Play again")
    ana.await_turn()
    page.locator("#table[data-status=playing]").wait_for()
    ana.choose_from_menu("Resign", confirm=True)
    page.locator(".next-level button").wait_for()
    lost = page.url
    for place in ("/", lost):
        ana.visit(place).press("Try level 2: Bubbles")
        expect(page.locator(".seat [data-face=bot-bubbles]")).to_be_visible()
