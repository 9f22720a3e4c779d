"""A review for the command line: as plain data, and in words."""

from collections.abc import Iterator
from typing import Any

from homestretch.analysis.review.authors import Author
from homestretch.analysis.review.findings import Findings
from homestretch.analysis.review.report import Review
from homestretch.core.text import printable
from homestretch.records.record import Record

_SHOWN = 5
_BARS = "▁▂▃▄▅▆▇█"
_GRAPH_WIDTH = 60
_NAME_WIDTH = 16


def as_data(record: Record, review: Review) -> dict[str, Any]:
    return Findings.of(record, review).as_dict()


def in_words(record: Record, review: Review) -> str:
    data = as_data(record, review)
    called = [printable(seat["name"]) for seat in data["seats"]]
    parts = (
        [f"{review.game.title}: {printable(data['result'])}"],
        _graph(review, called),
        _accounts(review, called),
        _grades(review, called),
        _turning_points(data, called),
        _big_rolls(data, called),
    )
    return "\n\n".join(filter(None, map("\n".join, parts)))


def _label(name: str) -> str:
    return f"{name:{_NAME_WIDTH}.{_NAME_WIDTH}}"


def _graph(review: Review, called: list[str]) -> Iterator[str]:
    if count := len(review.verdicts):
        width = min(count, _GRAPH_WIDTH)
        samples = [review.verdicts[(column + 1) * count // width - 1] for column in range(width)]
        yield "Chance of winning, from the first move to the last"
        for seat, name in enumerate(called):
            bars = (_BARS[round(each.wins[seat] * (len(_BARS) - 1))] for each in samples)
            yield f"{_label(name)}  {''.join(bars)}"


def _accounts(review: Review, called: list[str]) -> Iterator[str]:
    dice = review.game.has_dice
    yield "In points of that chance"
    yield _label("") + "   own rolls  others' rolls" * dice + "  given away  best moves"
    for seat, name in enumerate(called):
        account = review.account(seat)
        luck = f"{100 * account.luck:+12.1f}{100 * account.others_luck:+15.1f}" * dice
        best = f"{account.best_choices} of {account.choices}"
        yield f"{_label(name)}{luck}{100 * account.loss:12.1f}{best:>12}"


def _grades(review: Review, called: list[str]) -> Iterator[str]:
    for seat, name in enumerate(called):
        if skill := review.account(seat).skill:
            given = f"gave away {skill.share:.0%} of what was at stake"
            yield f"{name}: {skill.grade}, like the {skill.bot} bot ({given})."
    if others := sum(each.by not in (None, Author.HINT) for each in review.verdicts):
        yield f"Played by someone else, and so not counted: {others} of the moves."


def _turning_points(data: dict[str, Any], called: list[str]) -> Iterator[str]:
    yield "Turning points" if data["turning_points"] else "No move gave much away."
    for number in sorted(data["turning_points"][:_SHOWN]):
        move = data["moves"][number - 1]
        choice = move["choice"]
        yield (
            f"Move {number}, {called[move['seat']]}: {move['move']} is a {choice['grade']}"
            f" ({choice['chance']:.1%}). Better is {choice['best']} ({choice['best_chance']:.1%})."
        )
        yield from (f"  {reason[0].upper()}{reason[1:]}." for reason in choice["reasons"])
        yield f"  Played: {' '.join(choice['line'])}"
        yield f"  Better: {' '.join(choice['best_line'])}"


def _big_rolls(data: dict[str, Any], called: list[str]) -> Iterator[str]:
    if data["big_rolls"]:
        yield "The rolls that mattered most"
    for number in sorted(data["big_rolls"]):
        move = data["moves"][number - 1]
        yield f"Move {number}, {called[move['seat']]}: {move['move']}, {100 * move['luck']:+.1f}"
