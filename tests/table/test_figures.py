"""A result's figures agree with what the table told of each move."""

from homestretch.table import log, view
from homestretch.table.event_text import ENGLISH
from tests.table.sitting import Sitting


def counted(table):
    return {each["label"]: each["values"] for each in view.figures(table, ENGLISH)}


def played(monkeypatch, *arguments, **options):
    monkeypatch.setattr(log, "RECENT", 10_000)
    table = Sitting(*arguments, **options).play_out()
    return table, [each for each in view.events(table, ENGLISH, 0) if each["move"]]


def test_ludo_counts_captures_for_both_sides_and_sixes_after_the_roll_off(monkeypatch):
    table, events = played(monkeypatch, "ludo", "ana easy medium", tokens=2)
    captures = [(e["seat"], c["seat"]) for e in events for c in e["detail"].get("captures", ())]
    sixes = [e["seat"] for e in events if e["detail"] == {"pips": 6, "roll_off": False}]
    assert captures
    assert counted(table) == {
        "Captures": [sum(by == seat for by, _ in captures) for seat in range(3)],
        "Sixes": [sixes.count(seat) for seat in range(3)],
        "Sent back": [sum(whose == seat for _, whose in captures) for seat in range(3)],
    }


def test_octiles_counts_runners_home_and_the_longest_run(monkeypatch):
    table, events = played(monkeypatch, "octiles", "ana medium", runners=2)
    runs = [(each["seat"], len(each["detail"].get("crossings", ()))) for each in events]
    assert counted(table) == {
        "Runners home": events[-1]["position"]["home"],
        "Longest run": [max(tiles for by, tiles in runs if by == seat) for seat in range(2)],
    }


def test_nothing_counts_before_the_start_nor_from_the_record_that_a_game_goes_on_from():
    record = '[Game "ludo"][Players "2"]d6 d1 d6 0-1 d6'
    for holders in ("ana open", "ana bo"):
        assert counted(Sitting("ludo", holders, record=record).table)["Sixes"] == [0, 0]
