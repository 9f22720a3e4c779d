"""The admin's page: its link, closing tables, bans, and a server for members only."""

import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from homestretch.client import Client
from homestretch.server.storage import access, schema
from homestretch.server.storage.access import Purpose
from homestretch.table.tokens import hashed
from homestretch.web.app import create_app
from homestretch.web.http.links import qr_code
from homestretch.web.pages import admin as routes
from tests.commands import status_of
from tests.servers import eventually, server_in_thread
from tests.web.conftest import ME, OPEN, Player, hear
from tests.web.routes import requests_of
from tests.web.test_order import code
from tests.web.test_signing_in import PAGE, another_device, closes, code_of, sign_in

DAY = 86_400
NOBODY = "0" * 64


def link_key(server):
    with server.host.store.writing() as db:
        return access.add_key(db, Purpose.ADMIN_LINK, server.host.now())


def enter(player, key):
    answer = player.http.post("/admin/enter", json={"key": key})
    if cookie := answer.cookies.get(routes.COOKIE):
        player.http.headers["Cookie"] += f"; {routes.COOKIE}={cookie}"
    return answer


def in_charge(server):
    enter(player := Player(server.url), link_key(server)).raise_for_status()
    return player


def ban(admin, player, method="PUT"):
    admin.http.request(method, f"/admin/bans/{hashed(player.token)}").raise_for_status()


def members_only(admin, keep_everyone=False):
    admin.http.put("/admin/members-only", json={"keep_everyone": keep_everyone}).raise_for_status()


def invitation(admin, **fields):
    return admin.http.post("/admin/invitations", json=fields).json()["link"].partition("#")[2]


def join(player, key):
    return player.http.post("/api/v1/members", json={"key": key, "name": "New"})


def refusal(player):
    answer = player.http.get("/api/v1/tables")
    return None if answer.is_success else code(answer)


@pytest.fixture
def admin(server):
    return in_charge(server)


def test_the_commands_link_works_once_and_only_its_hash_is_kept(tmp_path, database, capsys):
    def link(*flags):
        assert not status_of("admin", "--database", database, "--json", *flags)
        return json.loads(capsys.readouterr().out)["link"]

    with server_in_thread(tmp_path, database=database) as server:
        address, _, key = link("--url", f"{server.url}/").partition("#")
        players = [Player(server.url) for _ in range(4)]
        assert players[0].http.get(address, headers=PAGE).status_code == 200
        with ThreadPoolExecutor(4) as pool:
            answers = list(pool.map(enter, players, [key] * 4))
        (cookie,) = [each.headers["set-cookie"] for each in answers if each.is_success]
        assert all(part in cookie for part in ("HttpOnly", "Path=/admin", "SameSite=lax"))
        statuses = sorted(each.http.get("/admin").status_code for each in players)
        assert statuses == [200, 403, 403, 403]
        with server.host.store.engine.begin() as db:
            stored = repr(db.execute(schema.access_keys.select()).all())
        assert key not in stored
        assert re.search("=([^;]+)", cookie)[1] not in stored
        assert link("--sign-out").startswith("http://127.0.0.1:8357/admin/enter#")
        assert {each.http.get("/admin").status_code for each in players} == {403}
    assert "is not an address" in status_of("admin", "--database", database, "--url", "club")


def test_links_and_cookies_lapse_and_no_other_key_will_do(server, clock, admin, ana):
    late, invited = link_key(server), invitation(admin)
    assert code(enter(ana, invited)) == "bad-link"
    assert code(join(ana, late)) == "bad-invitation"
    for key in (late, invited):
        assert ana.http.get("/admin", headers={"Cookie": f"{routes.COOKIE}={key}"}).is_error
    clock.time += 600
    assert code(enter(ana, late)) == "bad-link"
    clock.time += 7 * DAY
    assert code(join(ana, invited)) == "bad-invitation"
    leaving = in_charge(server)
    leaving.http.delete("/admin/key").raise_for_status()
    assert [each.http.get("/admin").status_code for each in (admin, leaving)] == [200, 403]
    clock.time += 23 * DAY
    assert admin.http.get("/admin").status_code == 403


