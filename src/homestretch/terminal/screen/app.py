"""The full-screen game."""

import os
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from homestretch.terminal.canvas import BACKGROUND, FAINT, TEXT
from homestretch.terminal.screen.table import TableScreen
from homestretch.terminal.session import Session


class TerminalApp(App[None]):
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]
    CSS = f"""
    TableScreen {{ background: {BACKGROUND}; color: {TEXT}; overflow: hidden; }}
    ModalScreen {{ align: center middle; background: {BACKGROUND} 50%; }}
    Ask {{ align: center bottom; background: transparent; }}
    .dialog {{
        width: 52; max-width: 100%; height: auto; max-height: 100%; padding: 0 1;
        border: round {FAINT}; border-title-color: {TEXT}; background: {BACKGROUND}; color: {TEXT};
    }}
    .wide {{ width: 80; scrollbar-size-vertical: 1; }}
    .wide > Static {{ margin-right: 1; }}
    .above {{ margin-bottom: 1; }}
    OptionList, OptionList:focus {{ background: {BACKGROUND}; background-tint: transparent; }}
    OptionList:focus > .option-list--option-highlighted {{
        color: {TEXT}; background: {BACKGROUND}; text-style: bold reverse;
    }}
    """

    def __init__(self, session: Session, speed: float = 1) -> None:
        # With the terminal's own colours, NO_COLOR leaves none at all, and not shades of grey.
        super().__init__(ansi_color=bool(os.environ.get("NO_COLOR")))
        self.table_screen = TableScreen(session, speed)
        self._must_stop = False

    def on_mount(self) -> None:
        self.set_interval(0.2, self._stop_if_asked)

    def stop_soon(self, *_: object) -> None:
        """Safe to call from a signal's handler."""
        self._must_stop = True

    def _stop_if_asked(self) -> None:
        if self._must_stop:
            self.exit()

    def get_default_screen(self) -> TableScreen:
        return self.table_screen
