"""The table's screen: keys and clicks in, and the table's news out."""

import time
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.screen import Screen

from homestretch.client import messages
from homestretch.tables.limits import MESSAGE_LENGTH
from homestretch.terminal import panels, words
from homestretch.terminal.below import DEED_KEYS, Below
from homestretch.terminal.dialogs import Ask, Menu, Page
from homestretch.terminal.layout import TableView
from homestretch.terminal.pacing import Pacer
from homestretch.terminal.panels import Picture, said
from homestretch.terminal.session import Hints, News, Notice, Session

_FRAME_SECONDS = 1 / 25
_SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
_KEYS = (
    "h hints; again for the next best · u undo · w why a piece cannot move · : type a move"
    " · l the moves so far · c chat · a roll by itself · + and - speed · Enter skips an animation"
    " · m the menu, with all else · q leave, and come back later"
)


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

    def __init__(self, session: Session, speed: float) -> None:
        super().__init__()
        self._session = session
        self._speed = speed
        table, *self._early = session.poll()
        assert isinstance(table, messages.Table)
        self.pacer = Pacer(table)
        self._notice = ""
        self._hints: list[messages.Hint] = []
        self._hurrying = self._rolls_itself = self._hint_is_due = False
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
        pacer.advance(float("inf") if self._hurrying else (now - self._time) * self._speed)
        self._time = now
        arrived = self._keep_up()
        if self.pacer.choosing is not choosing:
            self._hints, self._hint_is_due = [], False
        # The clock and the connection change the screen with no news.
        outside = (self._clock(), self._session.connected, self.app.size)
        if was_moving or arrived or outside != self._shown:
            self._shown = outside
            self._show()

    def _keep_up(self) -> bool:
        """Take in the news, and let the game go on as far as it may. Whether there was any."""
        any_news, until = False, time.monotonic() + _FRAME_SECONDS
        while True:
            # A game here waits for whoever is reading the rules.
            if self.pacer.is_settled and self.is_active:
                self._session.go_on()
                if self._rolls_itself and self._session.connected:
                    self._roll()
            arrived, self._early = [*self._early, *self._session.poll()], []
            for news in arrived:
                self._take(news)
            any_news |= bool(arrived)
            table = self.pacer.table
            if self._hurrying:
                self.pacer.advance(float("inf"))
            if self.pacer.is_settled:
                self._settle(table)
            if not (arrived and self._hurrying and time.monotonic() < until):
                return any_news

    def _settle(self, table: messages.Table) -> None:
        if not words.bot_in_turn(table):
            self._hurrying = False
        others = any(not (seat.mine or seat.bot) for seat in table.seats)
        if table.my_turn and not self._awaited and others:
            self.app.bell()
        self._awaited = table.my_turn

    def _take(self, news: News) -> None:
        self._hint_is_due &= isinstance(news, messages.Table)
        if isinstance(news, Hints):
            offered = {option.notation for option in self.pacer.choosing.options}
            self._hints = [hint for hint in news.moves if hint.notation in offered]
            self._show_hint(0)
        elif isinstance(news, Notice) and news.to_keep:
            self.app.push_screen(Page("Take note", said(news.text)))
        elif isinstance(news, Notice):
            self._notice = news.text
        else:
            self._heard_at = time.monotonic()
            if news.id != self.pacer.table.id:
                self.pacer = Pacer(news)
            if any(event.move and event.index >= self.pacer.table.index for event in news.events):
                self._notice = ""
            self.pacer.add(news)

    def _show(self) -> None:
        below = Below(self.pacer, self._session, self._notice, self._clock(), self._rolls_itself)
        self.query_one(TableView).show(self.pacer, below)

    def _tell(self, notice: str = "") -> None:
        self._notice = notice
        self._show()

    def _clock(self) -> str:
        left = self.pacer.table.seconds_left
        return "" if left is None else words.clock(left - (time.monotonic() - self._heard_at))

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
            self._hurrying = True
        elif pacer.choosing.chosen:
            self._act("move", move=pacer.choosing.chosen.notation)
        elif pacer.choosing.options:
            self.action_goal(1)
        else:
            self._roll()

    def action_roll(self) -> None:
        self._roll()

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
            self._tell(why)
        elif self.pacer.choosing.point_at(target):
            self.action_go()
        else:
            self._tell()

    def action_unchoose(self) -> None:
        if not self.pacer.board.at_once:
            self.pacer.choosing.chosen = None
        self._tell()

    def action_why(self) -> None:
        reasons = list(dict.fromkeys(self.pacer.table.stuck.values()))
        reasons = reasons or ["No piece of yours is held back."]
        at = reasons.index(self._notice) + 1 if self._notice in reasons else 0
        self._tell(reasons[at % len(reasons)])

    def action_hint(self) -> None:
        chosen = self.pacer.choosing.chosen
        if refusal := words.why_no_hint(self.pacer.table):
            self._tell(refusal)
        elif self._hints:
            notations = [hint.notation for hint in self._hints]
            is_shown = chosen and chosen.notation in notations and self._notice
            self._show_hint(notations.index(chosen.notation) + 1 if chosen and is_shown else 0)
        elif self.pacer.is_settled and not self._session.busy:
            self._session.ask_for_hints()
            self._hint_is_due = True
            self._tell(words.LOOKING)

    def _show_hint(self, rank: int) -> None:
        if not self._hints:
            self._tell()
            return
        rank %= len(self._hints)
        hint, more = self._hints[rank], " h shows the next." * (len(self._hints) > 1)
        self.pacer.choosing.pick(hint.notation)
        self._tell(f"Hint {rank + 1} of {len(self._hints)}: a chance of {hint.chance:.0%}.{more}")

    def action_deed(self, kind: str) -> None:
        if deed := next(
            (each for each in words.deeds(self.pacer.table) if each.kind == kind), None
        ):
            self._do(deed)
        elif kind == "undo":
            self._tell("No move can be taken back now.")

    def action_auto(self) -> None:
        if self.pacer.game.has_dice:
            self._rolls_itself = not self._rolls_itself
            self._tell("The die rolls by itself." if self._rolls_itself else "You roll the die.")

    def action_speed(self, step: int) -> None:
        beyond = [speed for speed in _SPEEDS[::step] if (speed - self._speed) * step > 0]
        self._speed = next(iter(beyond), self._speed)
        self._tell(f"Speed: {self._speed:g}×.")

    def action_chat(self) -> None:
        if self._session.link:
            self._ask(Ask("Say to the table", MESSAGE_LENGTH), self._session.say)

    def action_type(self) -> None:
        if options := self.pacer.choosing.options:
            ask = Ask(f"Your move, such as {options[0].notation}", 40)
            self._ask(ask, lambda move: self._act("move", move=move))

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

    def _choose(self, change: Callable[[], None]) -> None:
        if self.pacer.is_settled:
            change()
            self._tell()

    def _do(self, deed: words.Deed) -> None:
        def answered(number: int | None) -> None:
            if number == 1:
                self._act(deed.kind, **deed.fields)

        if deed.warning:
            self.app.push_screen(Menu("Are you sure?", ["No", deed.label], deed.warning), answered)
        else:
            answered(1)

    def _roll(self) -> None:
        table = self.pacer.table
        if table.my_turn and table.is_chance and self.pacer.is_settled and not self._session.busy:
            self._session.act("roll")

    def _act(self, kind: messages.ActionKind, **fields: object) -> None:
        # A key that is pressed twice must not move twice. Nobody has to wait for a hint.
        if not self._session.busy or self._hint_is_due:
            self._notice, self._hint_is_due = "", False
            self._session.act(kind, **fields)
            self._tick()
