"""The table page: where the players sit, what they say, and what they are called."""

import re

import pytest
from playwright.sync_api import expect

import homestretch as hs
from tests.browser import layout
from tests.browser.players import DESKTOP, PHONE
from tests.browser.test_dice import as_player, id_of
from tests.web.conftest import ME, OPEN, Player

SMALL = {**PHONE, "viewport": {"width": 360, "height": 640}}
TABLET = {**PHONE, "viewport": {"width": 820, "height": 1180}}
SCREENS = (*layout.SIZES, (640, 360), (844, 390), (768, 1024), (1024, 768), (1920, 1080))
NAMES = ("Maximiliane Wolkenstein-Berger", "María de los Ángeles Fernández", "W" * 30)


@pytest.fixture
def other(server):
    return Player(server.url)


def sit(someone, table, seat, **fields):
    assert as_player(someone.visit("/")).sit(table, seat, **fields).status_code == 200
    someone.visit(f"/tables/{table}").arrive()


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def seat(someone, number):
    return someone.page.locator(".seat").nth(number)


@pytest.mark.parametrize("game", ["ludo", "octiles"])
@pytest.mark.parametrize("mine", [0, 3])
def test_each_seat_is_at_the_corner_where_its_pieces_start(person, other, game, mine):
    ana = person(SMALL)
    table = other.make(game, *(OPEN if number == mine else ME for number in range(4)))
    sit(ana, table, mine)
    board = middle(ana.page.locator("#board"))

    def quarter(*points):
        return [sum(each[axis] - board[axis] for each in points) > 0 for axis in (0, 1)]

    for number, colour in enumerate(("red", "green", "yellow", "blue")):
        pieces = ana.page.locator(f"[data-layer=pieces] use[href$='-{colour}']").all()
        assert len(pieces) == 4
        assert quarter(middle(seat(ana, number))) == quarter(*map(middle, pieces))
    assert middle(seat(ana, mine))[1] > board[1]


@pytest.mark.parametrize("game", ["ludo", "octiles"])
def test_a_turn_with_long_names_fits_every_screen(person, other, game):
    ana = person(SMALL, locale="de")
    table = other.make(game, OPEN, *({"name": name} for name in NAMES), clock=300, hints=True)
    sit(ana, table, 0, name="Alexandra")
    ana.await_turn()
    expect(ana.page.locator(".seat b")).to_have_text(["Alexandra", *NAMES])
    expect(seat(ana, 0).locator("#clock")).to_be_visible()
    found = layout.at_each_size(
        ana.page, lambda page: layout.faults(page) + layout.out_of_sight(page), SCREENS
    )
    assert found == {size: [] for size in SCREENS}


def test_a_name_that_is_longer_than_a_line_breaks_in_the_menu_and_its_questions(person, other):
    ana = person(SMALL).visit("/")
    table = as_player(ana).make("ludo", ME, OPEN, OPEN)
    other.sit(table, 1, name=NAMES[2])
    ana.visit(f"/tables/{table}").arrive()
    for button in ("Menu", f"Remove {NAMES[2]}"):
        ana.press(button)
        assert layout.faults(ana.page) == []


def test_what_is_said_shows_at_its_senders_seat_and_shifts_nothing(person, other):
    ana, bo = person(SMALL), person(SMALL, locale="de")
    table = other.make("ludo", OPEN, OPEN, {"name": "Cy"})
    sit(ana, table, 0)
    sit(bo, table, 1)
    expect(seat(bo, 0)).to_contain_text("Online")
    before, opener = layout.places(bo.page), bo.page.locator("#open-talk")
    ana.press("😂")
    expect(seat(bo, 0).locator(".bubble")).to_have_text("😂")
    expect(opener).not_to_have_class(re.compile("unread"))
    ana.open_chat()
    ana.press("Good luck!")
    expect(seat(bo, 0).locator(".bubble")).to_have_text("Viel Glück!")
    expect(opener).to_have_class(re.compile("unread"))

    other.say(table, "A long story. " * 21)
    bubble = seat(bo, 2).locator(".bubble")
    expect(bubble).to_contain_text("A long story.")
    assert layout.moved(before, layout.places(bo.page)) == []
    box, board = bubble.bounding_box(), bo.page.locator("#board").bounding_box()
    assert box["y"] + box["height"] <= board["y"]

    bo.open_chat()
    expect(opener).not_to_have_class(re.compile("unread"))
    bo.page.locator("[name=muted]").check()
    ana.press("😮")
    expect(bo.page.locator("#messages li")).to_have_count(4)
    assert bo.page.locator(".bubble").count() == 0

    # With the focus outside the panel, Escape asks to close it as Android's Back does.
    bo.page.evaluate("document.activeElement.blur()")
    bo.page.keyboard.press("Escape")
    expect(bo.page.locator("#talk")).to_be_hidden()


