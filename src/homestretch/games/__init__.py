"""From a name to a game, a first position or a bot."""

from homestretch.games.bots import bot, check_plays, is_compiled
from homestretch.games.registry import GAMES, find, new, position

__all__ = ["GAMES", "bot", "check_plays", "find", "is_compiled", "new", "position"]
