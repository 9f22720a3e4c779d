"""A person at a browser: what they can see, and what they do with a mouse, finger or keyboard."""

import json
from contextlib import contextmanager
from random import Random

from playwright.sync_api import expect

from homestretch import games

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

_MY_TURN_OR_OVER = (
    "#table[data-status=over],"
    " #table:not(.is-offline, [data-index=''], [data-automatic]) .tray.mine"
)

# Animations still run frame by frame, but each frame seems to them to have taken 200 ms more.
# The styles' short ones are sped up and their endless ones held, and sounds are made but not mixed.
HURRIED = """{
    const [now, onFrame] = [performance.now.bind(performance), requestAnimationFrame];
    let ahead = 0;
    performance.now = () => now() + ahead;
    window.requestAnimationFrame = (draw) => {
        const then = ahead + 200;
        return onFrame((time) => {
            ahead = then;
            try { draw(time); } finally { ahead = 0; }
        });
    };
    for (const kind of ["animationstart", "transitionrun"]) addEventListener(kind, () => {
        for (const each of document.getAnimations()) {
            const { endTime } = each.effect.getComputedTiming();
            if (endTime === Infinity) each.pause();
            else if (endTime < 1000) each.playbackRate = 10;
        }
    }, true);
    window.AudioContext = class extends OfflineAudioContext {
        constructor() { super(1, 1, 44100); }
        get state() { return "running"; }
        async resume() {}
    };
}"""
# So that a person adds the same seed to the dice on every run. It goes on from page to page.
SEEDED = """crypto.getRandomValues = (bytes) => bytes.map(() => {
    localStorage.chance = (Number(localStorage.chance ?? %d) * 48271) %% 2147483647;
    return localStorage.chance >> 8;
})"""
# Where the stack is not seeded, one opening in seven has a forced move, which would play itself.
NO_AUTO_MOVE = (
    """if (location.host) localStorage["homestretch.settings"] ??= '{"autoMove":false}'"""
)