def test_a_pile_of_accents_paints_only_its_own_line(person, other):
    ana = person(DESKTOP)
    table = other.make("octiles", OPEN, ME)
    sit(ana, table, 0)
    ana.open_chat()
    for text in ("Hello", "And now"):
        other.say(table, text)
    expect(ana.page.locator("#messages li")).to_have_count(2)
    first = ana.page.locator("#messages li").first
    before = first.screenshot()
    other.say(table, "Z" + "\u0301" * 280)
    expect(ana.page.locator("#messages li")).to_have_count(3)
    assert first.screenshot() == before


def test_a_guest_reads_the_terms_picks_a_face_and_changes_it_later(person, other):
    ana = person(SMALL)
    table = other.make("ludo", ME, OPEN, clock=900, options={"preset": "quick"})
    ana.visit(f"/tables/{table}").arrive()
    page = ana.page
    expect(page.locator("#terms")).to_have_text("Rules: Quick. 15 minutes a move.")
    assert layout.out_of_sight(page, ("#terms", "#sit", "#sit-buttons button")) == []
    page.get_by_label("Your name").fill("Ana")
    page.get_by_label("Owl").check()
    ana.press("Take a seat")
    expect(seat(ana, 1).locator(".face")).to_have_attribute("data-face", "owl")
    ana.choose_from_menu("Change my name or face")
    page.get_by_label("Name", exact=True).fill("Anna")
    page.locator("#profile").get_by_label("Koala").check()
    ana.press("Save")
    expect(seat(ana, 1)).to_contain_text("Anna")
    expect(page.locator("#position")).to_contain_text("Anna:")
    assert other.get(table)["seats"][1]["face"] == "koala"
    ana.visit(f"/tables/{other.make('ludo', ME, OPEN)}")
    expect(page.get_by_label("Your name")).to_have_value("Anna")
    expect(page.get_by_label("Koala")).to_be_checked()


def test_a_seats_link_names_its_seat_asks_a_latecomer_for_a_name_and_asks_once(person, server):
    url = f"http://laptop.test:{server.port}"
    ana, bo, cy = (person(url=url) for _ in range(3))
    ana.make_table("octiles", "me", "easy")
    ana.await_turn()
    bot = seat(ana, 1).locator("b").inner_text()
    ana.press("Share")
    ana.tap(ana.page.locator("#seat-links button"))
    expect(ana.page.get_by_role("dialog", name="A private link")).to_contain_text(bot)
    link = ana.page.get_by_label("Link", exact=True).input_value()
    expect(bo.visit(link).page.get_by_role("dialog")).to_contain_text(f"the seat of {bot}")
    bo.page.get_by_label("Name", exact=True).fill("Bo")
    bo.press("Take the seat")
    expect(seat(ana, 1)).to_have_text("BoOnline")
    cy.visit(link).press("Take the seat")
    expect(cy.page.locator("#toasts")).to_contain_text("That link has been used")
    for each in (bo, cy):
        each.visit("/").visit(link).arrive()
        expect(each.page).not_to_have_url(re.compile("key="))
        assert each.page.get_by_role("dialog").count() == 0