def test_every_admin_route_refuses_everyone_else_even_on_loopback(server, admin, ana, table):
    everywhere = requests_of(create_app(server.host))
    guarded = [each for each in everywhere if re.match("/admin(?!/enter)", each[1])]
    assert len(guarded) >= 9
    ids = {"table_id": table, "player": hashed(ana.token), "invitation": NOBODY}
    body = {"keep_everyone": False}
    others = (ana, another_device(admin))
    for method, path in guarded:
        for player in others:
            answer = player.http.request(method, path.format(**ids), json=body)
            assert answer.status_code == 403, (method, path)
        if method != "GET":
            foreign = {"Origin": "https://elsewhere.example"}
            answer = admin.http.request(method, path.format(**ids), json=body, headers=foreign)
            assert code(answer) == "foreign-origin"
    assert ana.get(table)["status"] == "playing"


def test_the_page_shows_who_is_here_and_their_words_stay_text(admin, ana, bo):
    table = ana.make("ludo", {"name": "<i>Ana"}, OPEN, OPEN)
    bo.sit(table, 1, name="Bo"), ana.say(table, "<script>")
    ban_ana, ban_bo = (f"bans/{hashed(each.token)}" for each in (ana, bo))
    with ana.watch(table):
        page = eventually(lambda: ban_ana in (text := admin.http.get("/admin").text) and text)
    assert all(part in page for part in ("&lt;i&gt;Ana", "&lt;script&gt;", f"tables/{table}"))
    assert not any(part in page for part in ("<i>Ana", ban_bo))
    for clue in ("bo", f"{ana.url}/tables/{table}"):
        assert ban_bo in admin.http.get("/admin", params={"find": clue}).text


def test_closing_a_table_ends_it_with_no_result(server, admin, ana, table):
    for each in (table, ana.make("ludo", ME, OPEN), ana.make("ludo", *[{"bot": "easy"}] * 2)):
        for _ in range(2):
            admin.http.delete(f"/admin/tables/{each}").raise_for_status()
        assert server.host.store.load(each).outcome
    view = ana.get(table)
    assert (view["status"], view["outcome"]["places"]) == ("over", None)
    assert view["events"][-1]["sentences"] == ["Whoever runs the server has closed this table."]
    assert code(admin.http.delete("/admin/tables/nowhere")) == "no-such-table"


def test_a_ban_closes_every_socket_on_every_server_until_it_is_lifted(tmp_path, database):
    with ExitStack() as stack:
        count = 2 if database.startswith("postgres") else 1
        servers = [
            stack.enter_context(server_in_thread(tmp_path, database=database)) for _ in range(count)
        ]
        admin, ana, bo = in_charge(servers[0]), Player(servers[-1].url), Player(servers[-1].url)
        table, laptop = ana.make("ludo", ME, OPEN, OPEN), another_device(bo)
        sockets = [stack.enter_context(each.watch(table)) for each in (bo, laptop, ana)]
        assert [hear(socket).type for socket in sockets] == ["table"] * 3
        ban(admin, bo), ban(admin, bo)
        assert (refusal(bo), refusal(laptop)) == ("banned", "banned")
        assert [closes(socket) for socket in sockets[:2]] == [1012, 1012]
        with bo.watch(table) as socket:
            assert hear(socket).code == "banned"
        ana.say(table, "Peace")
        hear(sockets[2], lambda news: news.messages)
        page = bo.http.get("/", headers=PAGE)
        assert (page.status_code, "banned you" in page.text) == (403, True)
        assert page.cookies.get("homestretch_player") == bo.token
        assert code(sign_in(bo, code_of(ana))) == "banned"
        ban(admin, bo, "DELETE")
        assert bo.sit(table, 1).status_code == 200
        assert code(admin.http.put(f"/admin/bans/{hashed(admin.token)}")) == "own-ban"


def test_someone_banned_keeps_their_data_and_erasing_it_lifts_no_ban(admin, bo, table):
    ban(admin, bo)
    assert len(bo.http.get("/api/v1/me/data").json()["bans"]) == 1
    bo.http.delete("/api/v1/me").raise_for_status()
    assert refusal(bo) == "banned"


