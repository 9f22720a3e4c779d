"""Seat a bot of your own at a table: python examples/seat_a_bot.py LINK [BOT]"""

import argparse
import pkgutil
import random
import sys

import homestretch as hs
from homestretch.client import Client


def choose(state: hs.State) -> hs.Move:
    """Your ideas go here. This one never passes if it can help it."""
    moves = state.legal_moves()
    return random.choice([move for move in moves if str(move) != "pass"] or moves)


def play(link: str, bot: object) -> None:
    choose = getattr(bot, "choose", bot)
    assert callable(choose), "a bot is a function of a state, or an object with choose(state)"
    with Client(link) as client:
        table = client.join(link, name="My bot")
        print(f"Seated at {table.link}", flush=True)
        for state in table.turns():
            table.play(choose(state))
        print(table.view.outcome)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("link", help="of a table that has an open seat")
    parser.add_argument("bot", nargs="?", help="a function or object of yours, as module:name")
    given = parser.parse_args()
    sys.path.insert(0, "")
    try:
        play(given.link, pkgutil.resolve_name(given.bot) if given.bot else choose)
    except hs.HomestretchError as error:
        sys.exit(str(error))
