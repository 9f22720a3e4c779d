"""Firefox and WebKit, over plain HTTP as on a home network. Only what is on show is pressed."""

import pytest
from selenium.common.exceptions import (
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from homestretch import games
from scripts import browsers
from tests.browser.players import HURRIED, SEEDED
from tests.conftest import missing
from tests.web.conftest import ME, OPEN, Player

# WebDriver has no console to read.
COLLECT_ERRORS = """window.errors = [];
for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, (event) => {
        errors.push(String(event.message ?? event.reason ?? event.violatedDirective));
    });
}"""
WHERE = "return arguments[0].getBoundingClientRect().toJSON()"
SHORT_GAMES = [("ludo", {"preset": "quick", "tokens": 1}), ("octiles", {"runners": 1})]
REDRAWN = (StaleElementReferenceException, ElementNotInteractableException)


def start(name, **firefox):
    if name == "WebKit":
        return browsers.webkit() if browsers.find_webkit() else missing("WebKit with its driver")
    if not (browsers.find_firefox() and browsers.find_geckodriver()):
        missing("Firefox with geckodriver")
    return browsers.firefox(**firefox)


class Visitor:
    def __init__(self, driver, name, server):
        self.driver = driver
        self.url = f"http://{browsers.PLAIN_HTTP_HOSTS[name]}:{server.port}"
        driver.set_window_size(500, 950)

    def until(self, condition):
        # The app's first start compiles Python, which takes WebKit long on a busy machine.
        return WebDriverWait(self.driver, 180, 0.05, REDRAWN).until(lambda _: condition())

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector))[0]

    def sees(self, text):
        return self.until(lambda: text in self.find("body").text)

    def press(self, label):
        def pressed():
            for each in self.driver.find_elements(By.XPATH, f"(//button|//a)[.='{label}']"):
                is_steady = each.get_dom_attribute("aria-disabled") != "true"
                if each.is_displayed() and each.is_enabled() and is_steady:
                    each.click()
                    return True
            return False

        self.until(pressed)

    def tap_board(self, selector):
        """The board takes taps by where they land, so this goes by where the thing is drawn."""
        box = self.driver.execute_script(WHERE, self.find(selector))
        mouse = ActionBuilder(self.driver, duration=0)
        middle = (round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2))
        mouse.pointer_action.move_to_location(*middle).click()
        mouse.perform()

    def make_table(self, game, opponent, **choices):
        self.driver.get(f"{self.url}/new/{game}")
        self.until(self.find("#new").is_displayed)
        self.driver.execute_script(SEEDED % 1)
        for name, value in {"players": 2, **choices}.items():
            field = self.find(f"[name={name}][value='{value}']")
            if is_house_rule := name == "tokens":
                self.find("[data-opens=house]").click()
            self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", field)
            field.click()
            if is_house_rule:
                self.find("#house .primary").click()
        level = games.find(game).level_of(opponent)
        Select(self.all("[name=holder]")[1]).select_by_value(f"level:{level}")
        self.press("Make the table")

    def play_to_the_end(self):
        def may_act():
            # A move that is the only one plays itself.
            choice = "[data-move] + [data-move], #table:not([data-automatic]) [data-target^=runner]"
            return self.all(f".die-button.ready, {choice}, .places")

        while self.until(may_act) and not self.all(".places"):
            before = self.log()
            if self.all(".die-button.ready"):
                self.find(".die-button").click()
            elif self.all(".movable"):
                self.tap_board(".movable")
            else:
                self.tap_board("[data-target^=runner]")
                if not self.find(".stepper .primary").is_enabled():
                    self.tap_board("[data-target^=end], .reach.loop")
                self.press("Play")
            self.until(lambda before=before: self.log() != before)

    def log(self):
        return self.find("#log").get_property("textContent")

    def faults(self):
        sideways = "document.documentElement.scrollWidth > innerWidth"
        return self.driver.execute_script(f"return {sideways} ? ['too wide', ...errors] : errors")


@pytest.fixture(params=browsers.PLAIN_HTTP_HOSTS)
def ana(request, server):
    with start(request.param) as driver:
        yield Visitor(driver, request.param, server)


@pytest.mark.parametrize(("game", "choices"), SHORT_GAMES)
def test_a_whole_game_ends_with_its_dice_checked_and_can_be_replayed(ana, game, choices):
    ana.make_table(game, "medium", **choices)
    ana.find("#board svg")
    assert ana.driver.execute_script("return isSecureContext") is False
    ana.driver.execute_script(COLLECT_ERRORS + HURRIED)
    ana.play_to_the_end()
    ana.until(lambda: len(ana.all(".places li")) == len(ana.all(".figures span:first-child")) == 2)
    ana.sees("Fairness: checked")
    ana.find(".fairness summary").click()
    ana.sees("Checked: all the luck in this game was fixed before it began")
    assert "too old" not in ana.find("body").text
    assert ana.faults() == []

    ana.press("Review")
    ana.find("#last:enabled").click()
    ana.until(lambda: "win" in ana.find("#moment").text)


def test_the_offline_app_plays_and_reviews_both_games_once_its_host_has_gone(ana, files):
    ana.driver.get(files.url)
    ana.find("html[data-kept=kept]")
    files.is_down, ana.url = True, f"{files.url}?page="
    for game, choices in SHORT_GAMES:
        ana.make_table(game, "expert", **choices)
        ana.find("#board svg")
        ana.driver.execute_script(COLLECT_ERRORS + HURRIED)
        ana.play_to_the_end()
        ana.sees("Fairness: checked")
        assert "could not think" not in ana.log()
        assert ana.faults() == []
        ana.press("Review")
        ana.find("#replay[data-reviewed]")


def test_the_picture_of_a_result_has_the_winners_face(ana, server):
    maker = Player(server.url)
    maker.act(table := maker.make("octiles", ME, ME), "resign", seat=0)
    ana.driver.get(f"{ana.url}/tables/{table}")
    ana.driver.execute_script(
        COLLECT_ERRORS
        + """navigator.canShare = () => true;
        navigator.share = async ({ files }) => {
            const pen = document.createElement("canvas").getContext("2d");
            pen.drawImage(await createImageBitmap(files[0]), -540, -205);
            window.nose = [...pen.getImageData(0, 0, 1, 1).data];
        }"""
    )
    ana.press("Share picture")
    nose = ana.until(lambda: ana.driver.execute_script("return window.nose"))
    assert nose == pytest.approx([107, 52, 25, 255], abs=8)
    assert ana.faults() == []


def test_firefox_with_cookies_blocked_is_told_so_and_leaves_the_seat_open(server):
    maker = Player(server.url)
    table = maker.make("octiles", ME, OPEN)
    with start("Firefox", preferences={"network.cookie.cookieBehavior": 2}) as driver:
        bo = Visitor(driver, "Firefox", server)
        driver.get(f"{bo.url}/tables/{table}")
        bo.press("Take a seat")
        bo.sees("This browser blocks cookies")
    assert maker.get(table)["seats"][1]["open"]
