"""What the terminal asks of Octiles: its sizes, and its moves and positions in words."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from homestretch.client import messages
from homestretch.core.errors import listing
from homestretch.core.view import Detail
from homestretch.terminal.board import Label, Scene
from homestretch.terminal.boards.octiles.painter import ACROSS, MARGIN, Painter
from homestretch.terminal.boards.octiles.wiring import COLUMNS, ROWS
from homestretch.terminal.canvas import Canvas, Cell

_DIRECTIONS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")


class Board:
    sizes = tuple(
        (ACROSS * width + 2 * MARGIN, ACROSS * height + 1)
        for height in range(ROWS, 11)
        for width in range(max(COLUMNS, 2 * height), 3 * height + 1, 2)
    )
    at_once = False
    legend = (
        "← → or 1 to 5 pick a runner, and ↑ ↓ where it goes. Space tries another way to lay the"
        " tile for that run. Enter plays what you see, and Esc takes the tile off again.",
        "With the mouse: click a runner, then a [bracketed] place, and that place again to play."
        " A click on a space tries the tile there.",
        "The double line is the chosen run, or else the last one. A path has the colour of the"
        " runner at its end. Where paths cross, both go straight on.",
        "Each finish circle has the colour of the player who is heading for it.",
    )

    def __init__(self, geometry: Detail, options: Mapping[str, Any]) -> None:
        self._runners = options["runners"]
        self._points = geometry["spots"]
        self._finish = geometry["finish_circles"]
        self._painter = Painter(geometry)

    def draw(self, scene: Scene, size: Cell) -> Canvas:
        return self._painter.board(scene, size)

    def tray(self, scene: Scene, width: int) -> Canvas:
        return self._painter.stack(scene, width, rows=1)

    def supply(self, scene: Scene, width: int) -> Canvas:
        return self._painter.stack(scene, width)

    def label(self, move: Detail, scene: Scene) -> Label:
        if move["pass"]:
            return Label("", "pass", "", "pass", "pass", (math.inf,))
        start, end, space = move["start"], move["end"], move["space"]
        finish = self._finish[scene.turn]
        short = f"{start} loops" if start == end else f"{start} → {end}"
        long = f"{start} back to {end}" if start == end else f"{start} to {end}"
        if end in finish:
            short, long = f"{short} home", f"{long}, which finishes"
        long += f", with the tile on {space}"
        long += f" in place of tile {move['replaces']}" if move["replaces"] else ""
        to_go = math.dist(self._points[end], self._points[finish[len(finish) // 2]])
        x, y = self._points[start]
        rank = (y, x, end not in finish, to_go, *self._points[end])
        return Label(start, end, space, short, long, rank)

    def score(self, position: Detail, seat: int) -> str:
        return f"{position['home'][seat]}/{self._runners}"

    def in_words(self, position: Detail, names: Sequence[str]) -> list[str]:
        lines = []
        for seat, name in enumerate(names):
            own = sorted(spot for spot, owner in position["runners"].items() if owner == seat)
            first, *_, last = sorted(self._finish[seat])
            lines.append(f"{name}: on {listing(own, 'and')}, heading for {first} to {last}.")
        if laid := position["tiles"]:
            tiles = (f"{space} {each['tile']}/{each['rotation']}" for space, each in laid.items())
            lines.append(f"Tiles: {', '.join(tiles)}.")
        top, *coming = position["stack"]
        paths = (
            f"{_DIRECTIONS[one]}-{_DIRECTIONS[other]}"
            for one, other in enumerate(self._painter.pattern(top, 0))
            if one < other
        )
        lines.append(f"In hand: tile {top}, which joins {listing(paths, 'and')}.")
        return lines + [f"Coming: {listing(coming, 'and')}."] * bool(coming)

    def seconds(self, event: messages.Event) -> tuple[float, float]:
        crossings = len(event.detail.get("crossings", ()))
        return (min(2.0, 0.5 + 0.3 * crossings), 0.6) if crossings else (0.0, 0.8)
