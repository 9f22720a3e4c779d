"""The table's screen, with all that is not a move: offers, settings, the chat and the menu."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.binding import BindingType

from homestretch.tables.limits import MESSAGE_LENGTH
from homestretch.terminal import words
from homestretch.terminal.screen import panels
from homestretch.terminal.screen.below import DEED_KEYS
from homestretch.terminal.screen.dialogs import Ask, Menu, Page
from homestretch.terminal.screen.moving import MovingScreen
from homestretch.terminal.screen.panels import said

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
_KEYS = (
    "h hints; again for the next best · u undo · w why a piece cannot move · : type a move"
    " · l the moves so far · c chat · a roll by itself · + and - speed · Enter skips an animation"
    " · m the menu, with all else · q leave, and come back later"
)


class TableScreen(MovingScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        *((key, f"deed('{kind}')") for kind, (key, _) in DEED_KEYS.items()),
        ("a", "auto"),
        ("plus,equals_sign", "speed(1)"),
        ("minus", "speed(-1)"),
        ("c", "chat"),
        ("colon", "type"),
        ("l", "log"),
        ("m", "menu"),
        ("question_mark,f1", "help"),
        ("q", "app.quit"),
    ]

    def action_deed(self, kind: str) -> None:
        if deed := next(
            (each for each in words.deeds(self.pacer.table) if each.kind == kind), None
        ):
            self._do(deed)
        elif kind == "undo":
            self.tell("No move can be taken back now.")

    def action_auto(self) -> None:
        if self.pacer.game.has_dice:
            self.rolls_itself = not self.rolls_itself
            self.tell("The die rolls by itself." if self.rolls_itself else "You roll the die.")

    def action_speed(self, step: int) -> None:
        beyond = [speed for speed in _SPEEDS[::step] if (speed - self.speed) * step > 0]
        self.speed = next(iter(beyond), self.speed)
        self.tell(f"Speed: {self.speed:g}×.")

    def action_chat(self) -> None:
        if self.session.link:
            self._ask(Ask("Say to the table", MESSAGE_LENGTH), self.session.say)

    def action_type(self) -> None:
        if options := self.pacer.choosing.options:
            ask = Ask(f"Your move, such as {options[0].notation}", 40)
            self._ask(ask, lambda move: self.act("move", move=move))

    def action_log(self) -> None:
        table = self.pacer.table
        lines = (panels.emblem(table, e.seat) + panels.entry(table, e) for e in self.pacer.log)
        self.app.push_screen(Page("The game so far", Text("\n").join(lines), from_the_end=True))

    def action_help(self) -> None:
        rules = words.rules(self.pacer.game, self.pacer.table)
        goal, *others = (Text.assemble((f"{title}. ", "bold"), rule) for title, rule in rules)
        teams = [said(sides)] if (sides := words.teams(self.pacer.table)) else []
        how = map(Text, ("", *self.pacer.board.legend, _KEYS, ""))
        parts = [goal, *teams, *how, *others]
        self.app.push_screen(Page("Rules and keys", Text("\n").join(parts)))

    def action_menu(self) -> None:
        items: list[tuple[str, Callable[[], object]]] = [
            *((deed.label, partial(self._do, deed)) for deed in words.deeds(self.pacer.table)),
            ("Rules and keys", self.action_help),
            ("The game so far", self.action_log),
            ("Faster", partial(self.action_speed, 1)),
            ("Slower", partial(self.action_speed, -1)),
            ("Quit, and come back later", self.app.exit),
        ]

        def picked(number: int | None) -> None:
            if number is not None:
                items[number][1]()

        self.app.push_screen(Menu("Menu", [label for label, _ in items]), picked)

    def _ask(self, ask: Ask, then: Callable[[str], None]) -> None:
        self.app.push_screen(ask, lambda text: then(text) if text else None)

    def _do(self, deed: words.Deed) -> None:
        def answered(number: int | None) -> None:
            if number == 1:
                self.act(deed.kind, **deed.fields)

        if deed.warning:
            self.app.push_screen(Menu("Are you sure?", ["No", deed.label], deed.warning), answered)
        else:
            answered(1)
