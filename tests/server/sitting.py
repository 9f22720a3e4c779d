"""A table with no server and no database: the umpire and the log alone."""

from random import Random

import pytest

import homestretch as hs
from homestretch.core.errors import Refusal
from homestretch.server import log, making, umpire
from homestretch.server.actions import Kind, Request
from homestretch.server.hosting.rooms import started_if_ready
from homestretch.server.making import Plan, SeatPlan
from homestretch.server.umpire.turns import step

BOTS = ("easy", "medium")
KEY = "k" * 32


def seed_of(player):
    return player.encode().hex().ljust(32, "0")


class Sitting:
    """`holders` names who has each seat, or is `open` or a bot. Ana makes the table."""

    def __init__(self, game, holders, *, clock=None, record=None, seed=1, **options):
        self.now = self.arrived = 1000.0
        self.holders = holders.split()
        self.connected = set(self.holders) - {*BOTS, "open"}
        seats = [
            SeatPlan(bot=who) if who in BOTS else SeatPlan(who, open=who != "ana")
            for who in self.holders
        ]
        if game == "octiles":
            # With a circle open from the start, a pass is always there to be played.
            options.setdefault("runners", 4)
        plan = Plan(game, options, seats, clock, record=record)
        self.table = started_if_ready(making.make(plan, "ana", self.now, Random(seed).randbytes), 0)
        self.bot = hs.bot("easy", seed=seed)
        if "ana" in self.holders:
            self.ask("ana", "seed", seed=seed_of("ana"))
        for seat, who in enumerate(self.holders):
            if who not in (*BOTS, "ana", "open"):
                self.ask(who, "sit", seat=seat, name=who, seed=seed_of(who))

    @property
    def state(self):
        return self.table.line.state

    def ask(self, player, kind, **fields):
        request = Request(Kind(kind), **{"index": self.table.index, **fields})
        case = umpire.Case(
            self.table, player, request, dict.fromkeys(self.connected, self.arrived), self.now
        )
        self._take(umpire.decide(case), player)
        return self.table

    def refused(self, player, kind, **fields):
        with pytest.raises(Refusal) as caught:
            self.ask(player, kind, **fields)
        return caught.value.code

    def step(self, by=None):
        """The next roll or move, by whoever is due, or `by` the clock."""
        move = None if self.state.is_chance else self.bot.choose(self.state)
        if by or self.table.bot_in_turn:
            self._take(step(self.table, move, by=by or "bot"), None)
        else:
            player = self.table.seats[self.table.turn].owner
            self.ask(player, "move", move=str(move)) if move else self.ask(player, "roll")

    def play_until(self, condition):
        while not condition():
            self.step()
        return self

    def play_out(self):
        return self.play_until(lambda: self.table.outcome).table

    def _take(self, change, player):
        extended = log.extend(self.table, change, f"id-{self.table.index}", player, self.now)
        self.table = started_if_ready(extended, self.now)
