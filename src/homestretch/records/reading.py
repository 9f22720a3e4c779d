"""One game of a file: its tags sorted from its moves, and each move checked."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from homestretch.core.errors import IllegalMove, NotationError, RecordError, quoted
from homestretch.core.game import Game
from homestretch.core.state import Move, State
from homestretch.records.sections import Section, check_title, fault, is_move, is_spoken, text_of
from homestretch.records.tags import Tags
from homestretch.records.text import Token, Word, words

_MOST_WARNINGS = 10
_NOT_UNICODE = (
    "this is not Unicode, and was read as Windows-1252: if names or comments look wrong, save the"
    " file as UTF-8"
)
_RUNS_ON = re.compile(r"\][^\S\n]*+\n\s*+\[|[”“]\]\s*+\[")


class PastTurnLimit(RecordError):
    """A game that goes on where any table would have ended it."""


class Reading:
    """Raises `RecordError` at the first fault."""

    def __init__(self, section: Section, *, to_turn_limit: bool) -> None:
        self._to_turn_limit = to_turn_limit
        self._doubts = list(check_title(section.title, after_moves=not section.is_first))
        guessed = [x.line for x in (*section.title, *section.rest) if x.is_windows_1252]
        self._doubts += [(line, _NOT_UNICODE) for line in guessed[:1]]
        self.tags = self._tags(section.rest)
        self.game, self.options, self.start = self.tags.set_up()
        self.state = self.start
        self.moves: list[Move] = []
        self.comments: list[tuple[int, str]] = []
        self._numbering = _Numbering(self.game)
        self._numbers: list[Word] = []
        self._slip = ""
        for title in self._runs(section.title):
            if text := text_of(title):
                self.comments.append((0, text))
        for run in self._runs(section.rest):
            for word in words(token for token in run if token.kind == "word"):
                self._take(word)
        if self._numbers:
            self._doubts.append((self._numbers[-1].line, "no move follows the last turn number"))
        self.outcome = self.tags.outcome(self.state)

    def warnings(self) -> tuple[str, ...]:
        doubts = sorted([*self._doubts, *self.tags.doubts])
        said = [f"line {line}: {doubt}" for line, doubt in doubts[:_MOST_WARNINGS]]
        if more := doubts[_MOST_WARNINGS:]:
            said.append(f"line {more[0][0]}: and {len(more):,} more from here on")
        return tuple(said)

    def _tags(self, tokens: Sequence[Token]) -> Tags:
        tags = Tags()
        spoken = None
        for token in tokens:
            if token.kind in ("bracket", "brace"):
                raise fault(token)
            if token.kind != "tag":
                spoken = spoken or (token if is_spoken(token) else None)
            elif spoken:
                raise _out_of_place(spoken, token)
            else:
                tags.add(token)
                if _RUNS_ON.search(token.raw):
                    self._doubts.append((token.line, "this tag runs on over the next: see its end"))
        return tags

    def _runs(self, tokens: Sequence[Token]) -> Iterator[list[Token]]:
        """What stands between comments, which are kept as they are reached."""
        for is_comment, run in groupby(tokens, lambda token: token.kind == "comment"):
            if not is_comment:
                yield list(run)
                continue
            for comment in run:
                self.comments.append((len(self.moves), comment.text))
                if "{" in comment.raw[1:]:
                    doubt = "this comment runs on over another {: is its } missing?"
                    self._doubts.append((comment.line, doubt))

    def _take(self, word: Word) -> None:
        if word.is_number:
            self._numbers.append(word)
            return
        count = len(self.moves) + 1
        self._numbering.count(self.state)
        if self._to_turn_limit and self._numbering.counts["roll"] > (most := self.game.turn_limit):
            raise PastTurnLimit(f"a game here ends after {most:,} turns", word.line)
        for number in self._numbers:
            if due := self._numbering.due(number.text):
                doubt = f"move {count} is numbered {quoted(number.text)}, where {due} is due"
                self._doubts.append((number.line, f"{doubt}: moves may be missing or repeated"))
                self._slip = f" (line {number.line}: {doubt})"
        self._numbers.clear()
        try:
            move = self.game.read_move(self.state, word.text)
            self.state = self.state.play(move)
        except NotationError as error:
            raise RecordError(f"move {count}: {error}", word.line) from error
        except IllegalMove as error:
            reason = f"move {count}, {word.text}, is illegal: {error}"
            raise RecordError(reason + self._slip, word.line) from error
        self.moves.append(move)


def _out_of_place(spoken: Token, tag: Token) -> RecordError:
    if any(is_move(word.text) for word in words([spoken])):
        reason = "a tag comes after the moves: tags go first, and each game has a Game tag"
        return RecordError(reason, tag.line)
    reason = f"{quoted(spoken.raw)} stands among the tags: write a comment in {{braces}}"
    return RecordError(reason, spoken.line)


class _Numbering:
    """People count turns, rounds as in chess, rolls or moves. Any will do, if it is kept to.

    A number that is out of step is often the only trace of a lost line.
    """

    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        self.counts = dict.fromkeys(("turn", "round", "roll", "move"), 0)
        self._ways = list(self.counts)
        self._seat: int | None = None
        self._in_round: set[int] = set()

    def count(self, state: State) -> None:
        """Go on to the move that is played in this position."""
        self.counts["move"] += 1
        self.counts["roll"] += self._game.begins_turn(state)
        if state.turn != self._seat:
            self._seat = state.turn
            self.counts["turn"] += 1
            if state.turn in self._in_round or not self._in_round:
                self.counts["round"] += 1
                self._in_round.clear()
            self._in_round.add(state.turn)

    def due(self, number: str) -> int | None:
        """What this move's number should be, if it is the first to be wrong."""
        ways = self._ways
        self._ways = [way for way in ways if str(self.counts[way]) == number.lstrip("0")]
        return self.counts[ways[0]] if ways and not self._ways else None
