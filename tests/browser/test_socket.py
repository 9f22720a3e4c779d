"""The page's socket: whatever becomes of it, an action is taken once."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import Wire


def rolls(someone):
    return someone.page.locator("#log [data-kind=roll]")


@pytest.fixture
def ana(person):
    ana = person()
    ana.wire = Wire(ana)
    ana.make_table("ludo", "me", "me")
    ana.await_turn()
    return ana


def roll_unanswered(ana, lost):
    usual = getattr(ana.wire, lost)
    setattr(ana.wire, lost, lambda message: None)
    ana.press("Roll")
    ana.page.wait_for_function("true")
    assert [action["kind"] for action in ana.wire.sent] == ["roll"]
    return lambda: setattr(ana.wire, lost, usual)


@pytest.mark.parametrize("code", [1012, 4000], ids=["handed over", "dropped"])
@pytest.mark.parametrize("lost", ["to_server", "to_page"])
def test_an_action_in_flight_is_sent_again_with_its_id_and_taken_once(ana, lost, code):
    mend = roll_unanswered(ana, lost)
    ana.wire.sockets[-1].close(code=code)
    mend()
    expect(ana.page.locator("#prompt")).to_have_text("Yellow, roll the die")
    ana.await_turn()
    first, second = ana.wire.sent
    assert first == second
    assert rolls(ana).count() == 1


def test_an_action_is_sent_again_when_the_database_was_unavailable(ana):
    roll_unanswered(ana, "to_server")()
    ana.wire.tell_page(type="refused", id=ana.wire.sent[0]["id"], code="unavailable", reason="No.")
    expect(rolls(ana)).to_have_count(1)
    assert ana.wire.sent[0] == ana.wire.sent[1]


def test_a_refusal_with_no_id_answers_the_action_or_else_ends_the_connection(ana):
    roll_unanswered(ana, "to_server")()
    ana.wire.tell_page(type="refused", id=None, code="too-many-requests", reason="Slow down.")
    expect(ana.page.locator("#hint")).to_have_text("Slow down.")
    ana.await_turn()
    assert len(ana.wire.sockets) == 1

    ana.page.route("**/healthz", lambda route: route.abort())
    with ana.page.expect_event("requestfailed"):
        ana.wire.tell_page(type="refused", id=None, code="no-such-table", reason="It has gone.")
    expect(ana.page.locator("#offline")).to_have_text("It has gone.")
    ana.page.wait_for_event("requestfailed")
    assert len(ana.wire.sockets) == 1, "no socket is tried before the server is back"
    ana.page.unroute("**/healthz")
    ana.await_turn()
    ana.forgive("Failed to load resource")


def test_a_seat_taken_after_the_cookie_was_cleared_belongs_to_the_new_one(person):
    ana, bo = person(), person()
    bo.visit(ana.make_table("octiles", "me", "open")).arrive()
    bo.context.clear_cookies()
    bo.press("Take a seat")
    expect(bo.page.locator("#table")).to_have_attribute("data-status", "playing")
    bo.page.reload()
    expect(bo.page.locator(".seat").nth(1)).to_contain_text("You")


def test_erased_chat_leaves_open_pages(person):
    ana, bo = person(), person()
    bo.sit_down(ana.make_table("octiles", "me", "open", name="Ana"), "Bo")
    for each, reaction in ((bo, "😂"), (ana, "👍")):
        each.open_chat()
        each.press(reaction)
        expect(ana.page.locator("#messages")).to_contain_text(reaction)
    assert bo.page.evaluate("fetch('/api/v1/me', {method: 'DELETE'}).then((r) => r.ok)")
    expect(ana.page.locator("#messages li")).to_have_text(["Ana: 👍"])
    assert "😂" not in ana.page.locator("#seats").text_content()
