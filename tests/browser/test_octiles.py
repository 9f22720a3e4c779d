"""Making an Octiles move: by hand, by taps and by keys. The lessons supply most positions."""

import math
import re
from random import Random

import pytest
from playwright.sync_api import expect

import homestretch as hs
from homestretch.client import Client
from homestretch.client.messages import COOKIE
from homestretch.octiles import layout
from homestretch.octiles.board import SPACES
from homestretch.octiles.lessons import LESSONS
from tests.browser.players import DESKTOP, PHONE

by_finger_and_mouse = pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["finger", "mouse"])


def learner(person, step, device=PHONE, **context):
    someone = person(device, **context).visit(f"/learn/octiles#{step}")
    someone.page.locator(f"#lesson[data-ready='{step}']").wait_for()
    return someone


def where(someone, name):
    """Where a space or a spot is on the screen."""
    at = layout.space_centre(name) if name in SPACES else layout.spot_centre(name)
    script = """(marks, [x, y]) => {
        const at = new DOMPoint(x, y).matrixTransform(marks.getScreenCTM());
        return [at.x, at.y];
    }"""
    return someone.page.locator("[data-layer=marks]").evaluate(script, list(at))


def tap(someone, *names):
    page = someone.page
    for name in names:
        (page.touchscreen.tap if someone.touches else page.mouse.click)(*where(someone, name))


def carry(someone, space):
    """From the hand. The tile rides a little above a finger."""
    box = someone.page.locator(".top-tile").bounding_box()
    x, y = where(someone, space)
    with someone.dragging((box["x"] + 40, box["y"] + 40)) as move:
        move(x, y + 36 * someone.touches)


def expect_chosen(someone, move):
    expect(someone.page.get_by_label("All your moves")).to_have_value(move)


def expect_told(someone, words):
    expect(someone.page.locator("#hint")).to_contain_text(words)


@by_finger_and_mouse
def test_the_tile_is_dragged_to_a_space_and_turned_with_its_runs_lit(person, device):
    ana = learner(person, 2, device)
    carry(ana, "a3")
    expect_chosen(ana, "a3/1:A4-B3")
    x, y = where(ana, "a3")
    radius = 0.6 * math.dist((x, y), where(ana, "b3"))

    def on_the_rim(eighths):
        angle = eighths * math.pi / 4
        return x + radius * math.sin(angle), y - radius * math.cos(angle)

    with ana.dragging(on_the_rim(0)) as move:
        for eighths, run in enumerate(["a3/2:A4-E4", "", "a3/4:A4-B4", ""], 1):
            move(*on_the_rim(eighths))
            expect_chosen(ana, run)
            expect(ana.page.locator(".run")).to_have_count(1 if run else 0)
        expect_told(ana, "This way round, the tile gives no run.")
    # Let go where it gives no run, it goes on to where it does.
    expect_chosen(ana, "a3/6:A4-E4")
    assert ana.page.evaluate("scrollY") == 0
    ana.press("Play")
    expect(ana.page.locator("#praise")).to_have_text("Well done!")


@by_finger_and_mouse
def test_a_laid_tile_can_be_carried_on_and_comes_back_from_where_it_is_no_use(person, device):
    ana = learner(person, 1, device)
    carry(ana, "a2")
    expect_chosen(ana, "a2/0:A2-B2")
    with ana.dragging(where(ana, "a2")) as move:
        move(*where(ana, "a3"))
    expect_chosen(ana, "a3/2:A4-B3")
    carry(ana, "c3")
    expect_told(ana, "There, this tile would give you no run.")
    expect(ana.page.locator(".trial, .carried")).to_have_count(0)
    tap(ana, "a3")
    expect(ana.page.locator(".trial")).to_have_count(1)
    ana.press("Start again")
    expect_chosen(ana, "")


@by_finger_and_mouse
def test_a_runner_can_be_dragged_to_its_goal(person, device):
    ana = learner(person, 3, device)
    with ana.dragging(where(ana, "B3")) as move:
        move(*where(ana, "D5"))
    expect_chosen(ana, "a3/3:B3-D5")


def test_a_space_and_then_a_goal_turns_the_tile_to_reach_it(person):
    ana = learner(person, 4)
    tap(ana, "c3", "E4")
    expect_chosen(ana, "c3/1:C3-E4")
    tap(ana, "B5")
    expect_told(ana, "With the tile on this space, no run ends there.")
    expect_chosen(ana, "c3/1:C3-E4")


