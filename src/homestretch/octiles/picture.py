"""The Octiles board as SVG, for the page and for notebooks alike, and as plain text."""

import math
from collections.abc import Iterator, Mapping, Sequence

from homestretch.core.artwork import (
    PAINTS,
    Box,
    Point,
    canvas,
    emblem,
    line,
    points,
    quarter_turned,
    tag,
    use,
)
from homestretch.octiles import layout
from homestretch.octiles.board import (
    CIRCLES,
    DETOURS,
    EXITS,
    SEAT_COLOURS,
    SPACES,
    SPOTS,
    STOPS,
    Spot,
)
from homestretch.octiles.layout import APOTHEM, CIRCLE_RADIUS, HALF_BOARD
from homestretch.octiles.options import Options
from homestretch.octiles.paths import Board
from homestretch.octiles.tiles import PATTERNS, TILES

RUNNER_SCALE = 1.15

WHOLE = (-HALF_BOARD, -HALF_BOARD, 2 * HALF_BOARD, 2 * HALF_BOARD)

_COLUMNS_A_TILE = 12
_ROWS_A_TILE = 4

_FRAME = "#4a2e1b"
_WOOD = "#80542f"
_HOLLOW = "#5a3920"
_MAPLE = "#f3dfb6"
_MAPLE_EDGE = "#b08a55"
_INLAY = "#c6854a"
_FELT = "#2b4a45"


def draw(
    options: Options,
    board: Board,
    holders: Mapping[Spot, int],
    colours: Sequence[str],
    box: Box = WHOLE,
    marks: str = "",
) -> str:
    finishes = {
        circle: colours[seat]
        for seat, circles in enumerate(options.finish_circles)
        for circle in circles
    }
    tiles = (
        use(f"tile-{laid.tile}", layout.space_centre(space), degrees=45 * laid.rotation)
        for space, laid in zip(SPACES, board, strict=True)
        if laid
    )
    runners = (
        use(f"piece-{colours[seat]}", layout.spot_centre(spot), scale=RUNNER_SCALE)
        for spot, seat in holders.items()
    )
    return canvas(
        box,
        "Octiles board",
        tag("defs", map(_runner, PAINTS), map(_tile, TILES)),
        _slab(HALF_BOARD, 30, _FRAME),
        _slab(HALF_BOARD - 8, 23, _WOOD),
        _grain(HALF_BOARD - 14, 46, 0, _FRAME),
        (_signs(side, colours[seat]) for seat, side in enumerate(options.sides)),
        _spaces(),
        (_detour(layout.detour_path(*detour)) for detour in DETOURS),
        (_circle(circle, finishes.get(circle)) for side in CIRCLES for circle in side),
        map(_stop, STOPS),
        tag("g", tiles, data_layer="tiles"),
        marks,
        tag("g", runners, data_layer="pieces"),
    )


def diagram(options: Options, board: Board, holders: Mapping[Spot, int]) -> str:
    """A laid tile is `[tile/rotation]`, and a runner its colour's letter in round brackets."""
    colours = SEAT_COLOURS[options.players]
    words = {
        layout.spot_centre(spot): (
            f"({colours[holders[spot]][0].upper()})" if spot in holders else spot
        )
        for spot in SPOTS
    }
    for space, laid in zip(SPACES, board, strict=True):
        words[layout.space_centre(space)] = f"[{laid.tile}/{laid.rotation}]" if laid else space
    rows: dict[int, str] = {}
    for (x, y), word in sorted(words.items()):
        row = round(y / APOTHEM / 2 * _ROWS_A_TILE)
        column = round((x / APOTHEM / 2 + 2.8) * _COLUMNS_A_TILE) - len(word) // 2
        rows[row] = rows.get(row, "").ljust(column) + word
    return "\n".join(rows.get(row, "") for row in range(min(rows), max(rows) + 1))


def _slab(half: float, corner: float, fill: str) -> str:
    return tag("rect", x=-half, y=-half, width=2 * half, height=2 * half, rx=corner, fill=fill)


def _octagon(centre: Point, apothem: float, **attributes: str | float) -> str:
    radius = apothem / math.cos(math.pi / 8)
    corners = (layout.towards(centre, corner + 0.5, radius) for corner in range(8))
    return tag("polygon", points=points(*corners), **attributes)


def _grain(half: float, count: int, piece: int, colour: str) -> str:
    """Wavy lines that differ from one piece of wood to the next."""
    lines = []
    for number in range(count):
        x = half * ((2 * number + 1 + 0.8 * math.sin(7 * number + piece)) / count - 1)
        bow = 9 * math.sin(0.9 * number + 2 * piece)
        bends = ((x + bow, -half / 3), (x - bow, half / 3), (x, half))
        lines.append(f"M{points((x, -half))}C{points(*bends)}")
    return line("".join(lines), colour, 1.6, opacity=0.2)


