"""Looking for the better move, and seeing both lines played out."""

import re

from playwright.sync_api import expect

from homestretch.client.messages import COOKIE
from tests.browser.players import PHONE
from tests.browser.test_study import COMPILING, is_at, paste
from tests.web.conftest import Player
from tests.web.test_exercises import RUNAWAY, lost_by

# The second half of a double tap on Next lands on whatever has taken its place.
SECOND_TAP = """(actions) => new MutationObserver((changes, observer) => {
    observer.disconnect();
    actions.lastChild.click();
}).observe(actions, { childList: true })"""


def test_the_better_move_is_hidden_until_it_is_found_and_then_played_out(person):
    ana = person(PHONE)
    paste(ana, f"{RUNAWAY} 30-34")
    page, moment = ana.page, ana.page.locator("#moment")
    page.locator("[data-reviewed]").wait_for(timeout=COMPILING)
    ana.press("On one move")
    is_at(page, "1")
    expect(moment).not_to_contain_text(re.compile("[Cc]apture"))
    ana.press("Try again")
    ana.tap(page.locator("[data-move='30-34']"))
    expect(moment).to_contain_text("That is the move that was played.")
    ana.tap(page.locator("[data-move='11-15']"))
    expect(moment).to_contain_text("Yes, that is the best move.")
    ana.press("See why")
    expect(moment).to_contain_text("The better move captures")

    before = page.locator("#position").text_content()
    ana.tap(page.locator("#play-best"))
    expect(page.locator(".lines > div").last.locator("li button").last).to_have_attribute(
        "aria-current", "step"
    )
    ana.tap(page.locator("#line-played-1"))
    is_at(page, "1-played-1")
    assert page.locator("#position").text_content() != before
    for key, place in (("ArrowRight", "1-played-2"), ("ArrowLeft", "1-played-1")):
        page.keyboard.press(key)
        is_at(page, place)
    ana.press("Next")
    expect(page.locator("#toasts")).to_contain_text("That was the last mistake.")


def test_the_profile_deals_a_mistake_until_it_is_solved_at_the_first_try(person):
    ana = person()
    her, him = Player(ana.url), Player(ana.url)
    lost_by(her, him)
    ana.context.add_cookies([{"name": COOKIE, "value": her.token, "url": ana.url}])
    page = ana.visit("/profile").page
    ana.press("Practise my mistakes", "link")
    for answer in ("#try-answer", "[data-move='11-15']"):
        is_at(page, "1-exercise")
        expect(page.locator("#moment")).to_contain_text("Find a better move.")
        page.locator(answer).click()
        page.locator("#try-actions").evaluate(SECOND_TAP)
        ana.press("Next")
    expect(page.locator("#progress-ludo")).to_have_count(0)
    expect(page).to_have_url(re.compile("/profile"))
