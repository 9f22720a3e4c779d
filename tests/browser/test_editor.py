"""Setting up a position: by dragging, by tapping, with the keyboard and from text."""

import re

import pytest
from playwright.sync_api import expect

import homestretch as hs
from homestretch import games
from tests.browser.players import DESKTOP, PHONE
from tests.browser.test_analysis import stands_at, without_engine
from tests.browser.test_study import paste

DUEL = "ludo_red.0.5_yellow.0.4_turn.red"
STACK = list(map(str, range(1, 19)))
OPENING = f"octiles_red.A3_yellow.F4_stack.{'.'.join(STACK)}_turn.red"
ON_SCREEN = """(layer, [x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(layer.getScreenCTM());
    return [point.x, point.y];
}"""


class Editor:
    def __init__(self, person, text):
        self.person, self.page = person, person.visit(f"/editor?position={text}").page
        self.page.locator(".handle").first.wait_for(state="attached")
        self.shows(text)

    def shows(self, text):
        """Waits until the rules have judged it."""
        expect(self.page.locator("#editor")).to_have_attribute("data-position", text)

    def point(self, name):
        """Of a piece by its id, a space or spot by its name, or a square by red's progress."""
        if isinstance(name, int):
            column, row = geometry("ludo")["routes"][0][name - 1]
            at = (40 * column + 20, 40 * row + 20)
        elif "-" in name:
            handle = self.page.locator(f"[data-id={name}]")
            at = [float(handle.get_attribute(each)) for each in ("cx", "cy")]
        else:
            at = (geometry("octiles")["spaces"] | geometry("octiles")["spots"])[name]
        return self.page.locator("[data-layer=pieces]").evaluate(ON_SCREEN, list(at))

    def tap(self, *names):
        tap = self.page.touchscreen.tap if self.person.touches else self.page.mouse.click
        for name in names:
            tap(*self.point(name))

    def drag(self, piece, to):
        end = self.point(to)
        with self.person.dragging(self.point(piece)) as move:
            move(*end)

    def type(self, text):
        self.page.locator("#text").fill(text)
        self.page.keyboard.press("Enter")


def geometry(game):
    return games.find(game).view.geometry(hs.new(game))


def test_an_impossible_position_stays_on_the_board_until_it_is_mended_and_played_on(person):
    ana = person(PHONE, locale="de")
    editor = Editor(ana, DUEL)
    page = editor.page
    editor.drag("red-1", 30)
    editor.shows(impossible := "ludo_red.0.30_yellow.0.4_turn.red")
    expect(page.locator("#status")).to_contain_text("Stern")
    expect(page.locator("#play-on")).to_be_disabled()
    expect(page).to_have_url(re.compile(f"{impossible}$"))
    page.reload()
    editor.shows(impossible)

    # A tap on a second token picks that one up instead.
    editor.tap("yellow-0", "red-0", 12)
    editor.shows("ludo_red.12.30_yellow.0.4_turn.red")
    editor.tap("red-1")
    ana.tap(page.locator("#steps button").last)
    page.locator("[name=turn][value=yellow]").tap()
    page.locator("[name=die][value='2']").tap()
    editor.shows(mended := "ludo_red.12.31_yellow.0.4_turn.yellow_die.2")

    page.locator("#play-on").tap()
    page.locator("[name=person][value=red]").tap()
    page.locator("#go-on .primary").tap()
    table = ana.arrive().rpartition("/")[2]
    seats = page.request.get(f"{ana.url}/api/v1/tables/{table}").json()["seats"]
    assert [seat["mine"] for seat in seats] == [True, True]
    record = page.request.get(f"{ana.url}/api/v1/tables/{table}/record").text()
    assert hs.Record.parse(record).start == hs.position(mended)


@pytest.mark.parametrize("device", [PHONE, DESKTOP])
def test_tiles_are_laid_turned_swapped_and_stacked(person, device):
    editor = Editor(person(device), OPENING)

    def shows(runners, tiles, stack):
        editor.shows(f"octiles_{runners}_{tiles}_stack.{'.'.join(stack)}_turn.red")

    rest = [tile for tile in STACK if tile not in ("7", "13")]
    editor.tap("tile-7", "c3", "c3", "c3")
    editor.drag("tile-13", "b2")
    shows("red.A3_yellow.F4", "b2.13.0_c3.7.2", rest)
    editor.tap("tile-7", "tile-13", "red-0", "C4")
    shows("red.C4_yellow.F4", "b2.7.2_c3.13.0", rest)
    editor.drag("yellow-0", "red-0")
    editor.drag("tile-7", "tile-2")
    editor.tap("tile-18", "tile-1")
    shows("red.F4_yellow.C4", "c3.13.0", stack := ["18", "1", "7", *rest[1:-1]])
    expect(editor.page.locator("#status")).to_have_text("The game is over here.")
    expect(editor.page.locator("#analyse")).to_be_disabled()

    editor.drag("red-0", "C6")
    expect(editor.page.locator("#status")).to_contain_text("C6 is neither a start nor a finish")
    expect(editor.page.locator(".at-fault")).to_have_count(1)
    editor.person.press("Undo")
    shows("red.F4_yellow.C4", "c3.13.0", stack)


