"""A game's tags and moves, read from text and written back."""

import math
import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from homestretch import games
from homestretch.core.artwork import caption, inset, sheet
from homestretch.core.errors import RecordError
from homestretch.core.game import Game
from homestretch.core.outcome import Outcome, verdict
from homestretch.core.progress import GameProgress
from homestretch.core.remarks import COLOURS
from homestretch.core.state import Move, State
from homestretch.core.text import is_control
from homestretch.records import tags as tagging
from homestretch.records import text as lexing
from homestretch.records.decoding import NOT_TEXT
from homestretch.records.reading import PastTurnLimit, Reading
from homestretch.records.sections import Section, split
from homestretch.records.variations import NO_BREAK, Variation, write

_WRAPPER = textwrap.TextWrapper(80, break_long_words=False, break_on_hyphens=False)


class TooManyGames(RecordError):
    """A file with more games than its reader will take."""


@dataclass(frozen=True)
class Record:
    """A game as text, in the manner of chess's PGN. `str(record)` writes it."""

    tags: Mapping[str, str] = field(hash=False)
    start: State = field(repr=False)
    moves: tuple[Move, ...] = field(repr=False)
    final: State = field(repr=False)
    """The position after the last move."""
    outcome: Outcome | None = field(repr=False)
    comments: tuple[tuple[int, str], ...] = field(repr=False, default=())
    """Each with the number of moves before it."""
    warnings: tuple[str, ...] = field(repr=False, compare=False, default=())
    """What was odd in the text, though it gave a legal game. Each names its line."""
    marks: tuple[tuple[int, str], ...] = field(repr=False, default=())
    """Such as `?!`, each with its move's number, from 1."""
    variations: tuple[tuple[int, Variation], ...] = field(repr=False, default=())
    """Each with the number of the move that it is played in place of."""

    @classmethod
    def parse(cls, text: str | bytes) -> "Record":
        """Read one game and check every move. Raises `RecordError`, which names the line."""
        (record,) = _read(cls, _only_game(text))
        # A control character grows sixfold, and a game that is saved must open again.
        if 8 * len(text) > (most := lexing.LONGEST):
            written = str(record)
            if len(written if isinstance(text, str) else written.encode()) > most:
                raise RecordError(f"written out, this record would pass the limit of {most:,}")
        return record

    @classmethod
    def parse_all(cls, text: str | bytes, *, longest: int = lexing.LONGEST) -> list["Record"]:
        """Read every game of a file. Where there are several, an error names the game too.

        More than `longest` characters, or bytes, are refused unread.
        """
        return _read(cls, _sections(text, longest))

    def __str__(self) -> str:
        line = Variation(self.moves, self.comments, self.marks, self.variations)
        tags = "".join(f"{lexing.write_tag(*tag)}\n" for tag in _for(line, self.tags).items())
        moves = _WRAPPER.fill(write(line, self.start)).replace(NO_BREAK, " ")
        return f"{tags}\n{moves}\n" if moves else tags

    def _repr_svg_(self) -> str:
        """The last position, with who played and how it ended."""
        game = games.find(self.start.game)
        title = f"{game.title}: {', '.join(names(self))}"
        return sheet(
            480,
            540,
            title,
            inset(game.view.picture(self.final, colours(self)), (0, 0), 480),
            caption(title, (8, 504), 54, font_weight="bold"),
            caption(f"Move {len(self.moves)}: {result_of(self)}", (8, 526), 60),
        )


def parse_upload(data: bytes, most_games: int, longest: int = lexing.LONGEST) -> list[Record]:
    """Stop at the first game too many, with `TooManyGames`, or turn, with `PastTurnLimit`."""
    return _read(Record, _sections(data, longest, most_games), to_limit=True)


def parse_unfinished(text: str) -> Record | None:
    """A game for a table to go on with, or None if its rules or the turn limit have ended it."""
    try:
        (record,) = _read(Record, _only_game(text), to_limit=True)
    except PastTurnLimit:
        return None
    game = games.find(record.start.game)
    turns = sum(game.begins_turn(state) for state, _ in steps(record))
    return None if GameProgress(game, record.final, game.turn_limit, turns).outcome else record


def steps(record: Record) -> Iterator[tuple[State, Move]]:
    """Each move with the position that it was played in."""
    state = record.start
    for move in record.moves:
        yield state, move
        state = state.play(move)


