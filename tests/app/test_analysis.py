"""The analysis board in the app's Python."""

import json

import pytest

from tests.app.device import ME, Device, Tab
from tests.app.test_runtime import run
from tests.web.test_analysis import MIDGAME, UNDER_WAY


async def post(tab, path, body=b""):
    return json.loads((await tab.ask("POST", f"/analysis/{path}", body))["body"])


@run
async def test_the_board_works_without_the_engines_and_stores_nothing():
    tab = Tab(device := Device())
    assert 'id="analysis"' in await tab.page("/analysis")
    opened = await post(tab, f"tree?position={MIDGAME}&moves=d1")
    position = opened["nodes"][1]["position"]
    (scene,) = await post(tab, "scenes", {"position": position, "moves": ["11-12"], "colours": []})
    assert scene["seat"] == 1
    assert (await post(tab, "outlook", {"position": position, "depth": 0}))["code"] == "no-engine"
    assert (await post(tab, "tree?position=x"))["code"] == "position-game"
    assert device.entries == {}


@pytest.mark.slow
@run
async def test_a_game_without_hints_gets_no_help_until_it_is_over():
    tab = Tab(device := Device())
    device.engine_failure = None
    plan = {"game": "ludo", "seats": [ME, ME], "record": UNDER_WAY, "hints": False}
    await tab.open(table := (await tab.call("tables", plan))["id"])
    await tab.act("seed", seed="0" * 32)
    asked = {"position": MIDGAME, "depth": 0}
    assert (await post(tab, "outlook", asked))["code"] == "under-way"
    assert (await post(tab, f"tree?replay={table}"))["code"] == "under-way"
    assert (await tab.call("tables", plan | {"hints": True}))["code"] == "under-way"
    (kept,) = await tab.call("records", f"{UNDER_WAY} d1 11-12".encode())
    assert (await tab.call(f"replays/{kept['id']}/review", {}))["code"] == "under-way"
    await tab.act("resign", seat=0)
    assert len((await post(tab, "outlook", asked))["lines"]) == 6
    assert (await post(tab, f"tree?replay={table}"))["nodes"][0]["position"] == MIDGAME
