import pytest
from playwright.sync_api import expect

from homestretch.analysis.puzzles.attempts import solution
from tests.browser.players import PHONE
from tests.browser.test_everyone import AXE, RUN_AXE
from tests.conftest import missing
from tests.puzzles.picks import SHIPPED, blunder, of_length


def wait(solver, status):
    solver.page.locator(f"#puzzle[data-ready={status}]").wait_for()


def open_puzzle(solver, puzzle):
    wait(solver.visit(f"/puzzles/octiles/{puzzle.id}"), "open")


def play(solver, move):
    if move == "pass":
        return solver.press("Pass")
    solver.page.get_by_label("All your moves").select_option(move)
    return solver.press("Play")


@pytest.mark.long
def test_a_phone_goes_wrong_takes_a_hint_and_solves_it_with_nothing_for_axe(person):
    if not AXE.exists():
        missing("axe, which comes with the script checkers")
    puzzle, wrong = next((p, m) for p in of_length(2) if (m := blunder(p, loses=False)))
    first, last = solution(puzzle.play)
    ana = person(PHONE, color_scheme="dark", reduced_motion="reduce")
    ana.context.add_init_script(path=AXE)
    page = ana.page
    open_puzzle(ana, puzzle)
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_in_viewport(ratio=1)
    play(ana, wrong)
    wait(ana, "refuted")
    expect(page.locator("#judgement")).to_contain_text("cannot force a win in time")
    expect(page.locator("#moves li")).to_have_count(3)
    assert page.evaluate(RUN_AXE) == []
    ana.press("Try again")
    wait(ana, "open")
    expect(page.locator("#moves li")).to_have_count(1)
    ana.press("Hint")
    expect(page.locator(".goal")).to_have_count(1)
    ana.press("Hint")
    expect(page.locator("#clue")).to_contain_text(f"Lay the tile on {first[:2]}.")
    assert page.evaluate(RUN_AXE) == []
    play(ana, first)
    expect(page.locator("#clue")).to_have_text("That was right. Now finish.")
    play(ana, last)
    wait(ana, "solved")
    ana.press("Puzzles", "link")
    expect(page.locator(f"a[data-id='{puzzle.id}']")).to_have_attribute("data-result", "helped")
    expect(page.locator("#tally")).to_have_text(f"Solved: 1 of {len(SHIPPED)}")
    assert page.evaluate(RUN_AXE) == []


def test_a_keyboard_solves_one_and_watching_a_solution_solves_nothing(person):
    ana = person()
    page = ana.page
    ana.visit("/puzzles/octiles").press("Next unsolved puzzle", "link")
    wait(ana, "open")
    moves = page.get_by_label("All your moves")
    moves.focus()
    for move in solution(SHIPPED[0].play):
        wait(ana, "open")
        expect(moves).to_be_focused()
        for _ in range(moves.locator("option").count()):
            if moves.input_value() != move:
                page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="Next puzzle")).to_be_focused()
    page.keyboard.press("Enter")
    page.locator(f"#puzzle[data-id='{SHIPPED[1].id}'][data-ready]").wait_for()
    ana.press("Solution")
    expect(page.locator("#judgement")).to_contain_text("Now play it yourself")
    ana.press("Start again")
    wait(ana, "open")
    ana.visit("/puzzles/octiles")
    expect(page.locator("a[data-result=solved]")).to_have_attribute("data-id", SHIPPED[0].id)
    expect(page.locator("#onward")).to_have_js_property(
        "pathname", f"/puzzles/octiles/{SHIPPED[1].id}"
    )


def test_a_move_that_never_reached_the_server_can_be_played_again(person):
    puzzle = of_length(1)[0]
    (move,) = solution(puzzle.play)
    ana = person()
    open_puzzle(ana, puzzle)
    ana.context.set_offline(True)
    play(ana, move)
    expect(ana.page.locator("#hint")).to_contain_text("cannot be reached")
    ana.context.set_offline(False)
    play(ana, move)
    wait(ana, "solved")
    ana.forgive("ERR_INTERNET_DISCONNECTED")
