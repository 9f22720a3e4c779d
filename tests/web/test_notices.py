"""Who is told that a table waits for them, when, and how often."""

import threading
from concurrent.futures import wait
from contextlib import contextmanager

import pytest

from homestretch.server.notifier import GRACE, REMINDER, RETRIES
from homestretch.server.scheduler import Intervals
from homestretch.server.storage import schema
from tests.notifying import (
    await_looking,
    begin_sending,
    let_pass,
    notifying_server,
    rows,
    step,
    subscribe,
    waiting,
)
from tests.push import MOZILLA, Browser
from tests.servers import eventually, server_in_thread
from tests.web.conftest import ME, OPEN, Player
from tests.web.test_admin import ban, in_charge, members_only

DAY = 24 * 3600
on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


@pytest.fixture
def server(tmp_path, database, clock, service):
    with notifying_server(tmp_path, service, clock, database) as running:
        yield running


@contextmanager
def at_the_table(server, player, table):
    with player.watch(table, max_queue=None) as socket:
        await_looking(server, True)
        yield socket
    await_looking(server)


@pytest.fixture
def phone(bo):
    """Bo's."""
    return subscribe(bo)


@pytest.fixture
def told(service, phone):
    return lambda: [message["title"] for message in service.read_by(phone)]


@pytest.fixture
def his_turn(phone, ana, table):
    step(ana, table)
    return table


def test_a_running_server_tells_each_device_in_its_language(tmp_path, clock, service):
    often = Intervals(notices=0.02)
    with server_in_thread(tmp_path, now=clock, intervals=often, push=service) as server:
        ana, bo = Player(server.url), Player(server.url)
        phone = subscribe(bo)
        bo.http.headers["Accept-Language"] = "de"
        assert waiting(bo) == {"tables": [], "subscribed": True}
        table = ana.make("octiles", {"name": "{Ana} <b>"}, OPEN)
        bo.sit(table, 1)
        step(ana, table)
        eventually(lambda: server.let_a_second_pass() or service.posts)
    assert service.read_by(phone) == [
        {
            "title": "Du bist in Octiles am Zug",
            "body": "Mit {Ana} <b>",
            "lang": "de",
            "count": 1,
            "tag": table,
            "url": f"{server.url}/tables/{table}",
        }
    ]


def test_a_turn_of_ludo_is_told_once_through_its_rolls_and_moves(server, ana, bo, told):
    table = ana.make("ludo", ME, OPEN, options={"preset": "quick", "order": "seated"})
    bo.sit(table, 1)
    steps = 0
    for turn in (1, 2):
        while ana.get(table)["my_turn"]:
            step(ana, table)
        while bo.get(table)["my_turn"]:
            let_pass(server, REMINDER)
            assert told() == ["Your turn in Ludo"] * turn
            ana.say(table, "Well?")
            step(bo, table)
            steps += 1
    assert steps >= 4


def test_a_new_turn_is_told_though_no_server_saw_the_last_one_end(server, ana, bo, his_turn, told):
    let_pass(server, GRACE)
    step(bo, his_turn)
    step(ana, his_turn)
    let_pass(server, GRACE)
    assert len(told()) == 2


def test_servers_that_look_together_send_one_notice(server, his_turn, told):
    def together():
        servers = [threading.Thread(target=lambda: wait(begin_sending(server))) for _ in range(4)]
        for each in servers:
            each.start()
        for each in servers:
            each.join()

    together()
    server.host.now.time += GRACE
    together()
    assert len(told()) == 1


@on_sqlite
def test_nothing_is_sent_at_the_table_and_one_reminder_after_leaving(server, bo, his_turn, told):
    let_pass(server, GRACE - 1)
    with at_the_table(server, bo, his_turn):
        let_pass(server, 10 * REMINDER)
    let_pass(server, REMINDER - 1)
    assert told() == []
    let_pass(server, 1)
    assert len(told()) == 1
    with at_the_table(server, bo, his_turn):
        let_pass(server, 1)
    let_pass(server, 10 * REMINDER)
    assert len(told()) == 1


def test_a_hidden_tab_is_not_at_the_table_unless_another_is_in_view(server, ana, bo, told, table):
    with at_the_table(server, bo, table) as tab:
        tab.send('"not looking"')
        await_looking(server, False)
        with bo.watch(table):
            await_looking(server, True)
        await_looking(server, False)
        step(ana, table)
        let_pass(server, GRACE)
        assert len(told()) == 1
        assert ana.get(table)["seats"][1]["connected"]
        tab.send('"looking"')
        await_looking(server, True)


@on_sqlite
def test_only_slow_games_with_other_people_are_told(server, ana, bo, service, phone):
    tables = {}
    for clock in (None, 300, 3_600):
        tables[clock] = bo.make("octiles", ME, OPEN, clock=clock)
        ana.sit(tables[clock], 1)
    bo.make("octiles", ME, {"bot": "easy"})
    bo.make("octiles", ME, ME)
    let_pass(server, GRACE)
    lasts = {
        message["tag"]: int(post.headers["ttl"])
        for message, post in zip(service.read_by(phone), service.posts, strict=True)
    }
    assert lasts == {tables[None]: DAY - GRACE, tables[3_600]: 3_600 - GRACE}
    assert waiting(bo)["tables"] == sorted(tables.values())
    assert waiting(ana) == {"tables": [], "subscribed": False}


