"""Clean records, and the things that people and their programs do to them."""

import re
import textwrap
from functools import cache
from random import Random

import homestretch as hs
from homestretch import games
from homestretch.records.record import compose
from tests.playing import any_options

OCTILES = """[Game "octiles"]
[Players "2"]
[Stack "13 14 2 5 9 8 7 15 18 6 4 11 16 3 17 1 10 12"]
[Seat0 "Zoë"]

a3/5:A4-B4 e3/2:F3-E4 a2/3:A2-B3
"""
LUDO = '[Game "ludo"]\n[Players "2"]\n[Preset "quick"]\n[Rules "order=seated tokens=1"]\n'
WON = (
    f"{LUDO}\nd1 0-1 d2 d6 1-7 d6 7-13 d5 13-18 d2 d6 18-24 d6 24-30 d5 30-35 d2"
    " d6 35-41 d6 41-47 d5 47-52 d2 d5 52-57"
)
TITLES = (
    "Sunday's game",
    "Game 2",
    "[Game 2]",
    "[Table 3]",
    "R2, Ana v Bo",
    "10:30 game",
    "[Final] Ana v Bo (2027)",
    "2. Rematch at Zoë's",
    "2027-01-15",
    "15.01.2027 club night",
    "2 players, no teams",
    "2nd round\n=========",
    "Our best game :-}",
    "-----",
    "#7",
    "रविवार का खेल",
)


@cache
def some_game(seed):
    """The first moves of a game under any options; every fifth has none."""
    rng = Random(seed)
    game = rng.choice(list(games.GAMES.values()))
    options = any_options(game.name, rng)
    state, moves = game.new(options), []
    while len(moves) < seed % 5 * (12 if game.has_dice else 3) and state.places is None:
        moves.append(rng.choice(state.legal_moves()))
        state = state.play(moves[-1])
    text = str(compose(game, options, moves, None, {"Seat0": "ZOË", "Seat1": "Ana [the Elder]"}))
    return hs.Record.parse(text.replace(" 2. ", " {a long thought, and then a sigh} 2. "))


def gist(record):
    """All that must survive, letter case aside."""
    tags = {name: " ".join(value.lower().split()) for name, value in record.tags.items()}
    comments = [(at, text.lower()) for at, text in record.comments if at]
    return record.start, record.moves, record.outcome, tags, comments


def quotes(opening, closing):
    return lambda text: re.sub(r'"([^"]*)"', rf"{opening}\1{closing}", text)


def numbers(style):
    return lambda text: re.sub(r"(?<!\S)([0-9]+)\. ", style, text)


def dashes(dash):
    return lambda text: text.replace("-", dash)


def wrapped(width):
    def wrap(text):
        # As mail programs do, after a dash too.
        text = re.sub(r"(?<=[0-9])([-–—])(?=\w)", "\\1\0 ", text)
        lines = textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)
        return "\n".join(lines).replace("\0 ", "").replace("\0", "") + "\n"

    return wrap


def soft_hyphens(text):
    return re.sub("(?i)(play|oct|lu|pas|res)(?=[a-z])", "\\1\xad", text)


# One of each group may be applied, in this order.
HABITS = {
    "numbers": [
        numbers(s)
        for s in ("", r"\1.", r"\1) ", r"(\1) ", r"\1... ", r"\1… ", r"\1. … ", r"\1. . . ")
    ],
    "case": [str.upper, str.lower, str.title, str.swapcase],
    "quotes": [
        quotes(*pair)
        for pair in ("“”", "„“", "””", '"”', "\u2033\u2033", "''", "\u2018’", "«»", "»«")
    ]
    + [quotes("«\xa0", "\xa0»")],
    "dashes": [dashes(dash) for dash in ("–", "—", "\u2011", "\u2212", " – ", " - ", "--")],
    "colons": [lambda text: text.replace(":", "\xa0: ")],
    "soft hyphens": [soft_hyphens],
    "wrapping": [wrapped(width) for width in (1, 17, 40, 72, 9999)],
    "spaces": [lambda text, by=by: text.replace(" ", by) for by in ("\t", "\xa0", "\u202f", "  ")],
    "lines": [
        lambda text, by=by: text.replace("\n", by)
        for by in ("\r\n", "\r", "\r\r\n", "\n\n", " \n  ")
    ],
}
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
