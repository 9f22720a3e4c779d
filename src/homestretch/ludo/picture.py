"""The Ludo board as SVG, for the page and for notebooks alike, and as plain text."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from homestretch.core.artwork import (
    PAINTS,
    Box,
    Paint,
    Point,
    canvas,
    emblem,
    gradient,
    mix,
    piece_artwork,
    points,
    quarter_turned,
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
_GROUND = "#dcd0b8"
_LINE = "#c3b69c"
_GOLD = "#f6c544"
_PAWN = "M-17 9C-16 2-8 0-6.5-8H6.5C8 0 16 2 17 9V11.5A17 7 0 0 1-17 11.5Z"
_HEAD: Point = (0, -14)
_ARROW = "M-10 0H9M2-8l8 8-8 8"


def draw(
    options: Options, tokens: Tokens, colours: Sequence[str], box: Box = WHOLE, marks: str = ""
) -> str:
    spare = (colour for colour in COLOURS if colour not in colours)
    seated = dict(zip(options.arms, colours, strict=True))
    from_the_back = sorted(layout.placed(options.arms, tokens), key=lambda token: token.at[1])
    return canvas(
        box,
        "Ludo board",
        tag("defs", piece_artwork(), _artwork()),
        _slab(_RIM, 22, fill="#2e2a3a"),
        _slab(_RIM - 1.5, 20.5, fill="none", stroke="#575069", stroke_width=1),
        _slab(0, 15, fill=_GROUND),
        (
            tag(
                "g",
                _arm(options, seated.get(arm) or next(spare), arm in seated),
                transform=f"rotate({90 * arm} {_MIDDLE:g} {_MIDDLE:g})",
            )
            for arm in range(4)
        ),
        # Each of these squares belongs to the arm before.
        (
            _stroke(layout.cell(arm, LAST_SQUARE), _ARROW, PAINTS[colour].main, 4, 90 * arm)
            for arm, colour in seated.items()
        ),
        tag("circle", cx=_MIDDLE, cy=_MIDDLE, r=14, fill=_GOLD, stroke=_PAPER, stroke_width=3),
        _star((_MIDDLE, _MIDDLE), 9, _PAPER),
        (_gate(arm, PAINTS[colour]) for arm, colour in seated.items() if options.gate == "exact"),
        (
            emblem(
                colour, layout.yard_slot(arm, at), on_tint=True, fill_opacity=0.4, data_upright=""
            )
            for arm, colour in seated.items()
            for at in range(options.tokens)
        ),
        (_safe_square(square) for square in sorted(options.star_squares)),
        marks,
        tag("g", (_token(each, colours[each.seat]) for each in from_the_back), data_layer="pieces"),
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


def _artwork() -> Iterator[str]:
    """Each colour's pawn, which stands on the origin, and the light on its yard."""
    yield gradient("radial", "shade", "#000a", "#0007", "#0000")
    yield tag("ellipse", id="pawn-shadow", cx=2, cy=13, rx=22, ry=11, fill="url(#shade)")
    for colour, paint in PAINTS.items():
        lit, deep = mix(paint.main, "#ffffff", 0.22), mix(paint.main, paint.dark, 0.22)
        yield gradient("radial", f"yard-{colour}", lit, lit, paint.main, deep, r=0.72)
        shapes = tag("path", d=_PAWN), tag("circle", cy=_HEAD[1], r=14.5)
        yield tag(
            "g",
            # The white edge sets a pawn off from the squares of its own colour.
            tag("g", shapes, stroke="#fff", stroke_width=5.5, stroke_linejoin="round"),
            tag("g", shapes, fill=f"url(#gloss-{colour})", stroke=paint.dark, stroke_width=1.5),
            rounded_line("M-14.5 10A15 5.5 0 0 0 14.5 10", "#fff9", 1.4),
            tag("g", emblem(colour, (0, 0)), transform=f"translate({points(_HEAD)}) scale(.8)"),
            id=f"pawn-{colour}",
        )


def _token(token: layout.Placed, colour: str) -> str:
    if token.progress == HOME:
        return use(f"piece-{colour}", token.at, scale=token.scale)
    parts = (tag("use", href=f"#pawn-{part}") for part in ("shadow", colour))
    where = f"translate({points(token.at)}) scale({token.scale:g})"
    return tag("g", parts, transform=where, data_upright="")


def _slab(margin: float, corner: float, **paint: str | float) -> str:
    size = _WIDTH + 2 * margin
    return tag("rect", x=-margin, y=-margin, width=size, height=size, rx=corner, **paint)


