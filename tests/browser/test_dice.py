"""The page's check of the dice: it accuses no honest game, and passes no forged one."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.players import Wire
from tests.web.conftest import ME, OPEN, Player

QUICK = {"preset": "quick", "tokens": 2}


def play(someone, steps):
    for _ in range(steps):
        someone.await_turn()
        someone.take_turn()
    someone.await_turn()


def play_a_move(someone):
    while someone.await_turn() and not someone.page.locator("[data-move]").count():
        someone.take_turn()
    play(someone, 1)


def close(someone):
    someone.choose_from_menu("Close the table", confirm=True)


def says(someone, grade, *words):
    verdict = someone.page.locator("#ending [data-verdict]")
    expect(verdict).to_have_attribute("data-verdict", grade)
    text = verdict.text_content()
    assert [each for each in words if each not in text] == [], text
    assert ("Checked" in text) == (grade == "fair")


def forge_dice(someone, tamper):
    def forge(route):
        dice = route.fetch().json()
        route.fulfill(json=dice | tamper(dice))

    someone.page.unroute("**/dice")
    someone.page.route("**/dice", forge)
    someone.page.reload()


def forge_events(wire, tamper):
    def forge(message):
        for event in message.get("events", ()):
            tamper(event)
        return message

    wire.to_page = forge


def as_player(someone):
    """The same person, acting where their page does not see."""
    player = Player(someone.url)
    player.http.headers["Cookie"] = "; ".join(
        f"{each['name']}={each['value']}" for each in someone.context.cookies()
    )
    return player


def id_of(link):
    return link.rpartition("/")[2]


def wrong(dice):
    return [dice["rolls"][0] % 6 + 1, *dice["rolls"][1:]]


def test_no_forged_answer_about_the_rolls_passes(person):
    ana = person()
    ana.make_table("ludo", "me", "me")
    play(ana, 3)
    close(ana)
    says(ana, "fair", "as the secret gives them: 3.")
    for tamper, complaint in [
        (lambda dice: {"rolls": wrong(dice)}, "Roll 1 was a"),
        (lambda dice: {"rolls": wrong(dice), "first_roll": 9999}, "Roll 1 was a"),
        (lambda dice: {"first_roll": 9999}, "list of rolls is not"),
        (lambda dice: {"rolls": []}, "list of rolls is not"),
        (lambda dice: {"rolls": dice["rolls"][:-1]}, "list of rolls is not"),
        (lambda dice: {"rolls": wrong(dice), "seeds": None}, "does not say what the seeds"),
        (lambda dice: {"seeds": ["0" * 32]}, "Your seed was left out"),
        (lambda dice: {"secret": "0" * 64}, "not the one that the server promised"),
        (lambda dice: {"secret": None}, "not the one that the server promised"),
    ]:
        forge_dice(ana, tamper)
        says(ana, "failed", complaint)
    ana.press("Dice")
    expect(ana.page.locator(".tallies figure")).to_have_count(2)


@pytest.mark.parametrize("undone", [False, True])
def test_a_wrong_roll_that_was_shown_is_remembered_though_the_server_lists_the_right_one(
    person, undone
):
    def load_the_die(event):
        if event["kind"] == "roll":
            event["detail"]["pips"] = event["detail"]["pips"] % 6 + 1

    ana = person()
    wire = Wire(ana)
    ana.make_table("ludo", "me", "me", **QUICK)
    play_a_move(ana)
    forge_events(wire, load_the_die)
    play(ana, 1)
    forge_events(wire, lambda event: None)
    if undone:
        ana.press("Undo")
        expect(ana.page.locator("#log")).to_contain_text("takes back")
    ana.page.reload()
    close(ana)
    says(ana, "failed", "but should have been")


def test_a_roll_that_is_used_twice_is_caught(person):
    first = {}

    def repeat(event):
        if event["kind"] == "roll":
            event |= first
            first.update(rolls=event["rolls"], detail=event["detail"])

    ana = person()
    wire = Wire(ana)
    ana.make_table("ludo", "me", "me")
    forge_events(wire, repeat)
    play(ana, 2)
    close(ana)
    says(ana, "failed", "did not come in their order")


def test_undoing_and_reloading_accuse_nobody_and_a_long_gap_is_owned_up_to(person):
    ana = person()
    link = ana.make_table("ludo", "me", "me", **QUICK)
    play_a_move(ana)
    play(ana, 1)
    ana.press("Undo")
    expect(ana.page.locator("#log")).to_contain_text("takes back")
    ana.page.reload()
    play(ana, 2)
    close(ana)
    says(ana, "fair")

    link = ana.make_table("ludo", "me", "me", tokens=4)
    play(ana, 1)
    ana.page.goto("about:blank")
    elsewhere, table = as_player(ana), id_of(link)
    while (view := elsewhere.get(table))["index"] < 110:
        step = {"move": view["moves"][0]["notation"]} if view["moves"] else {}
        elsewhere.act(table, "move" if step else "roll", index=view["index"], **step)
    ana.visit(link)
    close(ana)
    says(ana, "partial", "Rolls that it did not see", "your seed was used")


def test_a_seed_counts_after_standing_up_and_one_that_was_refused_is_not_missed(person, server):
    maker, bo, cy = Player(server.url), person(), person()
    table = maker.make("ludo", ME, OPEN, OPEN)
    wire = Wire(cy)
    wire.to_server = lambda action: action | {"seed": "not a seed"}
    cy.visit(f"/tables/{table}").press("Take a seat")
    expect(cy.page.locator("#hint")).to_contain_text("A seed is")
    for _ in range(2):
        bo.sit_down(f"/tables/{table}", "Bo")
        bo.choose_from_menu("Give up my seat")
        expect(bo.page.locator("#prompt")).to_have_text("Join this game")
    restless = Player(server.url)
    for _ in range(33):
        restless.sit(table, 1, index=None)
        restless.act(table, "stand", seat=1, index=None)
    for kind in ("start", "roll", "abandon"):
        assert maker.act(table, kind).status_code == 200
    says(bo, "fair")
    says(cy, "partial", "No seed from this browser counted")


def test_what_the_first_release_kept_is_still_checked_against(person, server):
    maker, ana = Player(server.url), person().visit("/")
    table = maker.make("ludo", ME, ME)
    for kind in ("roll", "abandon"):
        maker.act(table, kind)
    kept = {"commitment": maker.get(table)["commitment"], "seed": "a" * 32, "added": True}
    for change, grade in [
        ({}, "fair"),
        # That release dropped the seeds of those who stood up.
        ({"seed": "c" * 32}, "partial"),
        ({"commitment": "0" * 64}, "failed"),
    ]:
        key, value = f"homestretch.kept.{table}", json.dumps(kept | change)
        ana.page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, value])
        says(ana.visit(f"/tables/{table}"), grade)


def test_a_continued_game_is_checked_from_the_first_roll_that_was_made_at_its_table(person, server):
    maker, bo = Player(server.url), person()
    table = maker.make("ludo", OPEN, OPEN, record='[Game "ludo"]\n[Players "2"]\n\nd6 d1')
    maker.sit(table, 1)
    bo.sit_down(f"/tables/{table}", "Bo")
    bo.await_turn()
    bo.take_turn()
    maker.act(table, "resign", seat=1)
    says(bo, "partial", "gives them: 1.", "Rolls before number 3 were not checked")
    for first_roll in (4, 9999):
        forge_dice(bo, lambda dice, first_roll=first_roll: {"first_roll": first_roll})
        says(bo, "failed")


def test_a_table_where_nothing_was_rolled_is_not_called_checked(person):
    ana = person()
    ana.make_table("ludo", "me", "me")
    close(ana)
    says(ana, "none", "nothing to check")


def test_the_stack_is_checked_as_it_was_seen_even_if_a_bot_moved_first(person):
    ana, watcher = person(), person()
    link = ana.make_table("octiles", "easy", "me")
    play(ana, 1)
    ana.press("Undo")
    expect(ana.page.locator("#log")).to_contain_text("takes back")
    close(ana)
    says(ana, "fair", "The stack that this browser saw")
    says(watcher.visit(link), "partial", "did not see the stack")
    for shuffles in ({}, {"stack": []}, {"stack": [*range(1, 19)]}):
        for each in (ana, watcher):
            forge_dice(each, lambda dice, shuffles=shuffles: {"shuffles": shuffles})
            says(each, "failed", "The shuffle is not")


@pytest.mark.parametrize(("kind", "complaint"), [("start", "shuffle is not"), ("move", "order")])
def test_a_stack_that_was_shown_in_another_order_is_caught(person, kind, complaint):
    def swap(event):
        if event["kind"] == kind:
            event["position"]["stack"].reverse()

    ana = person()
    forge_events(Wire(ana), swap)
    ana.make_table("octiles", "me", "me")
    play(ana, 1)
    close(ana)
    says(ana, "failed", complaint)


def test_a_game_from_a_backup_says_so_and_is_not_called_checked(person):
    def restored(message):
        message.get("changes", message)["foreseeable"] = "restored"
        return message

    ana = person()
    wire = Wire(ana)
    ana.make_table("ludo", "me", "me")
    play(ana, 1)
    wire.to_page = restored
    ana.page.reload()
    expect(ana.page.locator("#foreseeable")).to_contain_text("restored from a backup")
    close(ana)
    says(ana, "partial", "restored from a backup", "gives them: 1.")


def test_a_table_says_when_its_rolls_could_be_known(person):
    ana, bo = person(), person()
    link = ana.make_table("ludo", "me", "me", **QUICK)
    # Undo must go back past a roll, so no move may follow that roll by itself.
    ana.press("Menu")
    ana.page.locator("[name=autoMove]").uncheck()
    ana.page.keyboard.press("Escape")
    play_a_move(ana)
    play(ana, 1)
    ana.press("Undo")
    expect(ana.page.locator("#log")).to_contain_text("takes back")
    expect(ana.page.locator("#foreseeable")).to_be_hidden()
    as_player(ana).act(id_of(link), "link", seat=1, key="k" * 32)
    bo.visit(f"{link}#key={'k' * 32}").press("Take the seat")
    for each in (ana, bo):
        expect(each.page.locator("#foreseeable")).to_contain_text("could be known beforehand")
        expect(each.page.locator("#foreseeable")).to_be_visible()
    bo.choose_from_menu("Resign", confirm=True)
    says(ana, "partial", "could be known beforehand")
