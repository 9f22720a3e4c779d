"""What opens over the board: a page to read, a menu, and a line to type."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static

from homestretch.terminal.canvas import Canvas
from homestretch.terminal.screen.panels import Picture, said

T = TypeVar("T")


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
            yield OptionList(*map(said, self._lines), compact=True)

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