def test_the_keyboard_moves_a_piece_as_the_board_is_turned(person):
    editor = Editor(ana := person(), OPENING.replace("A3", "C3"))
    for keys, spot in (("Enter ArrowUp Enter", "D3"), ("Enter ArrowUp Escape", "D3")):
        editor.page.locator("[data-id=red-0]").focus()
        for key in keys.split():
            editor.page.keyboard.press(key)
        editor.shows(OPENING.replace("A3", spot))
    ana.press("Turn the board")
    editor.page.locator("[data-id=red-0]").focus()
    for key in ("Enter", "ArrowUp", "Enter"):
        editor.page.keyboard.press(key)
    editor.shows(OPENING.replace("A3", "D4"))
    editor.page.keyboard.press("Control+z")
    editor.shows(OPENING.replace("A3", "D3"))


def test_new_rules_keep_the_work_and_drop_what_no_longer_fits(person):
    editor = Editor(ana := person(), f"{DUEL}_sequence.yellow.red")
    page = editor.page
    expect(page.locator("#extras")).to_have_text("Order of play: Yellow, Red")
    ana.press("Rules")
    ana.press("Partners", "radio")
    editor.shows("ludo_red.0.5_green.0.0_yellow.0.4_blue.0.0_turn.red_teams.partners")
    page.locator("[name=players][value='2']").click()
    page.locator("[name=tokens][value='1']").click()
    page.locator("[name=tries][value='3']").click()
    editor.shows(ludo := "ludo_red.5_yellow.4_turn.red_tries.3")
    ana.press("Done")
    ana.press("Octiles", "radio")
    editor.shows(hs.new("octiles", stack=range(1, 19)).text())
    expect(page.locator("#die")).to_be_hidden()
    ana.press("Ludo", "radio")
    editor.shows(ludo)


def test_text_is_taken_or_refused_with_the_board_left_as_it_was(person):
    editor = Editor(ana := person(permissions=["clipboard-read", "clipboard-write"]), DUEL)
    page = editor.page
    for text, reason in (
        ("<b>chess", "A position begins with its game"),
        ("ludo_red.58_yellow.1", "it takes 0…57"),
        (f"{OPENING}_c3.7.0", "Tile 7 is there more than once."),
    ):
        editor.type(text)
        expect(page.locator("#text-fault")).to_contain_text(reason)
        expect(page.locator("#text")).to_have_value(text)
        editor.shows(DUEL)
    editor.type(f"{ana.url}/analysis?position={OPENING}")
    editor.shows(OPENING)
    ana.press("Copy the link")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == f"{ana.url}/editor?position={OPENING}"

    ana.visit("/editor?position=octiles_red.Z9")
    editor.shows(hs.new("octiles", stack=range(1, 19)).text())
    expect(page.locator("#text")).to_have_value("octiles_red.Z9")
    expect(page.locator("#toasts")).to_contain_text("The colours in play")


def test_pasting_a_position_replaces_the_text_at_once(person):
    editor = Editor(person(permissions=["clipboard-read", "clipboard-write"]), DUEL)
    editor.page.locator("#text").click()
    editor.page.evaluate("text => navigator.clipboard.writeText(text)", f" {OPENING}\n")
    editor.page.keyboard.press("ControlOrMeta+v")
    editor.shows(OPENING)


def test_a_replay_hands_its_position_to_the_editor(person):
    paste(ana := person(), f'[Game "ludo"] [Position "{DUEL}"] d2 5-7')
    ana.press("On one move")
    expect(ana.page.locator("#replay")).to_have_attribute("data-place", "1")
    ana.press("Save or share")
    ana.press("Edit this position", "link")
    expect(ana.page.locator("#text")).to_have_value(f"{DUEL}_die.2")


def test_a_position_goes_to_the_analysis_board_and_back(person):
    editor = Editor(ana := without_engine(person()), DUEL)
    editor.drag("red-1", 8)
    ana.press("Analyse")
    stands_at(ana.page, moved := DUEL.replace("0.5", "0.8"))
    ana.press("Save or share")
    ana.press("Edit this position", "link")
    editor.shows(moved)
