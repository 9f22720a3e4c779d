"""The table's screen: the news comes in and is shown at its pace, and keys and clicks go out."""

import time
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.screen import Screen

from homestretch.client import messages
from homestretch.table.chat import MESSAGE_LENGTH
from homestretch.terminal import words
from homestretch.terminal.pacing import Pacer
from homestretch.terminal.screen import dialogs
from homestretch.terminal.screen.dialogs import Ask, Menu, Page
from homestretch.terminal.screen.layout import ACTION_KEYS, Below, Picture, TableView, said
from homestretch.terminal.session import Hints, News, Notice, Session

REACTION_SECONDS = 0.3
"""A key that comes sooner than this after a change was meant for what was there before."""

_FRAME_SECONDS = 1 / 25
_SPEEDS = (0.25, 0.5, 1, 2, 4, 8)


class TableScreen(Screen[None]):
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
        *((key, f"do('{kind}')") for kind, (key, _) in ACTION_KEYS.items()),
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

    def __init__(self, session: Session, speed: float) -> None:
        super().__init__()
        self.session = session
        self.speed = speed
        table, *self._early = session.poll()
        assert isinstance(table, messages.Table)
        self.pacer = Pacer(table)
        self.notice = ""
        self.hints: list[messages.Hint] = []
        self.hurrying = self.rolls_itself = self.hint_is_due = False
        self._time = self._heard_at = time.monotonic()
        self._shown: object = None
        self._awaited = False
        self._moves_steady_at = self._offer_steady_at = 0.0

    def compose(self) -> ComposeResult:
        yield TableView()

    def on_mount(self) -> None:
        self.set_interval(_FRAME_SECONDS, self._tick)
        self.call_after_refresh(self._tick)

    def _tick(self) -> None:
        now, pacer = time.monotonic(), self.pacer
        was_moving, choosing = not pacer.is_settled, pacer.choosing
        pacer.advance(float("inf") if self.hurrying else (now - self._time) * self.speed)
        self._time = now
        arrived = self._keep_up()
        if self.pacer.choosing is not choosing:
            self.hints, self.hint_is_due = [], False
            self._hold_enter()
        # The clock and the connection change the screen with no news.
        outside = (self._clock(), self.session.connected, self.app.size)
        if was_moving or arrived or outside != self._shown:
            self._shown = outside
            self._show()

    def _keep_up(self) -> bool:
        """Take in the news, and let the game go on as far as it may. Whether there was any."""
        any_news, until = False, time.monotonic() + _FRAME_SECONDS
        while True:
            # A game here waits for whoever is reading the rules.
            if self.pacer.is_settled and self.is_active:
                self.session.go_on()
                if self.rolls_itself and self.session.connected:
                    self.roll()
            arrived, self._early = [*self._early, *self.session.poll()], []
            for news in arrived:
                self._take(news)
            any_news |= bool(arrived)
            table = self.pacer.table
            if self.hurrying:
                self.pacer.advance(float("inf"))
            if self.pacer.is_settled:
                self._settle(table)
            if not (arrived and self.hurrying and time.monotonic() < until):
                return any_news

    def _hold_enter(self) -> None:
        """What Enter plays has changed by itself, and at a server's table a move is for good."""
        is_choice = self.session.link and len(self.pacer.choosing.options) > 1
        self._moves_steady_at = time.monotonic() + REACTION_SECONDS if is_choice else 0

    def _settle(self, table: messages.Table) -> None:
        if not words.bot_in_turn(table):
            self.hurrying = False
        others = any(not (seat.mine or seat.bot) for seat in table.seats)
        if table.my_turn and not self._awaited and others:
            self.app.bell()
        self._awaited = table.my_turn

    def _take(self, news: News) -> None:
        self.hint_is_due &= isinstance(news, messages.Table)
        if isinstance(news, Hints):
            offered = {option.notation for option in self.pacer.choosing.options}
            self.hints = [hint for hint in news.moves if hint.notation in offered]
            self.show_hint(0)
            self._hold_enter()
        elif isinstance(news, Notice) and news.to_keep:
            self.app.push_screen(Page("Take note", said(news.text)))
        elif isinstance(news, Notice):
            self.notice = news.text
        else:
            self._heard_at = time.monotonic()
            if news.id != self.pacer.table.id:
                self.pacer = Pacer(news)
            if news.offer != self.pacer.table.offer:
                self.notice, self._offer_steady_at = "", self._heard_at + REACTION_SECONDS
            if any(event.move and event.index >= self.pacer.table.index for event in news.events):
                self.notice = ""
            self.pacer.add(news)

    def _show(self) -> None:
        below = Below(self.pacer, self.session, self.notice, self._clock(), self.rolls_itself)
        self.query_one(TableView).show(self.pacer, below)

    def tell(self, notice: str = "") -> None:
        self.notice = notice
        self._show()

    def _clock(self) -> str:
        left = self.pacer.table.seconds_left
        return "" if left is None else words.clock(left - (time.monotonic() - self._heard_at))

    def show_hint(self, rank: int) -> None:
        if not self.hints:
            self.tell()
            return
        rank %= len(self.hints)
        hint, more = self.hints[rank], " h shows the next." * (len(self.hints) > 1)
        self.pacer.choosing.pick(hint.notation)
        self.tell(f"Hint {rank + 1} of {len(self.hints)}: {words.chance(hint)}.{more}")

    def roll(self) -> None:
        table = self.pacer.table
        if table.my_turn and table.is_chance and self.pacer.is_settled and not self.session.busy:
            self.session.act("roll")

    def act(self, kind: messages.ActionKind, **fields: object) -> None:
        # A key that is pressed twice must not move twice. Nobody has to wait for a hint.
        if not self.session.busy or self.hint_is_due:
            self.notice, self.hint_is_due = "", False
            self.session.act(kind, **fields)
            self._tick()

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
            if time.monotonic() >= self._moves_steady_at:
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
            self._moves_steady_at = 0
            self.tell()

    def action_do(self, kind: str, clicked: bool = False) -> None:
        if found := [each for each in words.actions(self.pacer.table) if each.kind == kind]:
            is_hasty = kind == "decline" and time.monotonic() < self._offer_steady_at
            self._do(found[0], clicked or is_hasty)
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
            index = self.pacer.table.index
            self._ask(ask, lambda move: self.act("move", move=move, index=index))

    def action_log(self) -> None:
        self.app.push_screen(dialogs.log_page(self.pacer))

    def action_view(self) -> None:
        if self.pacer.table.position:
            self.app.push_screen(dialogs.position_page(self.pacer))

    def action_help(self) -> None:
        self.app.push_screen(dialogs.help_page(self.pacer, has_chat=bool(self.session.link)))

    def action_menu(self) -> None:
        """Its lines stay as they are while it is open. The first is harmless, as Enter picks it."""
        items: list[tuple[str, Callable[[], object]]] = [
            ("Rules and keys", self.action_help),
            ("The game so far", self.action_log),
            ("The position in full", self.action_view),
            ("Faster", partial(self.action_speed, 1)),
            ("Slower", partial(self.action_speed, -1)),
            *((each.label, partial(self._do, each)) for each in words.actions(self.pacer.table)),
            ("Quit, and come back later", self.app.exit),
        ]

        def picked(number: int | None) -> None:
            if number is not None:
                items[number][1]()

        self.app.push_screen(Menu("Menu", [label for label, _ in items]), picked)

    def _ask(self, ask: Ask, then: Callable[[str], None]) -> None:
        self.app.push_screen(ask, lambda text: then(text) if text else None)

    def _do(self, action: words.Action, ask_first: bool = False) -> None:
        def answered(number: int | None) -> None:
            if number == 1:
                self.act(action.kind, **action.fields)

        if action.warning or ask_first:
            sure = Menu("Are you sure?", ["Go back", action.label], action.warning or "")
            self.app.push_screen(sure, answered)
        else:
            answered(1)
