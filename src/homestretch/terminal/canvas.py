"""A grid of characters to draw on, which remembers what each one stands for."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style

Cell = tuple[int, int]

BACKGROUND = "#1c1c1c"
TEXT = "#e4e4e4"
FAINT = "#949494"


class Paint(NamedTuple):
    emblem: str
    """The colour's own shape, as on the pages, so that nobody has to go by colour alone."""
    main: str
    on_main: str
    bright: str
    """For text and lines on the dark background."""
    tint: str
    dark: str


PAINTS = {
    "red": Paint("●", "#c92a2a", "#ffffff", "#ff7066", "#f7bcb4", "#5f1517"),
    "green": Paint("▲", "#08876b", "#ffffff", "#3ddbb0", "#aee3cf", "#07493b"),
    "yellow": Paint("■", "#f7c52d", "#3a2800", "#ffd75f", "#fbe9a2", "#5f4700"),
    "blue": Paint("◆", "#2467c9", "#ffffff", "#6fb0ff", "#b6d2f7", "#143670"),
}


class Ink(NamedTuple):
    colour: str | None = None
    ground: str | None = None
    """None leaves what was there."""
    bold: bool = False
    solid: bool = False
    """Whether it is in reverse video where there are no colours."""

    def style(self, *, coloured: bool) -> Style:
        if coloured:
            return Style(
                color=self.colour or TEXT, bgcolor=self.ground or BACKGROUND, bold=self.bold
            )
        return Style(bold=self.bold, dim=self.colour == FAINT, reverse=self.solid)


def piece_ink(colour: str) -> Ink:
    return Ink(PAINTS[colour].on_main, PAINTS[colour].main, bold=True, solid=True)


_PLAIN = Ink()
_HALF = "▀"
_SIDES = {(0, -1): "N", (1, 0): "E", (0, 1): "S", (-1, 0): "W"}
_LINES = {"NS": "│║", "EW": "─═", "ES": "╭╔", "SW": "╮╗", "EN": "╰╚", "NW": "╯╝"}
_LINES |= {"N": "╵║", "S": "╷║", "E": "─═", "W": "─═"}


class Canvas:
    """Every character on it is one column wide, so users' text does not belong here."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._rows = [[(" ", _PLAIN)] * width for _ in range(height)]
        self.targets: dict[Cell, str] = {}
        """What a click on each cell means."""

    def write(self, at: Cell, text: str, ink: Ink = _PLAIN, target: str | None = None) -> None:
        left, y = at
        for x, char in enumerate(text, left):
            if 0 <= x < self.width and 0 <= y < self.height:
                under = self._rows[y][x][1].ground
                self._rows[y][x] = char, ink if ink.ground else ink._replace(ground=under)
                if target is not None:
                    self.targets[x, y] = target

    def fill(self, at: Cell, size: Cell, ink: Ink, target: str | None = None) -> None:
        for y in range(at[1], at[1] + size[1]):
            self.write((at[0], y), " " * size[0], ink, target)

    def seam(self, at: Cell, width: int, above: str, below: str) -> None:
        """A row with one colour in its upper half and another in its lower."""
        self.write(at, _HALF * width, Ink(above, below))

    def blend(self, y: int) -> None:
        """Make a row's blanks a seam with the row below."""
        for x, (char, ink) in enumerate(self._rows[y]):
            below = self._rows[y + 1][x][1].ground if y + 1 < self.height else None
            if char == " ":
                self.seam((x, y), 1, ink.ground or BACKGROUND, below or BACKGROUND)

    def line(self, cells: Sequence[Cell], ink: Ink, *, double: bool = False) -> None:
        """Join neighbouring cells. At a crossing a double line is on top, else the upright one."""
        for index, (x, y) in enumerate(cells):
            beside = (*cells[max(0, index - 1) : index], *cells[index + 1 : index + 2])
            sides = "".join(sorted({_SIDES[a - x, b - y] for a, b in beside}))
            if not (0 <= x < self.width and 0 <= y < self.height):
                continue
            if double or sides != "EW" or self._rows[y][x][0] not in _LINES["NS"]:
                self.write((x, y), _LINES[sides][double], ink)

    def segments(self, y: int, *, coloured: bool) -> list[Segment]:
        runs = groupby(self._rows[y], key=lambda cell: cell[1])
        texts = (("".join(char for char, _ in run), ink) for ink, run in runs)
        return [
            Segment(text if coloured else text.replace(_HALF, " "), ink.style(coloured=coloured))
            for text, ink in texts
        ]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Canvas) and vars(self) == vars(other)

    def __str__(self) -> str:
        rows = ("".join(char for char, _ in row).replace(_HALF, " ") for row in self._rows)
        return "\n".join(row.rstrip() for row in rows)


def through(corners: Iterable[Cell]) -> list[Cell]:
    """Every cell of a line from corner to corner. Where it has to bend, it goes across first."""
    points = list(corners)
    cells = points[:1]
    for (x, y), (to_x, to_y) in pairwise(points):
        while (x, y) != (to_x, to_y):
            if x != to_x:
                x += 1 if to_x > x else -1
            else:
                y += 1 if to_y > y else -1
            cells.append((x, y))
    return cells
