"""The mark in the tab's title, the switch for notices, and the service worker that shows them."""

import json

import pytest
from playwright.sync_api import expect

from homestretch.client.messages import COOKIE
from homestretch.server.notifier import GRACE
from scripts import chromium
from tests.browser.players import PHONE, Person
from tests.notifying import await_looking, let_pass, notifying_server, step, waiting
from tests.push import Browser
from tests.servers import Clock, eventually
from tests.web.conftest import OPEN, Player

BADGE = "navigator.setAppBadge = async (count) => { self.badge = count; }"
HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# So that the browser never contacts its maker's push service.
SUBSCRIBING = """if (window.PushManager) {
    const made = { toJSON: () => (%s), unsubscribe: async () => delete localStorage.pushKey };
    PushManager.prototype.getSubscription = async () => (localStorage.pushKey ? made : null);
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        localStorage.pushKey = applicationServerKey;
        return made;
    };
    const ask = Notification.requestPermission;
    Notification.requestPermission = () => (localStorage.asked = true) && ask();
}"""
SHOWN = """navigator.serviceWorker.getRegistration("/notices/")
    .then((worker) => worker.getNotifications())
    .then((all) => all.map(({ title, body, data }) => [title, body, data]))"""
TAP = """async (url) => {
    const opened = new Promise((resolve) => { clients.openWindow = resolve; });
    const notification = { data: url, close() {} };
    onnotificationclick({ notification, waitUntil() {} });
    return opened;
}"""


@pytest.fixture
def server(tmp_path, service):
    with notifying_server(tmp_path, service, Clock()) as running:
        yield running


def signed_in(someone, player):
    someone.context.add_cookies([{"name": COOKIE, "value": player.token, "url": someone.url}])
    return someone


def switch(page):
    return page.locator("#menu").get_by_label("Tell me when it is my turn")


def hide(page):
    with page.expect_request_finished(lambda request: request.url.endswith("/waiting")):
        page.evaluate(HIDE)


def slow_table(ana, bo):
    table = ana.make("octiles", {"name": "Ana"}, OPEN, clock=86_400)
    bo.sit(table, 1)
    return table


def test_the_title_and_the_icon_count_what_waits_also_while_hidden(person, server):
    ana, bo = Player(server.url), Player(server.url)
    here, first, second = (slow_table(ana, bo) for _ in range(3))
    step(ana, first)
    someone = signed_in(person(hurried=False), bo)
    someone.context.add_init_script(BADGE)
    someone.context.clock.install()
    page = someone.visit("/records").page
    expect(page).to_have_title("(1) Records · Homestretch")
    hide(page)
    step(ana, second)
    someone.context.clock.fast_forward(61_000)
    expect(page).to_have_title("(2) Records · Homestretch")
    assert page.evaluate("badge") == 2

    step(ana, here)
    table = someone.context.new_page()
    table.goto(f"{server.url}/tables/{here}")
    expect(table).to_have_title("(2) ● Your turn · Octiles · Homestretch")
    expect(page).to_have_title("(3) Records · Homestretch")
    await_looking(server, True)
    table.evaluate("{ const now = Date.now; Date.now = () => now() + 600_000; }")
    someone.context.clock.fast_forward(31_000)
    await_looking(server, False)
    table.mouse.move(5, 5)
    await_looking(server, True)


def test_a_notice_is_asked_for_shown_opened_and_taken_away(playwright, server, service):
    ana, bo, phone = Player(server.url), Player(server.url), Browser()
    table = slow_table(ana, bo)
    with chromium.launch(playwright, whole=True) as browser:
        someone = signed_in(Person(browser, server.url, PHONE), bo)
        page, context = someone.page, someone.context
        context.add_init_script(SUBSCRIBING % json.dumps(phone.subscription))
        context.grant_permissions(["notifications"])
        someone.visit(f"/tables/{table}").arrive()
        someone.press("Menu")
        expect(switch(page)).to_be_enabled()
        assert (page.evaluate("localStorage.asked"), context.service_workers) == (None, [])
        with page.expect_response("**/subscription"):
            switch(page).check()
        assert page.evaluate("localStorage.pushKey") == bo.http.post("/notices/key").json()

        hide(page)
        await_looking(server, False)
        step(ana, table)
        let_pass(server, GRACE)
        (message,) = service.read_by(phone)
        tools, workers = context.new_cdp_session(page), []
        tools.on(
            "ServiceWorker.workerRegistrationUpdated", lambda e: workers.extend(e["registrations"])
        )
        tools.send("ServiceWorker.enable")
        worker = eventually(lambda: page.evaluate("true") and workers)[0]
        assert worker["scopeURL"] == f"{server.url}/notices/"
        (inside,) = context.service_workers
        inside.evaluate(f"() => {{ {BADGE} }}")
        pushed = {"origin": server.url, "data": json.dumps(message)}
        tools.send(
            "ServiceWorker.deliverPushMessage",
            pushed | {"registrationId": worker["registrationId"]},
        )
        # Chromium can lose a notice if it is asked for the list while showing it.
        assert eventually(lambda: inside.evaluate("self.badge")) == 1
        shown = eventually(lambda: page.evaluate(SHOWN))
        assert shown == [["Your turn in Octiles", "With Ana", page.url]]

        someone.visit("/")
        assert inside.evaluate(TAP, shown[0][2]) == shown[0][2]
        someone.visit(shown[0][2]).arrive()
        eventually(lambda: page.evaluate(SHOWN) == [])
        someone.press("Menu")
        expect(switch(page)).to_be_checked()
        switch(page).uncheck()
        page.wait_for_function("() => !localStorage.pushKey")
        assert (waiting(bo)["subscribed"], someone.errors) == (False, [])


def test_one_line_says_why_there_can_be_no_notices(person, server):
    iphone = "delete window.PushManager; navigator.standalone = false"
    denied = "Object.defineProperty(Notification, 'permission', { value: 'denied' })"
    table = slow_table(Player(server.url), Player(server.url))
    for url, script, reason in (
        (f"http://{chromium.PLAIN_HTTP_HOST}:{server.port}", "", "begins with https"),
        (server.url, iphone, "add this site to your Home Screen"),
        (server.url, denied, "blocks this site’s notices"),
    ):
        someone = person(PHONE, url=url)
        someone.context.add_init_script(script)
        page = someone.visit(f"/tables/{table}").page
        expect(page.locator("#about-notices")).to_contain_text(reason)
        expect(switch(page)).to_be_disabled()
