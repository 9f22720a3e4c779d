"""The keys and clicks that roll, and that choose and play a move."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.binding import BindingType

from homestretch.terminal import words
from homestretch.terminal.screen.live import LiveScreen
from homestretch.terminal.screen.panels import Picture


class MovingScreen(LiveScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("enter", "go"),
        ("space,t", "way(1)"),
        ("T", "way(-1)"),
        ("r", "roll"),
        ("down,j", "goal(1)"),
        ("up,k", "goal(-1)"),
        ("right,tab", "piece(1)"),
        ("left,shift+tab", "piece(-1)"),
        *((str(number), f"number({number})") for number in range(1, 10)),
        ("escape", "unchoose"),
        ("p", "point('pass')"),
        ("h", "hint"),
        ("w", "why"),
    ]

    async def on_picture_clicked(self, clicked: Picture.Clicked) -> None:
        kind, _, rest = (clicked.target or "").partition(" ")
        choosing = self.pacer.choosing
        if kind == "do":
            await self.run_action(rest)
        elif not (self.pacer.is_settled and choosing.options):
            if not self.pacer.is_settled or self.pacer.table.my_turn:
                self.action_go()
        elif kind == "row" and int(rest) < len(choosing.rows):
            if (row := choosing.rows[int(rest)]) == choosing.row:
                self.action_go()
            else:
                self._choose(partial(choosing.pick, row[0].notation))
        elif kind == "way":
            self.action_way(1)
        elif clicked.target:
            self.action_point(clicked.target)

    def on_mouse_scroll_down(self) -> None:
        self.action_goal(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_goal(-1)

    def action_go(self) -> None:
        """The one thing that there is to do now."""
        pacer, table = self.pacer, self.pacer.table
        if not pacer.is_settled or words.bot_in_turn(table):
            self.hurrying = True
        elif pacer.choosing.chosen:
            self.act("move", move=pacer.choosing.chosen.notation)
        elif pacer.choosing.options:
            self.action_goal(1)
        else:
            self.roll()

    def action_roll(self) -> None:
        self.roll()

    def action_goal(self, step: int) -> None:
        self._choose(partial(self.pacer.choosing.next_goal, step))

    def action_piece(self, step: int) -> None:
        self._choose(partial(self.pacer.choosing.next_piece, step))

    def action_way(self, step: int) -> None:
        if self.pacer.is_settled and self.pacer.choosing.options and not self.pacer.board.at_once:
            self._choose(partial(self.pacer.choosing.next_way, step))
        elif not self.pacer.table.outcome and self.pacer.table.position:
            self.action_go()

    def action_number(self, number: int) -> None:
        choosing = self.pacer.choosing
        for piece in (piece for piece, key in choosing.numbers.items() if key == number):
            self._choose(partial(choosing.pick_piece, piece))
            if self.pacer.board.at_once and self.pacer.is_settled:
                self.action_go()

    def action_point(self, target: str) -> None:
        if not self.pacer.is_settled:
            return
        if why := self.pacer.table.stuck.get(target):
            self.tell(why)
        elif self.pacer.choosing.point_at(target):
            self.action_go()
        else:
            self.tell()

    def action_unchoose(self) -> None:
        if not self.pacer.board.at_once:
            self.pacer.choosing.chosen = None
        self.tell()

    def action_why(self) -> None:
        reasons = list(dict.fromkeys(self.pacer.table.stuck.values()))
        reasons = reasons or ["No piece of yours is held back."]
        at = reasons.index(self.notice) + 1 if self.notice in reasons else 0
        self.tell(reasons[at % len(reasons)])

    def action_hint(self) -> None:
        chosen = self.pacer.choosing.chosen
        if refusal := words.why_no_hint(self.pacer.table):
            self.tell(refusal)
        elif self.hints:
            notations = [hint.notation for hint in self.hints]
            is_shown = chosen and chosen.notation in notations and self.notice
            self.show_hint(notations.index(chosen.notation) + 1 if chosen and is_shown else 0)
        elif self.pacer.is_settled and not self.session.busy:
            self.session.ask_for_hints()
            self.hint_is_due = True
            self.tell(words.LOOKING)

    def _choose(self, change: Callable[[], None]) -> None:
        if self.pacer.is_settled:
            change()
            self.tell()
