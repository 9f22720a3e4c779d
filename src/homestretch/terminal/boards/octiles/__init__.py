"""The Octiles board in characters."""

from homestretch.terminal.boards.octiles.board import Board

__all__ = ["Board"]
