"""The Ludo board as SVG, for the page and for notebooks alike."""

import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from homestretch.core.artwork import PAINTS, Paint, Point, canvas, piece_artwork, points, tag, use
from homestretch.core.remarks import COLOURS
from homestretch.ludo import board, layout
from homestretch.ludo.board import ARM_LENGTH, ENTRY, GATE, HOME, LAST_SQUARE
from homestretch.ludo.layout import SIZE, UNIT
from homestretch.ludo.options import Options

if TYPE_CHECKING:
    from homestretch.ludo.rules import LudoState

_WIDTH = SIZE * UNIT
_MIDDLE = _WIDTH / 2
_RIM = 8
_PAPER = "#fffdf7"
_LINE = "#b9b0a0"
_FRAME = "#33303b"


def draw(state: "LudoState", colours: Sequence[str]) -> str:
    options = state.options
    spare = (colour for colour in COLOURS if colour not in colours)
    seated = dict(zip(options.arms, colours, strict=True))
    tokens = (
        use(f"piece-{colours[token.seat]}", token.at, scale=token.scale)
        for token in layout.placed(options.arms, state.tokens)
    )
    whole = _WIDTH + 2 * _RIM
    return canvas(
        (-_RIM, -_RIM, whole, whole),
        "Ludo board",
        tag("defs", piece_artwork()),
        tag("rect", x=-_RIM, y=-_RIM, width=whole, height=whole, rx=14, fill=_FRAME),
        tag("rect", width=_WIDTH, height=_WIDTH, rx=6, fill=_PAPER),
        (
            tag(
                "g",
                _arm(options, PAINTS[seated.get(arm) or next(spare)], arm in seated),
                transform=f"rotate({90 * arm} {_MIDDLE:g} {_MIDDLE:g})",
            )
            for arm in range(4)
        ),
        (_star(square) for square in sorted(options.star_squares)),
        tag("g", tokens, data_layer="pieces"),
    )


def _arm(options: Options, paint: Paint, in_play: bool) -> Iterator[str]:
    """A quarter of the board, drawn as the first arm's."""
    colour = paint.main if in_play else paint.tint
    yield tag("rect", width=6 * UNIT, height=6 * UNIT, rx=4, fill=colour)
    yield tag("rect", x=UNIT, y=UNIT, width=4 * UNIT, height=4 * UNIT, rx=22, fill=_PAPER)
    for slot in range(options.tokens if in_play else 0):
        x, y = layout.yard_slot(0, slot)
        yield tag("circle", cx=x, cy=y, r=27, fill=paint.tint)
    for square in range(ARM_LENGTH):
        yield _square(layout.track_cell(square), colour if square == 0 else _PAPER)
    for progress in range(GATE, HOME):
        yield _square(layout.cell(0, progress), colour)
    corners = points((6 * UNIT, 6 * UNIT), (_MIDDLE, _MIDDLE), (6 * UNIT, 9 * UNIT))
    yield tag("polygon", points=corners, fill=colour, stroke=_PAPER, stroke_width=1.5)
    if in_play:
        yield _arrow((1, 5), paint.tint)
        yield _arrow(layout.cell(0, LAST_SQUARE), paint.main)
        if options.gate == "exact":
            yield _gate(paint)


def _square(cell: Point, fill: str) -> str:
    x, y = cell
    return tag("rect", x=x * UNIT, y=y * UNIT, width=UNIT, height=UNIT, fill=fill, stroke=_LINE)


def _stroke(cell: Point, path: str, colour: str, width: float) -> str:
    return tag(
        "path",
        d=path,
        transform=f"translate({points(layout.centre(cell))})",
        fill="none",
        stroke=colour,
        stroke_width=width,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def _arrow(cell: Point, colour: str) -> str:
    return _stroke(cell, "M-11 0H10M2-8l8 8-8 8", colour, 3.5)


def _gate(paint: Paint) -> str:
    """Posts round the stretch's first square, on which a token must land."""
    cell = layout.cell(0, GATE)
    frame = _stroke(cell, "M-18-9v-9H18v9M-18 9v9H18V9", paint.dark, 4.5)
    target = _stroke(cell, "M0-9A9 9 0 0 1 0 9 9 9 0 0 1 0-9M0 0h.01", _PAPER, 3.5)
    return tag("g", tag("title", "The gate: a token must land exactly here"), frame, target)


def _star(square: int) -> str:
    rays = ((15 if step % 2 == 0 else 6.5, step * math.pi / 5) for step in range(10))
    corners = ((size * math.sin(turn), 1 - size * math.cos(turn)) for size, turn in rays)
    on_entry = square % ARM_LENGTH == board.square(0, ENTRY)
    fill, stroke = (_PAPER, "#0004") if on_entry else ("#e9e1cf", "#8d8473")
    where = f"translate({points(layout.centre(layout.track_cell(square)))})"
    return tag(
        "polygon",
        points=points(*corners),
        transform=where,
        fill=fill,
        stroke=stroke,
        data_upright="",
    )
