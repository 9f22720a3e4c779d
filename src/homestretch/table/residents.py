"""Resident bots at a table. To the table, one is a player whose name says that it is a bot.

The mark is in the name so that it goes wherever the name does: chat, records, standings and CSV.
"""

import re

from homestretch.core.errors import Invalid
from homestretch.core.text import clean
from homestretch.table.state import Seat

MARK = "[bot]"
NAME_LENGTH = 22
"""This leaves room for the mark, and for the number that tells two of a name apart."""
PATIENCE = 30
"""Seconds that one which has gone may keep the others waiting, where that forfeits nothing."""


def marked(name: str) -> str:
    if not (own := clean(name.replace(MARK, ""), NAME_LENGTH)):
        raise Invalid("no-name", "A bot needs a name.")
    return f"{own} {MARK}"


def unmarked(name: str) -> str:
    # A space takes its place, so that the rest cannot close up into another mark.
    return re.sub(re.escape(MARK), " ", name, flags=re.IGNORECASE)


def holds(seat: Seat) -> bool:
    return seat.owner is not None and MARK in seat.name
