"""The main states of every page, on three phones and a laptop.

Each is seen in German, whose words are longest, and in one more language: Hindi, whose lines are
tallest, where height is short. `--every-language` takes them all.
"""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from homestretch import games
from homestretch.client.messages import COOKIE
from scripts.chromium import PLAIN_HTTP_HOST
from tests.browser import layout
from tests.puzzles.picks import LUDO as LUDO_PUZZLES
from tests.puzzles.picks import of_length
from tests.web.conftest import OPEN, Player
from tests.web.test_signing_in import another_device, code_of
from tests.web.test_study import LUDO

NAMES = (
    "Maximiliane Papadopoulou",
    "Alexander",
    "श्रीनिवास वेंकटरमण",
    "Wolfeschlegelsteinhausenberger",
)
HOUSE_RULES = {
    "ludo": {"preset": "british", "enter_on": "one-or-six", "stacking": "allowed", "tries": 3},
    "octiles": {"runners": 4},
}
SPEECH = "Donaudampfschifffahrtsgesellschaftskapitän, you will never get home before I do! " * 3


class Walk:
    """A player who notes every fault on their way, and keeps a picture of each."""

    def __init__(self, person, server, language, pictures):
        url = f"http://{PLAIN_HTTP_HOST}:{server.port}"
        phone = {"viewport": dict(zip(("width", "height"), layout.SMALL_PHONE, strict=True))}
        self.person = person(phone, url=url, locale=language, reduced_motion="reduce")
        self.page, self.player = self.person.page, Player(server.url)
        self.person.context.add_cookies([{"name": COOKIE, "value": self.player.token, "url": url}])
        self.page.add_init_script("navigator.share = async () => {}")
        self.pictures, self.faults = pictures, []

    def visit(self, path, ready="main"):
        self.person.visit(path).page.locator(ready).first.wait_for()

    def click(self, selector, ready=None):
        self.page.locator(selector).first.click()
        if ready:
            self.page.locator(ready).first.wait_for()

    def look(self, state, fits=None):
        """`fits` is what must be in sight on a small phone, with no scrolling."""

        def faults(page):
            found = layout.faults(page)
            if fits and tuple(page.viewport_size.values()) == layout.SMALL_PHONE:
                found += layout.out_of_sight(page, fits)
            self._note(state, found)

        layout.at_each_size(self.page, faults)

    @contextmanager
    def nothing_moves(self, state):
        before = layout.at_each_size(self.page, layout.places)
        yield

        def compare(page):
            size = tuple(page.viewport_size.values())
            self._note(state, layout.moved(before[size], layout.places(page)))

        layout.at_each_size(self.page, compare)

    def _note(self, state, faults):
        where = f"{state} at {self.page.viewport_size['width']}"
        if faults:
            self.page.screenshot(path=self.pictures / f"{where}.png")
        self.faults += [f"{where}: {fault}" for fault in faults]

    def finish(self):
        if self.faults:
            pytest.fail("\n".join([f"see {self.pictures}", *self.faults]))


@pytest.fixture
def walk(person, server, language, tmp_path):
    return Walk(person, server, language, tmp_path)


def play(table, players, until):
    """Each seat's player makes the first move that there is, until a view is as wanted."""
    view = players[0].get(table)
    while not until(view := players[view["turn"]].get(table)):
        action = {"kind": "move", "move": view["moves"][0]["notation"]} if view["moves"] else {}
        answer = players[view["turn"]].act(table, **action or {"kind": "roll"}, index=view["index"])
        view = answer.json()["table"]


def fill_the_lists(walk):
    ana, seats = walk.player, [{"name": name} for name in NAMES]
    for game, rules in HOUSE_RULES.items():
        options = {**rules, "teams": "partners"}
        over = ana.make(game, *seats, options=options)
        for seat in (0, 2):
            ana.act(over, "resign", seat=seat)
        ana.make(game, *seats, options=options, listed=True)
        ana.make(game, *seats[1:], OPEN, options=options, listed=True, clock=15)


def meet_people(ana):
    """Games with others, one of whom has written since, and has invited her to another."""
    others = [Player(ana.url) for _ in NAMES[1:]]
    for game in HOUSE_RULES:
        table = ana.make(game, {"name": NAMES[1]}, OPEN, OPEN, OPEN)
        for seat, (other, name) in enumerate(zip(others, (NAMES[0], *NAMES[2:]), strict=True), 1):
            other.sit(table, seat, name=name)
        for seat, player in enumerate((ana, *others[:2])):
            player.act(table, "resign", seat=seat)
    others[2].say(table, "Again?")
    return table, others[2].http.post(f"/api/v1/tables/{table}/invitations").json()["id"]


