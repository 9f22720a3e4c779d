import re

import pytest

import homestretch as hs
from homestretch.core.errors import DiceError, Refusal
from homestretch.records.verify import verify
from homestretch.table import record as export
from tests.table.sitting import Sitting, seed_of

TABLE = Sitting("ludo", "ana bo", preset="quick", order="seated", enter_on="six").play_out()
TEXT = str(export.record_of(TABLE))


def test_a_finished_game_checks_out_against_the_commitment_and_a_seed():
    verified = verify(hs.Record.parse(TEXT), TABLE.commitment, seed_of("bo"))
    assert (verified.rolls, verified.first_roll) == (TABLE.line.rolls, 1)


def test_the_record_carries_the_date_the_names_and_the_result():
    tags = hs.Record.parse(TEXT).tags
    assert (tags["Date"], tags["Seat1"], tags["Colours"]) == ("1970-01-01", "bo", "red yellow")
    assert tags["Result"] == " ".join(map(str, TABLE.outcome.places))


def test_a_changed_roll_fails_and_is_named():
    rolled = TABLE.fair.roll(1)
    assert rolled < 6
    changed = TEXT.replace(f"1. d{rolled}", f"1. d{rolled % 5 + 1}", 1)
    with pytest.raises(
        DiceError, match=f"roll 1 .* is d{rolled % 5 + 1}, but the dice give d{rolled}"
    ):
        verify(hs.Record.parse(changed))


@pytest.mark.parametrize(
    ("text", "given", "message"),
    [
        (TEXT, {"commitment": "0" * 64}, "not the one you kept"),
        (TEXT, {"seed": "0" * 32}, "is not among the record's Seeds"),
        (TEXT.replace(TABLE.setup.secret, "0" * 64), {}, "does not give its Commitment"),
        (TEXT.replace(TABLE.setup.secret, "oops"), {}, "not 64 hexadecimal digits"),
        (TEXT.replace(seed_of("bo"), seed_of("cy")), {}, "but the dice give"),
        (re.sub(r"\[Secret.*", "", TEXT), {}, "has no Secret tag"),
    ],
    ids=range(6),
)
def test_anything_else_that_was_changed_fails(text, given, message):
    with pytest.raises(DiceError, match=message):
        verify(hs.Record.parse(text), **given)


def test_the_octiles_stack_is_checked():
    table = Sitting("octiles", "ana bo").ask("ana", "resign", seat=0)
    text = str(export.record_of(table))
    assert verify(hs.Record.parse(text)).shuffles == ("stack",)
    with pytest.raises(DiceError, match="the stack is not the one"):
        verify(hs.Record.parse(re.sub(r'Stack "(\d+) (\d+)', r'Stack "\2 \1', text)))


def test_calling_a_game_continued_does_not_get_a_changed_one_through():
    text = str(export.record_of(Sitting("octiles", "ana bo").ask("ana", "resign", seat=0)))
    with pytest.raises(DiceError, match="nothing can be checked"):
        verify(hs.Record.parse(f'[Continued "0"]{text}'))
    with pytest.raises(DiceError, match="FirstRoll should be 2"):
        verify(hs.Record.parse(f'[Continued "1"]{TEXT}'))


def test_a_game_under_way_has_no_record_to_leak_its_secret():
    with pytest.raises(Refusal, match="until its game is over"):
        export.record_of(Sitting("ludo", "ana bo").table)


def test_a_continued_game_has_a_new_secret_and_notes_its_first_checkable_roll():
    earlier = f'[Game "ludo"][Players "2"][Preset "quick"][Secret "{"0" * 64}"] d6 d1 d6 0-1 d6 1-7'
    record = export.record_of(Sitting("ludo", "ana bo", record=earlier).play_out())
    assert (record.tags["FirstRoll"], verify(record).first_roll) == ("5", 5)
    assert record.tags["Secret"] != "0" * 64
