"""Several browsers at one table, over plain HTTP as on a home network."""

import re

import pytest
from playwright.sync_api import expect

from scripts.chromium import PLAIN_HTTP_HOST
from tests.browser.players import PHONE
from tests.servers import Command

MARKUP = "<img src=x onerror=alert(1)>"
NETWORK_FAILURES = ("WebSocket connection", "Failed to load resource")


@pytest.fixture
def on_lan(person, server):
    return lambda *device: person(*device, url=f"http://{PLAIN_HTTP_HOST}:{server.port}")


def tiles(someone):
    return someone.page.locator("[data-layer=tiles] use")


def test_a_friend_joins_by_the_room_code_after_mishearing_it(on_lan):
    ana, bo = on_lan(), on_lan(PHONE)
    ana.page.route("**/code", lambda route: route.abort())
    link = ana.make_table("octiles", "me", "open", name="Ana")
    ana.page.get_by_role("button", name="Try again").wait_for()
    ana.page.unroute("**/code")
    ana.forgive(*NETWORK_FAILURES)
    ana.press("Try again")
    shown = ana.page.locator("#invitation .room-code b")
    expect(shown).to_have_text(re.compile(r"^\d{4} \d{4}$"))
    code, field = shown.inner_text(), bo.visit("/").page.get_by_label("Room code")
    field.fill(f"{code[:-1]}{(int(code[-1]) + 1) % 10}")
    bo.press("Join")
    expect(bo.page.locator("#join-fault")).to_contain_text("No table is waiting with that code.")
    bo.forgive("404")
    field.fill(code)
    field.press("Enter")
    assert bo.arrive() == link


@pytest.mark.everyday
def test_friends_join_by_link_play_and_chat_while_a_spectator_watches(on_lan):
    ana, bo, cy = on_lan(), on_lan(PHONE), on_lan()
    ana.make_table("octiles", "me", "open", name="Ana")
    assert ana.page.evaluate("[crypto.subtle, navigator.clipboard]") == [None, None]
    expect(ana.page.locator("#invitation .qr svg")).to_be_visible()
    ana.press("Copy")
    expect(ana.page.get_by_role("button", name="Copied")).to_be_visible()
    link = ana.page.get_by_label("Link", exact=True).input_value()
    bo.sit_down(link, MARKUP)
    cy.visit(link).arrive()
    expect(ana.page.locator("#spectators")).to_have_text("Watching: 1")
    expect(ana.page).to_have_title(re.compile("Your turn"))

    for player in (ana, bo):
        player.await_turn()
        player.take_turn()
    expect(tiles(cy)).to_have_count(2)
    assert cy.page.locator("[data-target]").count() == 0
    bo.tap_board(bo.page.locator("#board svg"))
    expect(bo.page.locator("#hint")).to_have_text("It is not your turn.")

    for each in (ana, bo):
        each.open_chat()
    bo.page.get_by_label("Say something").fill(MARKUP)
    bo.press("Send")
    expect(ana.page.locator("#messages li")).to_have_text(f"{MARKUP}: {MARKUP}")
    ana.page.get_by_label("Mute", exact=True).check()
    expect(ana.page.locator("#messages li")).to_be_hidden()
    ana.press("👍")
    expect(bo.page.locator("#messages li").last).to_have_text("Ana: 👍")
    bo.press("Close")

    ana.choose_from_menu("Offer a draw", confirm=True)
    bo.press("Agree")
    bo.confirm()
    expect(cy.page.locator("#prompt")).to_have_text("A draw")
    expect(bo.page.locator("#ending [data-verdict]")).to_have_attribute("data-verdict", "fair")
    ana.press("Shuffle")
    expect(ana.page.locator("#dice")).to_contain_text(re.compile(r"verify .* --seed [0-9a-f]{32}"))
    bo.press("Play again")
    ana.page.keyboard.press("Escape")
    ana.press("Go to the rematch", "link")
    assert bo.await_turn()
    expect(ana.visit("/").page.locator(".listing").first).to_contain_text(MARKUP)


def test_without_lan_the_invitation_says_how_to_turn_it_on(person):
    ana = person()
    ana.make_table("ludo", "me", "open")
    expect(ana.page.locator("#invitation")).to_contain_text("--lan")
    assert ana.page.locator("#invitation input").count() == 0
    ana.press("Start now, with bots in the empty seats")
    assert ana.await_turn()


