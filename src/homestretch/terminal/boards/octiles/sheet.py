"""Where each space, spot and wire lies on a canvas of a given size."""

from collections.abc import Mapping

from homestretch.terminal.boards.octiles.wiring import PORTS, ROWS, wires
from homestretch.terminal.canvas import (
    BACKGROUND,
    FAINT,
    Canvas,
    Cell,
    Ink,
    through,
)

Edge = tuple[str, int]
"""A space, and a direction from north, clockwise."""
Pattern = tuple[int, ...]

ACROSS = 5
MARGIN = 3
STEPS = {0: (0, -1), 2: (1, 0), 4: (0, 1), 6: (-1, 0)}
EMPTY = ("#242424", "#2c2c2c")
# Any browner, and a terminal with 256 colours makes them olive.
LAID = ("#453c34", "#52483e")


class Sheet:
    """One drawing of the board, with each tile's wiring stretched to the size that there is."""

    def __init__(self, size: Cell, grid: Mapping[str, Cell], tiles: Mapping[str, Pattern]) -> None:
        self.canvas = Canvas(*size)
        self.tiles = tiles
        self._grid = grid
        self._width = width = (size[0] - 2 * MARGIN) // ACROSS
        self._height = height = size[1] // ACROSS
        self._corner = corner = 2 if width < 14 else 3
        """The columns of a tile that each stop covers."""
        inner = (corner - 1 + round(n * (width - 2 * corner + 1) / 7) for n in range(8))
        self._xs = dict(enumerate((-1, corner - 2, *inner, width - corner + 1, width), -1))
        self._ys = [round(row * height / ROWS) for row in range(ROWS + 1)]

    def lay(self, marked: Mapping[str, str]) -> None:
        grounds = {
            (x, y): marked.get(space) or (LAID if space in self.tiles else EMPTY)[(x + y) % 2]
            for space, (x, y) in self._grid.items()
        }
        for space, (x, y) in self._grid.items():
            left, top = self._origin(space)
            ground, seam = grounds[x, y], self._width - 2 * self._corner
            size = self._width, self._height - 1
            self.canvas.fill((left, top + 1), size, Ink(ground=ground), space)
            above, below = (grounds.get((x, y + step), BACKGROUND) for step in (-1, 1))
            self.canvas.seam((left + self._corner, top), seam, above, ground)
            self.canvas.seam((left + self._corner, top + self._height), seam, ground, below)
            if space not in self.tiles:
                self.canvas.write(self._place(space, (4, 2)), space, Ink(FAINT))

    def wire(self, edge: Edge) -> list[Cell]:
        space, way = edge
        return through(self._place(space, at) for at in wires(self.tiles[space])[way])

    def middle(self, edge: Edge) -> Cell:
        return self._place(edge[0], PORTS[edge[1]][0])

    def detour(self, one: Edge, other: Edge) -> list[Cell]:
        """From just inside one tile to just inside the other."""
        (inside, port), (other_inside, other_port) = self._port(one), self._port(other)
        bend = (port[0], other_port[1]) if one[1] in (0, 4) else (other_port[0], port[1])
        return through((inside, port, bend, other_port, other_inside))

    def spot(self, edge: Edge) -> tuple[Cell, int]:
        """Where the stop or circle at an edge begins, and its width."""
        space, way = edge
        left, top = self._origin(space)
        y = top + self._ys[PORTS[way][0][1]]
        if way in (2, 6):
            x = left + self._width if way == 2 else left - MARGIN
            return (x, y), MARGIN
        if way in (0, 4):
            return (left + self._xs[PORTS[way][0][0]] - 2, y), 4
        return (left + self._width * (way < 4) - self._corner, y), 2 * self._corner

    def _port(self, edge: Edge) -> tuple[Cell, Cell]:
        """The last cell of a path in its tile, and the first one outside."""
        space, way = edge
        port = wires(self.tiles[space])[way][0] if space in self.tiles else PORTS[way][0]
        x, y = self._place(space, port)
        east, south = STEPS.get(way) or (0, 1 if port[1] else -1)
        return (x - east, y - south), (x, y)

    def _origin(self, space: str) -> Cell:
        x, y = self._grid[space]
        return MARGIN + x * self._width, y * self._height

    def _place(self, space: str, at: Cell) -> Cell:
        left, top = self._origin(space)
        return left + self._xs[at[0]], top + self._ys[at[1]]
