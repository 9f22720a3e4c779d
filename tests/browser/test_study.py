"""Going back over a game, bringing one in, and asking for a hint."""

import re

import pytest
from playwright.sync_api import expect

import homestretch as hs
from homestretch.web.languages import LANGUAGES
from tests.browser import layout
from tests.browser.players import PHONE
from tests.web.test_continued_games import ONE_HOME
from tests.web.test_study import LUDO, OTHER

COMPILING = 600_000


def paste(person, text):
    person.visit("/records").page.get_by_label("Or paste a record").fill(text)
    person.press("Open")


def is_at(page, place):
    expect(page.locator("#replay")).to_have_attribute("data-place", place)


def test_a_pasted_game_is_stepped_through_reviewed_and_played_on_from(person):
    ana = person()
    paste(ana, LUDO)
    page = ana.page
    page.locator("[data-reviewed]").wait_for(timeout=COMPILING)
    ana.press("On one move")
    is_at(page, "1")
    for key, place in (("End", "7"), ("ArrowLeft", "6"), ("Home", "0")):
        page.keyboard.press(key)
        is_at(page, place)

    page.locator("[data-point='4']").click()
    is_at(page, "4-best")
    expect(page.locator("#moment")).to_contain_text("The better move brings a token out.")
    expect(page.locator(".sketch .ink")).to_have_count(2)
    expect(page).to_have_url(re.compile("#4-best$"))
    is_at(person().visit(page.url).page, "4-best")

    page.get_by_role("radio", name="Moves").check()
    page.locator("#moves [href='#3']").click()
    expect(page.locator("#moment")).to_contain_text("Too eager")
    ana.press("Save or share")
    with page.expect_download() as saved:
        ana.press("Download the record", "link")
    assert hs.Record.parse(saved.value.path().read_bytes()) == hs.Record.parse(LUDO)
    page.keyboard.press("Escape")

    ana.press("Play from here")
    page.locator("[name=level][data-alias=easy]").check()
    ana.press("Play Ludo")
    ana.await_turn()
    expect(page.locator("[data-move]")).to_have_count(2)
    ana.press("Hint")
    best = page.locator("[data-hint][aria-pressed=true]", has=page.get_by_label("Best move"))
    expect(best).to_have_attribute("data-hint", "0-1")
    expect(page.locator("[data-hint] small")).to_have_text(["1 · Move on", "2 · Come out"])
    expect(page.locator("#log")).to_contain_text("takes a hint")
    page.locator("[data-move='0-1']").click()
    expect(page.locator("#hints")).to_be_hidden()
    expect(page.locator(".sketch .ink")).to_have_count(0)


def test_a_finished_seat_is_not_offered_and_a_hint_then_names_its_place(person):
    ana = person(PHONE)
    paste(ana, f'[Game "ludo"] [Position "{ONE_HOME}"] [Bots "- easy easy easy"]')
    ana.press("Play from here")
    expect(ana.page.get_by_role("radio", name="Red")).to_be_disabled()
    expect(ana.page.get_by_role("radio", name="Green")).to_be_checked()
    ana.press("Play Ludo")
    ana.await_turn()
    ana.press("Hint")
    hints = ana.page.locator("[data-hint]")
    expect(hints).to_contain_text(["for 2nd", "for 2nd"], timeout=COMPILING)
    assert not layout.faults(ana.page)


def test_a_replay_tags_the_places_that_it_names_and_tells_of_a_resignation(person):
    state = hs.new("octiles", stack=range(1, 19))
    run = state.legal_moves()[0]
    ana = person(PHONE)
    tags = '[Result "1 2"] [Termination "resignation"] [Resigned "1"]'
    paste(ana, f'[Game "octiles"] [Position "{state.text()}"] {tags} {run}')
    page = ana.page
    page.locator("[data-reviewed]").wait_for(timeout=COMPILING)
    ana.press("To the end")
    expect(page.locator("#moment")).to_contain_text("Yellow resigns. Red wins")
    tagged = set(page.locator(".name-tag").all_text_contents())
    assert {run.space, run.start, run.end} & tagged == {run.space, run.end}
    counter, graph = (page.locator(each).bounding_box() for each in ("#counter", "#graph"))
    pin = 11
    assert counter["y"] + counter["height"] <= graph["y"] - pin


def test_a_faulty_record_says_where_and_stays_in_the_field(person):
    ana = person(PHONE)
    paste(ana, faulty := LUDO.replace("7-9", "7-10"))
    expect(ana.page.get_by_role("alert")).to_contain_text("7-10, is illegal")
    expect(ana.page.get_by_label("Or paste a record")).to_have_value(faulty)
    ana.forgive("422")
    saved = {
        "name": "games.txt",
        "mimeType": "text/plain",
        "buffer": (LUDO + OTHER).encode("cp1252"),
    }
    ana.page.set_input_files("[name=file]", saved)
    expect(ana.page.locator("#warnings")).to_contain_text("Windows-1252")
    ana.press("Go on", "link")
    expect(ana.page.locator(".uploads li")).to_contain_text(["Zoë <b>", "Zoë <b>"])


def test_a_game_between_devices_has_no_hints_and_its_review_waits_for_the_end(person):
    ana, bo = person(), person(PHONE)
    link = ana.make_table("octiles", "me", "open")
    bo.sit_down(link, "Bo")
    ana.await_turn()
    expect(ana.page.locator("#ask-hint")).to_be_hidden()
    ana.take_turn()
    bo.press("Menu")
    bo.press("Replay and review", "link")
    bo.press("To the end")
    is_at(bo.page, "1")
    expect(bo.page.get_by_role("button", name="Play from here")).to_have_count(0)
    ana.choose_from_menu("Resign", confirm=True)
    ana.press("Review", "link")
    ana.page.locator("[data-reviewed]").wait_for(timeout=COMPILING)
    expect(ana.page.locator(".accounts tbody")).to_have_count(2)


@pytest.mark.parametrize("game", ["ludo", "octiles"])
def test_a_review_of_four_long_names_fits_in_every_language(person, game):
    names = ("Alexandra Konstantinopoulou", "Alexander", "श्रीनिवास वेंकटरमण", "María del Rosario")
    tags = f'[Game "{game}"][Players "4"]'
    tags += "".join(f'[Seat{seat} "{name}"]' for seat, name in enumerate(names))
    tags += f'[Stack "{" ".join(map(str, range(1, 19)))}"]' if game == "octiles" else ""
    state, bot, moves = hs.Record.parse(tags).final, hs.bot("random", seed=3), []
    for _ in range(120 if game == "ludo" else 10):
        moves.append(str(bot.choose(state)))
        state = state.play(moves[-1])
    for language in LANGUAGES:
        page = person(locale=language).visit("/records").page
        page.locator("[name=text]").fill(f"{tags} {' '.join(moves)}")
        page.locator("#upload .primary").click()
        page.locator("[data-point]").first.click(timeout=COMPILING)
        page.locator("[data-place$=best]").wait_for()
        assert not any(layout.at_each_size(page).values()), language
