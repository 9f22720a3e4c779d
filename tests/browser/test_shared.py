"""A game through `--share`. A stand-in for cloudflared runs a real Caddy in Cloudflare's place."""

import re
import sys
from contextlib import ExitStack, closing, contextmanager

import pytest
from playwright.sync_api import expect

from scripts import chromium
from tests import caddy
from tests.browser.players import PHONE, Person
from tests.browser.test_friends import NETWORK_FAILURES
from tests.cloudflared import sharing
from tests.servers import eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux fetches Caddy")

MONDAY, TUESDAY = "seven-quiet-orange-lanterns.trycloudflare.com", "a-b-c-d.trycloudflare.com"
EDGE = """ {
    reverse_proxy {$ORIGIN} {
        header_up CF-Connecting-IP {remote_host}
    }
}
"""


@contextmanager
def shared_as(name, folder, port, edge_port):
    proxy = caddy.command(folder / "caddy", name + EDGE, edge_port)
    with sharing(folder, name, port=port, then=proxy) as server:
        eventually(lambda: caddy.is_serving(name, edge_port))
        yield server


def take_turns(*players):
    for player in players:
        assert player.await_turn()
        player.take_turn()


def test_a_half_played_game_goes_on_at_the_next_address(playwright, tmp_path):
    port, edge_port = caddy.free_port(), caddy.free_port()
    # Every name leads to the proxy, so nothing can reach the real service.
    names = f"MAP * 127.0.0.1:{edge_port}, EXCLUDE 127.0.0.1"
    with ExitStack() as stack:
        browser = stack.enter_context(closing(chromium.launch(playwright, names=names)))
        ana = Person(browser, f"http://127.0.0.1:{port}").taps_forced_moves()
        bo = Person(browser, f"https://{MONDAY}", PHONE, ignore_https_errors=True)
        bo.taps_forced_moves()
        with shared_as(MONDAY, tmp_path, port, edge_port):
            table = ana.make_table("octiles", "me", "open", name="Ana").removeprefix(ana.url)
            link = ana.page.get_by_label("Link", exact=True)
            expect(link).to_have_value(f"https://{MONDAY}{table}")
            bo.sit_down(link.input_value(), "Bo")
            assert {cookie["secure"] for cookie in bo.context.cookies()} == {True}
            take_turns(ana, bo, ana)
            assert bo.await_turn()
            assert ana.errors + bo.errors == []
        expect(bo.page.locator("#offline")).to_contain_text("ask your host for a new link")

        with shared_as(TUESDAY, tmp_path, port, edge_port) as server:
            # The host's page has stayed open.
            shown = ana.page.locator("#table[data-status]")
            expect(shown).to_have_attribute("data-link", f"https://{TUESDAY}{table}")
            bo.visit(f"https://{TUESDAY}")
            expect(bo.page.locator("main")).to_contain_text("Played here before?")
            bo.visit(f"https://{TUESDAY}{table}")
            bo.press("Played before? Sign in", "link")
            expect(bo.page.locator("#where")).to_contain_text("Your host")
            expect(bo.page.locator("#with-passkey")).to_have_count(0)
            bo.visit(re.search(r"Bo \(playing.*\s+(\S+)", server.said(""))[1])
            question = bo.page.locator("#question")
            expect(question).to_contain_text("Sign in as Bo?")
            bo.tap(question.get_by_role("button", name="Sign in"))
            bo.tap(bo.page.locator(f"a[href='{table}']"))
            take_turns(bo, ana, bo)
            for each in (ana, bo):
                each.forgive(*NETWORK_FAILURES)
            assert ana.errors + bo.errors == []
