"""The forms show what will be played, and remember what was chosen."""

import pytest
from playwright.sync_api import expect

from homestretch.client import Client
from homestretch.client.messages import COOKIE
from scripts.chromium import PLAIN_HTTP_HOST
from tests.browser.players import PHONE

FAMILY = ("Ana", "Bo", "Cy", "Di")
NOTING_SHARES = "navigator.share = async (shared) => { window.shared = shared; }"


def made(someone):
    table = someone.arrive().rpartition("/")[2]
    return someone.context.request.get(f"{someone.url}/api/v1/tables/{table}").json()


def client_of(someone):
    cookies = {each["name"]: each["value"] for each in someone.visit("/").context.cookies()}
    return Client(someone.url, token=cookies[COOKIE])


def values(page, name):
    return [field.input_value() for field in page.locator(f"[name={name}]:visible").all()]


def seat_the_family(page):
    page.locator("[name=players][value='4']").check()
    page.locator("[name=teams]").select_option("partners")
    for seat, name in enumerate(FAMILY):
        page.locator("[name=holder]").nth(seat).select_option("me")
        page.locator("[name=name]").nth(seat).fill(name)


def test_house_rules_are_shown_as_changed_until_the_preset_is_tapped_again(person):
    ana = person(PHONE)
    ana.make_table("ludo", "me", "easy", stars="none")
    page = ana.visit("/new/ludo").page
    expect(page.locator("[name=preset]:checked")).to_have_count(0)
    expect(page.locator(".about-rules")).to_have_text("Standard, changed (Stars: None)")
    ana.press("House rules 1")
    expect(page.locator("#house .badge:visible")).to_have_count(1)
    expect(page.locator("[data-switch=stars] .badge")).to_be_visible()
    ana.press("Done")
    ana.press("Standard", "radio")
    expect(page.locator("#changes")).to_be_hidden()
    ana.press("Make the table")
    assert made(ana)["options"]["stars"] == "eight"


def test_house_rules_that_add_up_to_a_preset_are_called_by_its_name(person):
    ana = person()
    ana.make_table("ludo", "me", "easy", preset="modern", tokens=2, enter_on="one-or-six")
    assert made(ana)["options"]["preset"] == "quick"


@pytest.mark.parametrize("detour", ["back", "language"])
def test_the_form_is_as_it_was_left_after_a_detour(person, detour):
    ana = person(PHONE)
    page = ana.visit("/new/octiles?with=friends").page
    seat_the_family(page)
    if detour == "back":
        ana.visit("/lobby").page.go_back()
    else:
        page.locator("[data-language]").select_option("de")
        expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("[data-team]:visible")).to_have_count(4)
    assert values(page, "name") == list(FAMILY)
    ana.tap(page.locator("#new > .primary"))
    table = made(ana)
    assert [seat["name"] for seat in table["seats"] if seat["mine"]] == list(FAMILY)
    assert table["options"]["teams"] == "partners"


def test_a_set_up_outlasts_a_quick_game_and_the_clearing_of_storage(person):
    ana = person()
    page = ana.visit("/new/ludo").page
    seat_the_family(page)
    page.get_by_label("Allow hints").uncheck()
    ana.press("Face and colour for seat 1")
    ana.press("Owl", "radio")
    ana.press("Blue", "radio")
    ana.press("Done")
    ana.press("Make the table")
    first = made(ana)
    assert [(seat["face"], seat["colour"]) for seat in first["seats"][::3]] == [
        ("owl", "blue"),
        ("penguin", "red"),
    ]
    ana.visit("/").page.locator("[data-game=ludo]").get_by_label("Quick").check()
    ana.press("Play Ludo")
    assert made(ana)["seats"][0] == first["seats"][0]
    page.evaluate("localStorage.clear()")
    expect(ana.visit("/").page.get_by_label("Quick")).to_be_checked()
    ana.visit("/new/ludo").press("Make the table")
    again = made(ana)
    assert (again["options"], again["hints"]) == (first["options"], False)
    assert [(each["name"], each["face"], each["colour"]) for each in again["seats"]] == [
        (each["name"], each["face"], each["colour"]) for each in first["seats"]
    ]


