"""Every finished game and the figures, on both databases."""

import json
from importlib import import_module

import pytest
from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext

from homestretch.client import Client
from homestretch.server.storage import schema
from homestretch.server.upkeep import deleting, joining
from homestretch.table.tokens import hashed
from tests.released.stored import RELEASE
from tests.released.test_databases import ANSWERED, opened, players_at
from tests.servers import server_in_thread
from tests.table.sitting import KEY
from tests.web.conftest import ME, OPEN, Player


@pytest.fixture
def server(tmp_path, database, clock):
    with server_in_thread(tmp_path, database=database, now=clock) as running:
        yield running


@pytest.fixture
def cy(server):
    return Player(server.url)


def seated(game, *players, **plan):
    """The first makes the table. Each is called P and their seat's number."""
    seats = [{"name": "P0"}, *(ME if each is players[0] else OPEN for each in players[1:])]
    table = players[0].make(game, *seats, **plan)
    for seat, player in enumerate(players):
        if player is not players[0]:
            player.sit(table, seat, name=f"P{seat}").raise_for_status()
    return table


def played(game, *players, losers=(0,), **plan):
    table = seated(game, *players, **plan)
    for seat in losers:
        players[seat].act(table, "resign", seat=seat, index=None).raise_for_status()
    return table


def page(player, **query):
    return player.http.get("/api/v1/history", params=query).raise_for_status().json()


def ids(player, **query):
    return [each["id"] for each in page(player, **query)["games"]]


def results(player):
    return [(each["result"], each["place"]) for each in page(player)["games"]]


def figures(player):
    return player.http.get("/api/v1/history/figures").json()


def scores(player):
    counts = ("games", "ahead", "behind", "level", "partners")
    return {each["name"]: [each[c] for c in counts] for each in figures(player)["opponents"]}


def test_every_game_is_reached_by_pages_and_by_the_client(server, clock, ana, bo):
    slow = seated("octiles", ana, bo)
    made = [slow]
    for number in range(22):
        clock.time += 1
        made.append(ana.make("ludo", ME, OPEN))
        if number != 10:
            ana.act(made[-1], "abandon", index=None)
    bo.act(slow, "resign", seat=1)
    ended = [slow, *(each for each in made[:0:-1] if each != made[11])]

    listed = ana.http.get("/api/v1/tables")
    rest = ana.http.get(listed.links["next"]["url"]).json()
    assert [each["id"] for each in listed.json() + rest["games"]] == [made[11], *ended]
    assert (len(listed.json()), rest["next"]) == (21, None)
    assert ids(ana, limit=3, before=page(ana, limit=2)["next"]) == ended[2:5]
    assert "next" not in bo.http.get("/api/v1/tables").links

    with Client(server.url, token=ana.token) as client:
        assert [each.id for each in client.games()] == made[::-1]


def test_closed_tables_push_no_game_off_the_home_page_or_records(ana, bo):
    game = played("ludo", ana, bo)
    for _ in range(20):
        ana.act(ana.make("ludo", ME, OPEN), "abandon", index=None)
    assert [game in ana.http.get(path).text for path in ("/", "/records")] == [True, True]