def test_the_first_player_home_keeps_a_medal_while_the_others_play_on(person):
    tags = '[Game "ludo"][Players "3"][Rules "tokens=1"]'
    state, bot, played = hs.Record.parse(tags).final, hs.bot("easy", seed=1), []
    while not state.finished:
        played.append(str(bot.choose(state)))
        state = state.play(played[-1])
    ana = person(SMALL).visit("/")
    table = as_player(ana).make("ludo", ME, ME, ME, record=f"{tags} {' '.join(played)}")
    ana.visit(f"/tables/{table}").await_turn()
    ana.take_turn()
    expect(ana.page.locator(".medal")).to_have_count(1)
    expect(seat(ana, state.finished[0]).get_by_label("Place 1")).to_be_visible()


def test_the_log_marks_the_moves_that_a_long_break_left_out(person, other):
    table = other.make("ludo", ME, ME)
    ana = person().visit(f"/tables/{table}")
    ana.arrive()
    assert ana.page.locator("#log .gap").count() == 0
    ana.context.set_offline(True)
    expect(ana.page.locator("#offline")).to_be_visible()
    view = other.get(table)
    while view["index"] < 110:
        step = {"move": view["moves"][0]["notation"]} if view["moves"] else {}
        kind = "move" if step else "roll"
        view = other.act(table, kind, index=view["index"], **step).json()["table"]
    ana.context.set_offline(False)
    expect(ana.page.locator("#log [data-kind=start] + .gap")).to_have_count(1)
    expect(ana.page.locator("#controls")).not_to_contain_text("First everyone rolls")
    ana.forgive("WebSocket connection", "Failed to load resource")


def test_the_rules_do_not_explain_a_bonus_that_is_off(person, other):
    ana = person()
    for preset, told in (("standard", "No"), ("modern", "Yes Bringing a token home earns")):
        ana.visit(f"/tables/{other.make('ludo', ME, ME, options={'preset': preset})}")
        rule = ana.page.locator(".in-force > div", has_text="Home bonus").locator("dd")
        expect(rule).to_have_text(re.compile(f"^{told}( another roll.)?$"))


def test_with_four_at_one_screen_the_menu_is_for_one_seat_at_a_time(person):
    ana = person(SMALL)
    link = ana.make_table("ludo", "me", "me", "me", "me")
    ana.await_turn()
    expect(ana.page.locator(".who small")).to_have_text(["Plays here"] * 4)
    ana.press("Menu")
    expect(ana.page.locator("#actions button")).to_have_count(5)
    expect(ana.page.get_by_label("Sounds")).to_be_in_viewport()
    ana.page.locator("#whose").get_by_label("Yellow").check()
    ana.press("Resign (Yellow)")
    ana.confirm()
    expect(seat(ana, 2)).to_contain_text("Resigned")
    seats = as_player(ana).get(id_of(link))["seats"]
    assert [each["resigned"] for each in seats] == [False, False, True, False]


def test_a_flat_tablet_turns_the_far_seats_to_their_players(person):
    ana = person(TABLET)
    ana.make_table("ludo", "me", "me", "easy")
    near, far, bot = (seat(ana, number).locator(".who") for number in range(3))
    expect(far).to_have_css("rotate", "180deg")
    for each in (near, bot):
        expect(each).to_have_css("rotate", "none")
    ana.press("Menu")
    ana.page.get_by_label("This screen lies flat").uncheck()
    expect(far).to_have_css("rotate", "none")


def test_the_result_can_be_put_aside_to_see_the_board(person):
    ana = person(SMALL)
    ana.make_table("octiles", "me", "easy")
    ana.choose_from_menu("Resign", confirm=True)
    ana.press("Show the board")
    expect(ana.page.locator("#ending")).to_be_hidden()
    expect(seat(ana, 1).get_by_label("Place 1")).to_be_visible()
    ana.press("Show the result")
    expect(ana.page.locator("#ending")).to_be_in_viewport(ratio=1)


def test_the_end_of_a_game_closes_the_list_of_coming_tiles(person, other):
    ana = person(SMALL)
    table = other.make("octiles", OPEN, ME)
    sit(ana, table, 0)
    ana.tap(ana.page.locator("#controls .stack"))
    other.act(table, "resign", seat=1)
    ana.press("Show the board")
    expect(ana.page.locator("#ending")).to_be_hidden()
