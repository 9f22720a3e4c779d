"""What opens over the board: a page to read, a menu, and a line to type."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static

from homestretch.terminal import words
from homestretch.terminal.canvas import Canvas
from homestretch.terminal.pacing import Pacer
from homestretch.terminal.screen.layout import Picture, emblem, entry, said

T = TypeVar("T")

_PAGE_WIDTH = 75
_KEYS = {
    "h": "a hint; again for the next best",
    "w": "why a piece cannot move",
    "u": "take back a move",
    ":": "type a move",
    "a": "roll for me from now on",
    "+ -": "faster, slower; Enter skips",
    "l": "the game so far",
    "v": "view the position in full",
    "c": "chat",
    "m": "the menu, with all else",
    "q": "quit, and come back later",
}


class _Dialog(ModalScreen[T]):
    def answer(self, result: T | None) -> None:
        # A key that is pressed twice, or held down, can arrive after the dialog has closed.
        if self.app.screen is self:
            self.dismiss(result)

    def action_close(self) -> None:
        self.answer(None)


class Page(_Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [("escape,enter,q,question_mark,l,v", "close")]

    def __init__(
        self, title: str, text: Text, above: Canvas | None = None, *, from_the_end: bool = False
    ) -> None:
        super().__init__()
        self._above = above
        self._heading, self._text, self._from_the_end = title, text, from_the_end

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="dialog wide") as page:
            page.border_title, page.border_subtitle = self._heading, "↑ ↓ scroll · Esc closes"
            if self._above and self._above.height:
                picture = Picture(classes="above")
                picture.show(self._above)
                yield picture
            yield Static(self._text)

    def on_mount(self) -> None:
        if self._from_the_end:
            self.query_one(VerticalScroll).scroll_end(animate=False)

    def on_click(self) -> None:
        if not self.get_selected_text():
            self.answer(None)


def log_page(pacer: Pacer) -> Page:
    lines = (emblem(pacer.table, each.seat) + entry(pacer.table, each) for each in pacer.log)
    return Page("The game so far", Text("\n").join(lines), from_the_end=True)


def position_page(pacer: Pacer) -> Page:
    scene = pacer.scene()
    lines = pacer.board.in_words(scene.position, [seat.name for seat in pacer.table.seats])
    text = Text("\n").join(map(said, lines))
    return Page("The position in full", text, pacer.board.supply(scene, _PAGE_WIDTH))


def help_page(pacer: Pacer, *, has_chat: bool) -> Page:
    rules = words.rules(pacer.game, pacer.table)
    goal, *others = (Text.assemble((f"{title}. ", "bold"), rule) for title, rule in rules)
    teams = [said(terms)] if (terms := words.terms(pacer.table)) else []
    works = {"a": pacer.game.has_dice, "c": has_chat}
    cells = [
        Text.assemble((f"{key:4}", "bold"), f"{does:33}")
        for key, does in _KEYS.items()
        if works.get(key, True)
    ]
    keys = [Text().join(cells[at : at + 2]) for at in range(0, len(cells), 2)]
    parts = [goal, *teams, *map(Text, ("", *pacer.board.legend, "")), *keys, Text(), *others]
    return Page("Rules and keys", Text("\n").join(parts))


class _Lines(OptionList):
    def on_click(self, click: events.Click) -> None:
        # The second half of a double click was aimed at whatever the first half closed.
        if click.chain > 1:
            click.prevent_default()


class Menu(_Dialog[int]):
    """Gives the number of the line picked, or None."""

    BINDINGS: ClassVar[list[BindingType]] = [("escape,q,m", "close")]

    def __init__(self, title: str, lines: Sequence[str], above: str = "") -> None:
        super().__init__()
        self._heading, self._lines, self._above = title, lines, above

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title, box.border_subtitle = self._heading, "Esc closes"
            if self._above:
                yield Static(said(self._above), classes="above")
            yield _Lines(*map(said, self._lines), compact=True)

    def on_option_list_option_selected(self, picked: OptionList.OptionSelected) -> None:
        self.answer(picked.option_index)


class Ask(_Dialog[str]):
    """Gives what was typed, or None."""

    BINDINGS: ClassVar[list[BindingType]] = [("escape", "close")]

    def __init__(self, title: str, longest: int) -> None:
        super().__init__()
        self._heading, self._longest = title, longest

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog wide") as box:
            box.border_title, box.border_subtitle = self._heading, "Enter sends · Esc closes"
            yield Input(max_length=self._longest, compact=True)

    def on_input_submitted(self, typed: Input.Submitted) -> None:
        self.answer(typed.value.strip())
