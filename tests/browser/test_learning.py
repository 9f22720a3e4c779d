import pytest
from playwright.sync_api import expect

from homestretch import games
from tests.browser import layout
from tests.browser.players import PHONE


def begin_step(learner, number):
    learner.page.locator(f"#lesson[data-ready='{number}']").wait_for()


def play_ludo(learner, move):
    learner.tap(learner.page.locator(".die-button"))
    learner.tap(learner.page.locator(f"[data-move='{move}']"))


def play_octiles(learner, run):
    """As the tasks say: the runner, then where it goes."""
    page = learner.page
    runner = page.locator(f"[data-target=runner-{run.start}]")
    learner.tap_board(runner)
    learner.tap_board(
        runner if run.start == run.end else page.locator(f"[data-target=end-{run.end}]")
    )
    learner.tap(page.locator(".stepper .primary"))


@pytest.mark.parametrize(("game", "play"), [("ludo", play_ludo), ("octiles", play_octiles)])
def test_a_lesson_can_be_finished_on_a_phone(person, game, play):
    learner = person(PHONE).visit("/")
    learner.tap(learner.page.locator(f"[data-game={game}] .learn").first)
    lessons = games.find(game).lessons
    for number, lesson in enumerate(lessons, 1):
        begin_step(learner, number)
        expect(learner.page.get_by_role("heading", level=2)).to_have_text(lesson.title)
        play(learner, lesson.solution)
        if number < len(lessons):
            # The second tap of two comes before the next step has been fetched.
            onward = learner.page.get_by_role("button", name="Next step")
            onward.evaluate("(button) => { button.click(); button.click(); }")
    expect(learner.page.locator("#praise")).to_contain_text("You are ready")
    expect(learner.page.locator(".solved")).to_have_count(len(lessons))
    learner.page.reload()
    expect(learner.page.locator(".solved")).to_have_count(len(lessons))


def test_a_wrong_move_can_be_tried_again_and_a_stuck_token_says_why(person):
    learner = person().visit("/learn/ludo#5")
    begin_step(learner, 5)
    learner.tap(learner.page.locator(".die-button"))
    learner.page.locator("[data-move]").first.wait_for()
    learner.tap_board(learner.page.locator("[data-layer=pieces] use[href='#pawn-red']").nth(1))
    expect(learner.page.locator("#hint")).to_have_text(
        "This token needs a 2 to enter the home stretch."
    )
    learner.page.keyboard.press("2")
    learner.press("Try again")
    expect(learner.page.locator(".die-button.ready")).to_be_visible()


def test_pointing_at_a_path_lights_it(person):
    learner = person().visit("/learn/octiles#2")
    begin_step(learner, 2)
    box = learner.page.locator("[data-layer=tiles] use").nth(1).bounding_box()
    learner.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] - 8)
    assert learner.page.locator(".way:hover").bounding_box()["height"] > 2 * box["height"]


def test_the_rules_at_a_table_picture_just_what_is_in_force(person):
    ana = person()
    ana.make_table("ludo", "me", "easy", preset="british")
    ana.press("Rules")
    titles = ana.page.locator(".illustrated h3")
    expect(titles).to_have_text(["Coming out", "Capturing", "Blockades", "Getting home"])
    expect(ana.page.locator(".illustrated img").first).to_have_js_property("naturalWidth", 480)


@pytest.mark.parametrize(
    ("game", "points"),
    [
        ("ludo", ["exact roll", "lap is 51 squares", "10,000 rolls is a draw"]),
        ("octiles", ["first seat starts", "1,000 turns is a draw"]),
    ],
)
def test_the_rules_at_a_table_mark_our_rulings(person, game, points):
    ana = person()
    ana.make_table(game, "me", "easy")
    ana.press("Rules")
    rulings = ana.page.get_by_role("listitem").filter(has_text="Ruling:")
    for point in [*points, f"after {games.find(game).turn_limit:,} "]:
        expect(rulings.filter(has_text=point)).to_be_visible()


@pytest.mark.languages("de", "hi")
@pytest.mark.parametrize(("game", "play"), [("ludo", play_ludo), ("octiles", play_octiles)])
def test_each_step_fits_a_small_phone_and_its_board_stays_put(person, game, play, language):
    learner = person(PHONE, locale=language, reduced_motion="reduce")
    page = learner.page
    layout.resize(page, layout.SMALL_PHONE)
    for number, lesson in enumerate(games.find(game).lessons, 1):
        begin_step(learner.visit(f"/learn/{game}#{number}"), number)
        assert layout.out_of_sight(page, ["#board", ".task", "#controls"]) == []
        board = page.locator("#board").bounding_box()
        assert board["height"] > 270
        play(learner, lesson.solution)
        page.locator("#verdict").wait_for()
        assert layout.out_of_sight(page, ["#verdict"]) + layout.faults(page) == []
        assert page.locator("#board").bounding_box() == board
