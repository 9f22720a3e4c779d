"""What the position editor asks, of a server and of the offline app."""

import asyncio
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import homestretch as hs
from homestretch.web.languages import voice
from homestretch.web.views import editor
from tests.app.device import Device, Tab
from tests.test_positions import DUEL, FIELDS, WORDS


@pytest.fixture(params=["server", "app"])
def ask(request):
    def of_the_server(question, **body):
        return request.getfixturevalue("ana").http.post(f"/editor/{question}", json=body).json()

    def of_the_app(question, **body):
        answer = asyncio.run(Tab(Device()).ask("POST", f"/editor/{question}", body))
        return json.loads(answer["body"])

    return of_the_server if request.param == "server" else of_the_app


def test_a_position_comes_with_its_board_and_a_record_to_play_on_from(ask):
    for text in ("LUDO_yellow.3_green.57_red.9_stars.none_turn.yellow", DUEL):
        state, verdict = hs.position(text), ask("check", position=text)
        assert verdict["position"]["text"] == state.text()
        assert hs.Record.parse(verdict["position"]["record"]).final == state
        assert hs.position(ask("board", **verdict["rules"])["start"]).options == state.options


def test_an_impossible_position_keeps_its_rules_if_they_can_be_read(ask):
    verdict = ask("check", position="ludo_red.30_yellow.4_gate.free")
    assert verdict["fault"]["reason"] == "Yellow and red can share a square only on a star."
    assert (verdict["position"], verdict["rules"]["switches"]["gate"]) == (None, "free")
    for text in ("", "chess", "ludo_red.1", "ludo_red.1_yellow.1_gate.x", "ludo" + "_" * 2000):
        verdict = ask("check", position=text)
        assert (verdict["rules"], bool(verdict["fault"]["reason"])) == (None, True)


def test_a_board_that_there_is_not_is_refused(ask):
    for game, switches, reason in (
        ("chess", {}, "no game 'chess'"),
        ("ludo", {"players": 9}, "choose 2, 3 or 4"),
        ("ludo", {"position": "ludo"}, "no option 'position'"),
        ("octiles", {"stack": 1}, "must list the numbers"),
    ):
        assert reason in ask("board", game=game, switches=switches)["reason"]


@settings(max_examples=60)
@given(st.sampled_from([DUEL, "ludo_red.1_yellow.9", "ludo"]), FIELDS, WORDS | st.text(max_size=3))
def test_any_text_gets_a_position_or_a_fault(start, field, word):
    verdict = editor.check(f"{start}_{field}.{word}", voice("hi"))
    assert bool(verdict["position"]) != bool(verdict["fault"])
