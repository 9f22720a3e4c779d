"""Three who have no business with Ana try every route and command on what is hers.

A new route or command needs a row here.
"""

import secrets
from types import SimpleNamespace
from typing import get_args

import pytest

from homestretch.client import Client
from homestretch.client.messages import ActionKind
from homestretch.client.messages.tournaments import TournamentAction
from homestretch.server.storage import schema
from homestretch.table.tokens import hashed
from homestretch.web.app import create_app
from tests.push import Browser
from tests.servers import Clock, server_in_thread
from tests.web.conftest import ME, OPEN, Player
from tests.web.routes import requests_of, send
from tests.web.test_admin import in_charge, invitation
from tests.web.test_signing_in import another_device, code_of, devices_of

ANYONES = "the same for anyone, or for anyone with the link"
THEIR_OWN = "about whoever asks, and never about Ana"
"""Any other answer in a row is the code of a refusal."""

WRONG = {"code": "0" * 16}
RECORD = '[Game "ludo"] d6'
START = "ludo_red.0.0.0.0_yellow.0.0.0.0_order.seated"
ROUTES = {
    "GET /": THEIR_OWN,
    "GET /cookie": ANYONES,
    "GET /healthz": ANYONES,
    "GET /readyz": ANYONES,
    "GET /metrics": ANYONES,
    "GET /openapi.json": ANYONES,
    "GET /lobby": THEIR_OWN,
    "GET /new/{name}": THEIR_OWN,
    "GET /pictures/{name}.svg": ANYONES,
    "GET /api/v1/levels/{name}": THEIR_OWN,
    # Tables
    "GET /api/v1/tables": THEIR_OWN,
    "POST /api/v1/tables": (THEIR_OWN, {"game": "ludo", "seats": [ME, OPEN]}),
    "GET /api/v1/lobby": THEIR_OWN,
    "GET /api/v1/tables/{table_id}": ANYONES,
    "GET /api/v1/tables/{table_id}/board": ANYONES,
    "GET /api/v1/tables/{table_id}/moves": ANYONES,
    "GET /api/v1/tables/{table_id}/dice": ANYONES,
    "GET /api/v1/tables/{table_id}/record": "under-way",
    "POST /api/v1/tables/{table_id}/hints": "not-seated",
    "POST /api/v1/tables/{table_id}/actions": (
        "not-your-seat",
        {"id": "a" * 16, "kind": "resign", "seat": 0},
    ),
    "GET /tables/{table_id}": ANYONES,
    "POST /tables/{table_id}/qr": ANYONES,
    "GET /api/v1/tables/{table_id}/figures": ANYONES,
    "POST /api/v1/tables/{table_id}/code": ANYONES,
    "POST /api/v1/room-codes": ("no-such-code", {"code": "0" * 8}),
    "POST /api/v1/tables/{table_id}/invitations": "not-seated",
    # Study
    "GET /learn/{name}": ANYONES,
    "GET /learn/{name}/{number}.svg": ANYONES,
    "GET /learn/{name}/{number}.json": ANYONES,
    "GET /puzzles/{name}": ANYONES,
    "GET /puzzles/{name}/today": ANYONES,
    "GET /puzzles/{name}/{puzzle_id}": ANYONES,
    "GET /puzzles/{name}/{puzzle_id}.svg": ANYONES,
    "POST /puzzles/{name}/{puzzle_id}": (ANYONES, {"moves": []}),
    "GET /records": THEIR_OWN,
    "GET /api/v1/records": THEIR_OWN,
    "POST /api/v1/records": (THEIR_OWN, RECORD),
    "DELETE /api/v1/records/{record_id}": "no-such-record",
    "GET /replays/{replay_id}": ANYONES,
    "GET /api/v1/replays/{replay_id}": ANYONES,
    "GET /api/v1/replays/{replay_id}/positions": ANYONES,
    "GET /api/v1/replays/{replay_id}/picture": "under-way",
    "GET /api/v1/replays/{replay_id}/record": "under-way",
    "POST /api/v1/replays/{replay_id}/review": "under-way",
    "GET /api/v1/replays/{replay_id}/mistake?number=1": "under-way",
    "POST /api/v1/replays/{replay_id}/exercise": (
        "not-your-exercise",
        {"number": 1, "solved": True},
    ),
    "GET /editor": ANYONES,
    "POST /editor/board": (ANYONES, {"game": "ludo", "switches": {}}),
    "POST /editor/check": (ANYONES, {"position": START}),
    "GET /analysis": ANYONES,
    "POST /analysis/tree?replay={replay_id}": "under-way",
    "POST /analysis/scenes": (ANYONES, {"position": START, "moves": [], "colours": []}),
    "POST /analysis/outlook": ("under-way", {"position": "{position}", "depth": 0}),
    # Profiles
    "GET /profile": THEIR_OWN,
    "POST /profile/qr": (THEIR_OWN, WRONG),
    "GET /api/v1/me": THEIR_OWN,
    "PATCH /api/v1/me": (THEIR_OWN, {"name": "Other", "settings": {"sound": True}}),
    "GET /api/v1/me/data": THEIR_OWN,
    "GET /api/v1/me/devices": THEIR_OWN,
    "DELETE /api/v1/me/devices/{device_id}": THEIR_OWN,
    "POST /api/v1/me/sign-in-codes": THEIR_OWN,
    "POST /api/v1/me/recovery-code": THEIR_OWN,
    "GET /sign-in": THEIR_OWN,
    "POST /api/v1/sign-in/check": ("wrong-code", WRONG),
    "POST /api/v1/sign-in": ("wrong-code", WRONG),
    "POST /passkeys/{purpose}/options": THEIR_OWN,
    "POST /passkeys/{purpose}": ("bad-passkey", {"id": "{passkey_id}"}),
    "DELETE /passkeys/{passkey_id}": THEIR_OWN,
    "GET /history": THEIR_OWN,
    "GET /api/v1/history": THEIR_OWN,
    "GET /api/v1/history?opponent={opponent}": "no-such-opponent",
    "GET /api/v1/history/figures": THEIR_OWN,
    "GET /notices/waiting": THEIR_OWN,
    "GET /notices/worker.js": ANYONES,
    "POST /notices/key": ANYONES,
    "POST /notices/subscription": (THEIR_OWN, Browser().subscription),
    "DELETE /notices/subscription": THEIR_OWN,
    # The club
    "GET /club": ANYONES,
    "GET /api/v1/ratings": THEIR_OWN,
    "GET /api/v1/leaderboards/{name}": ANYONES,
    "GET /api/v1/tables/{table_id}/ratings": ANYONES,
    "GET /api/v1/tables/{table_id}/seat-ratings": ANYONES,
    "GET /api/v1/bots": ANYONES,
    "POST /api/v1/searches": (THEIR_OWN, {"game": "octiles", "players": 4}),
    "POST /api/v1/searches/{search_id}": "search-ended",
    "DELETE /api/v1/searches/{search_id}": THEIR_OWN,
    "GET /api/v1/tournaments": THEIR_OWN,
    "POST /api/v1/tournaments": (THEIR_OWN, {"game": "ludo"}),
    "POST /api/v1/tournament-codes": ("no-such-code", {"code": "0" * 9}),
    "GET /tournaments/new/{name}": THEIR_OWN,
    "GET /tournaments/{tournament_id}": ANYONES,
    "GET /tournaments/{tournament_id}/qr.svg": ANYONES,
    "GET /api/v1/tournaments/{tournament_id}": ANYONES,
    "GET /api/v1/tournaments/{tournament_id}/standings.csv": ANYONES,
    "GET /api/v1/tournaments/{tournament_id}/games.csv": ANYONES,
    "GET /api/v1/tournaments/{tournament_id}/records": ANYONES,
    "POST /api/v1/tournaments/{tournament_id}/actions": ("not-the-organiser", {"kind": "finish"}),
    "PUT /api/v1/me/bot": (THEIR_OWN, {"name": "Other", "games": ["ludo"]}),
    "DELETE /api/v1/me/bot": THEIR_OWN,
    # Keeping order
    "GET /api/v1/blocks": THEIR_OWN,
    "PUT /api/v1/blocks/{opponent}": "no-such-opponent",
    "DELETE /api/v1/blocks/{opponent}": "no-such-opponent",
    "POST /api/v1/tables/{table_id}/blocks": (THEIR_OWN, {"seat": 1}),
    "GET /join": ANYONES,
    "POST /api/v1/members": ("bad-invitation", {"key": "{invitation}"}),
    "GET /admin/enter": ANYONES,
    "POST /admin/enter": ("bad-link", {"key": "{invitation}"}),
    "GET /admin": "not-admin",
    "DELETE /admin/key": "not-admin",
    "DELETE /admin/tables/{table_id}": "not-admin",
    "PUT /admin/bans/{player}": "not-admin",
    "DELETE /admin/bans/{player}": "not-admin",
    "PUT /admin/members-only": ("not-admin", {"keep_everyone": False}),
    "DELETE /admin/members-only": "not-admin",
    "POST /admin/invitations": "not-admin",
    "DELETE /admin/invitations/{invitation}": "not-admin",
    # Last, as the one puts her table in the data of whoever asks, and the other erases them.
    "POST /api/v1/tables/{table_id}/messages": (ANYONES, {"id": "a" * 16, "text": "Hello"}),
    "DELETE /api/v1/me": THEIR_OWN,
}
AFTER_A_GAME = ("/ratings", "/blocks")
"""These are tried at a table of hers that is over, and the others at one that is in play."""