def test_filters_and_figures(ana, bo, cy):
    lost, won = played("ludo", ana, bo), played("octiles", ana, bo, losers=[1])
    second = played("ludo", ana, bo, cy, losers=[1, 0])
    drawn = seated("octiles", ana, bo)
    ana.act(drawn, "draw"), bo.act(drawn, "agree")
    closed = seated("ludo", ana, cy)
    ana.act(closed, "abandon"), cy.act(closed, "agree")

    assert results(ana) == [("closed", None), ("drawn", None), ("lost", 2), ("won", 1), ("lost", 2)]
    totals = {each.pop("game"): list(each.values()) for each in figures(ana)["games"]}
    assert totals == {"ludo": [2, 0, 0, 2, 0, [0, 2]], "octiles": [2, 1, 1, 0, 0, [1]]}
    assert scores(ana) == {"P1": [4, 2, 1, 1, 0], "P2": [1, 0, 1, 0, 0]}
    assert scores(bo)["P0"] == [4, 1, 2, 1, 0]

    of_bo, of_cy = (each["key"] for each in figures(ana)["opponents"])
    assert ids(ana, game="octiles") == [drawn, won]
    assert ids(ana, result="lost") == ids(ana, opponent=of_bo, game="ludo") == [second, lost]
    assert ids(ana, opponent=of_cy) == [closed, second]
    assert ids(ana, opponent=f"{lost}-1", game="octiles", result="won") == [won]
    shown = json.dumps([page(ana), figures(ana)]) + ana.http.get(f"/history?opponent={of_bo}").text
    assert [each for each in (ana, bo, cy) if hashed(each.token)[:12] in shown] == []

    # A key to a table of other people's would tell whether one has met them.
    for query, code in [
        ({"opponent": f"{won}-0"}, "no-such-opponent"),
        ({"opponent": f"{second}-2"}, "no-such-opponent"),
        ({"opponent": "\0-\N{SUPERSCRIPT TWO}"}, "no-such-opponent"),
        ({"game": "chess"}, "bad-option"),
        ({"result": "best"}, "malformed"),
        ({"before": 10**30}, "malformed"),
        ({"limit": 101}, "malformed"),
    ]:
        assert cy.http.get("/api/v1/history", params=query).json()["code"] == code


def test_partners_are_not_rivals_and_a_shared_screen_has_no_result(ana, bo, cy):
    played("ludo", ana, bo, cy, bo, options={"teams": "partners"}, losers=[1, 3])
    assert [results(each) for each in (ana, bo, cy)] == [[("won", 1)], [("lost", 2)], [("won", 1)]]
    assert scores(ana) == {"P1": [1, 1, 0, 0, 0], "P2": [1, 0, 0, 0, 1]}
    played("ludo", ana, bo, ana, losers=[0, 2])
    assert [results(each)[0] for each in (ana, bo)] == [("unscored", None), ("won", 1)]
    assert scores(bo)["P0"] == [2, 0, 1, 0, 0]


def test_nobody_is_given_a_loss_in_a_seat_that_was_taken_or_a_game_they_never_came_to(
    clock, ana, bo, cy
):
    table = seated("ludo", ana, bo)
    ana.act(table, "link", seat=1, key=KEY), cy.act(table, "claim", key=KEY, name="Cy")
    clock.time += 301
    cy.act(table, "resign", seat=1).raise_for_status()
    assert [results(each) for each in (bo, cy)] == [[("unscored", None)], [("lost", 2)]]
    assert (scores(bo), list(scores(ana))) == ({}, ["Cy"])

    again = ana.act(table, "rematch").json()["table"]["rematch"]
    ana.act(again, "start"), ana.act(again, "resign", seat=1).raise_for_status()
    assert (results(cy)[0], scores(ana)) == (("unscored", None), {"Cy": [1, 1, 0, 0, 0]})


def test_erasing_and_pruning_leave_the_others_figures_whole(server, clock, ana, bo, cy):
    game = played("ludo", bo, ana, cy, losers=[0, 2])
    played("ludo", bo, bo)
    closed = seated("ludo", ana, cy)
    ana.act(closed, "abandon"), cy.act(closed, "agree")
    before, key = figures(ana), f"{game}-0"
    bo.http.delete("/api/v1/me").raise_for_status()
    assert deleting.prune(server.host.store, clock() + 1).tables == [closed]
    assert figures(ana) == {**before, "opponents": before["opponents"][1:]}
    assert (ids(ana), figures(bo)) == ([game], {"games": [], "opponents": []})
    assert ana.http.get(f"/history?opponent={key}").status_code == 404
    assert hashed(bo.token) not in repr(stored(server.host.store.engine))


