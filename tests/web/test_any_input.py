"""Schemathesis sends whatever the API's own schema suggests, and none of it gives a 500.

HOMESTRETCH_EXAMPLES=200 makes a long run of it.
"""

import os
from collections import Counter
from dataclasses import fields
from random import Random

import pytest
import requests
import schemathesis
from hypothesis import Phase, given, settings
from schemathesis import GenerationMode

from homestretch import games
from homestretch.client import Client
from homestretch.server.limits import Limits, Rate
from tests.servers import server_in_thread
from tests.web.conftest import ME, OPEN, Player

pytestmark = pytest.mark.slow

EXAMPLES = int(os.environ.get("HOMESTRETCH_EXAMPLES", "3"))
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


def real_values(name, ana, ids):
    """For the part of a path that has this name."""
    if name == "opponent":
        return [each["key"] for each in ana.http.get("/api/v1/history/figures").json()["opponents"]]
    if name == "tournament_id":
        return [each["id"] for each in ana.http.get("/api/v1/tournaments").json()]
    return {"name": list(games.GAMES), "record_id": ids[-2:]}.get(name, ids)


def bring_closer(case, rng, ana, ids, *, is_first):
    """Random values are mostly turned away at the door, so some give way to ones that get in."""

    def mostly(holder, name, values):
        if values and rng.random() < 0.8:
            holder[name] = rng.choice(values)

    for name in case.path_parameters or ():
        real = real_values(name, ana, ids)
        mostly(case.path_parameters, name, real)
        # So that even a short run gets into every route.
        if is_first:
            case.path_parameters[name] = real[0]
    body = case.body
    if isinstance(body, dict) and "game" in body:
        mostly(body, "game", list(games.GAMES))
        mostly(body, "options", [{}, {}, {}, *OPTIONS])
    if isinstance(body, dict) and "game" in body and case.path.endswith("/tables"):
        mostly(body, "record", [None, None, None, *RECORDS])
        mostly(body, "clock", [None, 14 * 24 * 3600])
        mostly(body, "seats", [None, [ME, ME], [ME, OPEN, {"bot": "random"}]])
    if isinstance(body, dict) and "tournament_id" in (case.path_parameters or ()):
        mostly(body, "round", [1, 2])
        mostly(body, "number", [1, 2])
        mostly(body, "entrants", [[1], [1, 2]])
    elif isinstance(body, dict) and "kind" in body and case.path_parameters["table_id"] in ids[:-2]:
        view = ana.get(case.path_parameters["table_id"])
        mostly(body, "index", [view["index"]])
        mostly(body, "kind", [each["kind"] for each in view["can"]] + ["move"] * 4)
        mostly(body, "move", [each["notation"] for each in view["moves"]])
        mostly(body, "seat", range(len(view["seats"])))
        mostly(body, "colour", [None, "blue"])
        mostly(body, "seed", ["c" * 32])
        mostly(body, "key", ["k" * 32])
    if isinstance(body, str) and case.media_type == "text/plain" and rng.random() < 0.5:
        record = rng.choice(RECORDS)
        cut = rng.randrange(len(record) + 1)
        case.body = rng.choice([record, record[:cut] + body + record[cut:]])


def test_no_input_gives_a_server_error(tmp_path, database):
    answers, rng, ids = Counter(), Random(1), []

    def fuzz(operation, mode):
        @settings(max_examples=EXAMPLES * (4 if operation.body else 1), phases=[Phase.generate])
        @given(operation.as_strategy(generation_mode=mode))
        def send(case):
            # Games that are sent random actions soon end.
            if answers.total() % 150 == 0:
                ids[:] = set_the_scene(ana, bo)
            is_first = all(label != operation.label for label, _ in answers)
            bring_closer(case, rng, ana, ids, is_first=is_first)
            answer = case.call(server.url, session=session, headers=ana.headers, timeout=600)
            answers[operation.label, answer.status_code] += 1
            assert answer.status_code < 500, case.as_curl_command()

        send()

    limits = Limits(**NO_RATES)
    with (
        server_in_thread(tmp_path, database=database, limits=limits) as server,
        requests.Session() as session,
    ):
        session.trust_env = False
        ana, bo = Player(server.url), Player(server.url)
        a_tournament(ana)
        # So that she has an opponent, whatever becomes of the other games.
        bo.sit(lost := ana.make("ludo", ME, OPEN), 1)
        ana.act(lost, "resign", seat=0)
        schema = schemathesis.openapi.from_dict(ana.http.get("/openapi.json", timeout=600).json())
        operations = [result.ok() for result in schema.get_all_operations()]
        # What deletes comes last, and deleting the player last of all.
        operations.sort(key=lambda each: (each.method == "delete", each.path.endswith("/me")))
        for operation in operations:
            fuzz(operation, GenerationMode.POSITIVE)
            if operation.body or operation.query:
                fuzz(operation, GenerationMode.NEGATIVE)
    print(f"{answers.total():,} requests", *sorted(answers.items()), sep="\n")
    got_in = {label for label, status in answers if status not in (404, 429)}
    assert got_in == {operation.label for operation in operations}
