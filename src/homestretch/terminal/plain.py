"""The game a line at a time, for pipes and screen readers. It writes nothing but text."""

import queue
import threading
import time
from collections.abc import Iterable
from typing import TextIO

from homestretch.client import messages
from homestretch.core.text import printable
from homestretch.terminal import words
from homestretch.terminal.choosing import Choosing
from homestretch.terminal.pacing import Pacer
from homestretch.terminal.session import Hints, Notice, Session

_WAIT_SECONDS = 0.02
_LONG_LIST = 12
_WIDTH = 80
_HELP = (
    "Type a move's number, or its notation. The die is rolled for you.",
    "moves: list them all. why: why the other pieces cannot move. hint: the best moves.",
    "position: in words. board: as a drawing. rules: in brief. quit: leave, and come back later.",
)


class Plain:
    def __init__(self, session: Session, lines: Iterable[str], out: TextIO, *, eager: bool) -> None:
        """An `eager` player may type at any time; a script's lines wait to be asked for."""
        self._session = session
        self._out = out
        self._eager = eager
        self._lines: queue.Queue[str | None] = queue.Queue(1)
        threading.Thread(target=self._read, args=(lines,), daemon=True).start()
        table, *self._early = session.poll()
        assert isinstance(table, messages.Table)
        self._pacer = Pacer(table)
        self._told = max(0, self._pacer.told - 4)
        self._said: object = None
        self._connected, self._may_return = True, False
        self._unsure: words.Action | None = None
        # A line shows only when it is entered, so it may have been begun for the first offer, or
        # list of moves, that was put to the player since their last.
        self._first_offer: int | None = None
        self._first_list: Choosing | None = None

    def run(self) -> None:
        """Until the game or the input ends."""
        table = self._pacer.table
        seats = []
        for number, seat in enumerate(table.seats):
            about = (
                seat.colour * (seat.colour != seat.name.lower()),
                words.standing(table, number),
            )
            seats.append(seat.name + f" ({', '.join(filter(None, about))})" * any(about))
        self._write(f"{self._pacer.game.title}: {', '.join(seats)}. Type help for the commands.")
        self._write(*filter(None, [words.terms(table)]))
        while self._step():
            pass

    def _step(self) -> bool:
        session = self._session
        was_quiet = self._catch_up()
        table = self._pacer.table
        if session.busy:
            time.sleep(_WAIT_SECONDS)
            return True
        if table.outcome:
            self._write(words.result(table))
            return False
        must_answer = words.may(table, "agree")
        asked = table.my_turn or must_answer or self._unsure
        if table.my_turn and table.is_chance and session.connected and not must_answer:
            session.act("roll")
            return True
        self._announce()
        if not asked and not self._eager:
            session.go_on()
            time.sleep(_WAIT_SECONDS / 10 * was_quiet)
            return True
        if table.offer and self._first_offer is None:
            self._first_offer = table.offer.index
        if table.moves and self._first_list is None:
            self._first_list = self._pacer.choosing
        try:
            line = self._lines.get(timeout=_WAIT_SECONDS)
        except queue.Empty:
            return True
        goes_on = line is not None and self._obey(line.strip())
        self._first_offer = self._first_list = None
        return goes_on

    def _catch_up(self) -> bool:
        """Whether there was no news."""
        arrived, self._early = [*self._early, *self._session.poll()], []
        self._tell()
        for news in arrived:
            if isinstance(news, Notice):
                self._write(news.text)
                if self._pacer.table.my_turn:
                    self._write(words.prompt(self._pacer.table))
            elif isinstance(news, Hints):
                self._list_hints(news)
            else:
                self._pacer.add(news)
                self._pacer.advance(float("inf"))
                self._tell()
        if self._connected != self._session.connected:
            self._connected = not self._connected
            self._write("Connected again." if self._connected else "Reconnecting to the server.")
        return not arrived

    def _tell(self) -> None:
        log, new = list(self._pacer.log), self._pacer.told - self._told
        for entry in log[max(0, len(log) - new) :]:
            self._write(f"{entry.speaker} says: {entry.text}" if entry.speaker else entry.text)
        self._told = self._pacer.told

    def _announce(self) -> None:
        """Say once what is awaited."""
        table = self._pacer.table
        if self._may_return != words.may(table, "return"):
            self._may_return = not self._may_return
            self._write(*["Type return to take your seat back."] * self._may_return)
        waiting = words.prompt(table)
        if self._said == (said := (waiting, table.offer, table.my_turn and self._pacer.choosing)):
            return
        self._said = said
        just_told = self._pacer.log[-1].text if self._pacer.log else ""
        self._write(*filter(None, [words.offer(table).removeprefix(just_told).strip()]))
        if words.may(table, "agree"):
            self._write("Type agree or decline.")
        elif table.my_turn:
            self._describe()
            self._list_moves(briefly=True)
        elif table.turn is None:
            self._write(f"{waiting} The table's link is {self._session.link}")
        elif table.warming_up or not words.bot_in_turn(table):
            self._write(waiting)

    def _obey(self, line: str) -> bool:
        """False to leave."""
        word, _, rest = line.partition(" ")
        word, unsure, self._unsure = word.lower(), self._unsure, None
        commands = {
            "help": self._help,
            "?": self._help,
            "moves": self._list_moves,
            "why": self._say_why,
            "hint": self._ask_for_hints,
            "position": self._describe,
            "board": self._draw,
            "rules": self._recite,
        }
        if word in ("quit", "q", "exit"):
            return False
        if unsure:
            self._confirm(unsure, word)
        elif word in commands:
            commands[word]()
        elif word == "say":
            self._session.say(rest)
        elif word in words.KINDS:
            self._do(word, rest.strip())
        else:
            self._move(line)
        return True

    def _move(self, entry: str) -> None:
        options = self._pacer.choosing.options
        numbered = {str(number): option for number, option in enumerate(options, 1)}
        if not options:
            self._write("It is not your move. Type help for the commands.")
        elif entry in numbered or (not entry and len(options) == 1):
            if self._first_list is self._pacer.choosing:
                self._session.act("move", move=numbered[entry or "1"].notation)
            else:
                self._write("The game has moved on since your last line, so choose again.")
                self._list_moves(briefly=True)
        elif not entry or entry.isdigit() or (entry.isalpha() and entry.lower() not in self._named):
            span = "1" if len(options) == 1 else f"1 to {len(options)}"
            self._write(f"Type {span}, a move such as {options[0].notation}, or help.")
        else:
            self._session.act("move", move=entry)

    @property
    def _named(self) -> set[str]:
        return {option.notation.lower() for option in self._pacer.choosing.options}

    def _do(self, kind: str, whose: str) -> None:
        table, is_answer = self._pacer.table, kind in ("agree", "decline")
        actions = [action for action in words.actions(table) if action.kind == kind]
        if whose:
            actions = [each for each in actions if self._command(each) == f"{kind} {whose.lower()}"]
        if len(actions) > 1:
            self._write(*(f"{self._command(action)}: {action.label}." for action in actions))
        elif not actions:
            self._write("That cannot be done now.")
        elif is_answer and table.offer and table.offer.index != self._first_offer:
            self._ask_if_sure(actions[0], f"The offer has changed: {table.offer.sentence}")
        elif actions[0].warning and not is_answer:
            self._ask_if_sure(actions[0], actions[0].warning)
        else:
            self._confirm(actions[0], "yes")

    def _ask_if_sure(self, action: words.Action, warning: str) -> None:
        self._unsure = action
        self._write(f"{action.label}? {warning} Type yes if you are sure.")

    def _confirm(self, action: words.Action, answer: str) -> None:
        if answer not in ("yes", "y"):
            self._write("The game goes on.")
        else:
            self._session.act(action.kind, **action.fields)

    def _command(self, action: words.Action) -> str:
        seats = self._pacer.table.seats
        return action.kind if action.seat is None else f"{action.kind} {seats[action.seat].colour}"

    def _help(self) -> None:
        self._write(*_HELP, *["say TEXT: chat."] * bool(self._session.link))
        self._write(*(f"{self._command(d)}: {d.label}." for d in words.actions(self._pacer.table)))

    def _list_moves(self, *, briefly: bool = False) -> None:
        table, choosing = self._pacer.table, self._pacer.choosing
        briefly &= len(choosing.options) > _LONG_LIST
        number = 1
        for ways in choosing.rows if briefly else [[option] for option in choosing.options]:
            notation, long = ways[0].notation, ways[0].label.long
            others = f"; other ways up to {number + len(ways) - 1}" * (len(ways) > 1)
            self._write(f"{number}. {notation}" + f", {long}" * (long != notation) + others)
            number += len(ways)
        left = table.seconds_left
        self._write(words.prompt(table) + (f" Time left: {words.clock(left)}." if left else ""))

    def _say_why(self) -> None:
        reasons = [f"On {piece}: {why}" for piece, why in self._pacer.table.stuck.items()]
        self._write(*reasons or ["No piece of yours is held back."])

    def _ask_for_hints(self) -> None:
        if refusal := words.why_no_hint(self._pacer.table):
            self._write(refusal)
        else:
            self._write(words.LOOKING)
            self._session.ask_for_hints()

    def _list_hints(self, hints: Hints) -> None:
        notations = [option.notation for option in self._pacer.choosing.options]
        for hint in hints.moves:
            if hint.notation in notations:
                number = notations.index(hint.notation) + 1
                self._write(f"Hint: {number}. {hint.notation}, {words.chance(hint)}.")

    def _describe(self) -> None:
        table = self._pacer.table
        if table.position:
            self._write(*self._pacer.board.in_words(table.position, [s.name for s in table.seats]))

    def _draw(self) -> None:
        board, scene = self._pacer.board, self._pacer.scene()
        for canvas in (board.draw(scene, board.sizes[0]), board.supply(scene, _WIDTH)):
            self._write(*str(canvas).splitlines())

    def _recite(self) -> None:
        rules = words.rules(self._pacer.game, self._pacer.table)
        self._write(*(f"{title}. {rule}" for title, rule in rules))

    def _write(self, *lines: str) -> None:
        self._out.writelines(f"{printable(line)}\n" for line in lines)
        self._out.flush()

    def _read(self, lines: Iterable[str]) -> None:
        try:
            for line in lines:
                self._lines.put(line)
        finally:
            self._lines.put(None)
