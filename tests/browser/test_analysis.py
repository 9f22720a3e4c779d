"""The analysis board, by keyboard, mouse and finger."""

import re

from playwright.sync_api import expect

import homestretch as hs
from tests.browser.players import PHONE
from tests.web.test_analysis import MIDGAME
from tests.web.test_study import LUDO

ENGINE = 600_000
"""Milliseconds, as it may have to be compiled."""
COMMENT = 'Roll a 1 {or} \\u0041 <b>\n[Game "ludo"]  (so)'


def stands_at(page, start, moves=""):
    state = hs.position(start)
    for move in moves.split():
        state = state.play(move)
    expect(page.locator("#analysis")).to_have_attribute("data-position", state.text())


def listed(page):
    """The tree as it reads, with each variation in brackets."""
    return page.locator("#moves").evaluate(
        """(list) => (function told(line) {
            return [...line.querySelectorAll(":scope > .line, :scope > .turn > button")]
                .map((each) => (each.matches(".line") ? `(${told(each)})` : each.textContent))
                .join(" ");
        })(list).slice(1, -1)"""
    )


def without_engine(ana):
    ana.context.add_init_script('if (location.host) localStorage["homestretch.engine-off"] = true')
    return ana


def follow_the_best_line(ana):
    """Its first three steps. Gives the position that it began in, and them."""
    page = ana.page
    best = page.locator("[data-position] #lines button").first
    best.wait_for(timeout=ENGINE)
    start = page.locator("#analysis").get_attribute("data-position")
    ana.tap(best)
    page.locator("[data-position] #moves [aria-current]").wait_for()
    steps = [listed(page), *page.locator("#ahead .fitted > *").all_text_contents()[:2]]
    for count in (2, 3):
        ana.press("On one move")
        stands_at(page, start, " ".join(steps[:count]))
    return start, steps


def test_variations_are_made_by_keyboard_and_outlast_a_reload_a_link_and_a_record(person):
    ana = without_engine(person()).visit(f"/analysis?position={MIDGAME}")
    page = ana.page

    def press(keys, moves):
        for key in keys.split():
            page.keyboard.press(key)
        stands_at(page, MIDGAME, moves)

    stands_at(page, MIDGAME)
    press("1", "d1")
    press("1", "d1 30-31")
    press("2", "d1 30-31 d2")
    press("Home 1", "d1")
    press("3", "d1 11-12")
    press("Home 6", "d6")
    assert listed(page) == "d1 (d6) 30-31 (11-12) d2"
    press("ArrowDown ArrowRight ArrowDown p", "d1 11-12")
    page.keyboard.press("c")
    page.get_by_role("textbox", name="Comment").press_sequentially(COMMENT)
    page.get_by_role("radio", name="Slip").check()
    press("Escape f", "d1 11-12")
    whole = "d1 (d6) 11-12?! (30-31 d2)"
    assert listed(page) == whole

    expect(page).to_have_url(re.compile("side=1"))
    page.reload()
    stands_at(page, MIDGAME, "d1 11-12")
    ana.press("Save or share")
    links = [page.get_by_label("A link to this analysis").input_value()]
    with page.expect_download() as download:
        ana.press("Download the record")
    record = hs.Record.parse(download.value.path().read_bytes())
    assert (record.marks, record.comments) == (((2, "?!"),), ((2, COMMENT),))
    ana.press("Keep it as a record, with a short link")
    expect(page.locator("#work-link")).to_have_value(re.compile("replay="))
    links.append(page.locator("#work-link").input_value())
    bo = without_engine(person())
    for visitor, link in ((bo, links[0]), (bo, links[1]), (ana, "/analysis")):
        stands_at(visitor.visit(link).page, MIDGAME, "d1 11-12")
        assert listed(visitor.page) == whole
        assert visitor.page.locator(".comment").text_content() == COMMENT

    page.get_by_role("button", name="30-31").click(button="right")
    ana.press("Delete from here")
    ana.press("Delete")
    stands_at(page, MIDGAME, "d1")
    assert listed(page) == "d1 (d6) 11-12?!"


