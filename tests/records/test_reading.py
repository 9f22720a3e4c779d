import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import homestretch as hs
from tests.records.samples import LUDO, OCTILES, WON


def test_a_record_gives_its_moves_and_last_position():
    record = hs.Record.parse(OCTILES)
    assert [str(move) for move in record.moves] == ["a3/5:A4-B4", "e3/2:F3-E4", "a2/3:A2-B3"]
    assert (record.final.turn, record.final.stack[0], record.tags["Seat0"]) == (1, 5, "Zoë")


def test_what_is_written_carries_its_format_and_result():
    text = str(hs.Record.parse(WON))
    assert text.startswith('[Format "1"]\n[Game "ludo"]\n[Players "2"]\n[Preset "quick"]\n')
    assert '[Rules "tokens=1 order=seated"]\n[Result "1 2"]\n\n1. d1 0-1 2. d2 3. d6 1-7' in text


def test_unknown_tags_and_comments_are_kept():
    record = hs.Record.parse(
        f'{LUDO}[Club "The \\"Sixes\\" \\\\ [1]"]\n{{first}} d1 {{lucky\n one}} 0-1'
    )
    again = hs.Record.parse(str(record))
    assert again.tags["Club"] == 'The "Sixes" \\ [1]'
    assert again.comments == ((0, "first"), (1, "lucky one"))


@pytest.mark.parametrize(
    "saved",
    [
        OCTILES.replace("\n", "\r\n"),
        OCTILES.replace("\n", "\r"),
        OCTILES.encode("utf-8-sig"),
        OCTILES.encode("utf-16"),
        OCTILES.encode("utf-16-le"),
        OCTILES.encode("cp1252"),
        OCTILES.upper().replace("ZOË", "Zoë"),
        OCTILES.replace(' "', " “").replace('"]', "”]").replace("-", "–"),
        OCTILES.replace(" ", "\xa0"),
        OCTILES.replace(" ", "\t"),
        OCTILES.replace(" 15 ", "\n15 "),
        OCTILES.replace("\n", " "),
        OCTILES.replace("a3/5", "1.a3/5").replace("e3/2", "1... e3/2"),
        "Sunday's game\n\n" + OCTILES,
    ],
)
def test_a_record_as_people_save_it_gives_the_same_game(saved):
    record, clean = hs.Record.parse(saved), hs.Record.parse(OCTILES)
    assert (record.final, record.tags) == (clean.final, clean.tags)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the record is empty"),
        ("d1 d2", "the Game tag is missing"),
        ('[Game "go"]', "line 1: there is no game 'go'"),
        ('[Game "octiles"]', "a record of Octiles needs its Stack tag"),
        ('[Game "ludo"]\n[Players "7"]', "line 2: players cannot be 7"),
        ('[Game "ludo"]\n[Rules "tries"]', "line 2: 'tries' is not a rule"),
        ('[Game "ludo"]\n[Rules "tries=1 tries=3"]', "line 2: the rule 'tries' is given twice"),
        (
            '[Game "ludo"]\n[Players "2"]\n[Rules "players=3"]',
            "line 3: players is given in its own",
        ),
        ('[Game "ludo"]\n[game "ludo"]', "line 2: the tag Game was already given on line 1"),
        ('[Game "ludo"]\n[Format "3"]', "line 2: this record is in format 3"),
        ('[Game "ludo"]\n[Players 2]', "line 2: '[Players 2]' is not a tag"),
        (LUDO + "d1 {oh", "line 5: this comment has no closing }"),
        (LUDO + "d1\nd7", "line 6: move 2: 'd7' is not a Ludo move"),
        (LUDO + "d1\n0-2", "line 6: move 2, 0-2, is illegal: a 1 takes this token from 0 to 1"),
        (WON + " d1", "move 27, d1, is illegal: the game is over"),
        ('[Result "2 1"]\n' + WON, "line 1: Result says 2 1, but the moves give 1 2"),
        (LUDO + '[Result "1 2"]\nd1', "there is a Result, but the moves stop before the game ends"),
        (LUDO + '[Termination "resignation"]', "a game that ended by resignation needs a Result"),
        (OCTILES + OCTILES, "there are 2 games here"),
        (WON + '\n[Date "1"]', "line 7: a tag comes after the moves"),
        (LUDO + 'or so\n[Date "1"]', "line 5: 'or' stands among the tags"),
        ("d1 0-1\n" + LUDO, "line 1: 'd1 0-1' stands above the tags"),
        ("Sunday\n1. D1 0 – 1 d7\n" + LUDO, "line 2: '1. D1 0 – 1 d7' stands above the tags"),
        ("a3/5:A4-B4\n" + OCTILES, "line 1: 'a3/5:A4-B4' stands above the tags"),
        ("[Players 2]\n" + OCTILES, "line 1: '[Players 2]' is not a tag"),
        ('[Club "Sixes]\n' + OCTILES, "line 1: '[Club \"Sixes]' is not a tag"),
        (LUDO + "d1 0 1", "line 5: move 2: '0' is not a Ludo move"),
        (LUDO + "d1 0-", "line 5: move 2: '0-' is not a Ludo move"),
        (LUDO.replace("\n", "\r") + "\r\rd7", "line 7: move 1"),
        (LUDO + '[Result "1-2"]', "line 5: Result cannot be '1-2'"),
        ('[Game "ludo"]\n[Format "new"]', "line 2: Format cannot be 'new'"),
        (b"\x89PNG\x81\x8d", "this is not text"),
        (b"{\\rtf1 " + WON.encode() + b"}", "save the record as plain text"),
        (WON.encode("utf-16")[:-1], "this is not text"),
        (b"[" * 2_000_001, "a record is at most 2,000,000 bytes long"),
        ("d1 " * 700_000, "a record is at most 2,000,000 characters long"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_a_faulty_record_names_the_line_and_the_reason(text, message):
    with pytest.raises(hs.RecordError, match=re.escape(message)):
        hs.Record.parse(text)


@pytest.mark.parametrize(
    "text",
    [
        '[Format "3"]',
        '[FORMAT “2.1”]\n[Game "ludo"]',
        "[Format 3]\n[Game ludo]",
        '[Game: go]\n[Seat0 "a"]\n[Seat0 "b"]\n[Format "3.0"]\n(q16 {',
        'd1 0-1\n[Game "ludo"]\nd7\n[Format "3"]',
        '[Format "3"]\n' + OCTILES * 2,
        f'[Format "{"9" * 9999}"]',
    ],
    ids=range(7),
)
def test_a_newer_format_says_so_whatever_else_is_there(text):
    with pytest.raises(hs.RecordError, match="reads up to 2: upgrade it"):
        hs.Record.parse(text)


@given(st.sampled_from([OCTILES, WON]), st.integers(0, 200), st.integers(0, 9), st.text(max_size=9))
def test_a_damaged_record_is_refused_or_read_and_written_faithfully(text, at, cut, inserted):
    try:
        record = hs.Record.parse(text[:at] + inserted + text[at + cut :])
    except hs.RecordError:
        return
    assert hs.Record.parse(str(record)) == record
