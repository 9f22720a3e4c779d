"""Ludo's pace and feel: forced moves, the die, taps, vibration and the lit screen."""

import json

import pytest
from playwright.sync_api import expect

from homestretch import games
from homestretch.ludo.positions import ludo
from homestretch.web.languages import Translator
from homestretch.web.views import lessons
from tests.browser.players import PHONE
from tests.browser.test_dice import as_player
from tests.web.conftest import ME

ONE_MOVE = "d6 0-1 d3"
A_CAPTURE = "d6 0-1 d6 1-7 d5 7-12 d6 0-1 d1 1-2 d5 12-17 d1 2-3 d6 17-23 d6"
RELEASED = {"speed": "normal", "sound": True, "autoRoll": False, "autoMove": False, "muted": False}

DEVICE = """{
    window.shaken = [];
    navigator.vibrate = (pattern) => shaken.push(pattern);
    window.locks = 0;
    navigator.wakeLock.request = async () => (++locks, { release: async () => { --locks; } });
    window.hide = (value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    };
}"""
# How long the board takes over an event, on a clock that jumps to the end of each animation.
MILLISECONDS = """async ({ board: drawing, colours, position, event }) => {
    const { mountBoard } = await import("/static/js/boards/board.js");
    const [running, nothing] = [[], () => {}];
    let now = 0;
    const play = (length) => new Promise((done) => running.push({ end: now + length, done }));
    const page = { motion: { play, move: play, sound: nothing, vibrate: nothing }, colours };
    const [holder, controls] = [document.createElement("div"), document.createElement("div")];
    const board = await mountBoard("ludo", holder, drawing, 0, { ...page, controls });
    board.show(position);
    board.animate(event);
    while (running.length) {
        const first = running.sort((one, other) => one.end - other.end).shift();
        now = first.end;
        first.done();
        await new Promise((done) => setTimeout(done));
    }
    return now;
}"""


def go_on(someone, moves, rules="", **plan):
    """From these moves, with both seats at one screen."""
    someone.visit("/")
    record = f'[Game "ludo"][Players "2"][Rules "order=seated {rules}"] {moves}'
    table = as_player(someone).make("ludo", ME, ME, record=record, **plan)
    someone.visit(f"/tables/{table}").arrive()
    return someone.page


def die_of(page, colour):
    return page.locator(f".seat.{colour} .die-button")


def test_a_forced_move_plays_itself_and_the_die_goes_to_the_next_seat(person):
    ana = person()
    page = go_on(ana, ONE_MOVE)
    expect(page.locator("#log")).to_contain_text("moves a token 3 on")
    expect(die_of(page, "yellow")).to_be_enabled()
    expect(page.locator(".die-button")).to_have_count(1)


def test_a_stored_choice_to_tap_forced_moves_is_kept(person):
    ana = person().visit("/")
    ana.page.evaluate("(it) => { localStorage['homestretch.settings'] = it }", json.dumps(RELEASED))
    page = go_on(ana, ONE_MOVE)
    assert ana.await_turn()
    expect(page.locator("[data-move]")).to_contain_text("your only move")
    expect(page.locator("[name=autoMove]")).not_to_be_checked()


def test_only_what_was_chosen_is_stored(person):
    ana = person()
    page = go_on(ana, "d1")
    ana.press("Menu")
    page.get_by_label("Sounds").uncheck()
    assert json.loads(page.evaluate("localStorage['homestretch.settings']")) == {"sound": False}
    expect(page.get_by_label("Vibration")).to_be_hidden()


def test_after_undo_no_die_shows_the_undone_roll_and_a_forced_move_waits(person):
    ana = person()
    page = go_on(ana, ONE_MOVE)
    ana.tap(die_of(page, "yellow"))
    expect(page.locator(".yard-die")).to_have_count(1)
    while "1-4" not in page.evaluate("document.querySelector('[data-move]')?.dataset.move ?? ''"):
        ana.await_turn()
        index = page.locator("#table").get_attribute("data-index")
        ana.tap(page.locator("#undo"))
        page.locator(f"#table:not([data-index='{index}'], [data-index=''])").wait_for()
    assert ana.await_turn()
    expect(die_of(page, "red")).to_have_attribute("data-pips", "3")
    expect(page.locator(".yard-die")).to_have_count(0)


@pytest.mark.parametrize(("east", "south"), [(-20, 0), (20, 0), (0, -20), (0, 20)])
def test_a_token_in_a_crowd_takes_a_tap_that_is_a_square_off(person, east, south):
    ana = person(PHONE)
    # Two of red's stand on yellow's entry star with one of yellow's.
    lap = "d6 0-1 d6 1-7 d5 7-12 d1 d6 12-18 d6 18-24 d3 24-27"
    page = go_on(ana, f"{lap} d1 {lap} d6 0-1 d6 0-1 d1 1-2 d6", "stacking=allowed")
    ana.await_turn()
    box = page.locator(".movable").first.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.touchscreen.tap(x + east, y + south)
    expect(page.locator("#position")).to_contain_text("on square 33")


@pytest.mark.parametrize("is_wanted", [True, False])
def test_a_capture_vibrates_unless_that_is_switched_off(person, is_wanted):
    ana = person(PHONE)
    ana.context.add_init_script(DEVICE)
    page = go_on(ana, A_CAPTURE)
    ana.press("Menu")
    page.get_by_label("Vibration").set_checked(is_wanted)
    page.keyboard.press("Escape")
    page.evaluate("shaken = []")
    ana.tap(page.locator("[data-move]", has_text="Capture"))
    expect(page.locator("#log")).to_contain_text("goes back to its yard")
    assert bool(page.evaluate("shaken")) == is_wanted


def test_the_screen_stays_on_while_a_game_is_in_sight_and_not_over(person):
    ana = person()
    ana.context.add_init_script(DEVICE)
    page = go_on(ana, "d1")
    for step, locks in (("0", 1), ("hide(true)", 0), ("hide(false)", 1)):
        page.evaluate(step)
        page.wait_for_function("(count) => locks === count", arg=locks)
    ana.choose_from_menu("Close the table", confirm=True)
    page.wait_for_function("() => locks === 0")


def test_the_clocks_allow_for_the_longest_animations(person):
    page, game = person().visit("/").page, games.find("ludo")
    for state, move in (
        (ludo(order="rolled"), "d3"),
        (ludo(), "d3"),
        (ludo([23], [3]).play("d6"), "23-29"),
        (ludo([51], gate="free").play("d6"), "51-57"),
    ):
        event = lessons.event(game, state, game.read_move(state, move), Translator("en"))
        shown = lessons.board(game, state) | {"position": game.view.position(state)}
        taken = page.evaluate(MILLISECONDS, json.loads(json.dumps(shown | {"event": event})))
        assert 500 < taken <= 1000 * game.seconds_to_show(state), move
