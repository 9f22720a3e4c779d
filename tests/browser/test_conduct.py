"""Offers, lateness and absence, as players on phones meet them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.players import PHONE, Wire
from tests.browser.test_dice import as_player, id_of
from tests.servers import Clock, eventually, server_in_thread
from tests.web.conftest import ME, OPEN, Player
from tests.web.test_study import LUDO

KEY = "k" * 32
QUICK = {"preset": "quick", "order": "seated"}
BOXES = """(selector) => [...document.querySelectorAll(selector)]
    .map((each) => each.getBoundingClientRect().toJSON())"""
# The page's steady clock runs as far ahead as a test says, or stands still.
STEERED = """{
    const [now, date] = [performance.now.bind(performance), Date.now];
    let [ahead, frozen] = [0, null];
    performance.now = () => frozen ?? now() + ahead;
    Date.now = () => date() + performance.now() - now();
    window.skip = (seconds) => { ahead += seconds * 1000; };
    window.freeze = (on) => { frozen = on ? performance.now() : null; };
}"""


@pytest.fixture
def server(tmp_path):
    with server_in_thread(tmp_path, now=Clock(), for_browsers=True) as running:
        yield running


@pytest.fixture
def phone(person):
    def arrive(**context):
        someone = person(PHONE, hurried=False, reduced_motion="reduce", **context)
        someone.context.add_init_script(STEERED)
        return someone

    return arrive


@pytest.fixture
def other(server):
    return Player(server.url)


def let_pass(server, seconds, someone):
    for _ in range(seconds):
        server.let_a_second_pass()
    someone.page.evaluate(f"skip({seconds})")


def join(someone, table):
    someone.visit(f"/tables/{table}").arrive()
    someone.tap(someone.page.locator("#sit-buttons button"))
    expect(someone.page.locator("#sit")).to_be_hidden()


def shortcut(someone, kind):
    return someone.page.locator(f":is(#shortcuts, #remedies) [data-action={kind}]")


def until_a_choice(someone, other, table):
    while not (someone.page.locator("[data-move] + [data-move]").count()):
        if (view := other.get(table))["my_turn"]:
            step = {"move": view["moves"][0]["notation"]} if view["moves"] else {}
            other.act(table, "move" if step else "roll", **step)
        elif view["is_chance"]:
            someone.await_turn()
            someone.take_turn()


@pytest.mark.parametrize("game", ["ludo", "octiles"])
def test_an_offer_shifts_nothing_and_lies_clear_of_every_move(phone, other, game):
    ana, name = phone(locale="de"), {"name": "Maximiliane Wolkenstein"}
    table = other.make(game, OPEN, name, **({"options": QUICK} if game == "ludo" else {}))
    join(ana, table)
    if game == "ludo":
        until_a_choice(ana, other, table)
    ana.await_turn()
    moves = "#board, #tray, #controls button"
    before = ana.page.evaluate(BOXES, moves)
    other.act(table, "abandon")
    expect(ana.page.locator("#answers button")).to_have_count(2)
    expect(ana.page.locator("#offer")).to_be_in_viewport(ratio=1)
    assert ana.page.evaluate(BOXES, moves) == before
    assert ana.page.evaluate(BOXES, "#offer")[0]["bottom"] <= before[0]["top"]


def test_a_control_ignores_taps_when_it_has_just_appeared_or_moved(phone, other):
    ana = phone()
    wire, page = Wire(ana), ana.page
    table = other.make("octiles", OPEN, ME)
    join(ana, table)
    no, question = page.locator("[data-action=decline]"), page.locator("#ask")

    def is_ignored(control):
        sent = len(wire.sent)
        control.tap(force=True)
        page.evaluate("freeze(false)")
        ana.await_turn()
        return len(wire.sent) == sent

    ana.await_turn()
    page.evaluate("freeze(true)")
    other.act(table, "abandon")
    assert is_ignored(no)
    expect(no).to_be_enabled()
    page.evaluate("freeze(true); document.querySelector('header').style.height = '70px'")
    assert is_ignored(no)

    agree = page.locator("[data-action=agree]")
    for control in (no, agree):
        expect(control).to_be_enabled()
    page.evaluate("freeze(true)")
    agree.tap()
    expect(question).to_contain_text("The game will end for good")
    assert is_ignored(question.locator(".primary"))
    ana.confirm()
    expect(page.locator("#prompt")).to_have_text("This table is closed")


def test_an_answer_holds_only_for_the_offer_that_was_seen(phone, other):
    ana = phone()
    wire = Wire(ana)
    table = other.make("octiles", OPEN, ME)
    join(ana, table)
    other.act(table, "draw")
    ana.press("Agree")
    other.act(table, "decline")
    other.act(table, "abandon")
    expect(ana.page.locator("#ask")).to_contain_text("That is no longer possible.")
    expect(ana.page.locator("#ask .primary")).to_be_disabled()
    ana.press("Cancel")

    def overtaken(action):
        other.act(table, "decline")
        other.act(table, "abandon")
        return action

    expect(ana.page.locator("#offer")).to_contain_text("asks to end the game")
    seen = other.get(table)["offer"]["index"]
    wire.to_server = overtaken
    ana.press("Agree")
    ana.confirm()
    expect(ana.page.locator("#toasts")).to_contain_text("The game has moved on")
    assert (wire.sent[-1]["index"], other.get(table)["status"]) == (seen + 1, "playing")


def test_a_move_does_not_answer_an_offer_that_came_as_the_finger_fell(phone, other):
    ana = phone()
    table = other.make("octiles", OPEN, ME)
    join(ana, table)
    ana.await_turn()
    ana.page.get_by_label("All your moves").select_option(index=1)
    ana.page.evaluate("freeze(true)")
    other.act(table, "draw")
    expect(ana.page.locator("#offer")).to_be_visible()
    ana.press("Play")
    assert other.wait(table, lambda view: view["my_turn"])["offer"]["awaited"] == [0]


def test_automatic_rolls_wait_for_the_answer_to_an_offer(phone, other):
    ana = phone()
    wire = Wire(ana)
    table = other.make("ludo", OPEN, {"name": "Bo"})
    join(ana, table)
    other.act(table, "abandon")
    expect(ana.page.locator("#offer")).to_be_visible()
    ana.press("Menu")
    ana.page.get_by_label("Roll for me").check()
    ana.page.keyboard.press("Escape")
    # A timer of the page's own, which is due after the automatic roll would be.
    ana.page.evaluate("new Promise((resume) => setTimeout(resume, 400))")
    ana.press("No")
    expect(ana.page.locator("#log [data-kind=roll]")).to_have_count(1)
    assert [action["kind"] for action in wire.sent] == ["sit", "decline", "roll"]
    ana.choose_from_menu("Ask to end the game", confirm=True)
    expect(ana.page.locator("#offer")).to_contain_text("Waiting for Bo")


def test_a_late_player_who_is_connected_can_be_replaced_after_a_countdown(phone, other, server):
    ana = phone()
    table = other.make("octiles", {"name": "Bo"}, OPEN)
    with other.watch(table, max_queue=None):
        join(ana, table)
        expect(ana.page.locator("#prompt")).to_have_text("Waiting for Bo")
        expect(ana.page.locator("[data-action=replace]")).to_have_count(0)
        let_pass(server, 100, ana)
        replace = shortcut(ana, "replace")
        expect(replace).to_have_text(re.compile(r"Let a bot play for Bo[23]:\d\d"))
        expect(replace).to_be_disabled()
        let_pass(server, 205, ana)
        ana.tap(replace)
        ana.confirm()
        assert ana.await_turn()


def test_a_guest_can_start_once_the_maker_has_gone_and_the_lobby_says_so(phone, other, server):
    ana = phone()
    table = other.make("octiles", {"name": "Bo"}, OPEN, clock=30, listed=True)
    with other.watch(table):
        eventually(lambda: other.get(table)["seats"][0]["connected"])
    eventually(lambda: other.http.get("/api/v1/lobby").json()[0]["maker_gone"])
    expect(ana.visit("/lobby").page.locator(".listing")).to_contain_text("is not here")
    join(ana, table)
    expect(ana.page.locator("#prompt")).to_have_text("The clock starts when Bo is back")
    expect(ana.page.locator("#maker-gone")).to_be_visible()
    for kind in ("start", "abandon", "stand"):
        expect(shortcut(ana, kind)).to_be_disabled()
    let_pass(server, 301, ana)
    ana.tap(shortcut(ana, "start"))
    expect(ana.page.locator("#table")).to_have_attribute("data-status", "playing")


def test_the_maker_names_an_open_seat_and_frees_it_when_its_holder_has_gone(phone):
    ana, bo = phone(), phone()
    page = ana.visit("/new/ludo?with=friends").page
    page.locator("[name=players][value='3']").check()
    page.locator("[name=name]").nth(1).fill("Granny")
    ana.press("Make the table")
    bo.visit(ana.arrive()).arrive()
    expect(bo.page.get_by_label("Your name")).to_have_attribute("placeholder", "Granny")
    bo.press("Take a seat")
    expect(page.locator(".seat").nth(1)).to_have_text("GrannyOnline")
    bo.page.goto("about:blank")
    ana.choose_from_menu("Free the seat of Granny", confirm=True)
    expect(page.locator(".seat").nth(1)).to_contain_text("Open seat")


@pytest.mark.parametrize("status", ["waiting", "playing"])
def test_a_seat_that_the_maker_gave_away_is_taken_back(phone, other, server, status):
    ana = phone()
    table = other.make("ludo", ME, OPEN, *[OPEN] * (status == "waiting"))
    join(ana, table)
    ana.page.goto("about:blank")
    eventually(lambda: other.act(table, "link", seat=1, key=KEY).status_code == 200)
    Player(server.url).act(table, "claim", key=KEY, name="Cy")
    ana.visit(f"/tables/{table}")
    expect(ana.page.locator("#seat-given")).to_be_visible()
    expect(shortcut(ana, "return")).to_be_in_viewport(ratio=1)
    ana.tap(shortcut(ana, "return"))
    expect(ana.page.locator(".seat").nth(1)).to_contain_text("You")
    expect(ana.page.locator("#table")).to_have_attribute("data-status", status)
    expect(ana.page.locator("#seat-given")).to_be_hidden()


def test_two_who_press_together_both_get_a_seat_and_the_same_rematch(phone, other, server):
    ana, bo = phone(), phone()
    wire, table = Wire(bo), other.make("ludo", OPEN, OPEN)
    for each in (ana, bo):
        each.visit(f"/tables/{table}").arrive()

    def just_after_ana(action):
        wire.to_server = lambda action: action
        assert as_ana.act(table, **action | {"id": f"ana-{action['id']}"}).status_code == 200
        return action

    as_ana = as_player(ana)
    wire.to_server = just_after_ana
    bo.press("Take a seat")
    expect(bo.page.locator(".seat").nth(1)).to_contain_text("You")
    ana.choose_from_menu("Resign", confirm=True)
    wire.to_server = just_after_ana
    bo.press("Play again")
    expect(bo.page).not_to_have_url(re.compile(table))
    assert id_of(bo.page.url) == as_ana.get(table)["rematch"]


def test_a_replay_says_how_seats_changed_hands(phone):
    ana = phone().visit("/records")
    tag = '[Handovers "1:given@2 7:given@2 1:lost@3 1:back@4"]\n'
    ana.page.get_by_label("Or paste a record").fill(LUDO.replace("]\n", f"]\n{tag}", 1))
    ana.press("Open")
    told = ["After move 2: The table\u2019s maker gave the seat of", "took the seat back."]
    expect(ana.page.locator("#handovers li")).to_have_count(2)
    expect(ana.page.locator("#handovers li")).to_contain_text(told, use_inner_text=True)
