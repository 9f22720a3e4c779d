"""Several games in one file."""

import pickle
import re

import pytest

import homestretch as hs
from tests.records.samples import LUDO, OCTILES, WON


@pytest.mark.parametrize(
    "files",
    [
        [OCTILES, WON, OCTILES],
        [WON, "\ufeffd-day\n" + OCTILES],
        [LUDO, LUDO, WON],
        [LUDO, OCTILES],
        [LUDO, '[Format "1"]\n' + WON],
        ['[Game "ludo"]\n', "\n" + WON],
        ['[Game "ludo"]', '\ufeff[Event "b"]' + WON],
        ['[Event "a"]\n' + LUDO, '[Event "b"]\n' + WON],
        [LUDO + "\n{never begun}\n", "Second\n{begun}\n" + WON],
        [WON + "\n{the end}\n\n", OCTILES],
    ],
    ids=range(10),
)
def test_joined_files_give_what_each_gives_alone(files):
    assert hs.Record.parse_all("".join(files)) == [hs.Record.parse(file) for file in files]


def test_the_caller_may_set_the_limit_on_size():
    assert len(hs.Record.parse_all(WON + " " * 2_000_000, longest=3_000_000)) == 1
    with pytest.raises(hs.RecordError, match="at most 100 bytes"):
        hs.Record.parse_all(WON.encode(), longest=100)


def test_parse_says_how_many_games_there_are():
    with pytest.raises(hs.RecordError, match="line 7: there are 3 games here"):
        hs.Record.parse(OCTILES * 3)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (OCTILES + LUDO + "d7", "game 2, line 11: move 1: 'd7' is not a Ludo move"),
        (OCTILES + LUDO + "d1 0-2", "game 2, line 11: move 2, 0-2, is illegal: a 1 takes"),
        (OCTILES + LUDO + "d1 {oh", "game 2, line 11: this comment has no closing }"),
        (OCTILES + '[Game "octiles"]', "game 2, line 7: a record of Octiles needs its Stack"),
        (OCTILES + "[Players 2]\n" + LUDO, "line 7: '[Players 2]' is not a tag"),
        (LUDO + "d1\nd7\n" + OCTILES, "game 1, line 6: move 2: 'd7'"),
        (LUDO + "d1\n0-99\nNext\n" + OCTILES, "game 1, line 6: move 2: '0-99'"),
        (LUDO + "d1\noops 0-1 d2\n" + OCTILES, "game 1, line 6: move 2: 'oops'"),
        (WON + "Next\n" + OCTILES, "game 1, line 6: move 26: '52-57Next'"),
        (WON + "\ufeffd1 0-1\n" + LUDO, "game 2, line 6: 'd1 0-1' stands above the tags"),
        (WON + '\n[Date "1"]\n\n' + LUDO, "game 1, line 7: a tag comes after the moves"),
        (
            OCTILES + '[Format "3"]\n[Game "go"]\n<q16>',
            "game 2, line 7: this record is in format 3",
        ),
        ('[Game "ludo"]\n[Players "2"]\n[Game "ludo"]\nd1', "line 3: the tag Game was already"),
        ('[Event "a"]\n[Game "ludo"]\n[Date "1"]\n' + OCTILES, "leave a blank line before a new"),
    ],
    ids=range(14),
)
def test_a_fault_names_the_game_and_the_line_in_the_whole_file(text, message):
    with pytest.raises(hs.RecordError, match=re.escape(message)) as caught:
        hs.Record.parse_all(text)
    error = pickle.loads(pickle.dumps(caught.value))
    assert f"line {error.line}: " in str(error)
