"""Schemathesis sends whatever a schema of every route suggests, and none of it gives a 500.

HOMESTRETCH_EXAMPLES=200 makes a long run of it, and HOMESTRETCH_ROUTES=^/admin a narrow one.
"""

import ast
import os
import re
from collections import Counter
from dataclasses import fields
from pathlib import Path
from random import Random

import pytest
import requests
import schemathesis
from hypothesis import Phase, given, settings
from schemathesis import GenerationMode

from homestretch import games, web
from homestretch.client import Client
from homestretch.server.limits import Limits, Rate
from homestretch.web.app import create_app
from tests.push import Browser
from tests.servers import server_in_thread
from tests.web.conftest import ME, OPEN, Player
from tests.web.routes import requests_of, send, whole_schema
from tests.web.test_admin import in_charge

EXAMPLES = int(os.environ.get("HOMESTRETCH_EXAMPLES", "3"))
ROUTES = re.compile(os.environ.get("HOMESTRETCH_ROUTES", ""))
RECORDS = [
    '[Game "ludo"]\n\nd6',
    '[Game "ludo"]\n[Seat1 "<ß>"]\n\nd1 {a} d2',
    '[Game "ludo"]\n[Players "2"]\n[Seat0 "\0"]\n\nd1 {"} d2',
]
OPTIONS = [
    {"players": 3},
    {"players": 10**30},
    {"players": True, "preset": 1},
    {"teams": "partners", "runners": "4"},
    {"seed": -1},
    {"": "\0"},
]
POSITIONS = [
    "ludo_red.0.11.17.30_yellow.0.0.7.45_turn.red",
    "ludo_red.11.30_yellow.0.41_die.4",
    games.new("octiles", seed=1).text(),
]
AWKWARD = {str: ("\0", "\ud800"), int: (10**30,)}
"""What databases and encoders choke on. A short run would seldom think of them."""
READ_BY_HAND = {
    "tree": ("POST /analysis/tree", "replay", "position", "game", "moves", "players", "preset"),
    "club": ("GET /club", "game", "season"),
    "upload": ("POST /api/v1/records",),
}
"""The functions that take their input from the request itself: each one's route, and its query."""
NO_RATES = {
    each.name: Rate(10**9, 1) for each in fields(Limits) if isinstance(each.default, Rate)
} | {"player_tables": 10**9}


def set_the_scene(ana, bo):
    """The ids of tables at every stage of both games, and then of two uploads."""
    ids = []
    for game in games.GAMES:
        playing, over = ana.make(game, ME, OPEN, hints=True), ana.make(game, ME, ME)
        bo.sit(playing, 1)
        ana.act(over, "resign", seat=0)
        ids += [playing, over, ana.make(game, ME, ME, ME, ME), ana.make(game, ME, OPEN, OPEN)]
    uploaded = [ana.http.post("/api/v1/records", content=text) for text in RECORDS[:2]]
    return ids + [answer.json()[0]["id"] for answer in uploaded]


def a_tournament(ana):
    """Hers, with three entrants and its first round under way."""
    with Client(ana.url, token=ana.token) as organiser:
        event = organiser.create_tournament("ludo")
        for _ in range(3):
            with Client(ana.url) as entrant:
                entrant.enter(event.link)
        event.next_round()


def schema_of(app):
    schema = whole_schema(app)
    text = {"schema": {"type": "string"}}
    for route, *names in READ_BY_HAND.values():
        method, path = route.split()
        operation = schema["paths"][path][method.lower()]
        operation["parameters"] = [{"name": name, "in": "query", **text} for name in names]
        if method == "POST":
            operation.setdefault("requestBody", {"content": {"text/plain": text}})
    return schema