def test_what_the_first_release_stored_is_loaded(person):
    """Its form sent no faces, and nothing about hints unless their box was touched."""
    ana = person()
    with client_of(ana) as client:
        seats = [{"name": "Ana"}, {"open": True}, {"name": "Robby", "bot": "hard"}]
        client.create("ludo", seats=seats, preset="british", clock=60)
        client.create("ludo", preset="quick")
    page = ana.visit("/new/ludo").page
    expect(page.get_by_label("British")).to_be_checked()
    expect(page.get_by_label("Allow hints")).not_to_be_checked()
    shown = [values(page, name) for name in ("holder", "name", "clock")]
    assert shown == [["me", "open", "level:9"], ["Ana", "", "Robby"], ["60"]]
    page.evaluate("""localStorage["homestretch.name"] = '"Mum"'""")
    expect(ana.visit("/new/octiles").page.locator("[name=name]").first).to_have_value("Mum")


@pytest.mark.parametrize("ending", ["resign", "abandon"])
def test_after_a_rematch_play_still_goes_by_the_owners_name(person, ending):
    ana = person()
    with client_of(ana) as client:
        table = client.create("octiles", seats=[{"name": "Ana"}, {"name": "Bo"}])
        table.act(ending, seat=0)
        table.act("rematch")
        assert client.table(table.view.rematch).view.seats[0].name == "Bo"
    assert values(ana.visit("/new/octiles").page, "name") == ["Ana", "Bo"]
    ana.visit("/").press("Play Octiles")
    assert made(ana)["seats"][0]["name"] == "Ana"


def test_a_name_does_not_pass_to_the_bot_that_takes_the_seat(person):
    ana = person()
    page = ana.visit("/new/ludo").page
    seat_the_family(page)
    for seat, holder in ((1, "level:2"), (2, "level:2"), (2, "me")):
        page.locator("[name=holder]").nth(seat).select_option(holder)
    promised = page.locator("[name=name]").nth(1).get_attribute("placeholder")
    ana.press("Make the table")
    assert [seat["name"] for seat in made(ana)["seats"]] == ["Ana", promised, "Cy", "Di"]
    assert promised != "Bo"


def test_the_home_page_leads_with_the_game_that_waits_for_me(person):
    ana = person(PHONE)
    with client_of(ana) as client:
        waiting = client.create("octiles", seats=[{}, {"bot": "easy"}])
        for _ in range(3):
            client.create("ludo", seats=[{}, {"open": True}])
    first = ana.visit("/").page.locator("main a:not([href='/history'])").first
    expect(first).to_have_attribute("href", f"/tables/{waiting.view.id}")
    expect(first).to_contain_text("Your turn")
    expect(first).to_be_in_viewport(ratio=1)


def test_a_picked_option_stands_out_in_forced_colours(person):
    page = person(forced_colors="active").visit("/new/ludo").page
    colour = "(each) => getComputedStyle(each).backgroundColor.match(/\\d+/g).slice(0, 3)"
    picked, other = (
        page.locator(f"[value={name}] + span").evaluate(colour) for name in ("standard", "modern")
    )
    assert picked != other


def test_an_invitation_goes_to_the_share_sheet_with_the_rules_and_the_clock(person, server):
    ana = person(PHONE, url=f"http://{PLAIN_HTTP_HOST}:{server.port}")
    link = ana.make_table("ludo", "me", "open", preset="quick", clock=15)
    share = ana.page.locator("#invitation").get_by_role("button", name="Share")
    expect(ana.page.locator("#invitation .qr svg")).to_be_attached()
    expect(share).to_have_count(0)
    ana.context.add_init_script(NOTING_SHARES)
    ana.page.reload()
    ana.tap(share)
    assert ana.page.evaluate("shared") == {
        "title": "Come and play Ludo",
        "text": "Come and play Ludo\nRules: Quick. 15 seconds a move.",
        "url": link,
    }
    ana.page.evaluate("() => { navigator.share = () => Promise.reject(new TypeError()); }")
    ana.tap(share)
    expect(ana.page.get_by_role("button", name="Copied")).to_be_visible()