# Each is about her seat, at the table where it would be granted to the right player.
COMMANDS = {
    "sit": ("waiting", "seat-taken"),
    "stand": ("waiting", "not-your-seat"),
    "seed": ("waiting", "not-seated"),
    "start": ("waiting", "not-the-maker"),
    "remove": ("waiting", "not-the-maker"),
    "rename": ("waiting", "not-your-seat"),
    "roll": ("playing", "not-seated"),
    "move": ("playing", "not-seated"),
    "resign": ("playing", "not-your-seat"),
    "leave": ("playing", "not-your-seat"),
    "return": ("playing", "not-your-seat"),
    "replace": ("playing", "not-seated"),
    "link": ("playing", "not-the-maker"),
    "claim": ("playing", "bad-link"),
    "undo": ("playing", "not-seated"),
    "draw": ("playing", "not-seated"),
    "abandon": ("playing", "not-seated"),
    "agree": ("playing", "not-seated"),
    "decline": ("playing", "not-seated"),
    "rematch": ("over", "not-the-maker"),
}

FOR_THE_ORGANISER = ("pair", "swap", "start", "rule", "admit", "withdraw", "automatic", "manual")
IN_A_TOURNAMENT = {
    **dict.fromkeys((*FOR_THE_ORGANISER, "finish"), "not-the-organiser"),
    "leave": "not-entered",
    "ask": "not-entered",
    "enter": None,
}

