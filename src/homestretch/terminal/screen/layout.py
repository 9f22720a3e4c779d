"""The table on the screen: the board as large as it fits, and the rest around it."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Static

from homestretch.terminal.canvas import Canvas
from homestretch.terminal.pacing import Pacer
from homestretch.terminal.screen import panels
from homestretch.terminal.screen.panels import Below, Picture

_ROWS_BELOW = 3
_NARROWEST_SIDE, _ROOMY_SIDE, _WIDEST_SIDE = 23, 32, 44
_LEAST_LOG = 4


class TableView(Widget):
    DEFAULT_CSS = """
    TableView { align: center middle; }
    TableView #whole, TableView #top, TableView #side { width: auto; height: auto; }
    TableView #top { align-vertical: middle; }
    TableView #prompt, TableView #message { text-wrap: nowrap; text-overflow: ellipsis; }
    TableView #message.whole { text-wrap: wrap; }
    TableView #cramped { text-align: center; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._texts: dict[str, tuple[Text, int, int]] = {}

    def compose(self) -> ComposeResult:
        yield Static(id="cramped")
        with Vertical(id="whole"):
            with Horizontal(id="top"):
                yield Picture(id="board")
                with Vertical(id="side"):
                    yield Static(id="seats")
                    yield Picture(id="tray")
                    yield Picture(id="moves")
                    yield Static(id="log")
            yield Static(id="prompt")
            yield Static(id="message")
            yield Picture(id="keys")

    def show(self, pacer: Pacer, below: Below) -> None:
        (width, height), board = self.app.size, pacer.board
        fitting = [
            (columns, rows)
            for columns, rows in board.sizes
            if columns + 1 + _NARROWEST_SIDE <= width and rows + _ROWS_BELOW <= height
        ]
        self.query_one("#whole").display = bool(fitting)
        self.query_one("#cramped").display = not fitting
        if not fitting:
            columns, rows = board.sizes[0]
            needs = f"{columns + 1 + _NARROWEST_SIDE}×{rows + _ROWS_BELOW}"
            text = f"This window is {width}×{height}, and the board needs {needs}."
            advice = "Make it larger, or press q and play with --plain."
            self._put("cramped", Text(f"{text} {advice}"), width, min(height, 6))
            return
        columns, rows = size = max(
            fitting, key=lambda size: (size[1], size[0] + _ROOMY_SIDE < width, size[0])
        )
        gap = 1 if width - columns < _NARROWEST_SIDE + 3 else 2
        side = min(_WIDEST_SIDE, width - columns - gap)
        self.query_one("#side").styles.margin = (0, 0, 0, gap)
        self._picture("board").show(board.draw(pacer.scene(), size))
        tall = min(height - _ROWS_BELOW, max(rows, 21))
        self._picture("board").styles.margin = ((tall - rows) // 2, 0, 0, 0)
        self._show_side(pacer, side, tall)
        whole = columns + gap + side
        # A notice is never cut short: it takes the prompt's row as well.
        overflows = bool(below.notice) and below.message().cell_len > whole
        self.query_one("#prompt").display = not overflows
        self.query_one("#message").set_class(overflows, "whole")
        self._put("prompt", below.prompt(), whole, 1)
        self._put("message", below.message(), whole, 1 + overflows)
        self._picture("keys").show(panels.keys(below.keys(), whole))

    def _show_side(self, pacer: Pacer, width: int, height: int) -> None:
        scene, table = pacer.scene(), pacer.table
        space = int(height > 21 or len(table.seats) < 4)
        self._put("seats", panels.seats(pacer, width), width, len(table.seats) + space)
        tray = pacer.board.tray(scene, width) if table.position else Canvas(0, 0)
        left = height - len(table.seats) - space - tray.height
        moves = Canvas(0, 0)
        if scene.options and scene.turn is not None:
            left -= space
            most = max(len(scene.numbers), min(left - _LEAST_LOG - 1, 2 * left // 3))
            moves = panels.moves(pacer.choosing, scene.colours[scene.turn], width, most)
        self._picture("tray").show(tray)
        self._picture("moves").show(moves)
        self._picture("moves").styles.margin = (space if scene.options else 0, 0, 0, 0)
        self.query_one("#log").styles.margin = (1, 0, 0, 0)
        left = max(0, left - moves.height - 1)
        self._put("log", panels.log(pacer, self.app.console, width, left), width, left)

    def _picture(self, name: str) -> Picture:
        return self.query_one(f"#{name}", Picture)

    def _put(self, name: str, text: Text, width: int, height: int) -> None:
        if self._texts.get(name) != (text, width, height):
            self._texts[name] = text, width, height
            widget = self.query_one(f"#{name}", Static)
            widget.styles.width, widget.styles.height = width, height
            widget.update(text)
