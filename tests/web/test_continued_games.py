"""What a game keeps when it is played on from, and what a replay and a hint own up to."""

import pytest

import homestretch as hs
from homestretch.client import messages
from homestretch.core.engine import Chances, MoveValue
from homestretch.games import find
from homestretch.table import view
from homestretch.terminal import words
from tests.web.conftest import ME, OPEN
from tests.web.test_study import LUDO, ask, upload

HELP = {"Hints": "1", "StandIn": "0", "Undo": "yes"}
HELPED = "".join(f'[{name} "{text}"]\n' for name, text in HELP.items()) + LUDO
ONE_HOME = "ludo_red.57.57_green.3.20_yellow.0.0_blue.0.0_turn.green_die.2"


def help_in(ana, table):
    ana.act(table, "resign", seat=0).raise_for_status()
    tags = hs.Record.parse(ana.http.get(f"/api/v1/tables/{table}/record").text).tags
    return {name: tags[name] for name in HELP.keys() & tags.keys()}


@pytest.mark.parametrize(("moves", "kept"), [(7, HELP), (3, HELP), (0, {})])
def test_a_continued_game_admits_to_earlier_help_and_its_rematch_does_not(ana, moves, kept):
    (source,) = upload(ana, HELPED).json()
    table = ana.make("ludo", ME, ME, record=ask(ana, source["id"], "/record", moves=moves).text)
    assert help_in(ana, table) == kept
    ana.act(table, "rematch").raise_for_status()
    ana.act(again := ana.get(table)["rematch"], "seed", seed="a" * 32).raise_for_status()
    assert help_in(ana, again) == {}


def test_the_list_tells_a_continued_game_from_a_fresh_one(ana):
    records = {None: None, 7: LUDO, 0: '[Game "ludo"] [Position "ludo_red.1_yellow.2"]'}
    made = {ana.make("ludo", ME, ME, record=text): after for after, text in records.items()}
    listed = ana.http.get("/api/v1/tables").json()
    assert {each["id"]: each["continued_after"] for each in listed} == made
    home = ana.http.get("/").text
    assert (home.count("Continued after move 7"), home.count("From a position")) == (1, 1)


@pytest.mark.parametrize(
    ("tags", "ending"),
    [
        ("", []),
        ('[Result "1 2"] [Termination "resignation"] [Resigned "1"]', ["Yellow resigns."]),
        (
            '[Result "1 2"] [Termination "resignation"] [Resigned "1"] [Forfeited "1"]',
            ["Yellow has stopped playing, and takes last place."],
        ),
    ],
)
def test_a_replay_says_who_resigned(ana, tags, ending):
    (kept,) = upload(ana, tags + LUDO).json()
    assert ask(ana, kept["id"]).json()["ending"] == ending


def test_nobody_is_given_only_a_seat_that_has_finished(ana):
    def make(*seats):
        record = f'[Game "ludo"] [Position "{ONE_HOME}"]'
        plan = {"game": "ludo", "record": record, "seats": seats or None}
        return ana.http.post("/api/v1/tables", json=plan).json()

    bot = {"bot": "easy"}
    assert make(ME, bot, bot, bot)["code"] == make(OPEN, ME, bot, bot)["code"] == "finished"
    assert [seat["mine"] for seat in make(ME, ME, bot, bot)["seats"]] == [True, True, False, False]
    assert [seat["mine"] for seat in make()["seats"]] == [False, True, False, False]


def test_a_hint_names_its_place_once_someone_has_won():
    state = hs.position(ONE_HOME)
    (hint,) = view.hints(find("ludo"), state, [MoveValue(state.legal_moves()[0], 0.4, Chances(()))])
    assert words.chance(messages.Hint(**hint)) == "a chance of 40% for place 2"