_BOOKKEEPING = {"due_at", "version", "asides", "edition", "updated_at", "keeper"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with server_in_thread(tmp_path_factory.mktemp("server"), now=Clock()) as running:
        yield running


@pytest.fixture(scope="module")
def hers(server):
    """Ana runs the server and a tournament, and has one of everything."""
    ana, bo = in_charge(server), Player(server.url)
    ana.http.patch("/api/v1/me", json={"name": "Anastasia", "settings": {"sound": False}})
    phone, me, browser = another_device(ana), {"name": "Anastasia"}, Browser()
    waiting, playing = ana.make("octiles", me, OPEN, OPEN), ana.make("octiles", me, OPEN)
    over = ana.make("octiles", ME, OPEN, rated=True)
    for table in (waiting, playing, over):
        bo.sit(table, 1)
    ana.act(over, "resign", seat=0).raise_for_status()
    bo.act(playing, "draw").raise_for_status()
    ana.act(playing, "link", seat=0, key="k" * 32).raise_for_status()
    with Client(ana.url, token=ana.token) as organiser:
        assert organiser.ratings()
        position = organiser.table(playing).state().text()
        event = organiser.create_tournament("ludo")
        for player in (ana, bo, Player(server.url)):
            act_in(event.view.id, player, "enter").raise_for_status()
        event.act("pair", round=1)
    ana.http.put(f"/api/v1/blocks/{over}-1").raise_for_status()
    ana.http.post("/notices/subscription", json=browser.subscription).raise_for_status()
    passkey = {"site": "localhost", "public_key": "", "sign_count": 0, "label": ""}
    passkey |= {"id": "her-passkey", "player": hashed(ana.token), "created_at": 0, "used_at": 0}
    with server.host.store.writing() as db:
        db.execute(schema.passkeys.insert(), passkey)
    (upload,) = ana.http.post("/api/v1/records", content=RECORD).json()
    search = ana.http.post("/api/v1/searches", json={"game": "ludo"}).json()
    today = ana.http.get("/puzzles/octiles/today").headers["location"]
    blanks = {"name": "octiles", "number": 1, "puzzle_id": today.rpartition("/")[2]}
    blanks |= {"replay_id": playing, "record_id": upload["id"], "position": position}
    blanks |= {"tournament_id": event.view.id, "opponent": f"{over}-1", "purpose": "use"}
    private = {
        "player": hashed(ana.token),
        "device_id": devices_of(phone)[0]["id"],
        "passkey_id": passkey["id"],
        "search_id": search["id"],
        "invitation": hashed(invitation(ana)),
    }
    return SimpleNamespace(
        tables={"waiting": waiting, "playing": playing, "over": over},
        tournament=event.view.id,
        blanks=blanks | private,
        secrets=[*private.values(), ana.token, browser.endpoint, code_of(ana, "recovery-code")],
        things=["Anastasia", waiting, playing, over, event.view.id, upload["id"]],
        rival=bo,
    )


@pytest.fixture
def others(server):
    stranger, nobody = Player(server.url), Player(server.url)
    nobody.headers = {}
    del nobody.http.headers["Cookie"]
    nobody.http.event_hooks["response"] = [lambda _: nobody.http.cookies.clear()]
    member = another_device(Player(server.url))
    return {"a stranger": stranger, "another who is signed in": member, "nobody": nobody}


def stored(server, hers):
    """The rows that name her or anything of hers."""
    names = (*hers.secrets, *hers.things)
    with server.host.store.engine.begin() as db:
        rows = [
            f"{part.name} {[value for name, value in row.items() if name not in _BOOKKEEPING]}"
            for part in schema.metadata.sorted_tables
            if part not in (schema.presence, schema.notices)
            for row in db.execute(part.select()).mappings()
        ]
    return {row for row in rows if any(name in row for name in names)}


def filled(body, hers):
    if isinstance(body, str):
        return {"content": body}
    fields = {k: v.format(**hers.blanks) if isinstance(v, str) else v for k, v in body.items()}
    return {"json": fields or None}


def act_in(tournament, player, kind, **fields):
    path = f"/api/v1/tournaments/{tournament}/actions"
    return player.http.post(path, json={"kind": kind, **fields})


def test_every_route_and_command_has_a_row(server):
    routes = {f"{method} {path}" for method, path in requests_of(create_app(server.host))}
    assert {row.partition("?")[0] for row in ROUTES} == routes
    assert set(COMMANDS) == set(get_args(ActionKind))
    assert set(IN_A_TOURNAMENT) == set(get_args(TournamentAction.model_fields["kind"].annotation))


def test_no_route_shows_or_changes_what_is_hers(server, hers, others):
    before, faults = stored(server, hers), []
    for route, row in ROUTES.items():
        expected, body = row if isinstance(row, tuple) else (row, {})
        table = hers.tables["over" if route.endswith(AFTER_A_GAME) else "playing"]
        method, path = route.format(table_id=table, **hers.blanks).split()
        # Passkeys need localhost, and QR codes a name that other devices could use.
        headers = {"Host": "localhost" if "passkeys" in path else "games.example"}
        for who, player in others.items():
            answer = player.http.request(method, path, headers=headers, **filled(body, hers))
            if expected in (ANYONES, THEIR_OWN):
                is_right = not answer.is_error
            elif "json" in answer.headers.get("content-type", ""):
                is_right = answer.is_client_error and answer.json()["code"] == expected
            else:
                is_right = answer.status_code == 403
            hidden = hers.secrets + hers.things * (expected == THEIR_OWN)
            if (shown := [each for each in hidden if each in answer.text]) or not is_right:
                faults.append(f"{route} by {who}: {answer} {shown or answer.text[:200]}")
    assert not faults, "\n".join(faults)
    assert before - stored(server, hers) == set()


@pytest.mark.parametrize("way", ["actions", "events", "live"])
def test_every_command_at_her_tables_is_refused(server, hers, others, way):
    before, answers = stored(server, hers), {}
    for stage, table in hers.tables.items():
        sent = {"index": hers.rival.get(table)["index"], "seat": 0, "move": "pass"}
        sent |= {"name": "Other", "seed": "c" * 32, "key": "x" * 32}
        kinds = [kind for kind, (where, _) in COMMANDS.items() if where == stage]
        for who, player in others.items():
            actions = [{"id": secrets.token_hex(8), "kind": kind, **sent} for kind in kinds]
            for kind, answer in zip(kinds, send(player, table, way, actions), strict=True):
                answers[kind, who] = answer.get("code")
    assert answers == {(kind, who): code for kind, (_, code) in COMMANDS.items() for who in others}
    assert stored(server, hers) == before


def test_only_she_organises_her_tournament(server, hers, others):
    before = stored(server, hers)
    about_her = {"round": 1, "number": 1, "entrants": [1], "name": "Other"}
    for kind, code in IN_A_TOURNAMENT.items():
        entrants = [hers.rival] * (code == "not-the-organiser")
        for player in (*others.values(), *entrants):
            answer = act_in(hers.tournament, player, kind, **about_her).json()
            assert answer["code"] == code if code else answer["can"] == ["leave"], kind
        # Anyone may enter, which comes last.
        assert stored(server, hers) == before or not code, kind
