"""From a finished game to the next one with the same people."""

from playwright.sync_api import expect

from homestretch.client.messages import COOKIE
from tests.browser.players import PHONE
from tests.web.conftest import ME, OPEN, Player
from tests.web.test_history import played


def test_one_tap_invites_the_group_and_each_answers_from_their_home_page(server, person):
    players = [Player(server.url) for _ in range(4)]
    game = played("ludo", *players, losers=[1, 2, 3])
    players[1].say(game, "Well played")
    ana, bo, cy, di = people = [person(PHONE) for _ in players]
    for each, player in zip(people, players, strict=True):
        each.context.add_cookies([{"name": COOKIE, "value": player.token, "url": server.url}])

    expect(ana.visit("/").page.locator(".listing")).to_be_in_viewport()
    expect(ana.page.locator(".listing")).to_contain_text("You won")
    expect(ana.page.get_by_role("button", name="Invite them again")).to_be_in_viewport()
    ana.tap(ana.page.get_by_text("New messages"))
    expect(ana.page.locator("#open-talk.unread")).to_be_attached()
    ana.visit("/").press("History", "link")
    ana.page.locator("[name=result]").select_option("lost")
    ana.press("Show")
    expect(ana.page.locator("#games")).to_contain_text("None of your games")
    ana.tap(ana.page.get_by_role("link", name="P1"))
    expect(ana.page.locator("#blocked")).not_to_be_checked()
    expect(ana.page.locator("#games .listing")).to_be_in_viewport()
    ana.press("Invite them again")
    link = ana.arrive()
    expect(ana.page.locator("#seats").get_by_text("Invited")).to_have_count(3)

    expect(bo.visit("/").page.locator(".listing").first).to_contain_text("P0 invites you")
    bo.press("Take my seat")
    assert bo.arrive() == link
    cy.visit("/").press("Decline")
    cy.page.get_by_label("Block P0").check()
    cy.confirm()
    expect(cy.page.locator("[data-decline]")).to_have_count(0)
    expect(ana.page.locator("#seats")).to_contain_text("Open seat")
    expect(cy.visit(f"/history?opponent={game}-0").page.locator("#blocked")).to_be_checked()

    # Looking at the table is not yet a yes.
    expect(di.visit(link).page.locator("[data-action=seed]")).to_be_enabled()
    expect(di.page.locator("#tray [data-action]")).to_have_text(["Take my seat", "Decline"])
    expect(ana.page.locator("#seats").get_by_text("Invited")).to_have_count(1)
    di.press("Take my seat")
    expect(ana.page.locator("#seats").get_by_text("Invited")).to_have_count(0)


def test_a_phone_that_wakes_shows_new_games_in_a_list_that_was_tapped_open(server, person):
    ana, player = person(PHONE), Player(server.url)
    ana.context.add_cookies([{"name": COOKIE, "value": player.token, "url": server.url}])
    for _ in range(3):
        player.make("ludo", ME, OPEN)
    ana.tap(ana.visit("/").page.get_by_text("More games: 1"))
    player.make("ludo", ME, OPEN)
    ana.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(ana.page.locator("#mine .listing:visible")).to_have_count(4)
