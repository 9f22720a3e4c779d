import re

import pytest
from filelock import FileLock
from playwright.sync_api import expect

import homestretch as hs
from homestretch.core.folders import cache_folder
from tests.browser.players import PHONE


def test_a_whole_game_of_ludo_by_clicks(person):
    ana = person().visit("/")
    ludo = ana.page.locator("[data-game=ludo]")
    ludo.get_by_label("Quick").check()
    ludo.get_by_label("2", exact=True).check()
    ana.press("Play Ludo")
    ana.arrive()
    ana.play_to_the_end()
    expect(ana.page.locator(".places li")).to_have_count(2)
    expect(ana.page.locator("#ending [data-verdict]")).to_have_attribute("data-verdict", "fair")
    with ana.page.expect_download() as download:
        ana.press("Record", "link")
    winner = hs.Record.parse(download.value.path().read_bytes()).final.places.index(1)
    expect(ana.page.locator(".places .won")).to_contain_text(("Red", "Magnet")[winner])
    ana.press("Home", "link")
    expect(ludo.get_by_label("Quick")).to_be_checked()


def test_a_whole_game_of_octiles_by_clicks(person):
    ana = person().visit("/")
    ana.press("Play Octiles")
    ana.arrive()
    ana.play_to_the_end()
    expect(ana.page.locator(".places li")).to_have_count(2)
    expect(ana.page.locator("#ending [data-verdict]")).to_have_attribute("data-verdict", "fair")
    ana.press("Play again")
    ana.page.locator("#table[data-status=playing]").wait_for()
    assert ana.await_turn()


@pytest.mark.parametrize(
    ("game", "choices"), [("ludo", {"preset": "quick", "tokens": 1}), ("octiles", {"runners": 2})]
)
@pytest.mark.everyday
def test_a_game_by_touch_on_a_phone_with_no_scrolling(person, game, choices):
    ana = person(PHONE)
    ana.make_table(game, "me", "medium", **choices)
    ana.play_to_the_end()
    assert ana.page.evaluate("scrollY") == 0
    expect(ana.page.locator(".places")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("game", "choices", "keys"),
    [
        ("ludo", {"preset": "quick", "tokens": 1}, ["Enter"]),
        ("octiles", {"runners": 2}, ["ArrowDown", "Enter"]),
    ],
)
def test_a_game_by_keyboard_alone(person, game, choices, keys):
    ana = person(reduced_motion="reduce")
    ana.make_table(game, "me", "medium", **choices)
    page = ana.page
    ana.await_turn()
    while not page.evaluate("document.activeElement.matches('[data-focus]')"):
        page.keyboard.press("Tab")
    while ana.await_turn():
        index = page.locator("#table").get_attribute("data-index")
        for key in keys:
            page.keyboard.press(key)
        page.locator(f"#table:not([data-index='{index}'])").wait_for()
    expect(page.locator("#prompt")).to_be_focused()
    expect(page.locator("#announcer")).to_contain_text(re.compile("wins?"))
    expect(page.locator("#position li").first).to_have_text(re.compile("Red: (runners|on|in|home)"))


def test_the_roll_off_is_shown_and_a_roll_with_no_move_says_why(person):
    ana = person()
    ana.make_table("ludo", "me", "me")
    for _ in range(2):
        ana.await_turn()
        ana.take_turn()
    expect(ana.page.locator(".yard-die")).to_have_count(2)
    while ana.await_turn() and "No move" not in ana.page.locator("#hint").inner_text():
        ana.take_turn()
    expect(ana.page.locator("#hint")).to_contain_text("a token needs a 6 to leave the yard")
    expect(ana.page.locator("#log")).to_contain_text("goes first")


def test_a_double_click_rolls_once(person):
    ana = person(hurried=False)
    ana.make_table("ludo", "me", "me", "me")
    ana.await_turn()
    ana.page.locator(".die-button").dblclick(delay=40)
    expect(ana.page.locator("#prompt")).to_have_text("Green, roll the die")
    expect(ana.page.locator(".yard-die")).to_have_count(1)


def test_a_game_survives_a_reload_is_listed_at_home_and_can_be_undone(person):
    ana = person()
    link = ana.make_table("octiles", "me", "easy")
    ana.await_turn()
    ana.take_turn()
    ana.await_turn()
    ana.visit("/").page.locator(".listing.awaiting").click()
    assert ana.arrive() == link
    expect(ana.page.locator("[data-layer=tiles] use")).to_have_count(2)
    ana.take_turn()
    ana.await_turn()
    ana.page.locator("#undo").dblclick(delay=150)
    ana.await_turn()
    expect(ana.page.locator("#log li", has_text="takes back")).to_have_count(1)
    expect(ana.page.locator("[data-layer=tiles] use")).to_have_count(2)


def test_when_only_bots_are_left_one_can_skip_to_the_result(person):
    ana = person()
    ana.make_table("ludo", "me", "easy", "easy", preset="quick")
    ana.choose_from_menu("Resign", confirm=True)
    ana.press("Skip to the result")
    expect(ana.page.locator(".places li").last).to_contain_text("Resigned")


def test_rolls_and_forced_moves_can_play_themselves(person):
    ana = person()
    ana.make_table("ludo", "me", "easy", preset="quick", tokens=1)
    ana.press("Menu")
    ana.page.get_by_label("Roll for me").check()
    expect(ana.page.locator("#log")).to_contain_text("Red moves a token")


def test_the_page_says_that_a_searching_bot_is_warming_up_and_then_it_moves(person):
    ana = person()
    # As if another server were compiling, or else the engine may be ready before the page is.
    with FileLock(cache_folder() / "compiling-octiles.lock"):
        ana.make_table("octiles", "hard", "me")
        expect(ana.page.locator("#prompt")).to_have_text("The bot is warming up…")
    expect(ana.page.locator("#prompt")).to_have_text("Your move", timeout=600_000)
