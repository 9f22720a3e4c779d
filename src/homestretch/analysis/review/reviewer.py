"""Going through a whole game in pieces, so that a caller can show progress or use workers."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from homestretch import games
from homestretch.analysis.review.authors import authors
from homestretch.analysis.review.judge import Assessment, Question, judge
from homestretch.analysis.review.report import Review
from homestretch.records.record import Record, steps

_PIECES = 16
_LONGEST_PIECE = 100
_LONG_GAME = 0.12
"""A share of the turn limit. Longer games get less work a move, which keeps the wait in bounds."""
_SECOND_LOOK = 4
"""Times the work for the moves that will be called turning points, so that those hold up."""
_FIRST_LOOK_SHARE = 0.75
_SEARCH_SHARE = 2 / 3
"""Of a move's work. The rest is left for playing out lines."""


class Reviewer:
    """Put each of `pieces()` to `judge`, and `take` its verdicts before asking for the next.

    A review that was `kept` only has its missing lines added. All of its figures stand.
    """

    def __init__(self, record: Record, kept: Review | None = None) -> None:
        game, played = games.find(record.start.game), list(steps(record))
        self._record, self._authors, self._kept = record, authors(record), kept
        moves = sum(not state.is_chance for state, _ in played)
        share = _SEARCH_SHARE * min(1.0, _LONG_GAME * game.turn_limit / max(1, moves))
        self._questions = [
            Question(state, move, max(1, int(share * game.standards.work(state))))
            for state, move in played
        ]
        self._verdicts: dict[int, Assessment] = dict(enumerate(kept.verdicts if kept else ()))
        self._asked: list[int] = []
        self.progress = 0.0

    def pieces(self) -> Iterator[list[Question]]:
        if self._kept:
            yield from self._first_look([number - 1 for number in self._kept.unexplained()])
        else:
            yield from self._first_look(range(len(self._questions)))
            yield from self._second_look()
        self.progress = 1.0

    def take(self, verdicts: list[Assessment]) -> None:
        self._verdicts.update(zip(self._asked, verdicts, strict=True))

    def review(self) -> Review:
        return Review.of(self._record, self._verdicts.values(), self._authors)

    def _first_look(self, wanted: Sequence[int]) -> Iterator[list[Question]]:
        size = min(_LONGEST_PIECE, len(wanted) // _PIECES + 1)
        for first in range(0, len(wanted), size):
            self._asked = list(wanted[first : first + size])
            yield [replace(self._questions[at], kept=self._verdicts.get(at)) for at in self._asked]
            self.progress = _FIRST_LOOK_SHARE * (first + len(self._asked)) / len(wanted)

    def _second_look(self) -> Iterator[list[Question]]:
        """It can clear a move, and so bring another to the top."""
        seen: set[int] = set()
        most = 2 * len(self.review().turning_points())
        while len(seen) < most and (doubts := set(self.review().turning_points()) - seen):
            self._asked = [min(doubts) - 1]
            question = self._questions[self._asked[0]]
            yield [replace(question, work=_SECOND_LOOK * question.work)]
            seen.add(min(doubts))
            done = len(seen) / (len(seen) + len(doubts))
            self.progress = max(self.progress, _FIRST_LOOK_SHARE + (1 - _FIRST_LOOK_SHARE) * done)


def review(record: Record, progress: Callable[[float], None] = lambda _: None) -> Review:
    reviewer = Reviewer(record)
    for piece in reviewer.pieces():
        progress(reviewer.progress)
        reviewer.take(judge(piece))
    return reviewer.review()
