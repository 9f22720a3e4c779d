"""A screen that keeps up with its table: the news comes in, and is shown at its pace."""

import time

from textual.app import ComposeResult
from textual.screen import Screen

from homestretch.client import messages
from homestretch.terminal import words
from homestretch.terminal.pacing import Pacer
from homestretch.terminal.screen.below import Below
from homestretch.terminal.screen.dialogs import Page
from homestretch.terminal.screen.layout import TableView
from homestretch.terminal.screen.panels import said
from homestretch.terminal.session import Hints, News, Notice, Session

_FRAME_SECONDS = 1 / 25


class LiveScreen(Screen[None]):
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
        elif isinstance(news, Notice) and news.to_keep:
            self.app.push_screen(Page("Take note", said(news.text)))
        elif isinstance(news, Notice):
            self.notice = news.text
        else:
            self._heard_at = time.monotonic()
            if news.id != self.pacer.table.id:
                self.pacer = Pacer(news)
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
        self.tell(f"Hint {rank + 1} of {len(self.hints)}: a chance of {hint.chance:.0%}.{more}")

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
