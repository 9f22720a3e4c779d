"""One game of a file: its tags sorted from its moves, and each move checked."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from homestretch.core.errors import IllegalMove, NotationError, RecordError, quoted
from homestretch.core.game import Game
from homestretch.core.state import Move, State
from homestretch.records.sections import (
    Section,
    check_title,
    fault,
    game_of,
    is_move,
    is_spoken,
    text_of,
)
from homestretch.records.tags import Tags
from homestretch.records.text import Token, Word, move_words
from homestretch.records.variations import DEEPEST, MARKS, Variation

_MOST_WARNINGS = 10
_NOT_UNICODE = (
    "this is not Unicode, and was read as Windows-1252: if names or comments look wrong, save the"
    " file as UTF-8"
)
_RUNS_ON = re.compile(r"\][^\S\n]*+\n\s*+\[|[”“]\]\s*+\[")
_MARKS = {spelt: mark for at, mark in enumerate(MARKS, 1) for spelt in (mark, f"${at}")}


class PastTurnLimit(RecordError):
    """A game that goes on where any table would have ended it."""


@dataclass(slots=True)
class _Branch:
    """The game's own line of play, or a variation, as far as it has been read."""

    state: State
    earlier: int = 0
    """How many moves of the game come before it."""
    opened_on: int = 0
    before: State | None = None
    """The position in which its last move was played."""
    moves: list[Move] = field(default_factory=list)
    comments: list[tuple[int, str]] = field(default_factory=list)
    marks: dict[int, str] = field(default_factory=dict)
    variations: list[tuple[int, Variation]] = field(default_factory=list)

    def whole(self) -> Variation:
        notes = tuple(self.comments), tuple(self.marks.items()), tuple(self.variations)
        return Variation(tuple(self.moves), *notes)


class Reading:
    """Raises `RecordError` at the first fault."""

    def __init__(self, section: Section, *, to_turn_limit: bool) -> None:
        self._to_turn_limit = to_turn_limit
        self._doubts = list(check_title(section.title, after_moves=not section.is_first))
        guessed = [x.line for x in (*section.title, *section.rest) if x.is_windows_1252]
        self._doubts += [(line, _NOT_UNICODE) for line in guessed[:1]]
        self.tags = self._tags(section.rest)
        spoken = [token for token in section.rest if token.kind == "word"]
        guess = next((game_of(x.text) for x in move_words(spoken) if not x.is_number), None)
        self.game, self.options, self.start = self.tags.set_up(guess)
        self._branches = [main := _Branch(self.start)]
        self._numbering = _Numbering(self.game)
        self._numbers: list[Word] = []
        self._slip = ""
        self._has_ended = False
        self._side_moves = 0
        for title in self._runs(section.title):
            if text := text_of(title):
                main.comments.append((0, text))
        has_variations = self.tags.format() > 1 or _closes_a_variation(spoken)
        for run in self._runs(section.rest):
            said = (token for token in run if token.kind == "word")
            for word in move_words(said, has_variations=has_variations):
                self._take(word)
        if (last := self._branches[-1]) is not main:
            raise RecordError("this variation has no closing )", last.opened_on)
        if self._numbers:
            self._doubts.append((self._numbers[-1].line, "no move follows the last turn number"))
        self.line, self.state = main.whole(), main.state
        self.outcome = self.tags.outcome(self.state, section.rest[-1].line)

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
                branch = self._branches[-1]
                branch.comments.append((len(branch.moves), comment.text))
                if "{" in comment.raw[1:]:
                    doubt = "this comment runs on over another {: is its } missing?"
                    self._doubts.append((comment.line, doubt))

    def _take(self, word: Word) -> None:
        in_variation = len(self._branches) > 1
        if self._has_ended:
            raise RecordError(
                f"{quoted(word.text)} comes after the * that ends the game", word.line
            )
        if word.is_sign:
            self._take_sign(word)
        elif word.is_number:
            self._numbers += [] if in_variation else [word]
        elif in_variation:
            self._side_moves += 1
            if self._to_turn_limit and self._side_moves > (most := self.game.turn_limit):
                raise RecordError(f"variations here have at most {most:,} moves a game", word.line)
            self._play(word, " of a variation")
        else:
            self._count(word)
            self._play(word, "")

    def _take_sign(self, word: Word) -> None:
        branch, depth, sign = self._branches[-1], len(self._branches) - 1, word.text
        if sign == "*" and not depth:
            self._has_ended = True
        elif sign == ")":
            if not (depth and branch.moves):
                reason = "this variation has no moves" if depth else "this ) closes no variation"
                raise RecordError(reason, word.line)
            self._branches.pop()
            parent = self._branches[-1]
            parent.variations.append((len(parent.moves), branch.whole()))
        elif sign != "(" and sign not in _MARKS:
            raise RecordError(f"{quoted(sign)} is no mark: use {' '.join(MARKS)}", word.line)
        elif branch.before is None:
            what = (
                "a variation follows the move that it replaces"
                if sign == "("
                else "a mark follows its move"
            )
            raise RecordError(f"no move comes before this {sign}: {what}", word.line)
        elif sign == "(":
            if depth == DEEPEST:
                raise RecordError(f"variations may be nested only {DEEPEST} deep", word.line)
            earlier = branch.earlier + len(branch.moves) - 1
            self._branches.append(_Branch(branch.before, earlier, word.line))
        elif branch.marks.setdefault(len(branch.moves), _MARKS[sign]) != _MARKS[sign]:
            raise RecordError(f"{branch.moves[-1]} has two marks: give it one", word.line)

    def _count(self, word: Word) -> None:
        """Hold a move of the game itself to the turn limit, and to the numbers before it."""
        (main,) = self._branches
        count = len(main.moves) + 1
        self._numbering.count(main.state)
        if self._to_turn_limit and self._numbering.counts["roll"] > (most := self.game.turn_limit):
            raise PastTurnLimit(f"a game here ends after {most:,} turns", word.line)
        for number in self._numbers:
            if due := self._numbering.due(number.text):
                doubt = f"move {count} is numbered {quoted(number.text)}, where {due} is due"
                self._doubts.append((number.line, f"{doubt}: moves may be missing or repeated"))
                self._slip = f" (line {number.line}: {doubt})"
        self._numbers.clear()

    def _play(self, word: Word, where: str) -> None:
        branch = self._branches[-1]
        count = branch.earlier + len(branch.moves) + 1
        try:
            move = self.game.read_move(branch.state, word.text)
            branch.before, branch.state = branch.state, branch.state.play(move)
        except NotationError as error:
            raise RecordError(f"move {count}{where}: {error}", word.line) from error
        except IllegalMove as error:
            reason = f"move {count}{where}, {word.text}, is illegal: {error}"
            raise RecordError(reason + self._slip, word.line) from error
        branch.moves.append(move)


def _closes_a_variation(spoken: Sequence[Token]) -> bool:
    """If nothing does, "(3." is only a turn number, as it always was in format 1."""
    if not any(")" in token.raw for token in spoken):
        return False
    return any(word.text == ")" for word in move_words(spoken))


def _out_of_place(spoken: Token, tag: Token) -> RecordError:
    if any(is_move(word.text) for word in move_words([spoken])):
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
