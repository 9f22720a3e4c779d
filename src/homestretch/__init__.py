"""Ludo and Octiles: their rules, bots, records and analysis.

The names here are the public interface. Every module below is free to change.
"""

from homestretch.analysis.lines import analyse
from homestretch.analysis.review.findings import review
from homestretch.core.bot import Bot
from homestretch.core.errors import (
    HomestretchError,
    IllegalMove,
    NotationError,
    OptionError,
    RecordError,
)
from homestretch.core.state import Move, State
from homestretch.games import bot, new, position
from homestretch.records import Record

__all__ = [
    "Bot",
    "HomestretchError",
    "IllegalMove",
    "Move",
    "NotationError",
    "OptionError",
    "Record",
    "RecordError",
    "State",
    "analyse",
    "bot",
    "new",
    "position",
    "review",
]
