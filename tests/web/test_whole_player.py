"""Where profiles, history, invitations and notices meet, on both databases."""

import pytest

from homestretch.server.notifier import GRACE
from homestretch.table.tokens import hashed
from tests.notifying import let_pass, notifying_server, step, subscribe, waiting
from tests.web import test_history, test_invitations
from tests.web.conftest import OPEN, Player
from tests.web.test_history import figures, played, results, scores, seated
from tests.web.test_invitations import SEED, invite
from tests.web.test_signing_in import another_device, code_of, sign_in, sign_out
from tests.web.test_upkeep import everything, run

cy = test_history.cy


@pytest.fixture
def server(tmp_path, database, clock, service):
    with notifying_server(tmp_path, service, clock, database) as running:
        yield running


def titles(service, browser):
    return [message["title"] for message in service.read_by(browser)]


def test_a_guests_scores_invitation_block_and_notices_come_along(server, service, ana, bo, cy):
    guest = Player(server.url)
    browser = subscribe(guest)
    played("ludo", ana, bo)
    game, other = played("ludo", bo, guest), played("ludo", cy, guest)
    guest.http.put(f"/api/v1/blocks/{other}-0").raise_for_status()
    table = invite(bo, game)
    let_pass(server, GRACE)

    sign_in(guest, code_of(ana)).raise_for_status()
    assert results(ana) == results(guest) == [("won", 1), ("won", 1), ("lost", 2)]
    assert list(scores(bo).values()) == [[2, 1, 1, 0, 0]]
    assert test_invitations.waiting(ana) == {table: ["invitation"]}
    assert (invite(bo, game), invite(cy, other)) == (table, "nobody-to-invite")
    let_pass(server, GRACE)
    assert titles(service, browser) == ["Come and play Ludo"]
    assert ana.act(table, "seed", seed=SEED).status_code == 200

    step(bo, seated("octiles", bo, ana))
    let_pass(server, GRACE)
    assert titles(service, browser)[1:] == ["Your turn in Octiles"]


def test_a_device_that_leaves_a_profile_is_told_no_more(server, service, ana, bo, cy, table):
    lost, lent = another_device(bo), another_device(bo)
    browsers = [subscribe(each) for each in (bo, lost, lent)]
    step(ana, table)
    let_pass(server, 0)
    sign_out(bo, lost), sign_in(lent, code_of(cy))
    let_pass(server, GRACE)
    assert [len(titles(service, each)) for each in browsers] == [1, 0, 0]
    assert waiting(lent) == {"tables": [], "subscribed": False}


def test_someone_who_invited_themselves_can_start(ana, bo):
    table = invite(ana, played("ludo", ana, bo))
    ana.act(table, "seed", seed=SEED)
    sign_in(bo, code_of(ana))
    assert (waiting(ana)["tables"], figures(ana)["opponents"]) == ([], [])
    assert ana.act(table, "start").json()["table"]["status"] == "playing"


def test_a_profile_keeps_the_name_under_which_it_was_signed_in_to(clock, ana, bo):
    ana.make("ludo", {"name": "Ana"}, OPEN)
    clock.time += 1
    bo.make("ludo", {"name": "Me"}, OPEN)
    sign_in(bo, code_of(ana))
    assert bo.http.get("/api/v1/me").json()["name"] == "Ana"


def test_an_erased_players_invitation_waits_for_nobody(server, service, ana, bo, cy):
    browser = subscribe(cy)
    table = invite(ana, played("ludo", ana, bo, cy, losers=[0, 1]))
    assert waiting(cy)["tables"] == [table]
    ana.http.delete("/api/v1/me").raise_for_status()
    let_pass(server, GRACE)
    assert (waiting(cy)["tables"], titles(service, browser)) == ([], [])


def test_it_is_all_downloaded_restored_and_erased(tmp_path, database, service, clock, ana, bo):
    phone, game = another_device(bo), played("ludo", ana, bo)
    browser = subscribe(phone)
    table = invite(ana, game)
    bo.http.put(f"/api/v1/blocks/{game}-0").raise_for_status()
    answer = bo.http.get("/api/v1/me/data")
    data = answer.json()
    assert [(o["name"], o["ahead"], o["blocked"]) for o in data["opponents"]] == [("P0", 1, True)]
    assert {t["id"]: t["my_result"] for t in data["tables"]} == {game: "won", table: None}
    assert [len(data[part]) for part in ("invitations", "subscriptions")] == [1, 1]
    assert browser.subscription["keys"]["auth"] not in answer.text

    before, key = figures(bo), bo.http.post("/notices/key").json()
    run("backup", tmp_path / "copy.db", "--database", database)
    run("move", moved := str(tmp_path / "moved.db"), "--database", tmp_path / "copy.db")
    with notifying_server(tmp_path, service, clock, moved) as server:
        phone.http.base_url = server.url
        assert (figures(phone), phone.http.post("/notices/key").json()) == (before, key)
        let_pass(server, GRACE)
        assert titles(service, browser) == ["Come and play Ludo"]
        phone.http.delete("/api/v1/me").raise_for_status()
    left = repr(everything(moved))
    assert [hashed(each.token) in left for each in (ana, bo, phone)] == [True, False, False]
