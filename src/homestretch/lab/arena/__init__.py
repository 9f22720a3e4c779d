"""Matches between bots. A `Match` says who plays what, and `run` plays it."""

from homestretch.lab.arena.exports import Files
from homestretch.lab.arena.match import Match
from homestretch.lab.arena.running import Stopped, run

__all__ = ["Files", "Match", "Stopped", "run"]