def test_only_these_routes_let_a_stranger_in(server, admin, ana, table):
    members_only(admin)
    stranger, let_in = Player(server.url), set()
    for method, path in requests_of(create_app(server.host)):
        filled = re.sub("{.*?}", "1", path.replace("{table_id}", table).replace("{purpose}", "add"))
        answer = stranger.http.request(method, filled, json={})
        if "This server is for members" not in answer.text:
            let_in.add(path if path.startswith("/api") else path.split("/")[1])
    assert let_in == {
        *("healthz", "readyz", "metrics", "cookie", "openapi.json", "notices"),
        *("learn", "puzzles", "pictures", "admin", "join", "sign-in", "/api/v1/members"),
        *("/api/v1/sign-in", "/api/v1/sign-in/check", "/api/v1/me", "/api/v1/me/data"),
    }
    assert code(stranger.http.get("/api/v1/me")) == "members-only"


def test_members_only_keeps_those_who_have_played_and_makes_a_ban_hold(tmp_path, database):
    with server_in_thread(tmp_path, database=database) as server:
        admin, ana, bo, cy = in_charge(server), *(Player(server.url) for _ in range(3))
        table = ana.make("ludo", ME, OPEN, OPEN)
        bo.sit(table, 1), ban(admin, bo), members_only(admin, keep_everyone=True)
        assert [*map(refusal, (admin, ana, bo, cy))] == [None, None, "banned", "members-only"]
        assert refusal(another_device(ana)) is None
        key = invitation(admin, uses=2, note="Club")
        assert code(join(bo, key)) == "banned"
        assert [join(cy, key).status_code for _ in range(3)] == [204] * 3
        assert cy.http.get("/api/v1/me").json()["name"] == "New"
        with Client(server.url) as program:
            program.become_member(f"{server.url}/join#{key}")
            program.join(table)
        assert code(join(Player(server.url), key)) == "bad-invitation"
        # Nobody comes back from a ban by the link that brought them.
        join(rude := Player(server.url), key := invitation(admin, uses=9))
        ban(admin, rude)
        assert code(join(stranger := Player(server.url), key)) == "bad-invitation"
        admin.http.delete(f"/admin/invitations/{hashed(key := invitation(admin))}")
        assert code(join(stranger, key)) == "bad-invitation"
        ana.http.delete("/api/v1/me")
        assert refusal(ana) == "members-only"
        admin.http.delete("/admin/members-only")
        assert (refusal(stranger), refusal(rude)) == (None, "banned")


def test_an_invitation_has_a_qr_code_only_if_other_devices_can_reach_the_server(admin):
    assert "qr" not in admin.http.post("/admin/invitations", json={}).json()
    cookies = "; ".join(f"{name}={value}" for name, value in admin.http.cookies.items())
    headers = {"host": "games.example", "cookie": cookies}
    made = admin.http.post("/admin/invitations", json={}, headers=headers).json()
    assert made["link"].startswith("http://games.example/join#")
    assert made["qr"] == qr_code(made["link"])


def test_members_only_puts_others_out_and_membership_follows_a_sign_in(admin, ana, bo, table):
    recovery = code_of(ana, "recovery-code")
    with ana.watch(table) as socket:
        hear(socket)
        members_only(admin)
        assert closes(socket) == 1012
    with ana.watch(table) as socket:
        assert hear(socket).code == "members-only"
    join(phone := Player(ana.url), invitation(admin))
    sign_in(phone, recovery).raise_for_status()
    assert [*map(refusal, (phone, ana, bo))] == [None, None, "members-only"]


def test_a_backup_keeps_bans_and_members_but_no_key(tmp_path):
    with server_in_thread(tmp_path, now=time.time) as server:
        admin, bo = in_charge(server), Player(server.url)
        ban(admin, bo), members_only(admin)
        assert not status_of("backup", tmp_path / "b.db", "--database", tmp_path / "homestretch.db")
    assert not status_of("restore", tmp_path / "b.db", "--database", tmp_path / "r.db")
    with server_in_thread(tmp_path, database=str(tmp_path / "r.db")) as server:
        admin.http.base_url = bo.http.base_url = server.url
        assert [*map(refusal, (admin, bo, Player(server.url)))] == [None, "banned", "members-only"]
        assert admin.http.get("/admin").status_code == 403
