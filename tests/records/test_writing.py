"""What is written reads back the same."""

from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import homestretch as hs
from tests.records.samples import LUDO, WON, some_game

AWKWARD = st.sampled_from([*'{}[]"\\ \n\r\t\xa0\ufeff”>', "\\u007d", '[Game "ludo"]', "d6"])
TEXT = st.lists(AWKWARD | st.characters(codec="utf-8"), max_size=30).map("".join)


@given(TEXT, st.lists(st.tuples(st.integers(0, 26), TEXT), max_size=4))
@example("", [(0, ""), (26, "\xa0 " * 99), (26, "> [a " * 99)])
def test_tags_and_comments_may_hold_any_text(value, comments):
    won = hs.Record.parse(WON)
    comments = tuple(sorted(comments))
    record = replace(won, tags={**won.tags, "Seat0": value, "Club": value}, comments=comments)
    read = hs.Record.parse_all((str(record) * 2).encode())
    assert read == [record, record]
    assert read[1].warnings == ()


def test_what_a_terminal_would_obey_is_written_as_its_code():
    text = str(hs.Record.parse(LUDO + '[Seat0 "\x1b[2J"] {\u202e}'))
    assert '[Seat0 "\\u001b[2J"]' in text
    assert "{\\u202e}" in text


def test_a_backslash_that_escapes_nothing_is_kept():
    record = hs.Record.parse(LUDO + r'[File "C:\users\new"] {\o/ \}')
    assert (record.tags["File"], record.comments) == (r"C:\users\new", ((0, "\\o/ \\"),))


def test_no_code_gives_a_character_that_cannot_be_stored():
    assert hs.Record.parse(LUDO + r'[Seat0 "\ud800\u00eb"]').tags["Seat0"] == "\\ud800ë"


def test_a_resignation_is_kept_while_the_others_play_on():
    assert '[Resigned "2"]' in str(hs.Record.parse('[Game "ludo"]\n[Resigned "2"]\nd1'))


def test_lines_are_short():
    assert max(len(line) for line in str(some_game(4)).partition("\n\n")[2].splitlines()) <= 80


def test_a_record_that_could_not_be_read_again_once_written_is_refused():
    def commented(count):
        return '[Game "ludo"] {' + "\x01" * count + "}"

    with pytest.raises(hs.RecordError, match="written out, this record would pass the limit"):
        hs.Record.parse(commented(340_000))
    record = hs.Record.parse(commented(330_000))
    assert hs.Record.parse(str(record).encode()) == record
