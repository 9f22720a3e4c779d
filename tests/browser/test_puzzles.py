import json

import pytest
from playwright.sync_api import expect

from homestretch import games
from homestretch.analysis.puzzles import sets
from homestretch.analysis.puzzles.attempts import solution
from homestretch.octiles.puzzles import FEWEST_LIT
from tests.browser.players import PHONE
from tests.browser.test_everyone import AXE, RUN_AXE
from tests.conftest import missing
from tests.puzzles.picks import RETIRED, SHIPPED, blunder, of_length


def wait(solver, status):
    solver.page.locator(f"#puzzle[data-ready={status}]").wait_for()


def open_puzzle(solver, puzzle):
    wait(solver.visit(f"/puzzles/octiles/{puzzle.id}"), "open")


def play(solver, move):
    if move == "pass":
        return solver.press("Pass")
    solver.page.get_by_label("All your moves").select_option(move)
    return solver.press("Play")


def answer(solver, puzzle, *, rightly):
    [best] = puzzle.play.wins
    solver.tap(solver.page.locator(f"[data-move='{best if rightly else puzzle.rollout.natural}']"))
    wait(solver, "solved" if rightly else "worse")


def served(solver, game):
    return sets.shipped(game)[solver.page.locator("#puzzle").get_attribute("data-id")]


def rating(solver):
    return int(solver.page.locator("#rating").inner_text().split()[2])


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
    ana.visit("/puzzles/octiles").press("A puzzle at your level", "link")
    wait(ana, "open")
    puzzle = served(ana, "octiles")
    assert abs(puzzle.rating - sets.first_rating("octiles")) < 30
    moves = page.get_by_label("All your moves")
    moves.focus()
    for move in solution(puzzle.play):
        wait(ana, "open")
        expect(moves).to_be_focused()
        for _ in range(moves.locator("option").count()):
            if moves.input_value() != move:
                page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="Next puzzle")).to_be_focused()
    page.keyboard.press("Enter")
    page.locator(f"#puzzle[data-ready]:not([data-id='{puzzle.id}'])").wait_for()
    assert served(ana, "octiles").rating > puzzle.rating
    ana.press("Solution")
    expect(page.locator("#judgement")).to_contain_text("Now play it yourself")
    ana.press("Start again")
    wait(ana, "open")
    ana.visit("/puzzles/octiles")
    expect(page.locator("a[data-result=solved]")).to_have_attribute("data-id", puzzle.id)
    expect(page.locator("a[data-result=tried]")).to_have_count(1)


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


def test_a_ludo_puzzle_shows_its_figures_and_only_a_first_attempt_moves_the_rating(person):
    ana, start = person(PHONE), sets.first_rating("ludo")
    page = ana.page
    ana.visit("/puzzles/ludo").press("A puzzle at your level", "link")
    wait(ana, "open")
    puzzle = served(ana, "ludo")
    ana.press("Rules: Standard")
    expect(page.locator("#rules")).to_contain_text("Through the gate")
    ana.press("Close")
    answer(ana, puzzle, rightly=False)
    best = next(iter(puzzle.rollout.moves.values()))
    expect(page.locator("#estimates tr")).to_have_count(len(puzzle.rollout.moves))
    shown = page.locator("#estimates td").first.inner_text().split("%")[0]
    assert float(shown) == pytest.approx(100 * best.chance, abs=0.06)
    ana.press("Why")
    expect(page.locator("#why")).to_be_in_viewport()
    expect(page.locator("#why")).to_contain_text("Why not")
    expect(page.locator(".sketch .ink")).to_have_count(2)
    fallen = rating(ana)
    assert fallen < start
    ana.press("Try again")
    wait(ana, "open")
    expect(page.locator("#figures")).to_be_hidden()
    answer(ana, puzzle, rightly=True)
    assert rating(ana) == fallen

    ana.press("Next puzzle", "link")
    wait(ana, "open")
    assert abs(served(ana, "ludo").rating - fallen) < abs(puzzle.rating - fallen)
    answer(ana, served(ana, "ludo"), rightly=True)
    risen = rating(ana)
    assert risen > fallen

    # Another device of the same player has only what the server holds.
    page.evaluate("import('/static/js/lib/following.js').then((it) => it.sendChanges())")
    other = person(storage_state={"cookies": ana.context.cookies(), "origins": []})
    expect(other.visit("/puzzles/ludo").page.locator("#rating")).to_have_text(
        f"Your rating: {risen}"
    )
    expect(page.get_by_role("link", name="Analyse")).to_have_attribute(
        "href", f"/analysis?position={served(ana, 'ludo').position.text()}"
    )