def real_values(name, ana, ids):
    """For the part of a path that has this name."""
    if name == "opponent":
        return [each["key"] for each in ana.http.get("/api/v1/history/figures").json()["opponents"]]
    if name == "tournament_id":
        return [each["id"] for each in ana.http.get("/api/v1/tournaments").json()]
    if name == "puzzle_id":
        todays = (ana.http.get(f"/puzzles/{game}/today") for game in games.GAMES)
        return [answer.headers["location"].rpartition("/")[2] for answer in todays]
    named = {"name": list(games.GAMES), "record_id": ids[-2:], "number": ["1", "2"]}
    named |= {"purpose": ["add", "use"], "player": ["0" * 64], "invitation": ["0" * 64]}
    return named.get(name, ids)


def spliced(rng, texts, odd):
    """One of the texts, or one with something odd in it."""
    text = rng.choice(texts)
    cut = rng.randrange(len(text) + 1)
    return rng.choice([text, text[:cut] + odd + text[cut:], text[:cut] + odd + text[cut + 2 :]])


def bring_closer(case, rng, ana, ids, *, is_first):
    """Random values are mostly turned away at the door, so some give way to ones that get in."""

    def mostly(holder, name, values):
        if values and (rng.random() < 0.8 or is_first):
            holder[name] = rng.choice(values)

    for name in case.path_parameters or ():
        real = real_values(name, ana, ids)
        mostly(case.path_parameters, name, real)
        # So that even a short run gets into every route.
        if is_first:
            case.path_parameters[name] = real[0]
    for sent in (each for each in (case.query, case.body) if isinstance(each, dict)):
        real = {"game": list(games.GAMES), "replay": ids, "season": ["2027-1"], "players": [2, 4]}
        real |= {"position": [spliced(rng, POSITIONS, str(sent.get("position"))[:3])]}
        real |= {"switches": [{}, *OPTIONS], "endpoint": [Browser().endpoint]}
        real |= {"keys": [Browser().subscription["keys"]]}
        real |= {"moves": [[], ["d1"], ["pass"], ["d6", "0-1"]] if sent is case.body else ["d1"]}
        for name in sorted(real.keys() & sent.keys()):
            mostly(sent, name, real[name])
    body = case.body
    if (
        isinstance(body, dict)
        and "game" in body
        and case.path.endswith(("/tables", "/tournaments"))
    ):
        mostly(body, "options", [{}, {}, {}, *OPTIONS])
    if isinstance(body, dict) and "game" in body and case.path.endswith("/tables"):
        mostly(body, "record", [None, None, None, *RECORDS])
        mostly(body, "clock", [None, 14 * 24 * 3600])
        mostly(body, "seats", [None, [ME, ME], [ME, OPEN, {"bot": "random"}]])
    if isinstance(body, dict) and "tournament_id" in (case.path_parameters or ()):
        mostly(body, "round", [1, 2])
        mostly(body, "number", [1, 2])
        mostly(body, "entrants", [[1], [1, 2]])
    elif isinstance(body, dict) and "kind" in body and (table := table_of(case, ids)):
        view = ana.get(table)
        mostly(body, "index", [view["index"]])
        mostly(body, "kind", [each["kind"] for each in view["can"]] + ["move"] * 4)
        mostly(body, "move", [each["notation"] for each in view["moves"]])
        mostly(body, "seat", range(len(view["seats"])))
        mostly(body, "colour", [None, "blue"])
        mostly(body, "seed", ["c" * 32])
        mostly(body, "key", ["k" * 32])
    if isinstance(body, str) and case.media_type == "text/plain" and rng.random() < 0.5:
        case.body = spliced(rng, RECORDS, body)


def table_of(case, ids):
    table = (case.path_parameters or {}).get("table_id")
    return table if table in ids[:-2] else None


def made_awkward(case):
    """Changes one value at a time, and at last leaves the case as it was."""
    for sent in (case.path_parameters, case.query, case.body):
        for name, value in list(sent.items()) if isinstance(sent, dict) else ():
            for odd in AWKWARD.get(type(value), ()):
                if sent is case.body or odd != "\ud800":
                    sent[name] = "%00" if sent is case.path_parameters else odd
                    yield
            sent[name] = value
    yield


