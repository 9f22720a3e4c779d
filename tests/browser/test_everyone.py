"""Every page for every player: by axe, in each language, at each size, and on a slow line."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from homestretch.client import Client
from homestretch.client.messages import COOKIE
from homestretch.web.languages import LANGUAGES
from scripts import chromium
from tests.browser.players import DESKTOP, PHONE, Person
from tests.browser.test_layout import meet_people
from tests.conftest import missing
from tests.web.conftest import Player
from tests.web.test_study import LUDO

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
RUN_AXE = """async () => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await axe.run({ runOnly: tags });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""
TABLET = {**PHONE, "viewport": {"width": 820, "height": 1180}}
SIDEWAYS = {**PHONE, "viewport": {"width": 740, "height": 360}}


def every_view(ana):
    """Brings each page and each state of a table up in turn."""
    page = ana.page
    for game in ("ludo", "octiles"):
        ana.visit(f"/learn/{game}").page.locator("[data-ready]").wait_for()
        yield f"the lesson in {game}"
        ana.visit(f"/new/{game}")
        yield f"the form for {game}"
        ana.make_table(game, "me", "open", listed=True, clock=300)
        yield f"a table of {game} waiting"
    for dialog in ("house", "look-1"):
        ana.visit("/new/ludo").page.locator(f"[data-opens={dialog}]").click()
        yield f"the form's {dialog} dialog"
    ana.visit("/lobby")
    yield "the lobby"
    for game in ("octiles", "ludo"):
        ana.make_table(game, "me", "me")
        while ana.await_turn() and not page.locator("[data-move], [data-target]").count():
            ana.take_turn()
        yield f"a choice in {game}"
    for dialog in ("rules", "dice", "invite", "menu"):
        page.locator(f"[data-opens={dialog}]").click()
        page.locator(f"#{dialog} :is(code, li, [data-action])").first.wait_for()
        yield f"the {dialog} dialog"
        page.keyboard.press("Escape")
    ana.open_chat()
    yield "the chat"
    page.locator("[data-opens=menu]").click()
    page.locator("[data-action=rename]").click()
    yield "a name and a face"
    page.keyboard.press("Escape")
    page.locator("[data-opens=menu]").click()
    page.locator("[data-action=resign]").first.click()
    yield "a question"
    page.locator("#ask .primary").click()
    page.locator("[data-verdict]").first.wait_for(state="attached")
    yield "the end of a game"
    ana.visit("/records").page.get_by_label("Or paste a record").fill(LUDO)
    ana.press("Open")
    page.locator("[data-point='4']").click(timeout=600_000)
    page.locator("[data-place='4-best']").wait_for()
    yield "a review"
    page.locator("[value=moves]").check()
    yield "a replay's moves"
    ana.press("Play from here")
    yield "playing on"
    ana.page.locator("[name=level][data-alias=easy]").check()
    ana.press("Play Ludo")
    ana.press("Hint")
    page.locator("[data-hint]").first.wait_for()
    yield "a hint"
    ana.visit("/analysis?game=ludo&moves=d6+0-1")
    page.locator("[data-position] #lines [data-line]").first.wait_for(timeout=600_000)
    yield "the analysis board"
    page.locator("#annotate").click()
    yield "a move's comment and mark"
    ana.visit("/records")
    yield "the records"
    for game in ("ludo", "octiles"):
        ana.visit(f"/editor?game={game}").page.locator("[data-position*=_]").wait_for()
        yield f"the editor for {game}"
    player = Player(ana.url)
    ana.context.add_cookies([{"name": COOKIE, "value": player.token, "url": ana.url}])
    ana.visit(f"/history?opponent={meet_people(player)[0]}-3&limit=1")
    yield "the history"
    ana.visit("/")
    yield "the home page"
    ana.press("Decline")
    yield "declining an invitation"
    for action in ("code", "recovery"):
        ana.visit("/profile")
        yield "the profile"
        page.locator(f"[data-action={action}]").click()
        page.locator(f"#{action}[open]").wait_for()
        yield f"the {action} dialog"
    ana.visit("/sign-in")
    yield "signing in"
    with Client(ana.url) as other:
        ana.visit(f"/sign-in#code={other.sign_in_code()}").page.locator("#question h2").wait_for()
    yield "whose code it is"
    ana.visit("/tournaments/new/ludo")
    yield "a new tournament"
    ana.press("Make the tournament")
    page.locator("#enter button:enabled").wait_for()
    for name in "ABC":
        with Client(ana.url) as other:
            other.enter(page.url, name=name)
    ana.press("Start round 1")
    page.locator("[data-rule]").wait_for()
    yield "a tournament"
    ana.visit(f"{page.url}?view=projector")
    yield "a tournament on a projector"
    ana.visit("/nowhere")
    yield "an error"
    ana.forgive("404")


@pytest.mark.parametrize(("device", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")], ids=str)
def test_axe_finds_nothing_on_any_page(person, device, scheme):
    if not AXE.exists():
        missing("axe, which comes with the script checkers")
    ana = person(device, color_scheme=scheme, reduced_motion="reduce")
    ana.context.add_init_script(path=AXE)
    found = {view: (ana.page.evaluate(RUN_AXE), ana.scrolls_sideways()) for view in every_view(ana)}
    assert {view: faults for view, faults in found.items() if faults != ([], False)} == {}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_the_browsers_language_is_spoken_and_fits_a_phone(person, language):
    ana = person(PHONE, locale=language)
    for path in ("/new/ludo", "/lobby", "/learn/octiles", "/"):
        expect(ana.visit(path).page.locator("html")).to_have_attribute("lang", language)
        assert not ana.scrolls_sideways(), path
    ana.page.locator("[data-game=ludo] .primary").tap()
    ana.await_turn()
    ana.take_turn()
    expect(ana.page.locator("#log li").nth(1)).not_to_contain_text("roll")
    expect(ana.page.locator(".die-button")).not_to_have_accessible_name("Roll")
    ana.page.locator("[data-opens=menu]").tap()
    ana.page.locator("[data-language]").select_option("en")
    expect(ana.page.locator("#log")).to_contain_text("Red rolls a")


@pytest.mark.parametrize(
    "device", [PHONE, TABLET, DESKTOP, SIDEWAYS], ids=lambda d: str(d["viewport"])
)
def test_a_turn_needs_no_scrolling_and_my_side_is_nearest(person, device):
    ana = person(device)
    ana.make_table("octiles", "easy", "me", "easy", "easy")
    ana.await_turn()
    page = ana.page
    for part in ("#board svg", "#prompt", ".top-tile", ".stepper .primary", ".stack"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    board = page.locator("#board svg").bounding_box()
    assert board["width"] > 0.88 * min(device["viewport"].values())
    mine = page.locator("[data-target^=runner]").first.bounding_box()
    assert mine["y"] > board["y"] + 0.7 * board["height"]


@pytest.mark.parametrize("game", ["ludo", "octiles"])
def test_a_tables_page_is_under_300_kb(person, game):
    link = person().make_table(game, "me", "easy")
    newcomer = person()
    newcomer.visit(link).arrive()
    sizes = newcomer.page.evaluate("performance.getEntries().map((each) => each.transferSize ?? 0)")
    assert 20_000 < sum(sizes) < 300_000


def test_it_can_be_added_to_a_home_screen(playwright, server):
    with chromium.launch(playwright, whole=True) as browser:
        ana = Person(browser, server.url).visit("/")
        tools = ana.context.new_cdp_session(ana.page)
        faults = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
        assert tools.send("Page.getAppManifest")["errors"] == []
