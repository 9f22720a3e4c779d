"""Records as people really save them give the same game as a clean one."""

import codecs
from pathlib import Path
from random import Random

import pytest

import homestretch as hs
from homestretch.records.record import colours, names
from homestretch.records.verify import verify
from tests.records.samples import ENCODINGS, HABITS, LUDO, OCTILES, TITLES, WON, gist, some_game


def any_file(rng, encodings):
    """A game, its title if it has one, and the bytes that it was saved as."""
    record = some_game(rng.randrange(30))
    text = str(record)
    for group in HABITS.values():
        text = rng.choice(group)(text) if rng.random() < 0.5 else text
    title = rng.sample(TITLES, rng.randrange(2))
    text = "\n".join((*title, text))
    title = [" ".join(each.split()) for each in title]
    try:
        return record, title, text.encode(rng.choice(encodings))
    except UnicodeEncodeError:
        return record, title, text.encode()


def titles(record):
    return [text for at, text in record.comments if not at]


@pytest.mark.parametrize("group", HABITS)
def test_each_habit_alone(group):
    for habit in HABITS[group]:
        for record in map(some_game, range(8)):
            read = hs.Record.parse(habit(str(record)))
            assert (gist(read), read.warnings) == (gist(record), ())


@pytest.mark.parametrize("seed", range(4))
def test_habits_together(seed):
    rng = Random(seed)
    for _ in range(60):
        record, title, data = any_file(rng, ENCODINGS)
        read = hs.Record.parse(data)
        assert (gist(read), titles(read)) == (gist(record), title), data
        is_unicode = b"\0" in data or data.decode(errors="ignore").encode() == data
        assert ["Windows-1252" in each for each in read.warnings] == [True] * (not is_unicode), data


@pytest.mark.parametrize("seed", range(4))
def test_files_joined_whatever_each_was_saved_with(seed):
    rng = Random(seed)
    for _ in range(40):
        files = [any_file(rng, ("utf-8", "utf-8-sig", "utf-16", "cp1252")) for _ in range(3)]
        data = b"".join(data for *_, data in files)
        read = [(gist(each), titles(each)) for each in hs.Record.parse_all(data)]
        assert read == [(gist(record), title) for record, title, _ in files], data


@pytest.mark.parametrize("encoding", ENCODINGS[:-1])
def test_the_encoding_is_found_under_a_title_in_any_script(encoding):
    assert hs.Record.parse(f"खेल\n{OCTILES}".encode(encoding)).comments == ((0, "खेल"),)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_each_game_that_is_not_unicode_has_one_warning(end):
    text = f'{LUDO}[Seat0 "Иван"]\n[Seat1 "Анна"]\n'.replace("\n", end)
    data = text.encode() + text.encode("cp1251") + text.encode("utf-16")
    first, second, third = hs.Record.parse_all(data)
    assert first.warnings == third.warnings == ()
    assert (first.tags["Seat0"], second.tags["Seat0"]) == ("Иван", "Èâàí")
    assert len(second.warnings) == 1
    assert second.warnings[0].startswith(
        "line 11: this is not Unicode, and was read as Windows-1252"
    )


def test_a_zero_byte_in_a_title_does_not_make_a_file_utf_16():
    assert gist(hs.Record.parse(f"{{ab\0}}\n{WON}".encode())) == gist(hs.Record.parse(WON))


def test_utf_16_of_both_byte_orders_may_be_joined():
    big = codecs.BOM_UTF16_BE + OCTILES.encode("utf-16-be")
    read = hs.Record.parse_all(big + WON.encode("utf-16") + big + WON.encode())
    assert [len(record.moves) for record in read] == [3, 26, 3, 26]


def test_the_bytes_that_windows_1252_leaves_undefined_are_kept():
    record = hs.Record.parse(LUDO.encode() + b'[Seat0 "\x80\x81\x8d\x8f\x90\x9d"]')
    assert record.tags["Seat0"] == "€\x81\x8d\x8f\x90\x9d"


def test_windows_1252_that_happens_to_be_utf_8_is_not_taken_for_it():
    record = hs.Record.parse(f"{LUDO}[Seat0 “Ana\nZOË”]\n{{groß…}}".encode("cp1252"))
    assert (record.tags["Seat0"], record.comments) == ("Ana ZOË", ((0, "groß…"),))


@pytest.mark.parametrize(
    "text",
    [
        "On Sunday, Ana wrote:\n" + "".join(f"> > {line}\n" for line in WON.splitlines()),
        "All on one line " + WON.replace("\n", " "),
        WON.replace(" d", ", d") + ";",
        WON.replace("order=seated tokens=1", "Order = Seated, Tokens = 1"),
        WON.replace("[Preset", '[Result "1, 2"]\n[Preset'),
        WON.replace("d6", "\uff44\uff16"),
        WON + "\x1a",
        WON.replace(' "', " “"),
    ],
    ids=range(8),
)
def test_other_ways_to_write_a_game(text):
    assert gist(hs.Record.parse(text)) == gist(hs.Record.parse(WON))


def test_a_space_and_rotation_made_into_a_fraction_are_read():
    with pytest.raises(hs.RecordError, match="move 1, a3/4:A1-B4, is illegal"):
        hs.Record.parse(OCTILES.replace("a3/5:A4-B4", "a¾:A1-B4"))


def test_quotes_in_a_name_survive_being_curled():
    assert hs.Record.parse(LUDO + "[Seat0 “Zoë \\”Z\\””]").tags["Seat0"] == 'Zoë "Z"'
    assert hs.Record.parse(LUDO + "[Seat0 “O’Neil’s’”]").tags["Seat0"] == "O’Neil’s’"


@pytest.mark.parametrize(
    ("tag", "seats"),
    [
        ("BLUE,\tGreen", ["blue", "green"]),
        *(
            (tag, ["red", "yellow"])
            for tag in ("", "blue", "blue blue", "blue <b>", "red red blue")
        ),
    ],
)
def test_the_colours_tag_counts_if_it_gives_each_seat_its_own(tag, seats):
    record = hs.Record.parse(f'{LUDO}[Colours "{tag}"] [Seat0 "Ana"]')
    assert (colours(record), names(record)) == (seats, ["Ana", seats[1]])


@pytest.mark.parametrize("habit", [str.upper, lambda text: text.replace("c61f", "c6\xad1\nf")])
def test_the_dice_can_be_checked_however_the_record_was_saved(habit):
    file = Path(__file__).parents[1] / "data" / "format-1" / "btf36prgzzrb.txt"
    assert verify(hs.Record.parse(habit(file.read_text("utf-8")))).shuffles == ("stack",)
