"""What a profile holds: joining two, and downloading and erasing one, on both kinds of database."""

import pytest

import homestretch as hs
from homestretch.records.verify import verify
from homestretch.server.upkeep import joining
from homestretch.table.tokens import hashed
from tests.released import wire
from tests.released.stored import RELEASE
from tests.released.test_databases import ANSWERED, opened
from tests.servers import eventually, server_in_thread
from tests.web.conftest import ME, OPEN, Player, hear
from tests.web.test_signing_in import (
    another_device,
    closes,
    code_of,
    devices_of,
    sign_in,
    sign_out,
    tables_of,
)
from tests.web.test_study import LUDO
from tests.web.test_upkeep import everything, run

sqlite_only = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


@pytest.fixture
def server(tmp_path, database, clock):
    with server_in_thread(tmp_path, database=database, now=clock) as running:
        yield running


def change(player, **changes):
    return player.http.patch("/api/v1/me", json=changes)


def profile_of(player):
    said = player.http.get("/api/v1/me").json()
    return [said[field] for field in ("name", "face", "settings", "puzzles")]


def names(database, player):
    """The parts of the database that name a player."""
    return {
        part for part, rows in everything(database).items() if hashed(player.token) in str(rows)
    }


def test_all_that_a_guest_has_joins_the_profile_in_the_middle_of_a_game(database, ana, bo):
    phone = Player(ana.url)
    change(ana, name="Ana", settings={"sound": False}, puzzles={"octiles": {"a": "helped"}})
    results = {"a": "solved", "b": "tried"}
    change(phone, name="Me", face="owl", settings={"sound": True, "speed": "fast"})
    change(phone, puzzles={"octiles": results})
    table = phone.make("octiles", ME, OPEN)
    bo.sit(table, 1)
    phone.act(table, "move", move="pass")
    phone.say(table, "hello")
    (upload,) = phone.http.post("/api/v1/records", content=LUDO).json()
    with phone.watch(table) as watching, bo.watch(table) as opposite:
        hear(watching)
        sign_in(phone, code_of(ana))
        assert closes(watching) == 1012
        bo.act(table, "move", move=bo.get(table)["moves"][0]["notation"])
        view = ana.get(table)
        assert (view["maker"], view["my_turn"], view["messages"][0]["mine"]) == (True, True, True)
        assert phone.act(table, "resign", seat=0).status_code == 200
        hear(opposite, lambda news: news.outcome)
    assert verify(hs.Record.parse(bo.http.get(f"/api/v1/tables/{table}/record").text))
    assert [each["id"] for each in ana.http.get("/api/v1/records").json()] == [upload["id"]]
    settings, puzzles = (
        {"sound": False, "speed": "fast"},
        {"octiles": {"a": "helped", "b": "tried"}},
    )
    assert profile_of(ana) == profile_of(phone) == ["Ana", "owl", settings, puzzles]
    assert names(database, phone) == {"devices", "joins"}


def test_two_who_sat_at_one_table_hold_both_seats_and_keep_their_wins(ana, bo, table):
    ana.act(table, "resign", seat=0)
    again = ana.act(table, "rematch").json()["table"]["rematch"]
    for player in (ana, bo):
        player.act(again, "seed", seed="c" * 32)
    bo.act(again, "draw")
    sign_in(bo, code_of(ana))
    view = ana.get(again)
    assert [(seat["name"], seat["mine"]) for seat in view["seats"]] == [("Bo", True), ("Ana", True)]
    assert view["series"]["wins"] == [1, 0]
    assert ana.act(again, "agree").json()["table"]["outcome"]["termination"] == "agreed draw"
    assert tables_of(ana) == {table, again}


@sqlite_only
def test_whoever_came_back_by_the_makers_link_has_no_claim_against_themselves(ana, bo, table):
    recovery, new = code_of(bo, "recovery-code"), Player(ana.url)
    ana.act(table, "link", seat=1, key="k" * 32)
    new.act(table, "claim", key="k" * 32)
    sign_in(new, recovery)
    can = [each["kind"] for each in new.get(table)["can"]]
    assert ("return" in can, "resign" in can) == (False, True)


@sqlite_only
def test_another_persons_code_never_takes_a_profile_that_can_be_reached_otherwise(ana, bo):
    his, tablet = bo.make("ludo", ME, OPEN), another_device(bo)
    sign_in(tablet, code_of(ana), join=True)
    assert (tables_of(tablet), tables_of(bo), len(devices_of(bo))) == (set(), {his}, 1)
    recovery = code_of(bo, "recovery-code")
    sign_in(bo, code_of(ana))
    assert tables_of(ana) == set()
    # The device that began his profile must not fall back into it.
    ana.http.delete("/api/v1/me")
    assert bo.get(his)["code"] == "signed-out"

    back, own = Player(ana.url), Player(ana.url)
    sign_in(back, recovery)
    sign_in(back, code_of(own), join=True)
    assert tables_of(own) == {his}
    assert sign_in(Player(ana.url), recovery).json()["code"] == "wrong-code"