def _arm(options: Options, colour: str, in_play: bool) -> Iterator[str]:
    """A quarter of the board, drawn as the first arm's."""
    paint = PAINTS[colour]
    fill = paint.main if in_play else mix(paint.tint, paint.main, 0.18)
    yield from _yard(f"url(#yard-{colour})" if in_play else fill, paint, options.tokens * in_play)
    yield _squares(map(layout.track_cell, range(1, ARM_LENGTH)), _PAPER)
    stretch = [layout.cell(0, progress) for progress in range(GATE, HOME)]
    yield _squares([layout.cell(0, ENTRY), *stretch], fill)
    near, far = 6 * UNIT + 1.5, 9 * UNIT - 1.5
    corners = points((near, near), (_MIDDLE, _MIDDLE), (near, far))
    yield tag(
        "polygon", points=corners, fill=fill, stroke=_PAPER, stroke_width=2, stroke_linejoin="round"
    )
    way_round = ((3, 0), (7, 3), (13, 1))
    yield rounded_line("".join(_chevron(layout.cell(0, at), to) for at, to in way_round), _LINE, 3)
    if not in_play:
        return
    yield rounded_line("".join(_chevron(cell, 0) for cell in stretch), "#fff8", 3)
    if board.square(0, ENTRY) not in options.star_squares:
        yield _stroke(layout.cell(0, ENTRY), _ARROW, _PAPER, 4)


def _yard(fill: str, paint: Paint, slots: int) -> Iterator[str]:
    """A dish in a ring of petals."""
    middle, size = 3 * UNIT, 6 * UNIT - 3
    yield tag("rect", x=1.5, y=1.5, width=size, height=size, rx=14, fill=fill)
    petals = [_petal(at / 16, 88, 114, 19, 17) for at in range(16)]
    petals += [_petal(at / 4 + 1 / 8, 124, 150, 0, 11) for at in range(4)]
    yield tag("path", d="".join(petals), fill="#ffffff4d")
    yield tag("circle", cx=middle, cy=middle, r=94, fill=f"{paint.dark}4d")
    yield tag("circle", cx=middle, cy=middle, r=91, fill=_PAPER)
    for slot in range(slots):
        x, y = layout.yard_slot(0, slot)
        rim = mix(paint.tint, paint.main, 0.25)
        yield tag("circle", cx=x, cy=y, r=26, fill=paint.tint, stroke=rim, stroke_width=2)


def _petal(turns: float, root: int, tip: int, foot: int, belly: int) -> str:
    """From `root` to `tip` away from the first yard's middle, with those half widths."""
    outline = (root - foot * 1j, (root + tip) / 2 - belly * 1j, tip)
    turned = (
        3 * UNIT * (1 + 1j) + each * 1j ** (4 * turns)
        for each in (*outline, outline[1].conjugate(), outline[0].conjugate())
    )
    first, *rest = ((round(each.real, 1), round(each.imag, 1)) for each in turned)
    return f"M{points(first)}Q{points(*rest)}Z"


# Many shapes make one path, as a browser goes over each element in every frame of a move.
def _squares(cells: Iterable[Point], fill: str) -> str:
    """Their corners are rounded by a wide stroke."""
    outlines = (f"M{points(layout.centre(cell))}m-13-13h26v26h-26z" for cell in cells)
    path = "".join(outlines)
    return tag("path", d=path, fill=fill, stroke=fill, stroke_width=11.5, stroke_linejoin="round")


def _chevron(cell: Point, quarters: int) -> str:
    """Pointing that many quarter turns from the right."""
    x, y = layout.centre(cell)
    corners = (quarter_turned(each, quarters) for each in ((-3, -7), (4, 0), (-3, 7)))
    return f"M{points(*((x + east, y + south) for east, south in corners))}"


def _stroke(
    cell: Point, path: str, colour: str, width: float, turn: int = 0, **more: str | float
) -> str:
    where = f"translate({points(layout.centre(cell))}) rotate({turn})"
    return rounded_line(path, colour, width, transform=where, **more)


def _gate(arm: int, paint: Paint) -> str:
    """On the stretch's first square, where a token must land."""
    bars = "M-12 12V-9M12 12V-9M-12-4Q0-13 12-4M-12 7H12M-4-8V7M4-8V7"
    cell = layout.cell(arm, GATE)
    x, y = (along * UNIT + 1.25 for along in cell)
    square = tag("rect", x=x, y=y, width=UNIT - 2.5, height=UNIT - 2.5, rx=6, fill=paint.dark)
    return square + _stroke(cell, bars, _PAPER, 3, data_upright="")


def _safe_square(square: int) -> str:
    at = layout.centre(layout.track_cell(square))
    if square % ARM_LENGTH == board.square(0, ENTRY):
        return _star(at, 13, _PAPER)
    return _star(at, 13, _GOLD, edge="#b98410")


def _star(at: Point, size: float, fill: str, edge: str = "") -> str:
    rays = ((size if step % 2 == 0 else size / 2.1, step * math.pi / 5) for step in range(10))
    corners = ((ray * math.sin(turn), size / 14 - ray * math.cos(turn)) for ray, turn in rays)
    return tag(
        "polygon",
        points=points(*corners),
        transform=f"translate({points(at)})",
        fill=fill,
        stroke=edge or fill,
        stroke_width=1.5,
        stroke_linejoin="round",
        data_upright="",
    )