def stored(engine):
    with engine.begin() as db:
        parts = (schema.history, schema.tallies, schema.opponents)
        return [sorted(map(tuple, db.execute(part.select())), key=repr) for part in parts]


def test_the_migration_enters_games_just_as_their_ending_does(server, clock, ana, bo, cy):
    partners, teams = ({"teams": each, "runners": 4} for each in ("partners", "teams"))
    played("octiles", ana, bo, cy, bo, options=partners, losers=[1, 3])
    played("octiles", ana, ana, bo, cy, options=teams, losers=[2, 3])
    played("ludo", ana, bo, ana, losers=[0, 2])
    ana.act(played("ludo", ana, bo, cy, losers=[1, 0]), "rematch")
    ana.act(seated("ludo", ana, ana), "abandon")
    drawn, offered, taken = (seated("octiles", ana, bo) for _ in range(3))
    clock.time += 1
    ana.act(drawn, "draw"), bo.act(drawn, "agree"), ana.act(offered, "draw")
    ana.act(taken, "link", seat=1, key=KEY), cy.act(taken, "claim", key=KEY)
    ana.act(taken, "resign", seat=0)
    played("ludo", ana, erased := Player(server.url))
    erased.http.delete("/api/v1/me").raise_for_status()
    engine = server.host.store.engine
    before, listed = stored(engine), bo.http.get("/api/v1/tables").json()
    assert [each["waits"] for each in listed if each["waits"]] == [["offer"], ["rematch"]]

    undo = [
        f"DROP TABLE {name}"
        for name in ("history", "tallies", "opponents", "invitations", "blocks")
    ]
    undo += ["DROP INDEX ix_tables_fresh", "DROP INDEX ix_holders_player"]
    for name in (
        "tables.origin",
        "tables.ignored",
        "tables.asked",
        "holders.heard",
        "holders.is_over",
    ):
        undo.append("ALTER TABLE {} DROP COLUMN {}".format(*name.split(".")))
    migration = import_module("homestretch.server.storage.migrations.versions.0008_history")
    with server.host.store.writing() as db, Operations.context(MigrationContext.configure(db)):
        for statement in (*undo, "CREATE INDEX ix_holders_player ON holders (player)"):
            db.exec_driver_sql(statement)
        migration.upgrade()
    assert (stored(engine), bo.http.get("/api/v1/tables").json()) == (before, listed)


def test_the_first_releases_games_are_in_the_history(tmp_path, database):
    with players_at(opened(RELEASE, tmp_path, database), tmp_path) as players:
        for letter, answers in ANSWERED["answers"].items():
            over = [each for each in answers["/tables"]["body"] if each["status"] == "over"]
            http = players[letter].http
            listed = http.get("/history", params={"limit": 100}).json()["games"]
            assert sorted(each["id"] for each in listed) == sorted(each["id"] for each in over)
            own = [(t, [n for n, s in enumerate(t["seats"]) if s["mine"]]) for t in over]
            wins = sum(bool(seats) and set(seats) <= set(t["winners"]) for t, seats in own)
            assert sum(each["won"] for each in http.get("/history/figures").json()["games"]) == wins


def test_joining_two_players_adds_their_figures_up(server, clock, ana, bo, cy):
    played("ludo", ana, bo), played("ludo", cy, bo, losers=[1]), played("ludo", ana, cy)
    joining.join(server.host.store, hashed(cy.token), hashed(ana.token), clock())
    assert results(ana) == [("unscored", None), ("won", 1), ("lost", 2)]
    assert (scores(ana), scores(bo)) == ({"P1": [2, 1, 1, 0, 0]}, {"P0": [2, 1, 1, 0, 0]})
    assert [each["played"] for each in figures(ana)["games"]] == [3]
    assert hashed(cy.token) not in repr(stored(server.host.store.engine))
