"""Being the same player in several browsers."""

import json

from playwright.sync_api import expect

from homestretch.client import Client
from tests.browser.players import PHONE
from tests.puzzles.picks import of_length
from tests.servers import eventually

AUTHENTICATOR = {
    "protocol": "ctap2",
    "transport": "internal",
    "hasResidentKey": True,
    "hasUserVerification": True,
    "isUserVerified": True,
}


def api(someone, path="me"):
    return someone.context.request.get(f"{someone.url}/api/v1/{path}").json()


def shown_code(someone, button):
    someone.visit("/profile").press(button)
    return someone.page.locator("dialog[open] .code").input_value()


def type_code(someone, code):
    someone.page.get_by_label("Sign-in code or recovery code").fill(code)
    someone.press("Go on")


def test_a_link_asks_first_and_a_lost_phone_is_signed_out_at_its_table(person):
    laptop, phone = person().visit("/profile"), person(PHONE)
    laptop.page.get_by_label("Your name").fill("Ana <b>")
    laptop.press("Owl", "radio")
    laptop.press("Save")
    expect(laptop.page.locator("#to-profile [data-face=owl]")).to_be_visible()
    link = phone.make_table("octiles", "me", "open")
    code = shown_code(laptop, "Add a device")

    page = phone.visit(f"/sign-in#code={code}").page
    expect(page.get_by_role("heading", name="Sign in as Ana <b>?")).to_be_focused()
    expect(page.locator("#question")).to_contain_text("The games on this device (1) will join")
    assert (page.url, len(api(laptop, "me/devices"))) == (f"{phone.url}/sign-in", 1)
    phone.press("Sign in")
    page.wait_for_url(f"{phone.url}/")
    expect(phone.visit("/new/octiles").page.locator("[name=name]").first).to_have_value("Ana <b>")
    phone.visit(link).arrive()

    laptop.page.keyboard.press("Escape")
    laptop.tap(laptop.page.locator("[data-action=sign-out]:not([data-own])"))
    laptop.tap(laptop.page.locator("#ask .primary"))
    expect(laptop.page.locator("#devices li")).to_have_count(1)
    expect(page.locator("#table")).to_contain_text("This device has been signed out.")
    page.reload()
    expect(page.get_by_role("button", name="Take a seat")).to_be_visible()
    expect(page.locator("#sit [name=name]")).to_have_value("")
    assert [each["id"] for each in api(laptop, "tables")] == [link.rpartition("/")[2]]
    phone.forgive("403")


def test_what_a_release_kept_in_two_browsers_is_merged_by_the_recovery_code(person):
    first, second, *_ = (puzzle.id for puzzle in of_length(2))
    laptop, phone = person(), person(PHONE)
    kept = {
        laptop: {
            "name": "Ana",
            "settings": {"speed": "fast"},
            "puzzles.octiles": {first: "solved"},
        },
        phone: {
            "name": "Me",
            "settings": {"speed": "slow", "sound": False, "flat": False},
            "puzzles.octiles": {first: "tried", second: "helped", "odd": 7},
        },
    }
    for each, values in kept.items():
        each.visit("/healthz")
        for key, value in values.items():
            item = [f"homestretch.{key}", json.dumps(value)]
            each.page.evaluate("(item) => localStorage.setItem(...item)", item)
    code = shown_code(laptop, "Make a recovery code")
    eventually(lambda: api(laptop)["name"])
    type_code(phone.visit("/sign-in"), "0" * 16)
    expect(phone.page.get_by_role("alert")).to_contain_text("That recovery code is wrong")
    phone.forgive("403")
    type_code(phone, code.lower())
    phone.page.wait_for_url(f"{phone.url}/")

    def stored(someone, key):
        return json.loads(someone.page.evaluate(f"localStorage['homestretch.{key}'] ?? 'null'"))

    laptop.visit("/puzzles/octiles")
    for each, own in ((laptop, {}), (phone, {"flat": False})):
        assert stored(each, "name") == "Ana"
        assert stored(each, "settings") == {"speed": "fast", "sound": False, **own}
        assert stored(each, "puzzles.octiles") == {first: "solved", second: "helped"}

    laptop.visit("/profile").press("Delete my data")
    laptop.tap(laptop.page.locator("#ask .primary"))
    expect(laptop.page.locator("#toasts")).to_have_text("Your data is deleted.")
    phone.visit("/puzzles/octiles")
    assert [stored(phone, key) for key in ("name", "puzzles.octiles")] == [None, None]
    assert not api(phone)["stored"]


def test_a_change_at_a_table_follows_and_an_idle_device_does_not_undo_it(person, server):
    laptop, phone = person(), person()
    with Client(server.url) as client:
        link = client.create("octiles", seats=[{}, {"open": True}]).link
        for each in (laptop, phone):
            each.visit(link).arrive()
            each.press("Menu")
            each.press("Played before? Sign in", "link")
            each.page.wait_for_url(lambda url: "/sign-in" in url)
            type_code(each, client.sign_in_code())
            each.page.wait_for_url(link)
            expect(each.page.locator("#seats")).to_contain_text("You")
    for changer, other, is_on in ((laptop, phone, False), (phone, laptop, True)):
        changer.visit(link).arrive()
        changer.press("Menu")
        with changer.page.expect_response("**/api/v1/me"):
            changer.page.get_by_label("Sounds").set_checked(is_on)
        expect(other.visit(link).page.locator("[name=sound]")).to_be_checked(checked=is_on)


def test_a_passkey_signs_in_once_for_each_challenge_and_not_after_it_is_removed(person, server):
    ana = person(url=f"http://localhost:{server.port}").visit("/profile")
    page, tools = ana.page, ana.context.new_cdp_session(ana.page)
    tools.send("WebAuthn.enable")
    tools.send("WebAuthn.addVirtualAuthenticator", {"options": AUTHENTICATOR})
    page.get_by_label("Your name").fill("Ana")
    ana.press("Save")
    expect(page.locator("#toasts")).to_contain_text("Saved.")
    ana.press("Add a passkey")
    expect(page.locator("#passkeys li")).to_contain_text("localhost")
    ana.press("Sign out")
    ana.tap(page.locator("#ask .primary"))
    page.wait_for_url(f"{ana.url}/")
    assert api(ana)["name"] == ""

    with page.expect_request("**/passkeys/use") as used:
        ana.visit("/sign-in").press("Use a passkey")
    page.wait_for_url(f"{ana.url}/")
    assert api(ana)["name"] == "Ana"
    again = ana.context.request.post(used.value.url, data=used.value.post_data_json)
    assert again.json()["code"] == "bad-passkey"

    ana.visit("/profile").press("Remove")
    ana.tap(page.locator("#ask .primary"))
    expect(page.locator("#passkeys li")).to_have_count(0)
    ana.visit("/sign-in").press("Use a passkey")
    expect(page.get_by_role("alert")).to_contain_text("has been removed")
    ana.forgive("403")
