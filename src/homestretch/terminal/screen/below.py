"""The three rows under the board: what is awaited, what has just happened, and the keys."""

from collections.abc import Iterator
from dataclasses import dataclass

from rich.text import Text

from homestretch.terminal import words
from homestretch.terminal.canvas import FAINT
from homestretch.terminal.pacing import Pacer
from homestretch.terminal.screen import panels
from homestretch.terminal.screen.panels import said
from homestretch.terminal.session import Session

_NOTICE = "bold #ffd787"
DEED_KEYS = {
    "agree": ("y", "agree"),
    "decline": ("n", "no"),
    "start": ("s", "start now"),
    "sit": ("i", "sit down"),
    "return": ("b", "take my seat back"),
    "rematch": ("g", "play again"),
    "undo": ("u", "undo"),
}


@dataclass(frozen=True)
class Below:
    pacer: Pacer
    session: Session
    notice: str
    clock: str
    rolls_itself: bool

    def prompt(self) -> Text:
        pacer, table = self.pacer, self.pacer.table
        if not self.session.connected:
            return said("The server is out of reach. Reconnecting…", _NOTICE)
        if pacer.current:
            seat = pacer.current.seat
            return panels.emblem(table, seat) + said("" if seat is None else table.seats[seat].name)
        text = words.prompt(table)
        if chosen := pacer.choosing.chosen:
            text = f"{table.seats[table.turn or 0].name}: {chosen.label.long}?"
        winners = table.outcome.winners if table.outcome else []
        return Text.assemble(
            panels.emblem(table, next(iter(winners), table.turn)),
            (f"{self.clock} " if self.clock else "", _NOTICE),
            said(text, "bold" if table.my_turn or table.outcome else ""),
        )

    def message(self) -> Text:
        pacer, table = self.pacer, self.pacer.table
        if self.notice or table.offer:
            return said(f"  {self.notice or (table.offer and table.offer.sentence)}", _NOTICE)
        if table.status == "waiting":
            return said(f"  Invite them to {self.session.link}")
        if table.outcome and pacer.is_settled and not (pacer.log and pacer.log[-1].speaker):
            return said("  q leaves, and says where to review the game.", FAINT)
        if pacer.log:
            return Text("  ") + panels.entry(table, pacer.log[-1], FAINT)
        return said(f"  {words.teams(table) or 'Press ? for the rules and the keys.'}", FAINT)

    def keys(self) -> Iterator[tuple[str, str, str]]:
        pacer, table = self.pacer, self.pacer.table
        open_to_me = {deed.kind for deed in words.deeds(table)}
        deeds = [(*key, f"deed('{kind}')") for kind, key in DEED_KEYS.items() if kind in open_to_me]
        # What is last gives way in a narrow window, and an offer must not.
        yield from deeds if table.offer else ()
        if not pacer.is_settled or (table.only_bots_left and not table.outcome):
            yield "Enter", "skip", "go"
        elif pacer.choosing.options:
            yield from self._keys_to_choose()
        elif table.my_turn:
            yield "Enter", "roll", "go"
            yield "a", "stop rolling for me" if self.rolls_itself else "roll for me", "auto"
        yield from () if table.offer else deeds
        if self.session.link:
            yield "c", "chat", "chat"
        yield from (("q", "quit", "app.quit"), ("m", "menu", "menu"), ("?", "help", "help"))

    def _keys_to_choose(self) -> Iterator[tuple[str, str, str]]:
        choosing = self.pacer.choosing
        if choosing.chosen:
            yield "Enter", "play", "go"
        if len(choosing.rows) > 1 or not choosing.chosen:
            yield "←→↑↓", "choose", "goal(1)"
        if len(choosing.row) > 1:
            yield "Space", "other way", "way(1)"
        if self.pacer.table.hints:
            yield "h", "hint", "hint"