def test_a_join_that_was_cut_short_is_finished(database, clock, ana, bo, monkeypatch):
    table = bo.make("ludo", ME, OPEN)
    with monkeypatch.context() as patched:
        patched.setattr(joining, "join", lambda *_: 1 / 0)
        assert sign_in(bo, code_of(ana)).status_code == 204
    assert tables_of(bo) == set()
    clock.time += 61
    eventually(lambda: names(database, bo) == {"devices"})
    assert tables_of(bo) == {table}


@sqlite_only
def test_bad_changes_are_refused_whole(ana):
    change(ana, name="  Ana   B ")
    many = {f"s{number}": True for number in range(41)}
    for bad in (
        {"name": "x" * 31},
        {"face": "bot-beep"},
        {"settings": many},
        {"puzzles": {"g": 1}},
    ):
        assert change(ana, **{"name": "Other", **bad}).json()["reason"]
    assert profile_of(ana) == ["Ana B", "", {}, {}]


def test_the_download_has_everything_but_secrets_and_erasing_leaves_nothing(
    database, ana, bo, table
):
    phone, lost = another_device(ana), another_device(ana)
    sign_out(ana, lost)
    change(phone, name="Zoë", puzzles={"octiles": {"a": "solved"}})
    recovery, code = code_of(ana, "recovery-code"), code_of(phone)
    running = phone.make("ludo", ME, OPEN)
    bo.sit(running, 1)
    phone.say(table, "private")
    bo.say(table, "his own")
    ana.act(table, "resign", seat=0)
    ana.http.post("/api/v1/records", content=LUDO)

    answer = phone.http.get("/api/v1/me/data")
    data = answer.json()
    tables = {each["id"]: each for each in data["tables"]}
    assert tables[table]["record"] == ana.http.get(f"/api/v1/tables/{table}/record").text
    assert [each["kind"] for each in tables[table]["my_actions"]] == ["seed", "resign"]
    assert tables[running]["record"] is None
    assert (data["profile"]["name"], len(data["devices"]), len(data["uploads"])) == ("Zoë", 2, 1)
    assert [each["text"] for each in data["messages"]] == ["private"]
    assert not [each for each in (ana, bo, phone) if hashed(each.token) in answer.text]

    (found,) = run("players", "zoë", "--database", database, "--json")
    assert (found["id"], len(found["devices"])) == (hashed(ana.token), 2)
    with phone.watch(table) as watching:
        hear(watching)
        run("erase", found["id"][:12], "--database", database)
        assert closes(watching) == 1012
    assert (names(database, ana), names(database, phone)) == (set(), set())
    assert (tables_of(phone), profile_of(phone)) == (set(), ["", "", {}, {}])
    assert [sign_in(bo, each).status_code for each in (recovery, code)] == [403, 403]


def test_devices_and_the_recovery_code_outlast_a_backup_but_a_code_does_not(
    database, tmp_path, ana, table
):
    phone, recovery = another_device(ana), code_of(ana, "recovery-code")
    code = code_of(phone)
    sign_out(phone, ana)
    run("backup", tmp_path / "copy.db", "--database", database)
    run("restore", tmp_path / "copy.db", "--database", restored := str(tmp_path / "restored.db"))
    run("prune", "--days", 1, "--database", restored)
    with server_in_thread(tmp_path, database=restored) as server:
        ana.http.base_url = phone.http.base_url = server.url
        assert ana.get(table)["code"] == "signed-out"
        assert len(devices_of(phone)) == 1
        answers = [sign_in(Player(server.url), each).status_code for each in (recovery, code)]
        assert answers == [204, 403]


def test_released_players_can_sign_in_to_each_other_with_all_their_games(tmp_path, database, clock):
    clock.time = ANSWERED["now"]
    with server_in_thread(
        tmp_path, database=opened(RELEASE, tmp_path, database), now=clock
    ) as server:
        ana, bo, phone = (wire.Player(server.url, letter) for letter in "abz")
        had = {letter: ANSWERED["answers"][letter]["/tables"]["body"] for letter in "ab"}
        for device in (phone, bo):
            code = ana.http.post("/me/sign-in-codes").json()["code"]
            assert device.http.post("/sign-in", json={"code": code}).status_code == 204
        for table in had["a"] + had["b"]:
            seats = phone.view(table["id"]).seats
            assert all(
                now.mine for now, then in zip(seats, table["seats"], strict=True) if then["mine"]
            )
