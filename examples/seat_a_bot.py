"""Seat a bot of your own at a table: python examples/seat_a_bot.py LINK"""

import random
import sys

import homestretch as hs
from homestretch.client import Client


def choose(state: hs.State) -> hs.Move:
    """Your ideas go here. This one never passes if it can help it."""
    moves = state.legal_moves()
    return random.choice([move for move in moves if str(move) != "pass"] or moves)


with Client(sys.argv[1]) as client:
    table = client.join(sys.argv[1], name="My bot")
    for state in table.turns():
        table.play(choose(state))
    print(table.view.outcome)
