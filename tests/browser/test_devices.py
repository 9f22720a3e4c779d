"""What differs from one device to the next: its age, its keyboard, its cookies and its clock."""

from playwright.sync_api import expect

from tests.browser.players import PHONE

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
