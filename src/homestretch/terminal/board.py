"""What the terminal asks of a game's board. A board draws the game's `view`, and has no rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, NamedTuple, Protocol

from homestretch.client import messages
from homestretch.core.errors import OptionError
from homestretch.core.game import Game
from homestretch.core.view import Detail
from homestretch.terminal.canvas import Canvas, Cell


class Label(NamedTuple):
    """A move as a player thinks of it. Its first three fields are targets on the board."""

    piece: str
    """As `stuck` names it. Empty for a move of no piece."""
    goal: str
    way: str
    """What tells it from other moves of that piece to that goal, if there can be any."""
    short: str
    """The piece and the goal, for a narrow list."""
    long: str
    rank: tuple[float, ...]
    """The lowest is listed first."""


class Option(NamedTuple):
    notation: str
    detail: Detail
    label: Label


@dataclass(frozen=True)
class Scene:
    position: Detail
    colours: Sequence[str]
    turn: int | None = None
    options: Sequence[Option] = ()
    numbers: Mapping[str, int] = field(default_factory=dict)
    """The key for each piece that can move."""
    chosen: Option | None = None
    recent: Sequence[messages.Event] = ()
    """The rolls and moves that led here, the latest last."""
    moving: messages.Event | None = None
    """What is happening to the position."""
    share: float = 0.0
    """How far that has got, from 0 to 1."""


class Board(Protocol):
    """The class of this name in `boards/<the game's name>.py`."""

    sizes: Sequence[Cell]
    """The columns and rows that it can be drawn in, the best last."""
    at_once: bool
    """Whether picking a piece says it all, and so plays its move."""
    legend: Sequence[str]
    """How to read the board and choose a move."""

    def __init__(self, geometry: Detail, options: Mapping[str, Any]) -> None: ...

    def draw(self, scene: Scene, size: Cell) -> Canvas: ...

    def tray(self, scene: Scene, width: int) -> Canvas:
        """What lies beside the board."""

    def supply(self, scene: Scene, width: int) -> Canvas:
        """All that is still to come into play, of which the tray shows the first. May be empty."""

    def label(self, move: Detail, scene: Scene) -> Label: ...

    def score(self, position: Detail, seat: int) -> str: ...

    def in_words(self, position: Detail, names: Sequence[str]) -> list[str]:
        """The position, for a screen reader."""

    def seconds(self, event: messages.Event) -> tuple[float, float]:
        """How long a roll or a move takes to show, and how long to pause after it."""


def board_for(game: Game[Any], options: Mapping[str, Any]) -> tuple[Board, Detail]:
    """A game's board, and a first position to show until the game starts."""
    name = f"{__package__}.boards.{game.name}"
    try:
        kind: type[Board] = import_module(name).Board
    except ModuleNotFoundError as error:
        if error.name != name:
            raise
        raise OptionError(f"{game.title} has no board for the terminal") from None
    start = game.new({**game.shuffled, **options})
    return kind(game.view.geometry(start), options), game.view.position(start)