class Person:
    def __init__(self, browser, url, device=DESKTOP, *, hurried=True, seed=None, **context):
        self.url = url
        self.touches = device.get("has_touch", False)
        self.rng = Random(1)
        self.context = browser.new_context(**device, **context)
        if hurried:
            self.context.add_init_script(HURRIED)
        if seed is not None:
            self.context.add_init_script(SEEDED % (1_000_003 * (seed + 1)))
        self.page = self.context.new_page()
        self.page.set_default_timeout(30_000)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)

    def _note(self, message):
        # Every page asks this now and then, so it may meet any outage that a test brings about.
        is_poll = message.location["url"].endswith("/notices/waiting")
        if message.type in ("error", "warning") and not (is_poll and "net::ERR_" in message.text):
            self.errors.append(message.text)

    def taps_forced_moves(self):
        self.context.add_init_script(NO_AUTO_MOVE)
        return self

    def forgive(self, *expected):
        """Forget the console's lines about failures that the test brought about."""
        self.errors[:] = [each for each in self.errors if not any(s in each for s in expected)]

    def visit(self, path):
        self.page.goto(path if "://" in path else self.url + path)
        return self

    def press(self, name, role="button"):
        self.tap(self.page.get_by_role(role, name=name, exact=True))

    def tap(self, locator):
        locator.tap() if self.touches else locator.click()

    def tap_board(self, locator):
        """The board takes taps by where they land, so this goes by where the thing is drawn."""
        box = locator.bounding_box()
        middle = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        (self.page.touchscreen.tap if self.touches else self.page.mouse.click)(*middle)

    @contextmanager
    def dragging(self, start):
        """Holds a finger or the mouse down, and gives a function that moves it to a point."""
        if not self.touches:
            mouse = self.page.mouse
            mouse.move(*start)
            mouse.down()
            yield lambda x, y: mouse.move(x, y, steps=3)
            mouse.up()
            return
        tools = self.context.new_cdp_session(self.page)

        def touch(kind, *points):
            places = [{"x": x, "y": y} for x, y in points]
            tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": places})

        touch("touchStart", start)
        yield lambda x, y: touch("touchMove", (x, y))
        touch("touchEnd")

    def make_table(self, game, *holders, **choices):
        """Fill in the full form. A holder is `me`, `open` or a level."""
        page = self.visit(f"/new/{game}").page
        page.locator(f"[name=players][value='{len(holders)}']").check()
        for seat, holder in enumerate(holders):
            level = games.find(game).level_of(holder)
            page.locator("[name=holder]").nth(seat).select_option(
                f"level:{level}" if level else holder
            )
        for name, value in choices.items():
            field = page.locator(f"[name={name}]")
            if name in ("clock", "teams"):
                field.select_option(str(value))
            elif name == "name":
                field.first.fill(value)
            elif name == "listed":
                field.check()
            else:
                if is_house_rule := not field.first.is_visible():
                    page.locator("[data-opens=house]").click()
                written = value if name == "preset" else json.dumps(value)
                page.locator(f"[name={name}][value='{written}']").check()
                if is_house_rule:
                    page.locator("#house .primary").click()
        self.tap(page.locator("#new > .primary"))
        return self.arrive()

    def arrive(self):
        self.page.locator("#table[data-status]").wait_for()
        return self.page.url

    def sit_down(self, link, name):
        self.visit(link).arrive()
        self.page.get_by_label("Your name").fill(name)
        self.press("Take a seat")
        expect(self.page.locator("#seats")).to_contain_text(name)

    def choose_from_menu(self, label, *, confirm=False):
        self.press("Menu")
        self.tap(self.page.locator("#menu").get_by_role("button", name=label))
        if confirm:
            self.confirm()

    def open_chat(self):
        """On a phone it is behind a button, and elsewhere beside the board."""
        if not self.page.locator("#talk").is_visible():
            self.tap(self.page.locator("#open-talk"))
        self.page.locator("[name=tab][value=chat]").check()

    def open_dialog(self, name):
        """From the bar, or from the menu where the reactions have taken its place."""
        opener = self.page.locator(f"[data-opens={name}]")
        if not opener.is_visible():
            self.tap(self.page.locator("[data-opens=menu]"))
            opener = self.page.locator(f"[data-leads-to={name}]")
        self.tap(opener)

    def confirm(self):
        self.tap(self.page.locator("#ask .primary"))

    @property
    def is_over(self):
        return self.page.locator("#table[data-status=over]").count() > 0

    @property
    def is_in_turn(self):
        return self.page.locator(_MY_TURN_OR_OVER).count() > 0 and not self.is_over

    def await_turn(self):
        """Whether my turn came before the end of the game."""
        self.page.locator(_MY_TURN_OR_OVER).first.wait_for()
        return not self.is_over

    def take_turn(self):
        """One roll or one move, which the server has taken by the time that this returns."""
        index = self.page.locator("#table").get_attribute("data-index")
        if self.page.locator(".die-button").count():
            self._ludo_step()
        else:
            self._octiles_move()
        self.page.locator(f"#table:not([data-index='{index}'])").wait_for()

    def play_to_the_end(self):
        while self.await_turn():
            self.take_turn()

    def scrolls_sideways(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")

    def _any(self, selector):
        found = self.page.locator(selector)
        return found.nth(self.rng.randrange(found.count()))

    def _ludo_step(self):
        if self.page.locator(".die-button.ready").count():
            self.tap(self.page.locator(".die-button"))
        else:
            self.tap_board(self._any(".movable"))

    def _octiles_move(self):
        """By way of a runner or of a space, as the mood takes."""
        page = self.page
        if not page.locator("[data-target^=runner]").count():
            return self.press("Pass")
        play = page.locator(".stepper .primary")
        if page.locator(".move-list option").count() == 2 and play.is_enabled():
            return self.tap(play)  # The only move comes ready picked.
        self.tap_board(self._any(f"[data-target^={self.rng.choice(['runner', 'space'])}]"))
        onward = page.locator(".stepper button").nth(1)
        if onward.is_enabled() and self.rng.random() < 0.3:
            self.tap(onward)
        if play.is_disabled():
            self.tap_board(self._any(".reach"))
        return self.tap(play)


class Wire:
    """Stands between a page and its table's socket, to lose or alter what passes."""

    def __init__(self, person):
        self.sent = []
        self.sockets = []
        self.to_server = lambda action: action
        self.to_page = lambda message: message
        person.page.route_web_socket("**/events*", self._connect)

    def _connect(self, page):
        def send(text):
            self.sent.append(json.loads(text))
            if action := self.to_server(self.sent[-1]):
                server.send(json.dumps(action))

        def receive(frame):
            page.send(json.dumps([*filter(None, map(self.to_page, json.loads(frame)))]))

        server = page.connect_to_server()
        self.sockets.append(page)
        page.on_message(send)
        server.on_message(receive)

    def tell_page(self, **message):
        self.sockets[-1].send(json.dumps([message]))