def _signs(side: int, colour: str) -> str:
    """In the bare corners: an arrow away from a player's start, and a flag beside their finish."""
    paint = PAINTS[colour]
    arrow = tag(
        "path",
        d="M-364 286h28v-13l30 23-30 23v-13h-28z",
        fill=paint.main,
        stroke=_MAPLE,
        stroke_width=2.5,
        stroke_linejoin="round",
        transform=f"rotate({90 * side})",
    )
    flag = tag(
        "g",
        tag("path", d="M-22-24h50v30h-50z", fill=paint.main),
        tag("path", d="M8-24h10v10h10v10H18V6H8V-4h10v-10H8z", fill=paint.tint),
        emblem(colour, (-7, -9)),
        line("M-22 28v-52h50v30h-50", _MAPLE, 2.5),
        transform=f"translate({points(quarter_turned((338, 150), side))})",
        data_upright="",
    )
    return arrow + emblem(colour, quarter_turned((-329, 296), side), data_upright="") + flag


def _label(name: str, at: Point, fill: str, size: int) -> str:
    where = f"translate({points(at)})"
    return tag(
        "text", name, transform=where, y=size * 0.36, fill=fill, font_size=size, data_upright=""
    )


def _spaces() -> Iterator[str]:
    for space in SPACES:
        centre = layout.space_centre(space)
        yield _octagon(centre, APOTHEM - 1.5, fill=_HOLLOW, stroke=_FRAME, stroke_width=2)
        yield _label(space, centre, "#c9a884", 22)


def _groove(path: str) -> str:
    """An inlaid strip. Its dark edges make a bridge of it over any that was drawn before."""
    return line(path, _FRAME, 13) + line(path, _INLAY, 8)


def _detour(path: str) -> str:
    return line(path, _MAPLE, 21) + _groove(path)


def _tile(tile: int) -> str:
    joined = enumerate(PATTERNS[tile][0])
    return tag(
        "g",
        _octagon((0, 0), APOTHEM - 1.5, fill=_MAPLE, stroke=_MAPLE_EDGE, stroke_width=3),
        _octagon((0, 0), APOTHEM - 5, fill="none", stroke="#fff6e0", stroke_width=3),
        _grain(44, 7, tile, _MAPLE_EDGE),
        (_groove(layout.tile_path(one, other)) for one, other in joined if one < other),
        id=f"tile-{tile}",
    )


def _runner(colour: str) -> str:
    """A turned wooden peg, seen from a little in front, with a painted top."""
    paint = PAINTS[colour]
    shine = tag(
        "radialGradient",
        tag("stop", offset=0, stop_color="#fff", stop_opacity=0.55),
        tag("stop", offset=0.5, stop_color="#fff", stop_opacity=0),
        tag("stop", offset=1, stop_color=paint.dark, stop_opacity=0.5),
        id=f"shine-{colour}",
        cx=0.36,
        cy=0.26,
        r=0.8,
    )
    side = "M-19-4v7a19 18 0 0 0 38 0v-7z"
    return shine + tag(
        "g",
        tag("ellipse", cx=2, cy=7, rx=21.5, ry=19, fill="#000", fill_opacity=0.3),
        tag("path", d=side, fill=paint.dark, stroke=paint.dark, stroke_width=1.5),
        tag("ellipse", cy=-4, rx=19, ry=18, fill="#fff", stroke=paint.dark, stroke_width=1.5),
        tag("ellipse", cy=-4, rx=16.5, ry=15.5, fill=paint.main),
        tag("ellipse", cy=-4, rx=16.5, ry=15.5, fill=f"url(#shine-{colour})"),
        emblem(colour, (0, -4)),
        id=f"piece-{colour}",
        transform="scale(1.1)",
        data_upright="",
    )


def _stop(stop: Spot) -> str:
    centre = layout.spot_centre(stop)
    corners = (layout.towards(centre, direction, 37) for direction in (0, 2, 4, 6))
    felt = tag("polygon", points=points(*corners), fill=_FELT, stroke="#1b302d", stroke_width=2)
    return felt + _label(stop, centre, "#a9c7bf", 18)


def _circle(circle: Spot, finisher: str | None) -> str:
    """A circle that is someone's finish is ringed in their colour."""
    x, y = centre = layout.spot_centre(circle)

    def ring(stroke: str, **more: str | float) -> str:
        return tag("circle", cx=x, cy=y, r=CIRCLE_RADIUS + 1, stroke=stroke, stroke_width=7, **more)

    if finisher is None:
        drawn = ring(_FRAME, fill=_MAPLE_EDGE)
    else:
        paint = PAINTS[finisher]
        drawn = ring(paint.main, fill=paint.tint)
    lead = _groove(layout.exit_path(EXITS[circle][0], circle))
    return lead + drawn + _label(circle, centre, _FRAME, 18)
