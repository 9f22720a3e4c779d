"""What the rules have to say, kept as a code and its particulars until someone reads it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

COLOURS = ("red", "green", "yellow", "blue")


@dataclass(frozen=True, slots=True)
class Remark:
    """Why a move is barred, or what a move did.

    A particular called `seat` is shown as `{colour}` or `{player}`, and one called `other` as
    `{other_colour}`: players pick their own colours and names, so only the reader knows them.
    """

    code: str
    template: str
    particulars: Mapping[str, int | str]

    def clause(self, colours: Sequence[str], names: Sequence[str] = ()) -> str:
        """With no capital and no full stop."""
        words = dict(self.particulars)
        if "seat" in words:
            seat = int(words["seat"])
            words |= {"colour": colours[seat], "player": (names or colours)[seat]}
        if "other" in words:
            words["other_colour"] = colours[int(words["other"])]
        return self.template.format_map(words)


class Phrasebook:
    """A game's sentences, by code."""

    def __init__(self, templates: Mapping[str, str]) -> None:
        self.templates = templates

    def __call__(self, code: str, /, **particulars: int | str) -> Remark:
        return Remark(code, self.templates[code], particulars)


GAME_OVER = Remark("game-over", "the game is over", {})
