"""What differs from one device to the next: its age, its keyboard, its cookies and its clock."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.players import PHONE
from tests.servers import DIRECT, Clock, server_in_thread
from tests.web.test_study import LUDO

SMALL_FIELDS = """() => [...document.querySelectorAll("input, select, textarea")]
    .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16)
    .map((field) => field.outerHTML)"""


def test_a_browser_that_is_too_old_is_told_so_though_it_cannot_read_our_scripts(person):
    def without_the_unit(route):
        route.fulfill(content_type="text/css", body=route.fetch().text().replace("dvh", "unknown"))

    ana = person(locale="de").visit("/")
    notice = ana.page.get_by_text("Dieser Browser ist zu alt")
    expect(notice).to_be_hidden()
    ana.page.route("**/*.css", without_the_unit)
    ana.page.route("**/*.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    ana.visit("/")
    expect(notice).to_be_in_viewport()


def test_no_field_is_so_small_that_ios_would_zoom_in_on_it(person):
    ana = person(PHONE)
    for path in ("/", "/new/ludo", "/records"):
        assert ana.visit(path).page.evaluate(SMALL_FIELDS) == []
    ana.make_table("octiles", "me", "me")
    ana.await_turn()
    assert ana.page.evaluate(SMALL_FIELDS) == []


def press_key(someone, key, code):
    """As under a layout that has `key` where a US keyboard has `code`."""
    session = someone.context.new_cdp_session(someone.page)
    session.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})


@pytest.mark.parametrize(
    ("roll", "place", "one"),
    [("\u043a", "KeyR", "1"), ("\u0940", "KeyR", "\u0967"), ("r", "KeyO", "&")],
    ids=["Russian", "Hindi", "Latin letters elsewhere, and digits under Shift"],
)
def test_ludo_keys_work_under_any_layout(person, roll, place, one):
    ana = person()
    ana.make_table("ludo", "me", "me", preset="quick")
    page = ana.page
    while ana.await_turn() and not page.locator("[data-move]").count():
        index = page.locator("#table").get_attribute("data-index")
        press_key(ana, roll, place)
        page.locator(f"#table:not([data-index='{index}'])").wait_for()
    press_key(ana, one, "Digit1")
    expect(page.locator("#log")).to_contain_text(re.compile("(moves|brings) a token"))


def test_replay_keys_work_under_an_arabic_layout(person):
    ana = person().visit("/records")
    ana.page.get_by_label("Or paste a record").fill(LUDO)
    ana.press("Open")
    expect(ana.page.locator("#play")).to_be_enabled()
    press_key(ana, "\u062d", "KeyP")
    expect(ana.page.locator("#slider")).not_to_have_value("0")


def test_with_cookies_blocked_no_seat_is_taken_and_no_table_made(person):
    def without_cookies(route):
        route.fulfill(body=httpx.get(route.request.url, **DIRECT).content)

    ana, bo = person(), person()
    link = ana.make_table("octiles", "me", "open")
    bo.page.route("**/cookie", without_cookies)
    for path, button in (
        (link, "Take a seat"),
        ("/", "Play Ludo"),
        (f"{link}#key=k", "Take the seat"),
    ):
        bo.visit(path).press(button)
        expect(bo.page.locator("#toasts")).to_contain_text("This browser blocks cookies")
    assert bo.context.request.get(f"{bo.url}/api/v1/tables").json() == []
    expect(ana.page.locator("#seats")).to_contain_text("Open seat")
    bo.page.unroute_all(behavior="ignoreErrors")
    bo.sit_down(link, "Bo")


def test_a_cookie_that_was_only_cleared_is_not_taken_for_a_blocked_one(person):
    ana = person().visit("/")
    ana.context.clear_cookies()
    ana.press("Play Octiles")
    assert ana.await_turn()


def test_settings_outlast_a_clearing_of_storage_but_not_of_my_data(person):
    ana = person().visit("/")
    page = ana.page
    page.evaluate("""localStorage["homestretch.settings"] = '{"speed": "fast"}'""")
    ana.make_table("octiles", "me", "me")
    ana.press("Menu")
    page.get_by_label("Sounds").uncheck()
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.locator("[name=speed][value=fast]")).to_be_checked()
    expect(page.locator("[name=sound]")).not_to_be_checked()
    ana.visit("/").press("Delete my data")
    ana.tap(page.locator("#ask .primary"))
    expect(page.locator("#toasts")).to_have_text("Your data is deleted.")
    assert page.evaluate("document.cookie") == ""


def test_the_clock_follows_the_server_when_the_time_is_set_or_the_phone_sleeps(person, tmp_path):
    (tmp_path / "still").mkdir()
    with server_in_thread(tmp_path / "still", now=Clock()) as server:
        ana = person(url=server.url)
        ana.make_table("octiles", "me", "me", clock=300)
        page, face = ana.page, ana.page.locator("#clock")
        expect(face).to_have_text(re.compile("5:00|4:"))
        move_on = "(by) => { const now = Date.now; Date.now = () => now() + by; }"
        with page.expect_websocket():
            page.evaluate(move_on, 3_600_000)
        expect(face).to_have_text(re.compile("5:00|4:"))

        # In a sleep the page sees the same, but the time has passed for the server too.
        for _ in range(200):
            server.let_a_second_pass()
        page.evaluate(move_on, 200_000)
        expect(face).to_have_text(re.compile("^1:"))
        page.goto("about:blank")
