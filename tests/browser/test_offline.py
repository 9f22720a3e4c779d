"""The offline app, from a plain file host under a sub-path."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from homestretch import Record, games
from homestretch.analysis.puzzles.attempts import solution
from homestretch.app import export
from homestretch.core.levels import LEVELS
from homestretch.records.verify import verify
from homestretch.web.languages import LANGUAGES, voice
from scripts import chromium
from scripts.file_host import file_host
from tests.browser import layout
from tests.browser.players import PHONE, Person
from tests.browser.test_analysis import follow_the_best_line, listed, stands_at
from tests.browser.test_editor import DUEL, Editor
from tests.browser.test_everyone import AXE, RUN_AXE
from tests.browser.test_learning import begin_step, play_ludo
from tests.browser.test_puzzles import answer, play, wait
from tests.browser.test_study import paste
from tests.puzzles.picks import LUDO, of_length
from tests.review.test_tutoring import opening
from tests.servers import Command
from tests.web.test_exercises import RUNAWAY

START = 120_000
"""Milliseconds. A first start compiles Python, on a machine that may be busy."""
DAMAGE = """key => new Promise((done) => {
    indexedDB.open("homestretch").onsuccess = ({ target: { result } }) => {
        const writing = result.transaction("entries", "readwrite");
        writing.objectStore("entries").put("\\0", key);
        writing.oncomplete = done;
    };
})"""


class AppUser(Person):
    def __init__(self, browser, url, **context):
        super().__init__(browser, url, PHONE, **context)
        self.taps_forced_moves().page.set_default_timeout(START)

    def visit(self, path):
        return super().visit(self.url + (f"?page={path.replace('?', '&')}" if path != "/" else ""))

    def install(self):
        self.visit("/").page.locator("html[data-kept=kept]").wait_for()
        return self

    def another_tab(self):
        """It becomes the one in use. Returns the one before."""
        before, self.page = self.page, self.context.new_page()
        self.page.set_default_timeout(START)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        return before

    def reach_a_choice(self):
        """Of three runs or more, which not every shuffle of the stack begins with."""
        while self.await_turn() and self.page.locator(".move-list option").count() <= 3:
            self.take_turn()

    def download(self, name):
        with self.page.expect_download() as download:
            self.press(name, "link")
        return download.value.path()

    def sees(self, text):
        self.page.get_by_text(text).locator("visible=true").first.wait_for()

    @property
    def index(self):
        self.await_turn()
        return int(self.page.locator("#table").get_attribute("data-index"))

    @property
    def build(self):
        icon = self.page.locator("link[rel=icon]").get_attribute("href")
        return re.search(r"app-\w+", icon)[0]


@pytest.fixture
def user(browser, files):
    users = []

    def arrive(url=files.url, **context):
        users.append(AppUser(browser, url, **context))
        return users[-1]

    yield arrive
    errors = [error for each in users for error in each.errors]
    for each in users:
        each.context.close()
    assert errors == []


def cut_the_network(ana, host):
    host.is_down = True
    ana.context.set_offline(True)


def test_a_position_is_set_up_kept_in_the_address_and_played_on_from(user, files):
    ana = user().install()
    cut_the_network(ana, files)
    editor = Editor(ana, DUEL)
    editor.drag("red-1", 30)
    ana.sees("can share a square only on a star")
    editor.drag("red-1", 31)
    expect(ana.page).to_have_url(re.compile("page=/editor&position=ludo_red.0.31_"))
    ana.page.reload()
    editor.shows(text := DUEL.replace("0.5", "0.31"))
    ana.page.evaluate(AXE.read_text("utf-8"))
    assert ana.page.evaluate(RUN_AXE) == []
    ana.press("Play on from here")
    ana.press("Play")
    ana.await_turn()
    ana.choose_from_menu("Resign", confirm=True)
    assert Record.parse(ana.download("Record").read_bytes()).start.text() == text
    ana.visit("/").sees("From a position")


def test_after_one_visit_everything_works_with_no_network(user, files):
    ana = user().install()
    cut_the_network(ana, files)
    page = ana.page

    ana.make_table("ludo", "me", "expert", preset="quick", tokens=1)
    ana.play_to_the_end()
    ana.sees("Fairness: checked")
    ludo = Record.parse(ana.download("Record").read_bytes())
    verify(ludo)

    ana.make_table("octiles", "me", "expert", runners=2)
    ana.reach_a_choice()
    first = ana.index
    ana.take_turn()
    ana.await_turn()
    ana.press("Undo")
    expect(page.locator("#table")).to_have_attribute("data-index", str(first + 3))
    ana.await_turn()
    ana.press("Hint")
    # The stack is shuffled afresh, and with some the best hint is to pass.
    ana.tap(page.locator("[data-hint]:not([data-hint=pass])").first)
    assert page.locator("[data-hint]").count() == 3
    ana.press("Play")
    expect(page.locator("#table")).to_have_attribute("data-index", str(first + 6))
    assert "could not think" not in page.locator("#log").text_content()
    ana.choose_from_menu("Resign", confirm=True)
    ana.press("Review", "link")
    page.locator("#replay[data-reviewed]").wait_for()
    ana.press("Save or share")
    assert "<svg" in ana.download("Download this position as a picture").read_text("utf-8")

    ana.visit("/records")
    file = ana.download("Download all my games")
    both = Record.parse_all(file.read_bytes())
    assert (str(both[0]), both[1].tags["Hints"], both[1].tags["Undo"]) == (str(ludo), "0", "yes")
    page.locator("[name=file]").set_input_files(file)
    ana.tap(page.locator(".uploads a", has_text="Octiles"))
    ana.press("Play from here")
    ana.press("Play Octiles")
    assert ana.await_turn()

    begin_step(ana.visit("/learn/ludo"), 1)
    play_ludo(ana, games.find("ludo").lessons[0].solution)
    expect(page.get_by_role("button", name="Next step")).to_be_visible()
    puzzle = of_length(2)[0]
    wait(ana.visit(f"/puzzles/octiles/{puzzle.id}"), "open")
    play(ana, (moves := list(solution(puzzle.play)))[0])
    ana.sees("That was right.")
    play(ana, moves[1])
    wait(ana, "solved")
    ana.press("Puzzles", "link")
    page.locator(".today img[src^=blob]").wait_for()
    expect(page.locator("#tally")).to_contain_text("Solved: 1 of")
    ana.visit("/puzzles/ludo").press("A puzzle at your level", "link")
    wait(ana, "open")
    served = page.locator("#puzzle").get_attribute("data-id")
    answer(ana, next(each for each in LUDO if each.id == served), rightly=True)
    expect(page.locator("#rating")).to_contain_text("(+")
    expect(page.locator("#figures")).to_be_visible()


def test_a_reload_a_closed_tab_and_a_second_tab_lose_nothing(user):
    ana = user().visit("/")
    ana.tap(ana.page.locator("[data-game=octiles]").get_by_role("link", name="Round one screen"))
    ana.press("Make the table")
    table = ana.arrive()
    first = ana.index
    ana.take_turn()
    assert ana.index == first + 1
    ana.page.reload()
    assert ana.index == first + 1

    # Playwright turns the back-forward cache off, so these stand in for it.
    cache = "kind => void dispatchEvent(new PageTransitionEvent(kind, { persisted: true }))"
    with ana.page.workers[-1].expect_event("close", timeout=START):
        ana.page.evaluate(cache, "pagehide")
    with ana.page.expect_event("load"):
        ana.page.evaluate(cache, "pageshow")
    assert ana.index == first + 1

    one = ana.another_tab()
    ana.page.goto(table)
    ana.await_turn()
    ana.take_turn()
    expect(one.locator("#table")).to_have_attribute("data-index", str(first + 2))
    for tab in (one, ana.another_tab()):
        tab.close()
    ana.tap(ana.visit("/").page.locator("a.listing"))
    assert (ana.index, ana.page.url) == (first + 2, table)


def test_an_update_comes_whole_and_only_between_games(user, site, tmp_path, monkeypatch):
    shutil.copytree(site, folder := tmp_path / "site")
    with file_host(folder) as host:
        ana = user(host.url).install()
        old = ana.build
        table = ana.make_table("octiles", "me", "me")
        monkeypatch.setattr(
            export, "showcase", lambda _: '<svg xmlns="http://www.w3.org/2000/svg"/>'
        )
        export.export(folder)
        assert not (folder / old).exists()
        look_for_update = """async () => {
            const registration = await navigator.serviceWorker.getRegistration();
            await registration.update();
            while (registration.installing) await new Promise((on) => setTimeout(on, 20));
            return Boolean(registration.waiting);
        }"""
        host.cuts = "code.data"
        assert ana.page.evaluate(look_for_update) is False
        host.cuts, host.asked = "", []
        assert ana.page.evaluate(look_for_update) is True
        assert not [path for path in host.asked if "/python-" in path or "/engines-" in path]

        ana.page.reload()
        first = ana.index
        ana.take_turn()
        assert (ana.index, ana.build) == (first + 1, old)
        playing = ana.another_tab()
        ana.visit("/").page.locator("a.listing").wait_for()
        assert ana.build == old

        playing.close()
        cut_the_network(ana, host)
        # The browser takes a moment to notice that a tab has gone.
        for _ in range(10):
            if ana.build == old:
                ana.visit("/").page.locator("a.listing").wait_for()
        assert ana.build != old
        ana.page.goto(table)
        assert ana.index == first + 1


def test_a_download_that_is_cut_short_says_so_and_can_be_tried_again(user, files):
    files.cuts = ".wasm"
    ana = user().visit("/")
    expect(ana.page.get_by_role("button", name="Play Ludo")).to_be_visible()
    ana.sees("The download was cut short.")
    files.cuts = "engines.zip"
    ana.press("Try again")
    ana.sees("The app could not be saved for when there is no network.")
    ana.make_table("octiles", "me", "expert")
    # The bot needs no engine for a forced move.
    log, stood_in = ana.page.locator("#log"), "so the medium bot makes this move"
    while ana.await_turn() and stood_in not in log.text_content():
        ana.take_turn()
    expect(log).to_contain_text(stood_in)
    files.cuts = ""
    ana.install()
    ana.forgive("ERR_CONTENT_LENGTH_MISMATCH")


def test_full_storage_and_a_damaged_game_leave_the_others_whole(user, files):
    ana = user().install()
    tools = ana.context.new_cdp_session(ana.page)
    origin = {"origin": "/".join(files.url.split("/")[:3])}
    # Before any write, after which the browser goes for a while by the room that it saw then.
    tools.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1})
    ana.press("Play Ludo")
    ana.sees("This device has no room to store that.")
    tools.send("Storage.overrideQuotaForOrigin", origin)
    damaged, whole = (ana.make_table("octiles", "me", "me") for _ in range(2))
    first = ana.index

    ana.page.evaluate(DAMAGE, f"table/{damaged.rpartition('/')[2]}")
    ana.visit("/").press("A saved game cannot be read.", "link")
    ana.sees("This saved game is damaged")
    ana.press("Delete")
    ana.confirm()
    ana.tap(ana.page.locator("a.listing"))
    assert (ana.index, ana.page.url) == (first, whole)


def test_refused_storage_is_explained_and_the_lessons_still_work(user):
    ana = user(service_workers="block")
    refusing = 'indexedDB.open = () => { throw new DOMException("", "SecurityError"); };'
    ana.context.route(
        "**/app/static/storage.js",
        lambda route: route.fulfill(response=(it := route.fetch()), body=refusing + it.text()),
    )
    ana.visit("/").press("Play Ludo")
    ana.sees("This browser will not store games.")
    begin_step(ana.visit("/learn/ludo"), 1)
    ana.forgive("Service Worker registration blocked")


def test_a_browser_that_cannot_compile_python_is_told_that_it_is_too_old(user):
    ana = user()
    ana.context.route(
        "**/*.wasm", lambda route: route.fulfill(body=b"\0asm\2" + route.fetch().body()[5:])
    )
    ana.visit("/").sees("This browser is too old for the app.")


def test_with_no_simd_and_over_plain_http_the_simpler_bots_still_play(user, files):
    ana = user(files.url.replace("127.0.0.1", chromium.PLAIN_HTTP_HOST))
    ana.context.add_init_script("WebAssembly.validate = () => false")
    ana.visit("/").sees("This browser cannot run the engines")
    levels = ana.page.locator("[data-game=octiles] [name=level]")
    assert [each.get_attribute("value") for each in levels.all()] == list(LEVELS[:5])
    ana.sees("To play with no network, open the app by HTTPS")
    ana.press("Play Octiles")
    ana.await_turn()
    ana.take_turn()
    ana.reach_a_choice()
    ana.press("Hint")
    ana.sees("This browser cannot run the engines")


def test_it_can_be_added_to_a_home_screen_and_fits_in_each_language(
    playwright, files, pytestconfig
):
    with chromium.launch(playwright, whole=True) as browser:
        ana = AppUser(browser, files.url, locale="de-AT", reduced_motion="reduce")
        ana.context.add_init_script(path=AXE)
        page, tools = ana.install().page, ana.context.new_cdp_session(ana.page)
        cut_the_network(ana, files)
        expect(page.locator("html")).to_have_attribute("lang", "de")
        # Each language starts Python afresh.
        for language in LANGUAGES if pytestconfig.getoption("--every-language") else ("de", "hi"):
            if language != page.locator("html").get_attribute("lang"):
                page.locator("[data-language]").select_option(language)
            ana.sees(voice(language)("Ready to play with no network."))
            faults = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
            assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
            manifest = tools.send("Page.getAppManifest")
            assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], files.url)
            assert not any(layout.at_each_size(page).values())
        assert page.evaluate(RUN_AXE) == []
        ana.visit("/records").page.locator("#upload").wait_for()
        assert (page.evaluate(RUN_AXE), layout.faults(page), ana.errors) == ([], [], [])


def test_a_server_offers_the_app_to_whoever_cannot_reach_it(user, site, tmp_path):
    with Command(tmp_path, "serve", "--app", str(site)) as server:
        ana = user(server.url)
        ana.page.goto(f"{server.url}/lobby")
        ana.page.locator("html[data-kept=kept]").wait_for()
        ana.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        server.kill()
        ana.page.goto(f"{server.url}/records")
        ana.sees("The server cannot be reached, but you can play on this device.")
        ana.press("Play Octiles")
        ana.await_turn()
        ana.take_turn()
        server.start()
        ana.page.go_back()
        ana.press("Try the server again", "link")
        expect(ana.page).to_have_url(f"{server.url}/records")
        expect(ana.page.get_by_role("link", name="Profile")).to_be_visible()


def test_the_analysis_board_works_with_no_network(user, files):
    ana = user().install()
    cut_the_network(ana, files)
    # Each of these has a search of its own.
    for query in ("game=ludo", "game=octiles&players=2", "game=octiles&players=4"):
        page = ana.visit(f"/analysis&{query}").page
        start, steps = follow_the_best_line(ana)
        page.locator("[data-position] #engine:is([data-depth='2'], [data-depth='3'])").wait_for()
    page.reload()
    stands_at(page, start, " ".join(steps))
    assert listed(page).split() == steps
    ana.press("Save or share")
    with page.expect_download() as download:
        ana.press("Download the record")
    assert list(map(str, Record.parse(download.value.path().read_bytes()).moves)) == steps
    ana.press("Keep it as a record")
    ana.sees("It is kept with your records.")


def test_a_deep_search_is_ended_when_its_position_is_left_and_the_engine_comes_back(user, files):
    ana = user().install()
    cut_the_network(ana, files)
    page = ana.visit("/analysis&game=octiles&players=2").page
    follow_the_best_line(ana)
    deeper = page.get_by_role("button", name="Go deeper")
    # On a slow device, it stops sooner by itself.
    expect(deeper).to_be_enabled(timeout=START)
    while page.locator("#engine").get_attribute("data-depth") != "3":
        ana.tap(deeper)
        expect(deeper).to_be_enabled(timeout=START)
    (engine,) = (worker for worker in page.workers if "engine" in worker.url)
    with engine.expect_event("close"):
        ana.tap(deeper)
        ana.press("On one move")
    page.locator("#engine[data-depth='1']").wait_for()
    expect(page.locator("#trouble")).to_be_empty()


def test_a_mistake_is_played_out_and_practised_with_no_network(user, files):
    ana = user().install()
    cut_the_network(ana, files)
    page = ana.page
    paste(ana, str(opening("octiles")))
    page.locator("[data-skill]").first.wait_for()
    ana.press("Next mistake")
    ana.tap(page.locator("#line-best-3"))
    page.locator("[data-place$=best-3]").wait_for()

    paste(ana, RUNAWAY)
    ana.press("Play from here")
    ana.press("Play Ludo")
    ana.tap(page.locator("[data-move='30-34']"))
    expect(page.locator("#log")).to_contain_text("a token 4 on")
    ana.choose_from_menu("Resign", confirm=True)
    ana.press("Review", "link")
    page.locator("#replay[data-reviewed]").wait_for()
    ana.visit("/records").press("Practise my mistakes", "link")
    ana.tap(page.locator("[data-move='11-15']"))
    ana.press("Next")
    ana.sees("Download all my games")
    expect(page.locator("#progress-ludo")).to_have_count(0)