def upload(walk):
    walk.visit("/records")
    walk.page.locator("[name=text]").fill(LUDO.replace("Zoë <b>", NAMES[0]))
    walk.click("#upload .primary", "#replay")


@pytest.mark.languages("de", "hi")
def test_the_way_in(walk):
    form = ("#new :is(button, input, select)",)
    for path in ("/", "/lobby", "/records", "/nowhere"):
        walk.visit(path)
        walk.look(f"empty {path[1:] or 'home'}")
    walk.person.forgive("404")
    walk.click("#open-site-menu")
    walk.look("the site's menu", ("#site-menu a",))
    walk.click("#site-menu [href$=join-code]", "#join-code:focus")
    for game in HOUSE_RULES:
        walk.visit(f"/new/{game}?players=4", ".look .face")
        walk.look(f"new {game}", form)
    fill_the_lists(walk)
    upload(walk)
    for path in ("/lobby", "/records", "/"):
        walk.visit(path)
        walk.look(f"full {path[1:] or 'home'}")
    walk.click(".chosen")
    walk.click("summary")
    walk.look("home unfolded")
    walk.page.locator("#join-code").fill("0000 0000")
    walk.click("#join button", "#join-fault:not(:empty)")
    walk.person.forgive("404")
    walk.look("a wrong room code")
    for game in ("octiles", "ludo"):
        walk.visit(f"/new/{game}", ".look .face")
        walk.look(f"new {game} with teams and house rules", form)
    for dialog in ("house", "look-1"):
        walk.click(f"[data-opens={dialog}]")
        walk.look(f"the {dialog} dialog")
        walk.page.keyboard.press("Escape")
    walk.finish()


@pytest.mark.languages("de", "en")
def test_finding_a_game_and_the_bots_online(walk, server, monkeypatch):
    monkeypatch.setattr("homestretch.web.api.opponents.BOTS_AFTER", 0)
    monkeypatch.setattr("homestretch.server.storage.residents.ONLINE_SECONDS", 3600)
    for name in (NAMES[0][:18], NAMES[1]):
        Player(server.url).http.put("/api/v1/me/bot", json={"name": name, "games": [*HOUSE_RULES]})
    walk.visit("/lobby")
    walk.click("#find .primary", "#find-offers .face")
    walk.look("looking for a game")
    walk.visit("/club")
    walk.look("the bots online")
    walk.click("[href*=resident]", ".look .face")
    walk.look("a bot that is online, in a seat")
    walk.finish()


@pytest.mark.languages("de", "es")
def test_the_position_editor(walk):
    four = "ludo_red.30_green.17_yellow.57_blue.57_sequence.red.blue.green.yellow"
    for address in ("game=octiles", f"position={four}", "game=ludo"):
        walk.visit(f"/editor?{address}", "#editor[data-position*=_]")
        walk.look(f"the editor with {address[:13]}")
    for opener in ("[data-opens=rules]", "#play-on"):
        walk.click(opener, "dialog[open]")
        walk.look(f"the editor's {opener}")
        walk.page.keyboard.press("Escape")
    walk.finish()


@pytest.mark.languages("de", "en")
def test_history_and_an_invitation(walk):
    walk.visit("/history")
    walk.look("no history")
    game, invited = meet_people(walk.player)
    walk.visit(f"/history?opponent={game}-3&limit=1")
    walk.look("the history")
    walk.visit("/")
    walk.look("an invitation")
    walk.click("[data-decline]")
    walk.look("declining")
    walk.visit(f"/tables/{invited}", "[data-action=seed]")
    walk.look("a seat that is held", ["[data-action=seed]"])
    walk.finish()


@pytest.mark.languages("de", "hi")
def test_a_suggested_level(walk):
    for _ in range(2):
        table = walk.player.make("octiles", {}, {"bot": "level:3"})
        walk.player.act(table, "resign", seat=0)
    walk.visit(f"/tables/{table}", ".next-level button")
    walk.look("a level suggested by the result", (".next-level button",))
    walk.visit("/", ".suggested")
    walk.look("a level suggested at home")
    walk.finish()


@pytest.mark.languages("de", "es")
def test_the_way_in_with_text_twice_as_large(walk):
    tools = walk.person.context.new_cdp_session(walk.page)
    tools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    fill_the_lists(walk)
    meet_people(walk.player)
    for path in ("/", "/lobby", "/records", "/history", "/new/ludo"):
        walk.visit(path)
        expect(walk.page.locator("body")).to_have_css("font-size", "32px")
        walk.look(path.split("/")[1] or "home")
    walk.finish()