def test_what_the_first_release_stored_still_shows_and_retired_puzzles_are_not_rated(person):
    kept = json.dumps({RETIRED[0].id: "solved", RETIRED[1].id: "helped"})
    ana = person()
    ana.context.add_init_script(f"localStorage['homestretch.puzzles.octiles'] ??= '{kept}'")
    page = ana.visit("/puzzles/octiles").page
    expect(page.locator("#tally")).to_have_text(f"Solved: 2 of {len(SHIPPED) + 2}")
    expect(page.locator("#retired a:visible")).to_have_count(2)
    assert rating(ana) == sets.first_rating("octiles")


SOLVERS = """async (strengths) => {
    const { nextPuzzle, solversRating } = await import("/static/js/puzzles/rating.js");
    const { rated } = await import("/static/js/puzzles/progress.js");
    let chance = 1;
    return strengths.map((strength) => {
        const results = {};
        for (let count = 0; count < 60; count++) {
            const id = nextPuzzle(rated, results);
            chance = (chance * 48271) % 2147483647;
            const odds = 10 ** ((strength - rated.ratings[id]) / 400);
            results[id] = chance / 2147483647 < odds / (1 + odds) ? "solved" : "tried";
        }
        const found = solversRating(rated, results);
        return [Object.keys(results).length, found, rated.ratings[nextPuzzle(rated, results)]];
    });
}"""


def test_a_rating_finds_a_solvers_strength_and_the_puzzles_follow_it(person):
    strengths = [1400, 1700, 2000]
    found = person().visit("/puzzles/octiles").page.evaluate(SOLVERS, strengths)
    for strength, (tried, own, next_served) in zip(strengths, found, strict=True):
        assert tried == 60
        assert abs(own - strength) < 150
        assert abs(next_served - own) < 150


# For each puzzle, what the real picker shows once a runner and then a lit end are tapped.
PICKED = """async (puzzles) => {
    const { Picker } = await import("/static/js/boards/octiles/picker.js");
    return JSON.parse(puzzles).map((runs) => {
        const picked = runs.map(({ detail: { start, end } }) => {
            const picker = new Picker(runs, 8);
            picker.pickRunner(start);
            if (!picker.chosen) picker.tapSpot(end);
            return picker.chosen.notation;
        });
        return [...new Set(picked)];
    });
}"""


def test_the_real_picker_solves_no_shipped_puzzle_and_every_old_win_in_one(person):
    def runs(state):
        view = games.find("octiles").view
        return [
            {"notation": str(run), "detail": view.move(state, run)} for run in state.legal_runs()
        ]

    puzzles = SHIPPED + of_length(1)
    sent = json.dumps([runs(puzzle.position) for puzzle in puzzles])
    picked = person().visit("/puzzles/octiles").page.evaluate(PICKED, sent)
    for puzzle, shown in zip(puzzles, picked, strict=True):
        [first] = puzzle.play.wins
        finishes = (
            first.partition("-")[2] in puzzle.position.options.finish_circles[puzzle.position.turn]
        )
        assert (first in shown and (finishes or len(shown) < FEWEST_LIT)) == (puzzle.turns == 1)
