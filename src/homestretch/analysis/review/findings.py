"""A review as programs get it: the library's objects, and as a dictionary the command's JSON."""

from dataclasses import asdict, dataclass, field, fields
from typing import Any

from homestretch.analysis.review import notebook, reviewer
from homestretch.analysis.review.authors import Author
from homestretch.analysis.review.judge import Choice
from homestretch.analysis.review.report import Account, Grade, Review
from homestretch.core.errors import RecordError, quoted
from homestretch.records.record import Record, colours, names, result_of


@dataclass(frozen=True, slots=True)
class ReviewedSeat(Account):
    name: str


@dataclass(frozen=True, slots=True)
class ReviewedChoice:
    """Chances are the mover's, of the best `place` still open."""

    place: int
    chance: float
    best: str
    best_chance: float
    reasons: list[str]
    grade: Grade
    loss: float
    line: list[str]
    """For a slip or worse: the move played, and the turns that are expected to follow."""
    best_line: list[str]
    as_good: list[str]
    """For a slip or worse: every move that would have been no error."""


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    """A roll has `luck`, a move picked from several has a `choice`, and a forced one neither."""

    number: int
    seat: int
    move: str
    wins: list[float]
    """Each seat's chance after it."""
    luck: float | None
    choice: ReviewedChoice | None
    by: Author | None
    """Unless the seat's holder chose it unaided. Others' moves have neither luck nor a choice."""


@dataclass(frozen=True)
class Findings:
    game: str
    result: str
    seats: list[ReviewedSeat]
    turning_points: list[int]
    big_rolls: list[int]
    """Both are moves' numbers, from 1, the weightiest first."""
    moves: list[ReviewedMove] = field(repr=False)
    _source: tuple[Record, Review] = field(repr=False, compare=False)

    @classmethod
    def of(cls, record: Record, judged: Review) -> "Findings":
        seats = [
            ReviewedSeat(**_fields(judged.account(seat)), name=name)
            for seat, name in enumerate(names(record))
        ]
        moves = [
            ReviewedMove(
                number,
                each.seat,
                str(move),
                list(each.wins),
                each.luck[each.seat] if each.luck else None,
                _choice(record, judged, each.choice) if each.choice else None,
                each.by,
            )
            for number, (move, each) in enumerate(
                zip(record.moves, judged.verdicts, strict=True), 1
            )
        ]
        marked = judged.turning_points(), judged.big_rolls()
        return cls(judged.game.name, result_of(record), seats, *marked, moves, (record, judged))

    def as_dict(self) -> dict[str, Any]:
        """What `homestretch review --json` prints."""
        plain = {name: value for name, value in vars(self).items() if name != "_source"}
        return plain | {name: list(map(asdict, plain[name])) for name in ("seats", "moves")}

    def _repr_svg_(self) -> str:
        return notebook.draw(*self._source)


def review(record: Record) -> Findings:
    """Judge a game: each player's chances, luck and mistakes. It takes a few seconds."""
    if not isinstance(record, Record):
        raise RecordError(f"{quoted(record)} is not a Record: read it with Record.parse first")
    return Findings.of(record, reviewer.review(record))


def _fields(account: Account) -> dict[str, Any]:
    return {each.name: getattr(account, each.name) for each in fields(account)}


def _choice(record: Record, judged: Review, choice: Choice) -> ReviewedChoice:
    reasons = [remark.clause(colours(record)) for remark in judged.reasons(choice)]
    line, best_line = map(list, choice.lines or ((), ()))
    loss = round(choice.loss, 5)
    judgement = reasons, judged.grade(choice), loss, line, best_line, list(choice.as_good)
    return ReviewedChoice(choice.place, choice.chance, choice.best, choice.best_chance, *judgement)
