"""The table on the screen: the board as large as it fits, and the panels around it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rich.console import Console
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

from homestretch.client import messages
from homestretch.core.outcome import ordinal
from homestretch.core.text import printable
from homestretch.terminal import words
from homestretch.terminal.canvas import FAINT, PAINTS, TEXT, Canvas, Ink, piece_ink
from homestretch.terminal.choosing import Choosing
from homestretch.terminal.pacing import Entry, Pacer
from homestretch.terminal.session import Session

_ROWS_BELOW = 3
_NARROWEST_SIDE, _ROOMY_SIDE, _WIDEST_SIDE = 23, 32, 44
_LEAST_LOG = 4
_NOTICE = "bold #ffd787"
ACTION_KEYS = {
    "agree": ("y", "agree"),
    "decline": ("n", "no"),
    "start": ("s", "start now"),
    "sit": ("i", "sit down"),
    "return": ("b", "take my seat back"),
    "rematch": ("g", "play again"),
    "undo": ("u", "undo"),
}


class Picture(Widget):
    """Shows a canvas, and reports clicks on it."""

    ALLOW_SELECT = False
    DEFAULT_CSS = "Picture { width: 0; height: 0; }"

    class Clicked(Message):
        def __init__(self, target: str | None) -> None:
            super().__init__()
            self.target = target

    canvas = Canvas(0, 0)

    def show(self, canvas: Canvas) -> None:
        if canvas != self.canvas:
            self.canvas = canvas
            self.styles.width, self.styles.height = canvas.width, canvas.height
            self.refresh()

    def render_line(self, y: int) -> Strip:
        if y >= self.canvas.height:
            return Strip.blank(self.size.width)
        return Strip(self.canvas.segments(y, coloured=not self.app.no_color), self.canvas.width)

    def on_click(self, click: events.Click) -> None:
        self.post_message(self.Clicked(self.canvas.targets.get((click.x, click.y))))


def said(text: str, style: str = "") -> Text:
    """Text as it is, whoever wrote it."""
    return Text(printable(text), style)


def emblem(table: messages.Table, seat: int | None) -> Text:
    if seat is None:
        return Text("  ")
    paint = PAINTS[table.seats[seat].colour]
    return Text.assemble((paint.emblem, paint.bright), " ")


def seats(pacer: Pacer, width: int) -> Text:
    table, scene = pacer.table, pacer.scene()
    places = table.outcome.places if table.outcome and pacer.is_settled else None
    rows = []
    for number, seat in enumerate(table.seats):
        score = pacer.board.score(scene.position, number) if table.position else ""
        right = Text.assemble(
            said(words.standing(table, number), FAINT),
            f" {ordinal(places[number]) if places else score}".rstrip(),
        )
        in_turn = number == scene.turn
        left = Text.assemble(
            "▸" if in_turn else " ",
            emblem(table, number),
            said(seat.name, f"bold {PAINTS[seat.colour].bright}" if in_turn else ""),
        )
        left.truncate(width - right.cell_len - 1, overflow="ellipsis", pad=True)
        rows.append(Text.assemble(left, " ", right))
    return Text("\n").join(rows)


def moves(choosing: Choosing, colour: str, width: int, most: int) -> Canvas:
    """The goals of each piece, scrolled to the chosen one."""
    rows = choosing.rows
    canvas = Canvas(width, min(len(rows), most))
    at = rows.index(choosing.row) if choosing.chosen else 0
    first = max(0, min(at - canvas.height // 2, len(rows) - canvas.height))
    for y, row in enumerate(rows[first : first + canvas.height]):
        label, is_chosen = row[0].label, row == choosing.row
        ways = f"×{len(row)}" if len(row) > 1 else ""
        if ways and choosing.chosen in row:
            ways = f"{row.index(choosing.chosen) + 1} of {len(row)}"
        key = f"{choosing.numbers[label.piece]}:" if label.piece else ""
        text = f" {key:2} {label.short}".ljust(width)
        ink = piece_ink(colour) if is_chosen else Ink()
        canvas.write((0, y), text, ink, f"row {first + y}")
        canvas.write((width - 2 - len(ways), y), ways, ink if is_chosen else Ink(FAINT))
    if first:
        canvas.write((width - 1, 0), "↑")
    if first + canvas.height < len(rows):
        canvas.write((width - 1, canvas.height - 1), "↓")
    return canvas


def entry(table: messages.Table, told: Entry, style: str = "") -> Text:
    if told.speaker is None:
        return said(told.text, style)
    colour = TEXT if told.seat is None else PAINTS[table.seats[told.seat].colour].bright
    return Text.assemble(said(f"{told.speaker}: ", f"bold {colour}"), said(told.text, "italic"))


def log(pacer: Pacer, console: Console, width: int, height: int) -> Text:
    """As much of the end of the story as fits."""
    lines: list[Text] = []
    for age, told in enumerate(reversed(pacer.log)):
        wrapped = entry(pacer.table, told, FAINT if age else "").wrap(console, width - 2)
        if lines and len(lines) + len(wrapped) > height:
            break
        marks = [emblem(pacer.table, told.seat), *[Text("  ")] * len(wrapped)]
        lines[:0] = [mark + line for mark, line in zip(marks, wrapped, strict=False)]
    return Text("\n").join(lines[:height])


def keys(offered: Iterable[Sequence[str]], width: int) -> Canvas:
    """Each key with what it does and the action behind it. The last two always get their room."""
    items = list(offered)
    while len(items) > 2 and sum(len(key) + len(does) + 3 for key, does, _ in items) > width + 1:
        del items[-3]
    canvas, x = Canvas(width, 1), 0
    for key, does, action in items:
        canvas.write((x, 0), key, Ink("#ffd787", bold=True), f"do {action}")
        canvas.write((x + len(key), 0), f" {does}", Ink(FAINT), f"do {action}")
        x += len(key) + len(does) + 3
    return canvas


@dataclass(frozen=True)
class Below:
    """The three rows under the board: what is awaited, what has just happened, and the keys."""

    pacer: Pacer
    session: Session
    notice: str
    clock: str
    rolls_itself: bool

    def prompt(self) -> Text:
        pacer, table = self.pacer, self.pacer.table
        if not self.session.connected:
            return said("The server is out of reach. Reconnecting…", _NOTICE)
        if pacer.current:
            seat = pacer.current.seat
            return emblem(table, seat) + said("" if seat is None else table.seats[seat].name)
        text = words.prompt(table)
        if chosen := pacer.choosing.chosen:
            text = f"{table.seats[table.turn or 0].name}: {chosen.label.long}?"
        winners = table.outcome.winners if table.outcome else []
        return Text.assemble(
            emblem(table, next(iter(winners), table.turn)),
            (f"{self.clock} " if self.clock else "", _NOTICE),
            said(text, "bold" if table.my_turn or table.outcome else ""),
        )

    def message(self) -> Text:
        pacer, table = self.pacer, self.pacer.table
        if notice := self.notice or words.offer(table):
            return said(f"  {notice}", _NOTICE)
        if table.status == "waiting":
            return said(f"  Invite them to {self.session.link}")
        if table.outcome and pacer.is_settled and not (pacer.log and pacer.log[-1].speaker):
            return said("  q leaves, and says where to review the game.", FAINT)
        if pacer.log:
            return Text("  ") + entry(table, pacer.log[-1], FAINT)
        return said(f"  {words.terms(table) or 'Press ? for the rules and the keys.'}", FAINT)

    def keys(self) -> Iterator[tuple[str, str, str]]:
        pacer, table = self.pacer, self.pacer.table
        open_to_me = {action.kind for action in words.actions(table)}
        # These come and go under the mouse, so a click on one asks first.
        actions = [
            (*key, f"do('{kind}', True)") for kind, key in ACTION_KEYS.items() if kind in open_to_me
        ]
        # What is last gives way in a narrow window, and an offer must not.
        yield from actions if table.offer else ()
        if not pacer.is_settled or (table.only_bots_left and not table.outcome):
            yield "Enter", "skip", "go"
        elif pacer.choosing.options:
            yield from self._keys_to_choose()
        elif table.my_turn:
            yield "Enter", "roll", "go"
            yield "a", "stop rolling for me" if self.rolls_itself else "roll for me", "auto"
        yield from () if table.offer else actions
        if self.session.link:
            yield "c", "chat", "chat"
        yield from (("q", "quit", "app.quit"), ("m", "menu", "menu"), ("?", "help", "help"))

    def _keys_to_choose(self) -> Iterator[tuple[str, str, str]]:
        choosing = self.pacer.choosing
        if choosing.chosen:
            yield "Enter", "play", "go"
        if len(choosing.rows) > 1 or not choosing.chosen:
            yield "←→↑↓", "choose", "goal(1)"
        if len(choosing.row) > 1:
            yield "Space", "other way", "way(1)"
        if self.pacer.table.hints:
            yield "h", "hint", "hint"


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
        self._picture("keys").show(keys(below.keys(), whole))

    def _show_side(self, pacer: Pacer, width: int, height: int) -> None:
        scene, table = pacer.scene(), pacer.table
        space = int(height > 21 or len(table.seats) < 4)
        self._put("seats", seats(pacer, width), width, len(table.seats) + space)
        tray = pacer.board.tray(scene, width) if table.position else Canvas(0, 0)
        left = height - len(table.seats) - space - tray.height
        listed = Canvas(0, 0)
        if scene.options and scene.turn is not None:
            left -= space
            most = max(len(scene.numbers), min(left - _LEAST_LOG - 1, 2 * left // 3))
            listed = moves(pacer.choosing, scene.colours[scene.turn], width, most)
        self._picture("tray").show(tray)
        self._picture("moves").show(listed)
        self._picture("moves").styles.margin = (space if scene.options else 0, 0, 0, 0)
        self.query_one("#log").styles.margin = (1, 0, 0, 0)
        left = max(0, left - listed.height - 1)
        self._put("log", log(pacer, self.app.console, width, left), width, left)

    def _picture(self, name: str) -> Picture:
        return self.query_one(f"#{name}", Picture)

    def _put(self, name: str, text: Text, width: int, height: int) -> None:
        if self._texts.get(name) != (text, width, height):
            self._texts[name] = text, width, height
            widget = self.query_one(f"#{name}", Static)
            widget.styles.width, widget.styles.height = width, height
            widget.update(text)
