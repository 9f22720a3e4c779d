"""What the app's Python does in a browser, tried without one."""

import asyncio
import functools
import json
import re
from pathlib import Path

import pytest

from homestretch import Record
from homestretch.client import messages
from homestretch.client.messages import study
from homestretch.records.verify import verify
from homestretch.web.languages import LANGUAGES
from tests.app.device import BOT, ME, Device, Tab
from tests.web.test_exercises import RUNAWAY

SHORT = {"ludo": {"preset": "quick", "tokens": 1}, "octiles": {"runners": 1}}
STORED = Path(__file__).parents[1] / "data" / "app-1.json"


def run(test):
    return functools.wraps(test)(lambda **given: asyncio.run(test(**given)))


@pytest.fixture
def device():
    return Device()


@pytest.mark.parametrize("game", SHORT)
@run
async def test_a_whole_game_is_kept_and_its_record_checks_out(device, game):
    tab = Tab(device)
    table = await tab.make(game, ME, BOT, **SHORT[game])
    await tab.play_out()
    record = Record.parse(await tab.page(f"/api/v1/tables/{table}/record"))
    verify(record)
    assert list(record.outcome.places) == tab.table.outcome.places

    later = Tab(device)
    await later.open(table)
    assert later.table.model_dump(exclude="events") == tab.table.model_dump(exclude="events")
    replay = study.Replay(**await later.call(f"replays/{table}"))
    assert [step.move for step in replay.steps] == [str(move) for move in record.moves]
    messages.Dice(**await later.call(f"tables/{table}/dice"))
    assert f'href="/replays/{table}"' in await later.page("/records")

    await tab.act("rematch")
    assert (await later.ask("GET", f"/tables/{tab.table.rematch}"))["status"] == 200


@pytest.mark.parametrize("language", LANGUAGES)
@run
async def test_every_link_on_every_page_leads_somewhere_in_the_app(device, language):
    tab = Tab(device, language)
    table = await tab.make("octiles", ME, ME)
    await tab.act("resign", seat=0)
    waiting, seen = ["/", f"/tables/{table}", "/new/ludo"], set()
    while waiting:
        answer = await tab.ask("GET", path := waiting.pop())
        assert answer["status"] == 200, path
        links = re.findall(r'<a [^>]*href="(/[^"#?]*)', answer["body"])
        for link in links[:20]:
            if link not in seen and not re.search("/puzzles/.*/[1-9a-f]", link):
                seen.add(link)
                waiting.append(link)
    assert {"/records", "/learn/ludo", "/puzzles/octiles/today", f"/replays/{table}"} <= seen


@run
async def test_a_person_cannot_call_themselves_a_bot(device):
    tab = Tab(device)
    await tab.make("octiles", {"name": "Ana [bot]"}, ME)
    await tab.act("rename", seat=1, name="[bot] Bo")
    assert [seat.name for seat in tab.table.seats] == ["Ana", "Bo"]


@run
async def test_two_tabs_that_move_at_once_make_one_move(device):
    one, other = Tab(device), Tab(device)
    await other.open(await one.make("octiles", ME, ME))
    before = one.table.index
    moves = [each.notation for each in one.table.moves[:2]]
    answers = await asyncio.gather(one.act("move", move=moves[0]), other.act("move", move=moves[1]))
    assert sorted(each.get("code", "") for each in answers) == ["", "stale"]
    assert one.table.index == other.table.index == before + 1
    assert one.table.position == other.table.position


@run
async def test_two_tabs_that_both_play_for_the_bots_keep_one_game(device):
    bots = await Tab(device).call(
        "tables", {"game": "ludo", "seats": [BOT] * 2, "options": SHORT["ludo"]}
    )
    one, other = Tab(device), Tab(device)
    await asyncio.gather(one.open(table := bots["id"]), other.open(table))
    await one.until(lambda: one.table.outcome and other.table.outcome)
    verify(Record.parse(await one.page(f"/api/v1/tables/{table}/record")))
    for tab in (one, other):
        told = [event["index"] for news in tab.news for event in news["events"]]
        assert told == list(range(tab.table.index))


@pytest.mark.parametrize(
    ("failure", "words"), [("storage-full", "no room"), ("storage-refused", "will not store")]
)
@run
async def test_a_move_that_cannot_be_stored_is_not_made(device, failure, words):
    tab = Tab(device)
    await tab.make("octiles", ME, BOT)
    before, stored = tab.table.index, dict(device.entries)
    device.failure = failure
    assert words in (await tab.take_turn())["reason"]
    assert (tab.table.index, device.entries) == (before, stored)

    device.failure = None
    await tab.take_turn()
    device.failure = failure
    await tab.until(lambda: tab.news[-1]["type"] == "refused")
    assert words in tab.news[-1]["reason"]
    device.failure = None
    tab.app.look_again(True)
    await tab.await_turn()
    assert tab.table.index == before + 2


