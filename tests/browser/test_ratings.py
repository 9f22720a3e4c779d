"""A rated game from the form to the leaderboard."""

from playwright.sync_api import expect

from tests.browser.players import PHONE


def test_a_rated_game_from_the_form_to_the_leaderboard(person):
    ana, bo = person(PHONE), person()
    page = ana.visit("/new/octiles").page
    rated = page.get_by_label("Rated")
    expect(rated).to_be_hidden()
    ana.visit("/club?game=octiles").press("Make a rated table", "link")
    expect(rated).to_be_checked()
    page.get_by_label("Allow hints").check()
    expect(rated).not_to_be_checked()
    rated.check()
    expect(page.get_by_label("Allow hints")).not_to_be_checked()
    page.locator("[name=name]").first.fill("Ana")
    ana.press("Make the table")
    link = ana.arrive()

    expect(bo.visit("/lobby").page.locator(".listing")).to_contain_text("Rated")
    expect(bo.visit(link).page.locator("#seating")).to_contain_text("This game is rated")
    bo.sit_down(link, "Bo")
    expect(page.locator("#seats small")).to_have_text(["You · 1500?", "1500?"])
    bo.choose_from_menu("Resign", confirm=True)
    expect(page.locator(".places .rating")).to_contain_text(["? +", "? \N{MINUS SIGN}"])

    expect(ana.visit("/profile").page.get_by_role("img", name="From 1500 to 16")).to_be_visible()
    ana.press("Leaderboard", "link")
    expect(page.locator(".leaders bdi")).to_have_text(["Ana", "Bo"])
    expect(page.locator(".leaders [aria-current]")).to_contain_text("Ana")
