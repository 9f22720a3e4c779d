"""A game's tags and moves, read from text and written back."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from homestretch.core.errors import IllegalMove, NotationError, RecordError
from homestretch.core.game import Game
from homestretch.core.outcome import Outcome
from homestretch.core.state import Move, State
from homestretch.records import tags as tagging
from homestretch.records import text as lexing

_WIDTH = 80
_TIE = "\xa0"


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

    @classmethod
    def parse(cls, text: str | bytes) -> "Record":
        """Read one game and check every move. Raises `RecordError`, which names the line."""
        first, *more = _sections(text)
        if more:
            raise RecordError(f"there are {len(more) + 1} games here: give one at a time")
        return cls._read(*first)

    @classmethod
    def parse_all(cls, text: str | bytes) -> list["Record"]:
        """Read every game of a file. Where there are several, an error names the game too."""
        sections = _sections(text)
        records: list[Record] = []
        try:
            for section in sections:
                records.append(cls._read(*section))
        except RecordError as error:
            if len(sections) > 1:
                error.args = (f"game {len(records) + 1}, {error}",)
            raise
        return records

    @classmethod
    def _read(
        cls, tags: tagging.Tags, words: list[lexing.Token], comments: list[tuple[int, str]]
    ) -> "Record":
        game, options, start = tags.set_up()
        state = start
        moves: list[Move] = []
        for word in words:
            try:
                move = game.read_move(state, word.text)
                state = state.play(move)
            except NotationError as error:
                raise RecordError(f"move {len(moves) + 1}: {error}", word.line) from error
            except IllegalMove as error:
                reason = f"move {len(moves) + 1}, {word.text}, is illegal: {error}"
                raise RecordError(reason, word.line) from error
            moves.append(move)
        outcome = tags.outcome(state)
        written = _all_tags(game, options, tagging.others(game, tags.values), outcome)
        return cls(written, start, tuple(moves), state, outcome, tuple(comments))

    def __str__(self) -> str:
        tags = "".join(f"{lexing.write_tag(*tag)}\n" for tag in self.tags.items())
        # Tied spaces keep a turn on one line.
        wrapped = textwrap.fill(
            " ".join(self._turns()), _WIDTH, break_long_words=False, break_on_hyphens=False
        )
        return f"{tags}\n{wrapped.replace(_TIE, ' ')}\n" if wrapped else tags

    def _turns(self) -> Iterator[str]:
        comments: dict[int, str] = {}
        for at, comment in self.comments:
            comments[at] = f"{comments.get(at, '')} {{{comment}}}"
        if 0 in comments:
            yield comments[0].strip()
        turns: list[str] = []
        seat = None
        for at, (state, move) in enumerate(steps(self), 1):
            if state.turn != seat:
                seat = state.turn
                turns.append(f"{len(turns) + 1}.")
            turns[-1] += f"{_TIE}{move}{comments.get(at, '')}"
        yield from turns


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
    state = start = game.new(options)
    played = tuple(moves)
    for move in played:
        state = state.play(move)
    return Record(_all_tags(game, options, tags, outcome), start, played, state, outcome)


def options_of(record: Record) -> dict[str, Any]:
    tags = tagging.Tags()
    tags.values.update(record.tags)
    return tags.set_up()[1]


def names(record: Record) -> list[str]:
    """Each seat's name, or else its colour."""
    colours = record.tags.get("Colours", "").lower().split()
    if len(colours) != record.final.players:
        colours = list(record.final.colours)
    return [record.tags.get(f"Seat{seat}") or colour for seat, colour in enumerate(colours)]


def _all_tags(
    game: Game[Any], options: Mapping[str, Any], others: Mapping[str, str], outcome: Outcome | None
) -> dict[str, str]:
    return {**tagging.of_options(game, options), **others, **tagging.of_outcome(outcome)}


def _sections(
    text: str | bytes,
) -> list[tuple[tagging.Tags, list[lexing.Token], list[tuple[int, str]]]]:
    if len(text) > lexing.LONGEST:
        raise RecordError(f"a record is at most {lexing.LONGEST:,} characters long")
    tags = tagging.Tags()
    words: list[lexing.Token] = []
    comments: list[tuple[int, str]] = []
    sections = [(tags, words, comments)]
    for token in lexing.tokens(text if isinstance(text, str) else lexing.decode(text)):
        if token.kind == "word":
            words.append(token)
        elif token.kind == "comment":
            comments.append((len(words), token.text))
        else:
            if words:
                tags, words, comments = tagging.Tags(), [], []
                sections.append((tags, words, comments))
            tags.add(token)
    if not tags.values and not words:
        raise RecordError("the record is empty")
    return sections