@pytest.mark.parametrize(
    "damage",
    [
        {"table/{}": "{"},
        {"table/{}": 7},
        {"log/{}/00000002": '["x", "move", 0, "me", 1, {"move": "a3/0:A4-A4"}]'},
        {"log/{}/00000001": None},
        {"log/{}/00000003": None},
    ],
)
@run
async def test_a_damaged_game_says_so_and_leaves_the_others_whole(device, damage):
    tables = []
    for tab in (Tab(device), Tab(device)):
        tables.append(await tab.make("octiles", ME, ME))
        for _ in range(2):
            await tab.take_turn()
    whole, damaged = tables
    ((key, value),) = damage.items()
    device.entries[key.format(damaged)] = value
    device.entries = {key: value for key, value in device.entries.items() if value}

    tab = Tab(device)
    home = await tab.page("/")
    assert [f'href="/tables/{each}"' in home for each in tables] == [True, True]
    assert "This saved game is damaged" in await tab.page(f"/tables/{damaged}")
    everything = await tab.ask("GET", "/api/v1/records/all")
    assert [each.tags["Table"] for each in Record.parse_all(everything["body"])] == [whole]
    assert everything["notice"] == "Damaged games left out: 1"

    await tab.ask("DELETE", f"/api/v1/records/{damaged}")
    assert [key for key in device.entries if whole not in key] == []
    await tab.open(whole)
    assert await tab.take_turn() == {}


@run
async def test_a_game_from_a_newer_version_is_not_called_damaged(device):
    key = f"table/{await Tab(device).make('ludo', ME, ME)}"
    device.entries[key] = device.entries[key].replace('"format": 1', '"format": 2')
    page = await Tab(device).page(key.replace("table", "/tables"))
    assert "A newer version saved this game" in page
    assert "Delete" not in re.search(r"(?s)<main.*</main>", page)[0]


@run
async def test_games_as_they_were_first_stored_open_and_go_on():
    stored = json.loads(STORED.read_text("utf-8"))
    device = Device(stored["entries"])
    for table, record in stored["records"].items():
        tab = Tab(device)
        found = Record.parse(await tab.page(f"/api/v1/replays/{table}/record"))
        assert found.moves == Record.parse(record).moves
        assert Record.parse(record).tags.items() <= found.tags.items()
    await tab.open(table)
    assert await tab.take_turn() == {}


@run
async def test_all_games_go_into_one_file_that_another_device_opens(device):
    tab = Tab(device)
    assert (await tab.call("records/all"))["code"] == "no-games"
    await tab.make("ludo", ME, BOT, **SHORT["ludo"])
    await tab.play_out()
    await (sealed := Tab(device)).make("octiles", ME, ME, hints=False)
    await sealed.take_turn()
    await Tab(device).call("tables", {"game": "ludo", "seats": [ME, BOT]})
    await tab.call("records", b'[Game "ludo"]\n[Seat0 "Zo\xeb"]\n')
    file = await tab.page("/api/v1/records/all")
    assert len(Record.parse_all(file)) == 3

    elsewhere = Tab(Device())
    for _ in range(2):
        kept = [study.Upload(**each) for each in await elsewhere.call("records", file.encode())]
    assert sorted(each.game for each in kept) == ["ludo", "ludo", "octiles"]
    again = await elsewhere.page("/api/v1/records/all")
    assert sorted(map(str, Record.parse_all(again))) == sorted(map(str, Record.parse_all(file)))
    assert "Zoë" in await elsewhere.page("/records")
    assert "line 2" in (await elsewhere.call("records", b'[Game "ludo"]\nd9'))["reason"].lower()


@run
async def test_the_clock_runs_only_while_the_game_is_on_show(device):
    tab = Tab(device)
    table = await tab.make("octiles", ME, ME, clock=15)
    before = tab.table.index
    tab.app.look_again(False)
    device.clock.time += 3600
    later = Tab(device)
    await later.open(table)
    assert (later.table.index, later.table.seconds_left) == (before, 15)
    device.clock.time += 16
    for each in (tab, later):
        each.app.look_again(each is later)
    await later.until(lambda: later.table.index > before)
    assert "out of time" in later.table.events[0].sentences[0]
    assert (later.table.turn, later.table.index) == (1, before + 1)


