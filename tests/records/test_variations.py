"""What format 2 adds: variations, marks and a starting position."""

import pickle
import re
from dataclasses import replace
from random import Random

import pytest

import homestretch as hs
from homestretch.records.record import parse_upload
from homestretch.records.variations import DEEPEST, MARKS, Variation
from tests.records.samples import HABITS, LUDO, OCTILES, WON, some_game

STACK = "stack." + ".".join(map(str, range(1, 19)))
SET_UP = '[Game "ludo"]\n[Position "ludo_red.11.30_yellow.41.0_gate.free"]\n'


def grown(state, rng, depth):
    moves, comments, marks, variations = [], [(0, "first (1) *")] * rng.randrange(2), [], []
    while len(moves) < rng.randint(1, 6) and state.places is None:
        moves.append(rng.choice(state.legal_moves()))
        comments += [(len(moves), "why ) not?")] * (rng.random() < 0.2)
        marks += [(len(moves), rng.choice(MARKS))] * (rng.random() < 0.4)
        while depth and rng.random() < 0.4:
            variations.append((len(moves), grown(state, rng, depth - 1)))
        state = state.play(moves[-1])
    return Variation(*map(tuple, (moves, comments, marks, variations)))


def some_study(seed):
    record = some_game(5 * seed)
    line, final = grown(record.start, Random(seed), 3), record.start
    for move in line.moves:
        final = final.play(move)
    notes = {"comments": line.comments, "marks": line.marks, "variations": line.variations}
    return replace(record, moves=line.moves, final=final, **notes)


def tree(record):
    return record.moves, record.comments, record.marks, record.variations, record.warnings


@pytest.mark.parametrize("seed", range(20))
def test_any_tree_is_written_and_read_back_however_it_is_saved(seed):
    study, rng = some_study(seed), Random(seed)
    text = str(study)
    assert text.startswith(f'[Format "{2 if study.marks or study.variations else 1}"]')
    for group in ("dashes", "wrapping", "spaces", "lines"):
        assert list(map(tree, hs.Record.parse_all(text * 2))) == [tree(study)] * 2
        text = rng.choice(HABITS[group])(text)


def test_a_variation_replaces_the_move_before_it():
    record = hs.Record.parse(LUDO + "d6 0-1 (1) d3 (1. d2 $2 1-3) (d4 (d5 {x})) 1-4?! *")
    assert (len(record.moves), record.marks, record.warnings) == (4, ((4, "?!"),), ())
    assert [at for at, _ in record.variations] == [3, 3]
    assert str(record).endswith(
        "\n1. d6 0-1 d3 (1... d2? 1-3) (1... d4 (1... d5 {x})) 1... 1-4?!\n"
    )


@pytest.mark.parametrize(
    "moves", ["(1) d1 0-1 (2) d2", "(1.) d1 0-1 (2.) d2", "(1. d1 0-1 (2. d2", "d1 0-1 d2 *"]
)
def test_a_record_with_nothing_new_stays_in_format_1(moves):
    assert hs.Record.parse(LUDO + moves) == hs.Record.parse(f'[Format "2"]\n{LUDO}d1 0-1 d2')
    assert str(hs.Record.parse(LUDO + moves)).startswith('[Format "1"]')


@pytest.mark.parametrize("title", ["(Rematch)", "* * *", "Who won?", "(3-1)", "[Position 2]"])
def test_a_title_with_brackets_or_marks_is_still_a_title(title):
    first, second = hs.Record.parse_all(f"{LUDO}d1 0-1\n\n{title}\n{OCTILES}")
    assert (first.variations, second.comments) == ((), ((0, title),))


def test_a_variation_on_a_games_last_line_is_its_own_unless_that_would_change_an_old_record():
    first, _ = hs.Record.parse_all(f"{LUDO}d1?\n(d2)\n{OCTILES}")
    assert len(first.variations) == 1
    _, second = hs.Record.parse_all(f"{LUDO}d1\n(d2)\n{OCTILES}")
    assert second.warnings == ("line 6: '(d2)' was read as a title, and is no part of the game",)


