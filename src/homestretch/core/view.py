"""The protocol for describing a game to clients, which hold no rules of their own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol

from homestretch.core.bot import S_contra
from homestretch.core.remarks import Remark

Detail = dict[str, Any]
"""JSON whose shape is the game's own. Points in it are in the units of the game's picture."""


@dataclass(frozen=True, slots=True)
class Story:
    """What a move did."""

    detail: Detail
    remarks: Sequence[Remark]


class View(Protocol, Generic[S_contra]):
    """What a game's `view` module offers."""

    def picture(self, state: S_contra, colours: Sequence[str], /) -> str:
        """The position as SVG, with the artwork of every piece in its `defs`."""

    def illustration(self, state: S_contra, move: Any, /) -> str:
        """As SVG, just the part of the board where a move happens, with the move drawn in."""

    def geometry(self, state: S_contra, /) -> Detail:
        """The points of the picture that stay the same all game.

        `facing` gives, for each seat, the degrees to turn the picture for its side to be nearest.
        Whatever the picture marks `data-upright` should be turned back. That side's pieces then
        start by the `corner` given, such as "bottom-left", and each seat has so many `pieces`.
        """

    def position(self, state: S_contra, /) -> Detail:
        """Where everything stands."""

    def move(self, state: S_contra, move: Any, /) -> Detail:
        """A legal move that a player can choose, with its path."""

    def stuck(self, state: S_contra, /) -> Mapping[str, Remark]:
        """Why each of the mover's other pieces cannot move, by where it stands."""

    def story(self, before: S_contra, move: Any, after: S_contra, /) -> Story: ...