def headers_for(case, ana):
    # Passkeys need localhost, and QR codes a name that other devices could use.
    host = "localhost" if "passkeys" in case.path else "games.example"
    wanted = "*/*" if case.path.startswith("/api/") else "text/html"
    return {"Cookie": ana.http.headers["Cookie"], "Host": host, "Accept": wanted}


def test_the_schema_has_every_route_and_all_that_each_takes(server):
    app = create_app(server.host)
    described = {(m.upper(), path) for path, its in schema_of(app)["paths"].items() for m in its}
    assert set(requests_of(app)) - described == {("GET", "/openapi.json")}
    by_hand = {
        function.name
        for file in Path(web.__file__).parent.rglob("*.py")
        for function in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef)
        for part in ast.walk(function)
        if isinstance(part, ast.Attribute) and getattr(part.value, "id", "") == "request"
        if part.attr in ("query_params", "path_params", "body", "json", "form")
    }
    assert by_hand == set(READ_BY_HAND)


@pytest.mark.slow
def test_no_input_gives_a_server_error(tmp_path, database):
    answers, rng, scenes, errors = Counter(), Random(1), [], []

    def fuzz(operation, mode):
        @settings(max_examples=EXAMPLES * (4 if operation.body else 1), phases=[Phase.generate])
        @given(operation.as_strategy(generation_mode=mode))
        def attempt(case):
            # Games that are sent random actions soon end.
            if answers.total() >= 150 * len(scenes):
                scenes.append(set_the_scene(ana, bo))
            ids = scenes[-1]
            is_first = all(label != operation.label for label, _ in answers)
            bring_closer(case, rng, ana, ids, is_first=is_first)
            # The others differ only in taking longer.
            if isinstance(case.body, dict) and case.body.get("depth") in (1, 2, 3):
                case.body["depth"] = 0
            # A redirect would name the Host that was given, so none is followed.
            how = {"headers": headers_for(case, ana), "allow_redirects": False, "timeout": 600}
            for _ in made_awkward(case) if is_first else [None]:
                answer = case.call(server.url, session=session, **how)
                answers[operation.label, answer.status_code] += 1
                if answer.status_code >= 500:
                    errors.append(ascii((answer.request.url, answer.request.body)))
            # A socket that fails closes, and then gives no answer.
            if case.path.endswith("/actions") and (table := table_of(case, ids)):
                for way in ("events", "live"):
                    send(ana, table, way, [case.body])

        attempt()

    limits = Limits(**NO_RATES)
    with (
        server_in_thread(tmp_path, database=database, limits=limits) as server,
        requests.Session() as session,
    ):
        session.trust_env = False
        bo = Player(server.url)
        promised = bo.http.get("/openapi.json", timeout=600).json()["paths"]
        assert all(path.startswith(("/api/v1/", "/healthz")) for path in promised)
        ana = in_charge(server)
        a_tournament(ana)
        # So that she has an opponent, whatever becomes of the other games.
        bo.sit(lost := ana.make("ludo", ME, OPEN), 1)
        ana.act(lost, "resign", seat=0)
        schema = schemathesis.openapi.from_dict(schema_of(create_app(server.host)))
        operations = [result.ok() for result in schema.get_all_operations()]
        operations = [each for each in operations if ROUTES.search(each.path)]
        # What deletes comes last: her key to the admin's routes, and then the player.
        last = {"DELETE /admin/key": 1, "DELETE /api/v1/me": 2}
        operations.sort(key=lambda each: (each.method == "delete", last.get(each.label, 0)))
        for operation in operations:
            fuzz(operation, GenerationMode.POSITIVE)
            if operation.body or operation.query:
                fuzz(operation, GenerationMode.NEGATIVE)
    print(f"{answers.total():,} requests to {len(operations)} operations")
    print(*sorted(answers.items()), sep="\n")
    assert errors == []
    got_in = {label for label, status in answers if status not in (404, 429)}
    assert got_in == {operation.label for operation in operations}
    assert not any(status == 403 and "/admin/bans" in label for label, status in answers)
