"""Keeping order through the pages, with a look at the layout of each step."""

import re

import pytest
from playwright.sync_api import expect

from homestretch.client.messages import COOKIE
from tests.browser.players import PHONE
from tests.browser.test_layout import NAMES, SPEECH, Walk
from tests.web.conftest import OPEN, Player
from tests.web.test_admin import link_key, refusal


def browser_of(person, player):
    device = person(PHONE)
    device.context.add_cookies([{"name": COOKIE, "value": player.token, "url": player.url}])
    return device


@pytest.mark.languages("de", "hi")
def test_a_maker_removes_one_guest_and_mutes_another(person, server, language, tmp_path):
    walk = Walk(person, server, language, tmp_path)
    page, rude, loud = walk.page, Player(server.url), Player(server.url)
    table = walk.player.make("ludo", {"name": NAMES[1]}, OPEN, OPEN, OPEN)
    rude.sit(table, 1, name=NAMES[0]), loud.sit(table, 2, name=NAMES[3])
    loud.say(table, SPEECH), rude.say(table, "Boo")
    guest = browser_of(person, rude)
    guest.visit(f"/tables/{table}").arrive()
    walk.visit(f"/tables/{table}", "#table[data-status]")
    walk.click("[data-opens=menu]")
    walk.look("menu with guests")
    walk.click("#open-muting", "#mutable li")
    walk.look("people to mute")
    page.keyboard.press("Escape")
    walk.click("[data-opens=menu]")
    walk.click("[data-action=remove]")
    walk.person.confirm()
    expect(page.locator("#seats")).not_to_contain_text(NAMES[0])
    expect(guest.page.locator("h1")).to_have_text("You cannot come in")
    guest.forgive("403")

    walk.person.open_chat()
    walk.look("names in the chat")
    walk.click("#messages .author")
    walk.click("#mutable button")
    expect(page.locator("#messages li")).to_have_count(1)
    walk.click("#messages .author", "#blocked li")
    walk.look("someone muted")
    walk.click("#mutable .grave")
    expect(page.locator("#messages li")).to_have_count(0)
    walk.visit("/profile", "#blocked li")
    walk.look("blocks in the profile")
    walk.click("#blocked li:last-child button")
    expect(page.locator("#blocked li")).to_have_count(1)
    assert [each["seat"] for each in walk.player.get(table)["messages"]] == [2]
    walk.finish()


def test_a_spectator_is_told_that_the_players_hear_them_later(person, server):
    ana, bo = Player(server.url), Player(server.url)
    table = ana.make("octiles", {}, OPEN)
    bo.sit(table, 1)
    player, spectator = browser_of(person, ana), person(PHONE)
    for each in (player, spectator):
        each.visit(f"/tables/{table}").arrive()
        each.open_chat()
    expect(spectator.page.locator("#held")).to_be_visible()
    spectator.page.get_by_label("Say something").fill("Pass!")
    spectator.press("Send")
    expect(spectator.page.locator("#messages")).to_contain_text("Pass!")
    bo.say(table, "Hm")
    expect(player.page.locator("#messages li")).to_have_text(re.compile(": Hm$"))
    bo.act(table, "resign", seat=1)
    expect(player.page.locator("#messages")).to_contain_text("Spectator: Pass!")
    player.page.locator("#table[data-status=over]").wait_for()


@pytest.mark.languages("de", "es")
def test_the_admin_bans_a_guest_and_invites_a_member(person, server, language, tmp_path):
    walk = Walk(person, server, language, tmp_path)
    page, rude = walk.page, Player(server.url)
    table = rude.make("ludo", {"name": NAMES[3]}, OPEN)
    rude.say(table, SPEECH)
    guest = browser_of(person, rude)
    guest.visit(f"/tables/{table}").arrive()
    walk.visit(f"/admin/enter#{link_key(server)}")
    walk.look("the admin's link")
    walk.click("#enter .primary", "#here li")
    walk.look("admin")
    walk.click("#here [data-method=PUT]")
    walk.person.confirm()
    expect(guest.page.locator("main")).to_contain_text("has banned you")
    walk.click("#tables button")
    walk.person.confirm()
    expect(page.locator("#tables li")).to_have_count(0)
    walk.click("#members-only")
    walk.look("members only")
    walk.person.confirm()
    page.locator("#door [data-method]").wait_for()
    page.locator("[name=note]").fill(NAMES[0])
    walk.click("#invite button", "#invitation input")
    walk.look("invitation")
    key = page.locator("#invitation input").input_value().partition("#")[2]
    page.keyboard.press("Escape")
    page.locator("#members li").wait_for()
    walk.look("admin with a ban")

    friend = Walk(person, server, language, tmp_path)
    friend.visit("/")
    friend.look("not a member")
    friend.visit(f"/join#{key}")
    friend.look("joining")
    friend.page.locator("#enter input").fill("Cy")
    friend.click("#enter .primary", "#to-profile")
    friend.page.wait_for_url("**/")
    assert refusal(friend.player) is None
    walk.click("#banned button")
    expect(page.locator("#banned button")).to_have_count(0)
    expect(page.locator("#members")).to_contain_text("Cy")
    assert refusal(rude) is None
    guest.forgive("403"), friend.person.forgive("403")
    walk.finish(), friend.finish()
