"""Drawing a scene: the paths, the run that is shown, the runners and the tiles to come."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product

from homestretch.core.view import Detail
from homestretch.terminal.board import Scene
from homestretch.terminal.boards.octiles.wiring import COLUMNS, PORTS, ROWS, wires
from homestretch.terminal.canvas import (
    BACKGROUND,
    FAINT,
    PAINTS,
    Canvas,
    Cell,
    Ink,
    piece_ink,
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
_TILE_ROWS = ROWS + 2
"""With its title."""
_PATH = "#d2c3a5"
_STOP = Ink("#b2d4cf", "#264a48")
_CIRCLE = Ink("#a8a8a8", "#3a3a3a")
_GOAL = Ink("#000000", "#d0d0d0", bold=True)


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


class Painter:
    def __init__(self, geometry: Detail) -> None:
        self._finish = geometry["finish_circles"]
        self._patterns = geometry["patterns"]
        self._exits = {
            spot: [(space, way) for space, way in edges]
            for spot, edges in geometry["exits"].items()
        }
        self._detours = {
            (one[0], one[1]): (other[0], other[1])
            for pair in geometry["detours"]
            for one, other in (pair, pair[::-1])
        }
        xs, ys = (sorted(set(along)) for along in zip(*geometry["spaces"].values(), strict=True))
        self._grid = {
            space: (xs.index(x), ys.index(y)) for space, (x, y) in geometry["spaces"].items()
        }
        spaces = {at: space for space, at in self._grid.items()}
        self._beyond = self._detours | {
            (space, way): (spaces[x + east, y + south], (way + 4) % 8)
            for space, (x, y) in self._grid.items()
            for way, (east, south) in STEPS.items()
            if (x + east, y + south) in spaces
        }

    def board(self, scene: Scene, size: Cell) -> Canvas:
        run, seat = _run_to_show(scene)
        tiles = {
            space: self.pattern(laid["tile"], laid["rotation"])
            for space, laid in scene.position["tiles"].items()
        }
        if run:
            tiles[run["space"]] = self.pattern(run["tile"], run["rotation"])
        sheet = Sheet(size, self._grid, tiles)
        paint = PAINTS[scene.colours[seat]]
        sheet.lay({run["space"]: paint.dark} if run else {})
        runners = dict(scene.position["runners"])
        racing = {spot: owner for spot, owner in runners.items() if spot not in self._finish[owner]}
        self._draw_paths(sheet, {spot: scene.colours[owner] for spot, owner in racing.items()})
        way = (
            self._cells(sheet, [(space, way) for space, way, _ in run["crossings"]]) if run else []
        )
        is_preview = scene.chosen and scene.chosen.detail is run
        sheet.canvas.line(way, Ink("#ffffff" if is_preview else paint.bright), double=True)
        if run and scene.moving:
            del runners[run["start"]]
        self._draw_spots(sheet, scene, runners)
        if run and scene.moving:
            x, y = way[min(len(way) - 1, int(scene.share * len(way)))]
            sheet.canvas.write((x - 1, y), f" {paint.emblem} ", piece_ink(scene.colours[seat]))
        return sheet.canvas

    def stack(self, scene: Scene, width: int, rows: int | None = None) -> Canvas:
        """The tiles from the top down, or as many as fit in so many rows."""
        across = (width + 1) // (COLUMNS + 1)
        stack = scene.position["stack"][: rows and rows * across]
        canvas = Canvas(width, math.ceil(len(stack) / across) * (_TILE_ROWS + 1) - 1)
        for index, tile in enumerate(stack):
            left, top = index % across * (COLUMNS + 1), index // across * (_TILE_ROWS + 1)
            title = ("In hand", "Next", "Then")[min(index, 2)]
            ink = Ink(FAINT if index else None, bold=not index)
            canvas.write((left, top), f"{title} {tile}", ink)
            rotation = scene.chosen.detail.get("rotation", 0) if scene.chosen and not index else 0
            ground = EMPTY[1] if index else LAID[1]
            _draw_tile(canvas, (left, top + 1), self.pattern(tile, rotation), ground)
        return canvas

    def pattern(self, tile: int, rotation: int) -> Pattern:
        return tuple(self._patterns[str(tile)][rotation])

    def _draw_paths(self, sheet: Sheet, colours: Mapping[str, str]) -> None:
        for one, other in self._detours.items():
            if one[0] not in sheet.tiles and other[0] not in sheet.tiles:
                sheet.canvas.line(sheet.detour(one, other), Ink(_PATH))
        held = {edge: colours[spot] for spot in colours for edge in self._exits[spot]}
        edges = [(space, way) for space in sheet.tiles for way in range(8)]
        # Paths are drawn from their ends, which leaves only the closed rings.
        edges.sort(key=lambda edge: self._beyond.get(edge, ("", 0))[0] in sheet.tiles)
        drawn: set[Edge] = set()
        for edge in edges:
            if edge not in drawn:
                entries = list(self._onwards(sheet, edge))
                exits = [(space, sheet.tiles[space][way]) for space, way in entries]
                drawn.update(entries, exits)
                # A path between two colours is neither's.
                owners = {held[end] for end in (edge, exits[-1]) if end in held}
                colour = PAINTS[owners.pop()].bright if len(owners) == 1 else _PATH
                if self._beyond.get(exits[-1]) == edge:
                    entries.append(edge)
                sheet.canvas.line(self._cells(sheet, entries), Ink(colour))

    def _onwards(self, sheet: Sheet, first: Edge) -> Iterator[Edge]:
        """Where the line that goes in at an edge enters each tile."""
        edge: Edge | None = first
        while edge and edge[0] in sheet.tiles:
            yield edge
            edge = self._beyond.get((edge[0], sheet.tiles[edge[0]][edge[1]]))
            if edge == first:
                return

    def _cells(self, sheet: Sheet, entries: Sequence[Edge]) -> list[Cell]:
        """The line over these tiles, with the detours between them and at its ends."""
        cells: list[Cell] = []
        for edge in entries:
            if not cells and edge in self._detours:
                cells += sheet.detour(self._detours[edge], edge)
            cells += sheet.wire(edge)
            leaving = edge[0], sheet.tiles[edge[0]][edge[1]]
            if leaving in self._detours:
                cells += sheet.detour(leaving, self._detours[leaving])
        # A circle is narrower than a straight edge, so a path that ends there goes to its middle.
        for at, end in ((len(cells), leaving), (0, entries[0])):
            if end[1] in STEPS and end not in self._beyond:
                cells.insert(at, sheet.middle(end))
        return _joined(cells)

    def _draw_spots(self, sheet: Sheet, scene: Scene, runners: Mapping[str, int]) -> None:
        chosen = scene.chosen.label if scene.chosen else None
        goals = {each.label.goal for each in scene.options if chosen and each.label[0] == chosen[0]}
        heading = {spot: seat for seat, circles in enumerate(self._finish) for spot in circles}
        for spot, exits in self._exits.items():
            at, width = sheet.spot(exits[0])
            text, ink = spot, _CIRCLE if len(exits) == 1 else _STOP
            if spot in heading:
                paint = PAINTS[scene.colours[heading[spot]]]
                ink = Ink(paint.bright, paint.dark)
            if spot in runners:
                colour = scene.colours[runners[spot]]
                text, ink = PAINTS[colour].emblem + spot, piece_ink(colour)
                if chosen and spot == chosen.piece:
                    ink = ink._replace(colour=PAINTS[colour].dark, ground="#ffffff")
            elif spot in goals:
                text, ink = f"[{spot}]" if width > 3 else f">{spot}", _GOAL
                if chosen and spot == chosen.goal and scene.turn is not None:
                    ink = Ink("#000000", PAINTS[scene.colours[scene.turn]].bright, True, True)
            sheet.canvas.write(at, f"{text:^{width}}", ink, spot)


def _draw_tile(canvas: Canvas, at: Cell, pattern: Pattern, ground: str) -> None:
    left, top = at
    canvas.fill(at, (COLUMNS, ROWS + 1), Ink(ground=ground), "way")
    for way, wire in wires(pattern).items():
        if way < pattern[way]:
            canvas.line([(left + x, top + y) for x, y in wire], Ink(_PATH))
    for corner in product((left, left + COLUMNS - 2), (top, top + ROWS)):
        canvas.write(corner, "  ", _STOP._replace(solid=True))
    for beside in (left - 1, left + COLUMNS):
        canvas.fill((beside, top), (1, ROWS), Ink())


def _run_to_show(scene: Scene) -> tuple[Detail | None, int]:
    """The run being made, or chosen, or else the last; and whose it is."""
    if scene.chosen and not (scene.moving or scene.chosen.detail["pass"]):
        detail, seat = scene.chosen.detail, scene.turn
    elif event := scene.moving or next(reversed(scene.recent), None):
        detail, seat = event.detail, event.seat
    else:
        return None, 0
    return None if detail["pass"] else detail, seat or 0


def _joined(cells: Iterable[Cell]) -> list[Cell]:
    """One line from its pieces, with no gaps and without the steps that two of them share."""
    line: list[Cell] = []
    for cell in through(cells):
        if line[-2:-1] == [cell]:
            line.pop()
        else:
            line.append(cell)
    return line
