"""A table from a saved record, and back."""

import pytest

import homestretch as hs
from homestretch.core.dice import Dice
from homestretch.core.errors import RecordError, Untimely
from homestretch.table import commands
from homestretch.table.record import resume, saved
from homestretch.table.rulings import Command
from homestretch.table.state import Kind
from tests.table.sitting import Sitting

SPARE = Dice("ab" * 32, "spare", ())
LUDO = '[Game "ludo"][Players "3"][Rules "order=seated"]'


def ask(table, kind, **fields):
    return commands.handle(table, Command(Kind(kind), "ana", index=table.index, **fields), 0).table


def test_a_saved_table_keeps_its_dice_and_can_be_undone_through_its_saved_moves():
    sitting = Sitting("ludo", "ana easy", preset="quick")
    sitting.play_until(lambda: sitting.table.line.length > 30 and sitting.table.turn == 0)
    record = hs.Record.parse(str(saved(sitting.table)))
    table = resume(record, "ana", 0, SPARE)
    assert (table.fair, saved(table, record)) == (sitting.table.fair, record)
    assert ask(table, "undo").state == sitting.ask("ana", "undo").state


def test_what_a_record_says_of_earlier_play_is_kept_and_added_to():
    tags = '[Date "2020-01-02"][Club "Ours"][Hints "2"][StandIn "2"][Resigned "1"][Undo "yes"]'
    record = hs.Record.parse(f"{LUDO}{tags} d6 {{lucky}}")
    table = ask(resume(record, "ana", 0, SPARE), "hint")
    after = saved(table, record)
    kept = {"Date": "2020-01-02", "Club": "Ours", "StandIn": "2", "Undo": "yes"}
    assert after.tags.items() >= {**kept, "Hints": "0 2", "Resigned": "1"}.items()
    assert (after.comments, table.bot_for(1)) == (((1, "lucky"),), "medium")


def test_moves_made_with_other_dice_cannot_be_undone():
    table = resume(hs.Record.parse(f"{LUDO} d6 0-1"), "ana", 0, SPARE)
    assert (table.fair, table.first_roll) == (SPARE, 2)
    for each in (table, resume(saved(table), "ana", 0, SPARE)):
        with pytest.raises(Untimely, match="no move to take back"):
            ask(each, "undo")


def test_without_dice_any_move_can_be_undone_and_its_comment_goes_with_it():
    stack = " ".join(map(str, range(1, 19)))
    record = hs.Record.parse(
        f'[Game "octiles"][Rules "runners=2"][Stack "{stack}"] pass {{one}} pass {{two}}'
    )
    after = saved(ask(resume(record, "ana", 0, SPARE), "undo"), record)
    assert (len(after.moves), after.tags["Continued"], after.comments) == (1, "1", ((1, "one"),))


def test_a_bots_tag_must_cover_every_seat():
    with pytest.raises(RecordError, match="each of 3 seats"):
        resume(hs.Record.parse(f'{LUDO}[Bots "- easy"]'), "ana", 0, SPARE)