def nested(depth):
    return LUDO + "d2" + " (d3" * depth + ")" * depth


def test_the_deepest_nesting_can_be_written_and_pickled():
    record = hs.Record.parse(nested(DEEPEST))
    assert hs.Record.parse(str(record)) == pickle.loads(pickle.dumps(record)) == record


def test_an_upload_has_only_so_many_moves_in_variations():
    text = OCTILES + " (pass)" * 1_001
    with pytest.raises(hs.RecordError, match="at most 1,000 moves a game"):
        parse_upload(text.encode(), 1)


def test_a_position_is_the_start_and_gives_the_options():
    record = hs.Record.parse(SET_UP.replace("_yellow", "\n_yellow").upper() + "d4 11-15")
    assert record.start == hs.position("ludo_red.11.30_yellow.0.41_gate.free")
    assert record.final.tokens == ((15, 30), (0, 0))
    assert (record.tags["Format"], record.tags["Rules"]) == ("2", "tokens=2 gate=free")
    assert hs.Record.parse(str(record)) == record


def test_somebodys_own_tag_called_position_is_kept_as_it_always_was():
    record = hs.Record.parse(f'{LUDO}[Position "3rd in the league"]\nd1')
    assert (record.tags["Format"], record.tags["Position"]) == ("1", "3rd in the league")
    assert record.start == hs.Record.parse(LUDO).start
    (warning,) = hs.Record.parse(f'{LUDO}[Format "2"]\n[Position "red.1"]').warnings
    assert warning.startswith("line 6: this Position is no position's text")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LUDO + "d1 (d2\nd3", "line 5: this variation has no closing )"),
        (LUDO + "d1 0-1)", "this ) closes no variation"),
        (LUDO + "d1 ({x})", "this variation has no moves"),
        (LUDO + "(d1) d2", "a variation follows the move that it replaces"),
        (LUDO + "d2 d1 (d3\n0-1)", "line 6: move 3 of a variation, 0-1, is illegal"),
        (LUDO + "d1 (or so)", "move 1 of a variation: 'or' is not a Ludo move"),
        (LUDO + "?! d1", "a mark follows its move"),
        (LUDO + "d1???", "'???' is no mark"),
        (LUDO + "d1! $2", "d1 has two marks"),
        (LUDO + "d1 * 0-1", "'0-1' comes after the * that ends the game"),
        (nested(DEEPEST + 1), "nested only 40 deep"),
        (nested(100_000), "nested only 40 deep"),
        (SET_UP.replace("41", "4"), "line 2: yellow and red can share a square only on a star"),
        (SET_UP.replace('"ludo"', '"octiles"'), "line 2: this Position is of 'ludo'"),
        (SET_UP + '[Players "4"]', "line 3: Players differs from the Position"),
        (SET_UP + '[Rules "gate=exact"]', "line 3: Rules differs from the Position"),
        (SET_UP + '[Preset "modern"]', "line 3: Preset differs from the Position"),
        (SET_UP + '[Preset "new"]', "line 3: preset cannot be 'new'"),
        (SET_UP + '[Rules "position=x"]', "Ludo has no option 'position'"),
        ("[Position ludo_red.1_yellow.1]\n" + LUDO, "is not a tag"),
        (f'[Position "octiles_red.B2_yellow.B3_{STACK}"]\n{OCTILES}', "leave out the Stack tag"),
        (OCTILES.partition("\n")[2], 'begin with [Game "octiles"]'),
        ("1. a3/5:A4-B4", 'begin with [Game "octiles"]'),
        ('[Players "2"]', 'begin with [Game "ludo"] or [Game "octiles"]'),
        (f'[Result "1 2"]\n{WON[:-6]}', "line 7: there is a Result, but the moves stop"),
    ],
    ids=lambda value: repr(value[-25:]),
)
def test_a_fault_is_named(text, message):
    with pytest.raises(hs.RecordError, match=re.escape(message)):
        hs.Record.parse(text)
