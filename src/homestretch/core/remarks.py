"""What the rules have to say, kept as a code and its particulars until someone reads it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

COLOURS = ("red", "green", "yellow", "blue")


@dataclass(frozen=True, slots=True)
class Remark:
    """Why a move is barred, or what a move did.

    A particular called `seat` or `other` is a seat, which the template shows as `{colour}` or
    `{other_colour}`: players pick their own colours, so only the reader knows them.
    """

    code: str
    template: str
    particulars: Mapping[str, int | str]

    def sentence(self, colours: Sequence[str]) -> str:
        words = dict(self.particulars)
        for seat, colour in (("seat", "colour"), ("other", "other_colour")):
            if seat in words:
                words[colour] = colours[int(words[seat])]
        return self.template.format_map(words)


class Phrasebook:
    """A game's sentences, by code."""

    def __init__(self, templates: Mapping[str, str]) -> None:
        self.templates = templates

    def __call__(self, code: str, /, **particulars: int | str) -> Remark:
        return Remark(code, self.templates[code], particulars)


GAME_OVER = Remark("game-over", "the game is over", {})
