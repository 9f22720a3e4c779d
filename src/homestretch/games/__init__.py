"""From a name to a game, a first position or a bot."""

from homestretch.games.bots import bot
from homestretch.games.registry import GAMES, find, new

__all__ = ["GAMES", "bot", "find", "new"]