@run
async def test_a_device_that_sleeps_with_no_warning_loses_no_move_to_the_clock(device):
    tab = Tab(device)
    table = await tab.make("octiles", ME, ME, clock=15)
    before = tab.table.index
    device.clock.time += 3600
    tab.news.clear()
    tab.app.watch(table, before)
    await tab.until(lambda: tab.news and tab.table.seconds_left)
    assert (tab.table.index, tab.table.seconds_left) == (before, 15)


@run
async def test_with_no_engine_the_medium_bot_stands_in_and_the_table_is_told(device):
    tab = Tab(device)
    table = await tab.make("octiles", ME, {"bot": "expert"})
    assert (await tab.call(f"tables/{table}/hints", {}))["code"] == "no-engine"
    await tab.take_turn()
    await tab.await_turn()
    assert [each["code"] for each in tab.news if each["type"] == "notice"] == ["no-engine"]
    assert "the medium bot makes this move" in tab.table.events[0].sentences[0]
    record = Record.parse(await tab.page(f"/api/v1/tables/{table}/record"))
    assert "Hints" not in record.tags
    assert "level:10" not in await Tab(device, "en", False).page("/")


@run
async def test_with_no_engines_playing_on_from_a_replay_still_has_a_bot_picked(device):
    tab = Tab(device, has_engines=False)
    page = await tab.page(f"/replays/{await tab.make('octiles', ME, ME)}")
    assert re.findall(r'name="level" value="(\S+)"[^>]* checked', page) == ["level:5"]


@run
async def test_the_next_level_is_suggested_from_the_games_on_this_device(device):
    for _ in range(2):
        tab = Tab(device)
        await tab.make("octiles", ME, {"bot": "level:3"})
        await tab.act("resign", seat=0)
    assert (await tab.call("levels/octiles"))["suggested"] == 2
    assert "Try level 2: Bubbles" in await tab.page("/")


@pytest.mark.slow
@run
async def test_a_review_is_worked_out_once(device):
    device.engine_failure = None
    tab = Tab(device)
    table = await tab.make("ludo", ME, BOT, **SHORT["ludo"])
    await tab.play_out()
    while not (first := study.Reviewing(**await tab.call(f"replays/{table}/review", {}))).review:
        pass
    device.engine_failure = "no-engine"
    assert study.Reviewing(**await Tab(device).call(f"replays/{table}/review", {})) == first


@pytest.mark.slow
@run
async def test_a_mistake_is_an_exercise_until_it_is_solved_or_its_game_is_deleted(device):
    device.engine_failure = None
    tables = []
    for _ in range(2):
        tab = Tab(device)
        plan = {"game": "ludo", "seats": [ME, BOT], "record": RUNAWAY}
        await tab.open(table := (await tab.call("tables", plan))["id"])
        await tab.act("seed", seed="0" * 32)
        await tab.await_turn()
        await tab.act("move", move="30-34")
        await tab.act("resign", seat=0)
        while not (await tab.call(f"replays/{table}/review", {}))["review"]:
            pass
        tables.append(table)
    mistake = study.Mistake(**await tab.call(f"replays/{table}/mistake?number=1"))
    assert mistake.best[0].move == "11-15"
    dealt = await tab.call(f"replays/{table}/exercise", {"number": 1, "solved": True})
    assert dealt == {"table": tables[0], "number": 1, "left": 1}
    await tab.call(f"replays/{table}/review", {})
    assert f"{tables[0]}#1-exercise" in await Tab(device).page("/records")
    await tab.ask("DELETE", f"/api/v1/records/{tables[0]}")
    assert "-exercise" not in await Tab(device).page("/records")


@run
async def test_erasing_in_one_tab_is_not_undone_by_another(device):
    playing = Tab(device)
    await playing.make("octiles", ME, ME)
    await Tab(device).ask("DELETE", "/api/v1/me")
    assert (await playing.take_turn())["code"] == "no-such-table"
    assert device.entries == {}


@run
async def test_a_table_from_a_position_is_kept_with_it(device):
    text = '[Game "ludo"] [Position "ludo_red.52_yellow.30"] d1 (d2!)'
    tab = Tab(device)
    table = (await tab.call("tables", {"game": "ludo", "seats": [ME, BOT], "record": text}))["id"]
    await tab.open(table)
    await tab.act("seed", seed="0" * 32)
    await tab.play_out()
    record = Record.parse(await Tab(device).page(f"/api/v1/replays/{table}/record"))
    assert (record.start, bool(record.outcome)) == (Record.parse(text).start, True)
    verify(record)