@on_sqlite
@pytest.mark.parametrize("how", ["played", "over", "a day old", "turned off", "turned on later"])
def test_what_is_stale_is_not_sent(server, service, ana, bo, phone, his_turn, how):
    let_pass(server, 1)
    if how == "played":
        step(bo, his_turn)
    elif how == "over":
        ana.act(his_turn, "resign", seat=0)
    elif how != "a day old":
        bo.http.delete("/notices/subscription")
    if how == "turned on later":
        subscribe(bo, phone)
    let_pass(server, DAY if how == "a day old" else GRACE)
    assert (service.posts, rows(server, schema.notices)) == ([], [])


def test_an_offer_a_rematch_and_an_invitation_are_each_told(server, service, ana, bo, phone, table):
    ana.act(table, "draw")
    let_pass(server, GRACE)
    bo.act(table, "agree")
    rematch = ana.act(table, "rematch").json()["table"]["rematch"]
    let_pass(server, GRACE)
    assert (waiting(ana)["tables"], waiting(bo)["tables"]) == ([], [rematch])
    ana.act(rematch, "abandon")
    invitation = ana.http.post(f"/api/v1/tables/{table}/invitations").json()["id"]
    let_pass(server, GRACE)
    let_pass(server, REMINDER)
    assert [(each["title"], each["body"], each["tag"]) for each in service.read_by(phone)] == [
        ("Octiles", "Ana offers a draw.", table),
        ("A rematch of Octiles", "With Ana", rematch),
        ("Come and play Octiles", "With Ana", invitation),
    ]


@on_sqlite
def test_a_rematch_that_was_seen_at_the_result_is_not_told(server, ana, bo, told, table):
    ana.act(table, "resign", seat=0)
    with at_the_table(server, bo, table):
        ana.act(table, "rematch")
        let_pass(server, GRACE)
    let_pass(server, REMINDER)
    assert told() == []


@on_sqlite
def test_a_service_that_hangs_holds_up_no_move_and_no_other_service(server, service, ana, bo):
    phone, laptop, released = subscribe(bo), subscribe(ana, Browser(MOZILLA)), threading.Event()
    service.answer = lambda post: 201 if MOZILLA in post.endpoint or released.wait(60) else None
    tables = [maker.make("octiles", ME, OPEN) for maker in [bo] * 6 + [ana]]
    for table in tables:
        (bo if table == tables[-1] else ana).sit(table, 1)
    let_pass(server, 0)
    server.host.now.time += GRACE
    try:
        sending = begin_sending(server)
        eventually(lambda: service.read_by(laptop) and len(service.read_by(phone)) == 4)
        for table in tables[:-1]:
            step(bo, table)
        assert sum(not each.done() for each in sending) >= 6
    finally:
        released.set()
    wait(sending)
    assert len(service.read_by(phone)) == 4, "those that queued were stale by then"


@on_sqlite
def test_a_refused_notice_is_tried_a_few_more_times(server, service, his_turn, told):
    service.answer = lambda post: 503
    for seconds in (GRACE, *RETRIES, RETRIES[-1]):
        let_pass(server, seconds)
    assert len(told()) == 1 + len(RETRIES)


def test_a_subscription_that_is_gone_is_dropped(server, service, bo, his_turn):
    service.answer = lambda post: 410
    let_pass(server, GRACE)
    assert not waiting(bo)["subscribed"]
    assert rows(server, schema.notices) == []


@on_sqlite
def test_a_browser_that_becomes_someone_else_is_not_told_of_its_old_games(
    server, phone, his_turn, told
):
    subscribe(Player(server.url), phone)
    let_pass(server, GRACE)
    assert told() == []


@on_sqlite
def test_a_bad_subscription_is_refused_and_leaves_the_good_one(server, bo, phone):
    keys = phone.subscription["keys"]
    for change, code in [
        ({"endpoint": "https://push.example.com/x"}, "unknown-push-service"),
        ({"keys": {**keys, "p256dh": "B" + "A" * 86}}, "bad-push-keys"),
        ({"keys": {**keys, "auth": "short"}}, "malformed"),
        ({"endpoint": phone.endpoint + "x" * 2_048}, "malformed"),
    ]:
        answer = bo.http.post("/notices/subscription", json=phone.subscription | change)
        assert answer.json()["code"] == code
    foreign = bo.http.delete("/notices/subscription", headers={"Origin": "https://example.com"})
    assert foreign.status_code == 403
    assert [row.endpoint for row in rows(server, schema.subscriptions)] == [phone.endpoint]


@on_sqlite
def test_asking_what_waits_gives_nobody_a_new_cookie(ana):
    del ana.http.headers["Cookie"]
    assert "set-cookie" not in ana.http.get("/notices/waiting").headers


@pytest.mark.parametrize("is_banned", [True, False])
def test_whoever_cannot_come_in_is_told_nothing(server, bo, his_turn, told, is_banned):
    admin = in_charge(server)
    ban(admin, bo) if is_banned else members_only(admin)
    let_pass(server, REMINDER)
    assert told() == []
    ban(admin, bo, "DELETE"), admin.http.delete("/admin/members-only")
    let_pass(server, REMINDER)
    assert told() == ["Your turn in Octiles"]
