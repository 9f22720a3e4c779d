"""Matches between bots. A `Match` says who plays what, and `run` holds it."""

from homestretch.lab.arena.holding import Files, Stopped, run
from homestretch.lab.arena.match import Match

__all__ = ["Files", "Match", "Stopped", "run"]