@pytest.mark.languages("de", "es")
def test_ratings(walk, server):
    players = [walk.player, *(Player(server.url) for _ in NAMES[1:])]
    table = walk.player.make("ludo", {"name": NAMES[0]}, OPEN, OPEN, OPEN, rated=True, clock=300)
    for seat in (1, 2, 3):
        players[seat].sit(table, seat, name=NAMES[seat])
    for seat in (3, 0, 1):
        players[seat].act(table, "resign", seat=seat)
    for path, ready in (
        (f"/tables/{table}", ".rating b"),
        ("/club", ".leaders"),
        ("/profile", ".rating-graph"),
    ):
        walk.visit(path, ready)
        walk.look(f"ratings in {path.split('/')[1]}")
    walk.visit("/new/ludo?players=4&rated", "[name=rated]")
    walk.look("a new rated table", ("#new :is(button, input, select)",))
    walk.finish()


@pytest.mark.languages("de", "hi")
def test_a_profile_and_signing_in(walk, server):
    other = Player(server.url)
    other.http.patch("/api/v1/me", json={"name": NAMES[3], "face": "owl"})
    walk.player.make("ludo", {}, OPEN)
    walk.visit("/sign-in")
    walk.look("signing in", ("#sign-in .primary",))
    walk.visit(f"/sign-in#code={code_of(other)}", "#question h2")
    walk.look("whose code it is", ("#question button",))
    another_device(walk.player)
    walk.visit("/profile")
    walk.look("the profile")
    for dialog in ("code", "recovery"):
        walk.click(f"[data-action={dialog}]", f"#{dialog}[open]")
        walk.look(f"the {dialog} dialog")
        walk.page.keyboard.press("Escape")
    walk.finish()


@pytest.mark.languages("de", "hi")
def test_the_analysis_board(walk):
    ready = "[data-position] #engine:not(.thinking, [data-depth='0'])"
    for game in games.GAMES:
        walk.visit(f"/analysis?game={game}&players=4", "#board svg")
        walk.page.locator(ready).wait_for(timeout=600_000)
        walk.click("[data-line]:is(button)", "#moves [aria-current]")
        walk.page.locator(ready).wait_for(timeout=600_000)
        walk.look(f"the analysis of {game}")
    for opener in ("#annotate", *(f".bar [data-opens={d}]" for d in ("begin", "keep", "keys"))):
        walk.click(opener, "dialog[open]")
        walk.look(f"the dialog of {opener}")
        walk.page.keyboard.press("Escape")
    walk.finish()


@pytest.mark.languages("de", "es")
def test_lessons_puzzles_and_a_review(walk):
    for game in games.GAMES.values():
        for step in range(1, len(game.lessons) + 1):
            walk.visit(f"/learn/{game.name}#{step}", f"[data-ready='{step}']")
            walk.look(f"step {step} of {game.name}")
    walk.visit("/puzzles/octiles")
    walk.look("the puzzles")
    walk.visit(f"/puzzles/octiles/{next(iter(of_length(2))).id}", "[data-ready=open]")
    walk.look("a puzzle")
    walk.click("#reveal", "#again")
    walk.look("a puzzle's solution")
    walk.visit(f"/puzzles/ludo/{LUDO_PUZZLES[-1].id}", "[data-ready=open]")
    walk.look("a Ludo puzzle")
    walk.click("#reveal", "#again")
    walk.look("a Ludo puzzle's figures")
    upload(walk)
    walk.page.locator("[data-reviewed]").wait_for(timeout=600_000)
    walk.look("a review")
    walk.click("[data-point='4']", "[data-place='4-best']")
    walk.look("a mistake")
    walk.click("#try", "[data-place='4-try']")
    walk.look("a mistake to try again")
    walk.click("#try-stop", "[data-place='4']")
    walk.look("a mistake with its answer hidden")
    walk.click("[value=moves]")
    walk.look("a replay's moves")
    for dialog in ("keep", "go-on"):
        walk.click(f"[data-opens={dialog}]")
        walk.look(f"the {dialog} dialog")
        walk.page.keyboard.press("Escape")
    walk.finish()


