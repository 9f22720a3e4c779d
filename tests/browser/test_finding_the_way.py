"""What keeps a newcomer from getting lost between one page and the next."""

from playwright.sync_api import expect

from tests.browser.players import PHONE

SECOND_SEAT = """[Game "ludo"] [Players "2"] [Rules "order=seated stacking=allowed"]
[Bots "easy -"] [Seat1 "Bo"] [Date "2026-01-02"]
d1 d6 0-1 d6 1-7 d2 7-9 d1 d6 9-15 d2 15-17
"""


def test_what_is_picked_on_the_home_page_goes_along_to_the_table(person):
    ana = person(PHONE).visit("/?level=easy#title-ludo")
    page, card = ana.page, ana.page.locator("[data-game=ludo]")
    expect(card.locator("[data-alias=easy]")).to_be_checked()
    ana.press("Standard · 4 players · Bots: Easy")
    card.locator("[value=quick]").check()
    card.locator("[name=players][value='3']").check()
    ana.tap(card.get_by_role("link", name="Set up a table"))
    expect(page.locator("[name=tokens][value='2']")).to_be_checked()
    ana.press("Make the table")
    ana.await_turn()
    expect(page.locator(".seat")).to_contain_text(["You", "Level 2 bot", "Level 2 bot"])
    expect(page.locator("#controls")).to_contain_text("rolls to see who starts")
    expect(page.locator("#hints")).to_be_hidden()
    ana.press("Rules")
    expect(page.locator("#rules")).to_contain_text("if you can move, you must")
    page.locator(".in-force > div").last.scroll_into_view_if_needed()
    expect(page.locator("#rules").get_by_label("Close")).to_be_in_viewport()


def test_a_record_is_reviewed_for_its_one_person_who_retries_a_mistake(person):
    bo = person(PHONE, reduced_motion="reduce").visit("/records")
    page = bo.page
    page.get_by_label("Or paste a record").fill(SECOND_SEAT)
    bo.press("Open")
    page.locator("[data-reviewed]").wait_for(timeout=600_000)
    expect(page.locator("#moment")).to_contain_text("Bo: the dice gave")
    for number in (5, 10, 5):
        bo.press("Next mistake")
        expect(page.locator("#replay")).to_have_attribute("data-place", f"{number}-best")
    bo.tap(page.locator(".pin").last)
    expect(page.locator("[data-point][aria-current]")).to_contain_text("Move 10")
    bo.press("Retry this move against bots")
    expect(page.locator("[name=level][data-alias=easy]")).to_be_checked()
    bo.press("Play Ludo")
    expect(page.locator("[data-move]")).to_contain_text(["front token", "Come out"])
    expect(bo.visit("/records").page.locator(".uploads")).to_contain_text("Bo · 2026-01-02")


def test_finished_games_wait_under_records_until_they_are_deleted(person):
    ana = person()
    link = ana.make_table("octiles", "me", "easy")
    ana.choose_from_menu("Resign", confirm=True)
    page = ana.page
    page.locator("[data-status=over]").wait_for()
    ana.visit("/records")
    expect(page.locator(".listing")).to_have_attribute("href", f"/replays/{link.split('/')[-1]}")
    ana.visit("/").press("Delete my data")
    ana.tap(page.locator("#ask .primary"))
    expect(page.locator("#toasts")).to_have_text("Your data is deleted.")
    expect(ana.visit("/records").page.locator(".listing")).to_have_count(0)
