"""Showing what happens at a table one step at a time, at a pace that can be followed."""

from collections import deque
from typing import NamedTuple

from homestretch import games
from homestretch.client import messages
from homestretch.terminal import words
from homestretch.terminal.board import Scene, board_for
from homestretch.terminal.choosing import Choosing

_USUAL_BACKLOG = 12
"""About a round of four players. Past it, we hurry."""
_KEPT = 500


class Entry(NamedTuple):
    """A line of the game's story or of its chat."""

    seat: int | None
    text: str
    speaker: str | None = None


class Pacer:
    def __init__(self, table: messages.Table) -> None:
        self.game = games.find(table.game)
        self.board, start = board_for(self.game, table.options)
        self.table = table
        """The latest, which the board may not have caught up with."""
        self.log: deque[Entry] = deque(maxlen=_KEPT)
        self.told = 0
        """How many entries there have ever been."""
        self.current: messages.Event | None = None
        self._position = table.position or start
        self._recent: deque[messages.Event] = deque(maxlen=4)
        self._queue: deque[messages.Event] = deque()
        self._elapsed = 0.0
        self._is_moving = False
        self._index = table.index
        self._heard = -1
        self._hear(table)
        for event in table.events:
            self._land(event)
        self._warn(table)
        self._position = table.position or start
        self._offered = table.moves
        self.choosing = Choosing(self.board, table.moves, self._still())

    @property
    def is_settled(self) -> bool:
        return self.current is None and not self._queue

    def add(self, table: messages.Table) -> None:
        fresh = [event for event in table.events if event.index >= self._index]
        # A seat that changes hands brings its own word of that.
        if table.foreseeable != self.table.foreseeable and all(e.kind != "claim" for e in fresh):
            self._warn(table)
        self.table = table
        missed = table.index - self._index > len(fresh)
        self._index = table.index
        self._hear(table)
        self._queue += fresh
        # With a step missing or taken back, there is nothing to animate from.
        if missed or any(e.kind == "undo" or (e.move and not e.position) for e in fresh):
            self.advance(float("inf"))
        self.advance(0)

    def advance(self, seconds: float) -> None:
        """Let time pass."""
        self._elapsed += seconds * max(1, len(self._queue) / _USUAL_BACKLOG)
        while self.current or self._queue:
            if self.current is None:
                self.current, self._is_moving = self._queue.popleft(), True
            moving, resting = self._seconds(self.current)
            if self._is_moving and self._elapsed >= moving:
                self._land(self.current)
                self._is_moving = False
            # Nobody needs a pause before their own next step.
            is_mine = self.table.my_turn and self.current.seat == self.table.turn
            length = moving if is_mine and not self._queue else moving + resting
            if self._elapsed < length:
                return
            self._elapsed -= length
            self.current = None
        self._elapsed = 0
        self._position = self.table.position or self._position
        if self.table.moves != self._offered:
            self._offered = self.table.moves
            self.choosing = Choosing(self.board, self._offered, self._still())

    def scene(self) -> Scene:
        colours, recent = [seat.colour for seat in self.table.seats], list(self._recent)
        if event := self.current:
            if not self._is_moving:
                return Scene(self._position, colours, event.seat, recent=recent)
            share = self._elapsed / self._seconds(event)[0]
            return Scene(self._position, colours, event.seat, (), {}, None, recent, event, share)
        options, numbers, chosen = (
            self.choosing.options,
            self.choosing.numbers,
            self.choosing.chosen,
        )
        return Scene(self._position, colours, self.table.turn, options, numbers, chosen, recent)

    def _still(self) -> Scene:
        return Scene(self._position, [seat.colour for seat in self.table.seats], self.table.turn)

    def _seconds(self, event: messages.Event) -> tuple[float, float]:
        return self.board.seconds(event) if event.move else (0, 0)

    def _land(self, event: messages.Event) -> None:
        self._position = event.position or self._position
        if event.move:
            self._recent.append(event)
            self._offered = []
            self.choosing = Choosing(self.board, (), self._still())
        elif event.kind == "undo":
            self._recent.clear()
        if event.sentences:
            self._note(Entry(event.seat, " ".join(event.sentences)))

    def _hear(self, table: messages.Table) -> None:
        for message in table.messages:
            if message.number > self._heard:
                self._heard = message.number
                self._note(Entry(message.seat, message.text, message.name))

    def _warn(self, table: messages.Table) -> None:
        if warning := words.foreseeable(table):
            self._note(Entry(None, warning))

    def _note(self, entry: Entry) -> None:
        self.log.append(entry)
        self.told += 1
