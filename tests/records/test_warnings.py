"""What gives a legal game, but may not be what was meant."""

from pathlib import Path

import pytest

import homestretch as hs
from tests.records.samples import LUDO, OCTILES, WON


def warnings(text):
    return [each for record in hs.Record.parse_all(text) for each in record.warnings]


@pytest.mark.parametrize(
    "moves",
    [
        "1. d1 0-1 2. d2 3. d6 1-7 d6 7-13 d5 13-18 4. d2",
        "1. d1 0-1 d2 2. d6 1-7 d6 7-13 d5 13-18 2... d2",
        "1. d1 0-1 2. d2 3. d6 1-7 4. d6 7-13 5. d5 13-18 6. d2",
        "01. d1 02. 0-1 03. d2",
        "d1 0-1 d2 3. d6 1-7",
    ],
)
def test_turns_rounds_rolls_or_moves_may_be_counted(moves):
    assert warnings(LUDO + moves) == []


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (LUDO + "1. d2 2. d3\n5. d2 6. d2", "line 6: move 3 is numbered '5', where 3 is due"),
        (LUDO + "9" * 9999 + ". d2", "line 5: move 1 is numbered '999"),
        (LUDO + "1. d2\n2.", "line 6: no move follows the last turn number"),
        ("Ana won 3-1\n" + LUDO, "line 1: 'Ana won 3-1' was read as a title"),
        ("3-1\n" + LUDO, "line 1: '3-1' was read as a title"),
        ('Players "2"]\n[Game "ludo"]', "line 1: 'Players \"2\"]' was read as a title"),
        (OCTILES + "4. pas\n" + LUDO, "line 7: '4. pas' was read as a title"),
        (LUDO + "d2 {oh\nd3 {no}", "line 5: this comment runs on over another {"),
        (LUDO + '[Seat0 "Ana]\n[Seat1 Bo"]', "line 5: this tag runs on over the next"),
        (LUDO + '[Termination "abandoned"]\n[Result "1 2"]', "line 6: Result '1 2' is left out"),
        (
            '[Termination "agreed draw"]\n[Result "1 1"]\n' + WON,
            "line 1: Termination says agreed draw, but the moves end the game",
        ),
        (
            LUDO + '[Termination "resignation"]\n[Resigned "0"]\n[Result "1 2"]',
            "line 7: Result puts seat 0 first, but it resigned",
        ),
        (LUDO + "d2\nd7 again\n" + LUDO, "line 6: 'd7 again' was read as a title"),
    ],
    ids=range(13),
)
def test_a_doubt_is_told_with_its_line(text, warning):
    (told,) = warnings(text)
    assert told.startswith(warning)


def test_an_illegal_move_points_to_the_number_that_was_out_of_step():
    with pytest.raises(hs.RecordError, match=r"line 7: move 4, 7-9, .*\(line 6: move 3 is numb"):
        hs.Record.parse(LUDO + "1. d2 2. d3\n9. d2\n7-9")


def test_warnings_are_few_however_many_the_doubts():
    told = warnings(LUDO + "{{}\n" * 500)
    assert told[10:] == ["line 15: and 490 more from here on"]


def test_our_own_records_give_none():
    files = sorted((Path(__file__).parents[1] / "data" / "format-1").glob("*.txt"))
    records = hs.Record.parse_all(b"".join(file.read_bytes() for file in files))
    assert [record.warnings for record in records] == [(), (), ()]