def test_a_listed_table_is_joined_from_the_lobby(on_lan):
    ana, bo = on_lan(), on_lan()
    link = ana.make_table("ludo", "me", "open", listed=True, clock=30)
    bo.visit("/lobby").page.locator(".listing").click()
    assert bo.arrive() == link
    bo.page.get_by_label("Blue").check()
    bo.press("Take a seat")
    expect(ana.page.locator("[data-layer=pieces] use[href='#pawn-blue']")).to_have_count(4)
    expect(ana.page.locator("#clock")).to_have_text(re.compile(r"0:\d\d"))


def test_a_one_time_link_moves_a_seat_to_another_device(on_lan):
    laptop, phone, late = on_lan(), on_lan(PHONE), on_lan()
    laptop.make_table("octiles", "me", "easy")
    laptop.choose_from_menu("Move my seat to another device")
    link = laptop.page.get_by_label("Link", exact=True).input_value()
    phone.visit(link).press("Take the seat")
    phone.await_turn()
    phone.take_turn()
    expect(laptop.page.locator("#seats")).not_to_contain_text("You")
    late.visit(link).press("Take the seat")
    expect(late.page.locator("#toasts")).to_contain_text("That link has been used")


def test_an_offline_page_says_so_takes_no_moves_and_catches_up(on_lan):
    ana, bo = on_lan(), on_lan()
    bo.sit_down(ana.make_table("octiles", "me", "open"), "Bo")
    ana.await_turn()
    ana.context.set_offline(True)
    bo.context.set_offline(True)
    expect(ana.page.locator("#offline")).to_be_visible()
    assert ana.page.locator("[data-target]").count() == 0
    ana.context.set_offline(False)
    ana.await_turn()
    ana.take_turn()
    expect(tiles(ana)).to_have_count(1)
    assert tiles(bo).count() == 0
    bo.context.set_offline(False)
    assert bo.await_turn()
    assert tiles(bo).count() == 1
    for each in (ana, bo):
        each.forgive(*NETWORK_FAILURES)


def test_a_game_goes_on_after_the_server_is_killed(person, tmp_path):
    (tmp_path / "killed").mkdir()
    with Command(tmp_path / "killed", "serve") as server:
        ana, bo = (person(url=server.url).taps_forced_moves() for _ in range(2))
        bo.sit_down(ana.make_table("octiles", "me", "open", "easy"), "Bo")
        for turn, player in enumerate((ana, bo, ana, bo)):
            player.await_turn()
            player.take_turn()
            if turn == 1:
                bo.page.locator("#table:not([data-index=''])").wait_for()
                server.kill()
                expect(bo.page.locator("#offline")).to_be_visible()
                server.start()
        for each in (ana, bo):
            moves = each.page.locator("#log li", has_text=re.compile("lays a tile|passes"))
            expect(moves).to_have_count(6)
            each.context.set_offline(True)
            each.forgive(*NETWORK_FAILURES)


def test_hints_are_as_the_box_showed_whoever_comes_to_sit(on_lan):
    ana, bo = on_lan(), on_lan()
    ana.make_table("octiles", "me", "easy")
    hand_over_the_bots_seat(ana, bo)
    expect(ana.page.locator("#ask-hint")).to_be_visible()
    expect(ana.page.locator(".in-force > div").first).to_have_text("HintsAllowed")

    # Someone new, as the form remembers a maker's last choice.
    ana = on_lan()
    ana.make_table("octiles", "me", "open")
    ana.press("Start now, with bots in the empty seats")
    ana.await_turn()
    expect(ana.page.locator("#ask-hint")).to_be_hidden()
    expect(ana.page.locator(".in-force > div").first).to_have_text("HintsNot allowed")


def test_the_rules_dialog_follows_hints_that_nobody_chose(on_lan):
    ana, bo = on_lan(), on_lan()
    ana.visit("/").press("Play Octiles")
    rule = ana.page.locator(".in-force > div").first
    expect(rule).to_have_text("HintsAllowed")
    hand_over_the_bots_seat(ana, bo)
    expect(rule).to_have_text("HintsNot allowed")


def hand_over_the_bots_seat(maker, latecomer):
    maker.await_turn()
    maker.press("Share")
    maker.tap(maker.page.locator("#seat-links button"))
    link = maker.page.get_by_label("Link", exact=True)
    expect(link).to_have_value(re.compile("#key="))
    latecomer.visit(link.input_value()).press("Take the seat")
    expect(maker.page.locator("#seats")).to_contain_text("Online")
