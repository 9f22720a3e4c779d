"""The table's screen, with all that is not a move: offers, settings, the chat and the menu."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.binding import BindingType

from homestretch.server.limits import MESSAGE_LENGTH
from homestretch.terminal import words
from homestretch.terminal.screen import panels
from homestretch.terminal.screen.below import DEED_KEYS
from homestretch.terminal.screen.dialogs import Ask, Menu, Page
from homestretch.terminal.screen.moving import MovingScreen
from homestretch.terminal.screen.panels import said

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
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


class TableScreen(MovingScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        *((key, f"deed('{kind}')") for kind, (key, _) in DEED_KEYS.items()),
        ("a", "auto"),
        ("plus,equals_sign", "speed(1)"),
        ("minus", "speed(-1)"),
        ("c", "chat"),
        ("colon", "type"),
        ("l", "log"),
        ("v", "view"),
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

    def action_view(self) -> None:
        board, table, scene = self.pacer.board, self.pacer.table, self.pacer.scene()
        if table.position:
            lines = board.in_words(scene.position, [seat.name for seat in table.seats])
            text, supply = Text("\n").join(map(said, lines)), board.supply(scene, _PAGE_WIDTH)
            self.app.push_screen(Page("The position in full", text, supply))

    def action_help(self) -> None:
        rules = words.rules(self.pacer.game, self.pacer.table)
        goal, *others = (Text.assemble((f"{title}. ", "bold"), rule) for title, rule in rules)
        teams = [said(sides)] if (sides := words.teams(self.pacer.table)) else []
        how = map(Text, ("", *self.pacer.board.legend, ""))
        parts = [goal, *teams, *how, *self._keys(), Text(), *others]
        self.app.push_screen(Page("Rules and keys", Text("\n").join(parts)))

    def action_menu(self) -> None:
        deeds = words.deeds(self.pacer.table)
        items: list[tuple[str, Callable[[], object]]] = [
            *((deed.label, partial(self._do, deed)) for deed in deeds if not deed.warning),
            ("Rules and keys", self.action_help),
            ("The game so far", self.action_log),
            ("The position in full", self.action_view),
            ("Faster", partial(self.action_speed, 1)),
            ("Slower", partial(self.action_speed, -1)),
            *((deed.label, partial(self._do, deed)) for deed in deeds if deed.warning),
            ("Quit, and come back later", self.app.exit),
        ]

        def picked(number: int | None) -> None:
            if number is not None:
                items[number][1]()

        self.app.push_screen(Menu("Menu", [label for label, _ in items]), picked)

    def _keys(self) -> list[Text]:
        """Those that do something at this table, in two columns."""
        works = {"a": self.pacer.game.has_dice, "c": self.session.link}
        cells = [
            Text.assemble((f"{key:4}", "bold"), f"{does:33}")
            for key, does in _KEYS.items()
            if works.get(key, True)
        ]
        return [Text().join(cells[at : at + 2]) for at in range(0, len(cells), 2)]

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