def compose(
    game: Game[Any],
    options: Mapping[str, Any],
    moves: Iterable[Move],
    outcome: Outcome | None,
    tags: Mapping[str, str],
) -> Record:
    """The record of a game that was played elsewhere, with further tags of the caller's."""
    state = start = game.begin(options)
    played = tuple(moves)
    for move in played:
        state = state.play(move)
    return Record(tagging.written(game, options, outcome, tags), start, played, state, outcome)


def options_of(record: Record) -> dict[str, Any]:
    tags = tagging.Tags()
    tags.values.update(record.tags)
    return tags.set_up()[1]


def colours(record: Record) -> list[str]:
    """Each seat's colour: as the Colours tag has it, if that gives each one of its own."""
    given = lexing.plain(record.tags.get("Colours", "")).lower().replace(",", " ").split()
    if len(given) == len(set(given) & set(COLOURS)) == record.final.players:
        return given
    return list(record.final.colours)


def names(record: Record) -> list[str]:
    """Each seat's name, or else its colour."""
    return [record.tags.get(f"Seat{seat}") or colour for seat, colour in enumerate(colours(record))]


def result_of(record: Record) -> str:
    return verdict(record.outcome, names(record)) if record.outcome else "not finished"


def handovers(record: Record) -> list[tuple[int, str, int]]:
    """Each change of hands as its seat, how and after how many moves. The unreadable is skipped."""
    pattern = r"\b([0-9]):(given|moved|bot|back)@([0-9]{1,9})\b"
    found = re.findall(pattern, record.tags.get("Handovers", ""))
    return [(int(n), how, int(at)) for n, how, at in found if int(n) < record.start.players]


def numbers_in(record: Record, tag: str) -> set[int]:
    """Those that a tag lists. The unreadable is skipped."""
    listed = record.tags.get(tag, "").split()
    return {int(each) for each in listed if re.fullmatch("[0-9]{1,9}", each)}


def _only_game(text: str | bytes) -> list[Section]:
    first, *more = _sections(text, lexing.LONGEST)
    if more:
        reason = f"there are {len(more) + 1:,} games here, and the second begins on this line"
        raise RecordError(f"{reason}: give one at a time", more[0].line)
    return [first]


def _read(kind: type[Record], sections: list[Section], *, to_limit: bool = False) -> list[Record]:
    records = []
    for at, section in enumerate(sections):
        with _naming(sections, at):
            read = Reading(section, to_turn_limit=to_limit)
        tags = tagging.written(read.game, read.options, read.outcome, read.tags.values)
        line = read.line
        notes = line.comments, read.warnings(), line.marks, line.variations
        records.append(
            kind(_for(line, tags), read.start, line.moves, read.state, read.outcome, *notes)
        )
    return records


def _for(line: Variation, tags: Mapping[str, str]) -> Mapping[str, str]:
    """With a format that can hold this line."""
    return {**tags, "Format": str(tagging.FORMAT)} if line.marks or line.variations else tags


def _sections(text: str | bytes, longest: int, most_games: float = math.inf) -> list[Section]:
    tokens, count = [], 0
    for token in lexing.tokens(text, longest):
        tokens.append(token)
        if (count := count + (token.name.lower() == "game")) > most_games:
            raise TooManyGames(f"there are more than {most_games:,} games here", token.line)
    if all(token.kind in ("comment", "seam") for token in tokens):
        raise RecordError("the record is empty")
    sections = split(tokens)
    # Before all else: in a newer format, what looks like a fault may be none.
    for at, section in enumerate(sections):
        with _naming(sections, at):
            tagging.refuse_newer((*section.title, *section.rest))
    if not any(token.kind == "tag" for token in tokens) and any(
        is_control(char) for token in tokens if token.kind == "word" for char in token.raw
    ):
        raise RecordError(NOT_TEXT)
    return sections


@contextmanager
def _naming(sections: list[Section], at: int) -> Iterator[None]:
    try:
        yield
    except RecordError as error:
        if len(sections) == 1:
            raise
        placed = error if error.line else RecordError(str(error), sections[at].line)
        named = type(error)(f"game {at + 1}, {placed}")
        named.line = placed.line
        raise named from error
