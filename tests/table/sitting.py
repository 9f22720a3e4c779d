"""A table with no server and no database: commands and the log alone."""

from random import Random

import pytest

import homestretch as hs
from homestretch.core.errors import Refusal
from homestretch.table import automatic, commands, making, view
from homestretch.table.event_text import ENGLISH
from homestretch.table.making import Plan, SeatPlan
from homestretch.table.rulings import Change, Command
from homestretch.table.state import Kind, Presence

BOTS = ("easy", "medium")
KEY = "k" * 32


def seed_of(player):
    return player.encode().hex().ljust(32, "0")


class Sitting:
    """`holders` names who has each seat, or is `open` or a bot. Ana makes the table."""

    def __init__(self, game, holders, *, clock=None, record=None, seed=1, rated=False, **options):
        self.now, self.gone = 1000.0, {}
        self.holders = holders.split()
        self.connected = set(self.holders) - {*BOTS, "open"}
        seats = [
            SeatPlan(bot=who) if who in BOTS else SeatPlan(who, open=who != "ana")
            for who in self.holders
        ]
        if game == "octiles":
            # With a circle open from the start, a pass is always there to be played.
            options.setdefault("runners", 4)
        plan = Plan(game, options, seats, clock, record=record, rated=rated)
        self.events = []
        made = making.make(plan, "ana", self.now, Random(seed).randbytes)
        self._take(automatic.start_if_ready(made, 0))
        self.bot = hs.bot("easy", seed=seed)
        if "ana" in self.holders:
            self.ask("ana", "seed", seed=seed_of("ana"))
        for seat, who in enumerate(self.holders):
            if who not in (*BOTS, "ana", "open"):
                self.ask(who, "sit", seat=seat, name=who, seed=seed_of(who))

    @property
    def state(self):
        return self.table.line.state

    @property
    def presence(self):
        return Presence(self.connected, self.gone)

    @property
    def so_far(self):
        """The table with its whole log, as a store takes a new one."""
        return Change(self.table, self.events)

    def view(self, player):
        return view.whole(self.table, player, ENGLISH, self.now, self.presence)

    def said(self):
        """What everyone is told of the last event."""
        return " ".join(view.events(self.table, ENGLISH, self.table.index - 1)[0]["sentences"])

    def ask(self, player, kind, **fields):
        command = Command(Kind(kind), player, **{"index": self.table.index, **fields})
        self._take(commands.handle(self.table, command, self.now, self.presence))
        return self.table

    def refused(self, player, kind, **fields):
        with pytest.raises(Refusal) as caught:
            self.ask(player, kind, **fields)
        return caught.value.code

    def step(self, by=None):
        """The next roll or move, by whoever is due, or `by` the clock."""
        move = None if self.state.is_chance else self.bot.choose(self.state)
        if by or self.table.bot_in_turn:
            self._take(automatic.autoplay(self.table, move, self.now))
        else:
            player = self.table.seats[self.table.turn].owner
            self.ask(player, "move", move=str(move)) if move else self.ask(player, "roll")

    def play_until(self, condition):
        while not condition():
            self.step()
        return self

    def play_out(self):
        return self.play_until(lambda: self.table.outcome).table

    def _take(self, change):
        self.table, self.change = change.table, change
        self.events += change.events