@pytest.mark.languages("de", "hi")
@pytest.mark.parametrize("game", HOUSE_RULES)
def test_four_at_one_screen_with_a_clock_hint_and_undo(walk, game):
    ana, seats = walk.player, [{"name": name} for name in NAMES]
    table = ana.make(game, *seats, options=HOUSE_RULES[game], clock=1800)
    play(table, [ana] * 4, lambda view: view["index"] > 8 and len(view["moves"]) >= 4)
    walk.visit(f"/tables/{table}", ".tray.mine")
    turn = (*layout.TURN, "#clock", "#ask-hint", "#undo")
    walk.look("a choice", turn)
    with walk.nothing_moves("a hint arrives"):
        walk.click("#ask-hint")
        walk.page.locator("[data-hint]").first.wait_for(timeout=600_000)
    walk.look("hints", ("#board", "[data-hint]"))
    walk.click("[data-opens=menu]")
    walk.look("the menu")
    walk.finish()


@pytest.mark.languages("de", "hi")
@pytest.mark.parametrize("game", ["ludo", "octiles"])
def test_a_table_of_four_devices_from_the_invitation_to_the_end(walk, server, game):
    page, ana = walk.page, walk.player
    host, *others = guests = [Player(server.url) for _ in range(3)]
    plan = {"options": HOUSE_RULES[game], "clock": 1800, "hints": True}
    table = host.make(game, OPEN, {"name": NAMES[1]}, OPEN, OPEN, **plan)
    walk.visit(f"/tables/{table}", "#sit-buttons button")
    walk.look("invited", ("#sit-buttons button",))
    ana.sit(table, 0, name=NAMES[0])
    others[0].sit(table, 2, name=NAMES[2])
    page.locator("#invitation .qr svg").wait_for(state="attached")
    walk.look("waiting")
    with walk.nothing_moves("the clock arrives"):
        others[1].sit(table, 3, name=NAMES[3])
        expect(page.locator("#clock")).to_be_visible()

    players = [ana, *guests]
    page.goto("about:blank")
    play(table, players, lambda view: view["turn"] == 0 and len(view["moves"]) > 1)
    walk.visit(f"/tables/{table}", ".tray.mine")
    walk.look("my turn", layout.TURN)
    with walk.nothing_moves("an offer arrives"):
        host.act(table, "abandon", seat=1)
        expect(page.locator("#offer")).to_be_visible()
    walk.look("an offer", (*layout.TURN, "#answers button"))
    others[0].act(table, "decline", seat=2)
    expect(page.locator("#offer")).to_be_hidden()
    with walk.nothing_moves("messages arrive"):
        for guest in guests:
            guest.say(table, SPEECH)
        expect(page.locator("#messages li")).to_have_count(3)
    # A seat shows only the start of a long message, but must show a short one whole.
    for guest in guests:
        guest.say(table, "Well played, everybody!")
    expect(page.locator("#messages li")).to_have_count(6)
    walk.look("a message", layout.TURN)
    walk.person.open_chat()
    walk.look("the chat")
    walk.click("#close-talk")

    for dialog, ready in (("rules", "li"), ("dice", "code"), ("invite", ".qr svg"), ("menu", "h3")):
        walk.person.open_dialog(dialog)
        page.locator(f"#{dialog} {ready}").first.wait_for(state="attached")
        walk.look(f"the {dialog} dialog")
        page.keyboard.press("Escape")
    for action in ("rename", "resign"):
        walk.click("[data-opens=menu]")
        walk.click(f"#menu [data-action={action}]")
        walk.look(f"the {action} dialog")
        page.keyboard.press("Escape")

    page.goto("about:blank")
    # Long enough for the result to have something to say.
    play(table, players, lambda view: view["index"] > (60 if game == "ludo" else 16))
    for seat, guest in enumerate(guests, 1):
        guest.act(table, "resign", seat=seat)
    walk.visit(f"/tables/{table}", "#ending")
    page.locator(".awards > :not(.pending)").first.wait_for(timeout=600_000)
    walk.look("the end", ("#ending",))
    walk.finish()


@pytest.mark.languages("de")
def test_a_very_long_surname_stays_whole_in_a_laptops_seats_and_in_any_menu(walk):
    seats = [{"name": name} for name in ("Maximilian Featherstonehaugh", *NAMES[1:])]
    table = walk.player.make("ludo", *seats)
    walk.player.act(table, "roll")
    walk.visit(f"/tables/{table}", ".tray.mine")
    layout.resize(walk.page, layout.SIZES[0])
    assert layout.faults(walk.page) == []
    for dialog in ("menu", "dice"):
        walk.click(f"[data-opens={dialog}]", "dialog[open] :is(figure, [data-action])")
        walk.look(f"the {dialog} dialog")
        walk.page.keyboard.press("Escape")
    walk.finish()
