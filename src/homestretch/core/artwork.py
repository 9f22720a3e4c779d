"""Writing SVG, and the colours and pieces that the games share."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from homestretch.core.text import printable

Point = tuple[float, float]
Box = tuple[int, int, int, int]
"""Left, top, width and height."""

_SIZE = 480


class Paint(NamedTuple):
    main: str
    dark: str
    tint: str
    mark: str
    """A shape of its own, so that nobody has to go by colour alone."""


PAINTS = {
    "red": Paint("#c92a2a", "#7d1416", "#fbd9d3", "M0-8a8 8 0 0 1 0 16A8 8 0 0 1 0-8z"),
    "green": Paint("#12a583", "#075c49", "#cdeee2", "M0-11 10 7h-20z"),
    "yellow": Paint("#f7c52d", "#855d00", "#fdf0bf", "M-7.5-7.5h15v15h-15z"),
    "blue": Paint("#2f76db", "#143c80", "#d3e4fb", "M0-11 11 0 0 11-11 0z"),
}


def tag(name: str, *children: str | Iterable[str], **attributes: str | float) -> str:
    """An element. Children are markup; `stroke_width` stands for `stroke-width`."""
    written = "".join(
        f' {key.strip("_").replace("_", "-")}="{escape(_plain(value))}"'
        for key, value in attributes.items()
    )
    inside = "".join(child if isinstance(child, str) else "".join(child) for child in children)
    return f"<{name}{written}>{inside}</{name}>" if inside else f"<{name}{written}/>"


def canvas(box: Box, label: str, *children: str | Iterable[str]) -> str:
    return tag(
        "svg",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=" ".join(map(str, box)),
        width=_SIZE,
        height=_SIZE,
        role="img",
        aria_label=label,
        font_family="system-ui, sans-serif",
        text_anchor="middle",
    )


def sheet(width: int, height: int, label: str, *children: str | Iterable[str]) -> str:
    """Pictures and captions on white, which a notebook with a dark theme needs."""
    return tag(
        "svg",
        tag("rect", width=width, height=height, fill="#fff"),
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        role="img",
        aria_label=_shortened(label, 200),
        font_family="system-ui, sans-serif",
    )


def inset(picture: str, at: Point, size: int) -> str:
    """A `canvas` within a `sheet`."""
    return tag("g", picture, transform=f"translate({points(at)}) scale({size / _SIZE:g})")


def caption(text: str, at: Point, longest: int, **more: str | float) -> str:
    """Anyone's text, cut to so many characters."""
    shown = escape(_shortened(text, longest))
    return tag("text", shown, x=at[0], y=at[1], font_size=14, fill="#222", **more)


def _shortened(text: str, longest: int) -> str:
    # XML bars these two, though they are no control characters.
    text = printable(text[: longest + 1]).replace("\ufffe", "").replace("\uffff", "")
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def close_up(whole: Box, of: Sequence[Point], margin: int) -> Box:
    """The square part of a picture that holds these points."""
    xs, ys = zip(*of, strict=True)
    size = min(whole[2], round(max(max(xs) - min(xs), max(ys) - min(ys))) + 2 * margin)
    left, top = (
        min(max(edge, round(min(along) + max(along) - size) // 2), edge + whole[2] - size)
        for edge, along in ((whole[0], xs), (whole[1], ys))
    )
    return left, top, size, size


def line(path: str, colour: str, width: float, **more: str | float) -> str:
    return tag("path", d=path, fill="none", stroke=colour, stroke_width=width, **more)


def rounded_line(path: str, colour: str, width: float, **more: str | float) -> str:
    return line(path, colour, width, stroke_linecap="round", stroke_linejoin="round", **more)


def trace(path: str, colour: str, width: float) -> str:
    """A move's way, edged in white."""
    return rounded_line(path, "#fff", width + 5) + rounded_line(path, PAINTS[colour].main, width)


def points(*corners: Point) -> str:
    return " ".join(f"{_plain(x)},{_plain(y)}" for x, y in corners)


def mix(colour: str, other: str, share: float) -> str:
    """A colour with a share of another in it. Both are written `#rrggbb`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()


def gradient(kind: str, name: str, *colours: str, **placing: str | float) -> str:
    """`linear` or `radial`, through evenly spaced colours, for a picture's `defs`."""
    stops = (
        tag("stop", offset=at / (len(colours) - 1), stop_color=colour)
        for at, colour in enumerate(colours)
    )
    return tag(f"{kind}Gradient", stops, id=name, **placing)


def piece_artwork() -> list[str]:
    """For a picture's `defs`, in each colour: a round piece of radius 20, and its `gloss`."""
    return [
        gradient(
            "radial",
            f"gloss-{colour}",
            mix(paint.main, "#ffffff", 0.42),
            paint.main,
            mix(paint.main, paint.dark, 0.65),
            cx=0.36,
            cy=0.26,
            r=0.85,
        )
        + tag(
            "g",
            tag("circle", cy=4, r=20, fill="#0000004d"),
            tag("circle", cy=2, r=19, fill="#cfc6b4", stroke=paint.dark, stroke_width=2),
            tag("circle", r=18, fill="#fff"),
            tag("circle", r=15.5, fill=f"url(#gloss-{colour})"),
            tag("circle", r=19, fill="none", stroke=paint.dark, stroke_width=1.2),
            emblem(colour, (0, 0)),
            id=f"piece-{colour}",
            data_upright="",
        )
        for colour, paint in PAINTS.items()
    ]


def emblem(colour: str, at: Point, *, on_tint: bool = False, **more: str | float) -> str:
    """A colour's shape, to stand on that colour or on its tint."""
    paint = PAINTS[colour]
    fill = paint.main if on_tint else paint.dark if colour == "yellow" else "#fff"
    return tag("path", d=paint.mark, fill=fill, transform=f"translate({points(at)})", **more)


def quarter_turned(at: Point, quarters: int) -> Point:
    """Clockwise about the origin."""
    x, y = at
    for _ in range(quarters):
        x, y = -y, x
    return x, y


def use(artwork: str, at: Point, *, scale: float = 1, degrees: float = 0) -> str:
    transform = f"translate({points(at)}) rotate({degrees:g}) scale({scale:g})"
    return tag("use", href=f"#{artwork}", transform=transform)


def _plain(value: str | float) -> str:
    return value if isinstance(value, str) else f"{round(value, 2) + 0:g}"