def test_the_engine_draws_deepens_and_is_stepped_through_on_a_phone(person):
    ana = person(PHONE).visit(f"/analysis?position={MIDGAME}")
    page = ana.page
    page.locator("#engine:is([data-depth='2'], [data-depth='3'])").wait_for(timeout=ENGINE)
    expect(page.locator("#board .pips")).to_have_count(6)
    expect(page.locator("#risks")).to_contain_text("Yellow: the token on square 7 has a 20.4%")
    follow_the_best_line(ana)

    ana.visit("/new/octiles").page.locator("[name=players][value='3']").check()
    ana.press("Analyse with these rules", "link")
    expect(page.locator("#seats li")).to_have_count(3)
    opening = hs.new("octiles", seed=1)
    ana.visit(f"/analysis?position={opening.text()}")
    labels = page.locator("#board .label")
    expect(labels).to_have_count(min(3, len(opening.legal_moves())), timeout=ENGINE)
    follow_the_best_line(ana)
    ana.press("To the start")
    expect(labels.last).to_have_text(re.compile(r"\d%"))
    expect(page.locator("#legend")).to_be_hidden()
    page.get_by_role("checkbox", name="Engine").uncheck()
    expect(labels).to_have_count(0)


def test_a_replay_opens_at_its_move_and_a_faulty_text_stays_to_be_mended(person):
    ana = without_engine(person())
    page = ana.visit("/analysis?position=ludo_red.99").page
    expect(page.locator("#fault")).to_contain_text("This cannot be analysed")
    page.locator("#fault button").click()
    page.get_by_label("Or paste a position or a record").fill(LUDO.replace("7-9", "7-10"))
    ana.press("Analyse")
    expect(page.locator("#paste-fault")).to_contain_text("7-10, is illegal")
    ana.forgive("422")
    page.get_by_label("Or paste a position or a record").fill(LUDO)
    ana.press("Analyse")
    stands_at(page, start := hs.Record.parse(LUDO).start.text())
    expect(page.locator("#seats")).to_contain_text("Zoë <b>")

    (kept,) = page.request.post(f"{ana.url}/api/v1/records", data=LUDO).json()
    ana.visit(f"/replays/{kept['id']}#3").page.locator("[data-place='3']").wait_for()
    ana.press("Analyse", "link")
    stands_at(page, start, "d6 0-1 d6")
    shown = page.locator("#analysis").get_attribute("data-position")
    expect(page.locator("#play-on")).to_have_attribute("href", f"/editor?position={shown}")


def test_a_search_is_called_off_when_its_position_is_left_or_the_engine_switched_off(person):
    def answer_only_a_first_look(route):
        if route.request.post_data_json["depth"] == 0:
            found = {"depth": 0, "depths": 4, "place": 1, "chances": [0.5, 0.5]}
            route.fulfill(json=found | {"lines": [], "risks": []})

    def is_deeper(request):
        return request.url.endswith("/outlook") and request.post_data_json["depth"] > 0

    ana = without_engine(person())
    ana.page.route("**/analysis/outlook", answer_only_a_first_look)
    page = ana.visit("/analysis?game=ludo&players=2&moves=d6").page
    page.locator("#analysis[data-position]").wait_for()
    switch = page.get_by_role("checkbox", name="Engine")
    for leave in (switch.uncheck, page.locator("#previous").click):
        with page.expect_request(is_deeper):
            switch.check()
        with page.expect_event("requestfailed", is_deeper):
            leave()
    expect(page.locator("#trouble")).to_be_empty()


def test_variations_stop_at_the_depth_that_a_record_can_hold(person):
    ana = without_engine(person())
    moves = "d1 (d2 " * 40 + "d1" + ")" * 40
    page = ana.visit(f"/analysis?game=ludo&moves={moves.replace(' ', '+')}").page
    page.locator("#moves button").last.click()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("3")
    expect(page.locator("#toasts")).to_contain_text("only 40 deep")
    assert listed(page) == moves
