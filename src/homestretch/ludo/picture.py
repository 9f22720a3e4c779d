"""The Ludo board as SVG, for the page and for notebooks alike, and as plain text."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from homestretch.core.artwork import (
    PAINTS,
    Box,
    Paint,
    Point,
    canvas,
    emblem,
    piece_artwork,
    points,
    rounded_line,
    tag,
    use,
)
from homestretch.core.remarks import COLOURS
from homestretch.ludo import board, layout
from homestretch.ludo.board import (
    ARM_LENGTH,
    ENTRY,
    GATE,
    HOME,
    LAST_SQUARE,
    SEAT_COLOURS,
    SQUARES,
    YARD,
    Tokens,
)
from homestretch.ludo.layout import SIZE, UNIT
from homestretch.ludo.options import Options

_WIDTH = SIZE * UNIT
_MIDDLE = _WIDTH / 2
_RIM = 8
WHOLE = (-_RIM, -_RIM, _WIDTH + 2 * _RIM, _WIDTH + 2 * _RIM)
_PAPER = "#fffdf7"
_LINE = "#b9b0a0"
_FRAME = "#33303b"


def draw(
    options: Options, tokens: Tokens, colours: Sequence[str], box: Box = WHOLE, marks: str = ""
) -> str:
    spare = (colour for colour in COLOURS if colour not in colours)
    seated = dict(zip(options.arms, colours, strict=True))
    pieces = (
        use(f"piece-{colours[token.seat]}", token.at, scale=token.scale)
        for token in layout.placed(options.arms, tokens)
    )
    return canvas(
        box,
        "Ludo board",
        tag("defs", piece_artwork()),
        tag("rect", x=-_RIM, y=-_RIM, width=WHOLE[2], height=WHOLE[3], rx=14, fill=_FRAME),
        tag("rect", width=_WIDTH, height=_WIDTH, rx=6, fill=_PAPER),
        (
            tag(
                "g",
                _arm(options, PAINTS[seated.get(arm) or next(spare)], arm in seated),
                transform=f"rotate({90 * arm} {_MIDDLE:g} {_MIDDLE:g})",
            )
            for arm in range(4)
        ),
        (_gate(arm, PAINTS[colour]) for arm, colour in seated.items() if options.gate == "exact"),
        (
            emblem(colour, layout.yard_slot(arm, slot), on_tint=True, opacity=0.45, data_upright="")
            for arm, colour in seated.items()
            for slot in range(options.tokens)
        ),
        (_star(square) for square in sorted(options.star_squares)),
        marks,
        tag("g", pieces, data_layer="pieces"),
    )


def diagram(options: Options, tokens: Tokens) -> str:
    """A token is its colour's letter, `R2` two of them, `RG` a shared square and `*` a star."""
    cells = {
        layout.track_cell(square): "*" if square in options.star_squares else "."
        for square in range(SQUARES)
    }
    for arm in range(4):
        cells |= {layout.cell(arm, progress): ":" for progress in range(GATE, HOME)}
        cells[layout.cell(arm, HOME)] = "#"
    standing: dict[Point, str] = defaultdict(str)
    for arm, colour, own in zip(options.arms, SEAT_COLOURS[options.players], tokens, strict=True):
        for slot, progress in enumerate(own):
            in_yard = layout.turned(arm, (2 + slot % 2, 2 + slot // 2))
            standing[in_yard if progress == YARD else layout.cell(arm, progress)] += colour[0]
    cells |= {cell: _crowd(letters.upper()) for cell, letters in standing.items()}
    rows = ("".join(f"{cells.get((x, y), ''):3}" for x in range(SIZE)) for y in range(SIZE))
    return "\n".join(row.rstrip() for row in rows)


def _crowd(letters: str) -> str:
    if len(letters) > 1 and len(set(letters)) == 1:
        return f"{letters[0]}{len(letters)}"
    return letters if len(letters) <= 2 else f"{letters[0]}+"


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
    # Faint, for the way round.
    for cell, path in (
        ((6, 4), "M-7 4 0-4l7 8"),
        ((4, 6), "M-4-7 4 0l-8 7"),
        ((8, 0), "M-7-4 0 4l7-8"),
    ):
        yield _stroke(cell, path, _LINE, 2.5)


def _square(cell: Point, fill: str) -> str:
    x, y = cell
    return tag("rect", x=x * UNIT, y=y * UNIT, width=UNIT, height=UNIT, fill=fill, stroke=_LINE)


def _stroke(cell: Point, path: str, colour: str, width: float, **more: str | float) -> str:
    where = f"translate({points(layout.centre(cell))})"
    return rounded_line(path, colour, width, transform=where, **more)


def _arrow(cell: Point, colour: str) -> str:
    return _stroke(cell, "M-11 0H10M2-8l8 8-8 8", colour, 3.5)


def _gate(arm: int, paint: Paint) -> str:
    """On the stretch's first square, where a token must land."""
    bars = "M-12 12V-9M12 12V-9M-12-4Q0-13 12-4M-12 7H12M-4-8V7M4-8V7"
    cell = layout.cell(arm, GATE)
    return _square(cell, paint.dark) + _stroke(cell, bars, _PAPER, 3, data_upright="")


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
