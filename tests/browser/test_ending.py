"""The result of a game: what it says, what comes later, and the picture of it."""

import re
import struct

import pytest
from playwright.sync_api import expect

from homestretch.client.messages import COOKIE
from tests.browser import layout
from tests.browser.players import PHONE
from tests.servers import eventually
from tests.table.sitting import Sitting
from tests.web.conftest import Player

SHORT = {"preset": "quick", "tokens": 2}


def show(server, someone, sitting):
    """Store a table that was played with no server, and look at it."""
    server.host.store.create(sitting.so_far)
    someone.visit(f"/tables/{sitting.table.id}").arrive()
    return someone.page.locator("#ending")


def ended(how):
    if how == "partners":
        sitting = Sitting("ludo", "ana bo cy di", teams="partners", preset="quick", tokens=1)
        sitting.play_out()
        return sitting
    sitting = Sitting("octiles", "ana bo")
    sitting.ask("ana", how, seat=0)
    if how != "resign":
        sitting.ask("bo", "agree")
    return sitting


def boxes(page):
    parts = page.locator("#ending, .places li, .awards, .fairness, .next > *")
    return [each.bounding_box() for each in parts.all()]


def test_the_result_is_there_at_once_and_the_rest_arrives_without_moving_it(person, server):
    sitting, ana, held = Sitting("ludo", "ana easy medium easy", **SHORT), person(PHONE), []
    table = sitting.play_out()
    layout.resize(ana.page, layout.SMALL_PHONE)
    for path in ("figures", "dice"):
        ana.page.route(f"**/{path}", lambda route: held.append(route))
    ending = show(server, ana, sitting)
    winner = table.seats[table.outcome.winners[0]]
    expect(ending.get_by_role("heading")).to_have_text(f"{winner.name} wins")
    expect(ending.locator(".won .face")).to_have_attribute("data-face", winner.face)
    before = boxes(ana.page)
    for route in held:
        route.continue_()
    turning_point = ending.get_by_role("link", name="Turning point")
    turning_point.wait_for(timeout=300_000)
    expect(ending.locator("[data-verdict]")).to_be_attached()
    assert boxes(ana.page) == before

    api = Player(server.url)
    captures = api.get(table.id, "/figures")[0]["values"][table.outcome.winners[0]]
    expect(ending.locator(".won")).to_contain_text(f"Captures {captures} ")
    found = api.http.post(f"/api/v1/replays/{table.id}/review").json()["review"]["highlights"]
    for title, part in (("Luckiest", "luckiest"), ("Best play", "best_play")):
        tile = ending.locator(".awards > *", has_text=title)
        expect(tile).to_contain_text(table.seats[found[part]["seat"]].name)
    ana.tap(turning_point)
    ana.page.wait_for_url(f"**/replays/{table.id}#{found['swing']['number']}")


@pytest.mark.parametrize(
    ("how", "headline", "said", "places"),
    [
        ("partners", "(ana and cy|bo and di) win", "", "1122"),
        ("resign", "bo wins", "The game ended by resignation.", "12"),
        ("draw", "A draw", "The players agreed to a draw.", "=="),
        ("abandon", "This table is closed", "It has no result.", ""),
    ],
)
def test_each_kind_of_ending_reads_right(person, server, how, headline, said, places):
    ending = show(server, person(), ended(how))
    expect(ending.get_by_role("heading")).to_have_text(re.compile(f"^{headline}$"))
    expect(ending.locator("header")).to_contain_text(said)
    assert "".join(ending.locator(".place").all_text_contents()) == places
    assert ending.locator(".winners .face").count() == places.count("1")
    assert ending.get_by_role("button", name="Share picture").count() == bool(places)


def test_a_rematch_shows_the_running_score(person, server):
    ana, api = person(), Player(server.url)
    ana.context.add_cookies([{"name": COOKIE, "value": api.token, "url": server.url}])
    table = api.make("octiles", {"name": "Ana"}, {"name": "Bo"})
    api.act(table, "resign", seat=1)
    ana.visit(f"/tables/{table}").arrive()
    expect(ana.page.locator(".wins")).to_have_count(0)
    ana.press("Play again")
    ana.page.locator("#table[data-status=playing]").wait_for()
    api.act(api.get(table)["rematch"], "resign", seat=0)
    expect(ana.page.locator("#ending header")).to_contain_text("Games played: 2")
    expect(ana.page.locator(".places bdi")).to_have_text(["Ana", "Bo"])
    expect(ana.page.locator(".wins b")).to_have_text(["2", "0"])


def test_a_refused_review_leaves_the_result_whole_and_can_be_tried_again(person, server):
    ana, refused = person(), {"code": "too-much-bot-time", "reason": "Give them a few minutes."}
    ana.page.route("**/review", lambda route: route.fulfill(status=429, json=refused), times=1)
    ending = show(server, ana, ended("resign"))
    expect(ending.locator(".awards")).to_contain_text(refused["reason"])
    expect(ending.locator(".won")).to_contain_text("Runners home 0")
    ana.press("Try again")
    expect(ending.locator(".awards")).to_have_text("Nothing in this game stands out.")
    ana.forgive("429")


@pytest.mark.parametrize("sheet", ["none", "takes files", "fails"])
def test_the_picture_goes_to_the_share_sheet_or_else_is_saved(person, server, sheet):
    ana = person(PHONE)
    ana.context.add_init_script(
        f"""navigator.canShare = () => {str(sheet != "none").lower()};
        navigator.share = async ({{ files }}) => {{
            if ({str(sheet == "fails").lower()}) throw new DOMException("", "NotAllowedError");
            window.shared = await createImageBitmap(files[0]);
        }}"""
    )
    show(server, ana, sitting := ended("resign"))
    if sheet == "takes files":
        ana.press("Share picture")
        assert eventually(lambda: ana.page.evaluate("window.shared?.width")) == 1080
        # The disc behind the winner's face is in their colour, and the lion's nose is on it.
        pixels = """(points) => points.map(([x, y]) => {
            const pen = new OffscreenCanvas(1, 1).getContext("2d");
            pen.drawImage(shared, -x, -y);
            return [...pen.getImageData(0, 0, 1, 1).data].slice(0, 3);
        })"""
        disc, nose = ana.page.evaluate(pixels, [[540, 299], [540, 205]])
        assert [*disc, *nose] == pytest.approx([229, 174, 12, 107, 52, 25], abs=8)
        return
    with ana.page.expect_download() as download:
        ana.press("Share picture")
    assert download.value.suggested_filename == f"octiles-{sitting.table.id}.png"
    assert struct.unpack(">x3s12xI", download.value.path().read_bytes()[:20]) == (b"PNG", 1080)
