"""A review as one picture: the graph of chances, each seat's totals, and the costliest moves."""

from collections.abc import Iterator

from homestretch.analysis.review.report import Review
from homestretch.core.artwork import PAINTS, caption, inset, line, points, sheet, tag
from homestretch.records.record import Record, colours, names, result_of, steps

_WIDTH, _MARGIN, _ROW = 720, 16, 22
_LEFT, _TOP, _GRAPH_HEIGHT = 56, 44, 180
_SHOWN, _BOARD = 3, 220
_FOLLOWING = 2
"""Rows for the turns after the move played and after the better one."""
_GRID = "#d5d0c5"


def draw(record: Record, review: Review) -> str:
    title = f"{review.game.title}: {result_of(record)}"
    parts = [caption(title, (_MARGIN, 26), 70, font_weight="bold"), *_graph(record, review)]
    top = _TOP + _GRAPH_HEIGHT + _ROW
    for seat, (name, colour) in enumerate(zip(names(record), colours(record), strict=True)):
        top += _ROW
        account = review.account(seat)
        totals = f"{account.best_choices} of {account.choices} best moves"
        totals += f", {100 * account.loss:.1f} points given away"
        totals += f", luck {100 * account.luck:+.1f}" * review.game.has_dice
        totals += f": {account.skill.grade}" if account.skill else ""
        parts += [
            tag("circle", cx=_MARGIN + 6, cy=top - 5, r=6, fill=PAINTS[colour].main),
            caption(name, (_MARGIN + 20, top), 16),
            caption(totals, (200, top), 74),
        ]
    if boards := list(_mistakes(record, review, top + _MARGIN)):
        top += _MARGIN + _BOARD + (3 + _FOLLOWING) * _ROW
    return sheet(_WIDTH, top + _MARGIN, title, parts, boards)


def _graph(record: Record, review: Review) -> Iterator[str]:
    right, count = _WIDTH - _MARGIN, len(review.verdicts)

    def height(chance: float) -> float:
        return _TOP + _GRAPH_HEIGHT * (1 - chance)

    def at(number: int, seat: int) -> tuple[float, float]:
        along = (right - _LEFT) * (number - 1) / max(1, count - 1)
        return _LEFT + along, height(review.verdicts[number - 1].wins[seat])

    for chance in (0, 0.5, 1):
        yield line(f"M{_LEFT} {height(chance):g}H{right}", _GRID, 1)
        yield caption(f"{chance:.0%}", (_LEFT - 6, height(chance) + 5), 4, text_anchor="end")
    label = f"Chance of winning, over {count} moves"
    yield caption(label, (right, height(0) + 18), 60, text_anchor="end")
    paints = [PAINTS[colour].main for colour in colours(record)]
    for seat, paint in enumerate(paints if count else ()):
        yield line(f"M{points(*(at(number + 1, seat) for number in range(count)))}", paint, 2)
    for number in review.turning_points():
        seat = review.verdicts[number - 1].seat
        x, y = at(number, seat)
        yield tag("circle", cx=x, cy=y, r=4, fill="#fff", stroke=paints[seat], stroke_width=2)


def _mistakes(record: Record, review: Review, top: int) -> Iterator[str]:
    """Each under the position in which it was made."""
    states = [state for state, _ in steps(record)]
    for column, number in enumerate(sorted(review.turning_points()[:_SHOWN])):
        left, state = _MARGIN + column * (_BOARD + 14), states[number - 1]
        choice = review.verdicts[number - 1].choice
        assert choice is not None
        yield inset(review.game.view.picture(state, colours(record)), (left, top), _BOARD)
        rows = (
            f"Move {number}, {names(record)[state.turn]}",
            f"{review.grade(choice)}: {record.moves[number - 1]} ({choice.chance:.1%})",
            f"then {' '.join(choice.lines[0][1:]) or 'the game ends'}",
            f"better: {choice.best} ({choice.best_chance:.1%})",
            f"then {' '.join(choice.lines[1][1:]) or 'the game ends'}",
        )
        for row, text in enumerate(rows, 1):
            yield caption(text, (left, top + _BOARD + row * _ROW), 28)