def test_taps_reach_every_run_and_no_prompt_names_a_place(person):
    ana = learner(person, 5)
    page, found, prompts = ana.page, set(), set()
    runs = LESSONS[4].position.legal_runs()
    for space in {run.space for run in runs}:
        for _ in {run.rotation for run in runs if run.space == space}:
            tap(ana, space)
            prompts.add(page.locator("#hint").inner_text())
            for ring in page.locator(".reach").all():
                ana.tap_board(ring)
                found.add(page.get_by_label("All your moves").input_value())
                prompts.add(page.locator("#hint").inner_text())
    assert found == set(map(str, runs))
    assert [each for each in prompts if re.search(r"\b[a-fA-F][1-6]\b", each)] == []


def test_keys_lay_the_tile_turn_it_and_take_it_back(person):
    ana = learner(person, 2, DESKTOP)
    page = ana.page
    page.get_by_role("button", name="Lay the tile on a3").press("Enter")
    expect(page.get_by_role("button", name="Turn the tile")).to_be_focused()
    page.keyboard.press("Enter")
    expect_chosen(ana, "a3/2:A4-E4")
    expect(page.locator(".stepper .primary")).to_have_accessible_description(
        "A4 to E4, tile on a3 turned 2"
    )
    page.keyboard.press("Escape")
    expect_chosen(ana, "")


def test_pass_stays_in_its_place_and_says_why_it_is_barred(person):
    ana = learner(person, 7)
    ana.page.get_by_role("button", name="Pass").tap(force=True)
    expect_told(ana, "No passing while all five of your starting circles are taken.")
    tap(ana, "D3")
    expect_told(ana, "None of your runners can get there with this tile.")
    tap(ana, "C4")
    expect_told(ana, "That runner is not yours to move.")


def test_a_pass_shows_on_the_board_until_that_player_moves(person):
    ana = person(PHONE)
    ana.make_table("octiles", "me", "me", runners=2)
    page = ana.page
    ana.await_turn()
    ana.tap_board(page.locator("[data-target^=space]").first)
    ana.press("Pass")
    expect_told(ana, "Press Pass again")
    for count in (1, 2):
        ana.press("Pass")
        expect(page.locator("[data-layer=marks] .passed")).to_have_count(count)
    expect_told(ana, "Everyone has passed, so you must move.")
    page.reload()
    expect(page.locator(".passed")).to_have_count(2)
    ana.await_turn()
    ana.take_turn()
    expect(page.locator(".passed.red")).to_have_count(0)
    expect(page.locator(".passed.yellow")).to_be_visible()


def test_the_whole_stack_is_a_tap_away(person):
    ana = person(PHONE)
    ana.make_table("octiles", "me", "me")
    ana.press("Next up")
    expect(ana.page.get_by_role("dialog").get_by_role("img")).to_have_count(17)


def record_until(is_wanted):
    """Of a random game of four, up to the first position that is as wanted."""
    tags = f'[Game "octiles"][Players "4"][Stack "{" ".join(map(str, range(1, 19)))}"]'
    rng = Random(1)
    while True:
        state, moves = hs.Record.parse(tags).final, []
        while state.places is None and len(moves) < 60:
            if is_wanted(state):
                return f"{tags} {' '.join(moves)}"
            moves.append(str(rng.choice(state.legal_moves())))
            state = state.play(moves[-1])


@pytest.mark.parametrize(
    ("passes", "reason", "sign"),
    [(True, "no run, so you have to pass", ".passed"), (False, "your only move", ".trail")],
)
def test_a_forced_move_says_why_and_plays_itself(person, server, passes, reason, sign):
    def is_forced(state):
        moves = list(map(str, state.legal_moves()))
        return state.turn == 0 and len(moves) == 1 and (moves == ["pass"]) == passes

    ana = person(PHONE)
    with Client(server.url) as client:
        table = client.create("octiles", seats=[{}] * 4, record=record_until(is_forced))
        ana.context.add_cookies([{"name": COOKIE, "value": client.token, "url": server.url}])
    ana.visit(table.link)
    expect(ana.page.locator("#announcer")).to_contain_text(reason)
    expect(ana.page.locator(f"[data-layer=marks] {sign}.red")).to_have_count(1)
