"""Where one game of a file ends and the next begins. Each has one Game tag."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from homestretch.records import titles
from homestretch.records.text import Token
from homestretch.records.words import words


class Section(NamedTuple):
    title: Sequence[Token]
    rest: Sequence[Token]
    """From the first tag on."""
    is_first: bool

    @property
    def line(self) -> int:
        return (self.rest or self.title)[0].line


def split(tokens: Sequence[Token]) -> list[Section]:
    """Refuses nothing: what cannot be placed stays where it is, for its game to report."""
    anchors = [at for at, token in enumerate(tokens) if _name(token) == "game"]
    cuts = [0]
    first = next(map(_name, filter(_name, tokens)), "")
    for last, this in pairwise(anchors):
        spoken = next((at for at in range(this, last, -1) if is_spoken(tokens[at])), None)
        if spoken is None:
            cut = _among_tags(tokens, last, this, first)
        else:
            cut = _after_moves(tokens, spoken, this)
        if cut is not None:
            cuts.append(cut)
            first = _name(tokens[_next_tag(tokens, cut)])
    return [_section(tokens[start:end], not start) for start, end in pairwise([*cuts, len(tokens)])]


def is_spoken(token: Token) -> bool:
    """Whether this is part of a title or of the moves, and more than a number."""
    if token.kind == "word":
        return not all(word.is_number for word in words([token]))
    return token.kind == "bracket"


def _section(tokens: Sequence[Token], is_first: bool) -> Section:
    head = next((at for at, token in enumerate(tokens) if token.kind == "tag"), 0)
    return Section(tokens[:head], tokens[head:], is_first)


def _after_moves(tokens: Sequence[Token], spoken: int, game: int) -> int:
    head = _next_tag(tokens, spoken)
    start = 1 + next(at for at in range(spoken, -1, -1) if tokens[at].kind == "tag")
    cut = start + titles.begins(tokens[start:head])
    if cut == head and not _is_set_apart(tokens[head]) and _name(tokens[head]) != "format":
        # Tags that touch the last game's moves, and stand apart from this game, are not its own.
        return next((at for at in range(head + 1, game + 1) if _is_set_apart(tokens[at])), cut)
    return cut


def _among_tags(tokens: Sequence[Token], last: int, this: int, first: str) -> int | None:
    """Where a game without moves ends, if that can be told. `first` names its first tag."""
    between = range(last + 1, this + 1)
    if seams := [at for at in between if tokens[at].kind == "seam"]:
        return seams[-1]
    tags = [at for at in between if tokens[at].kind == "tag"]
    again = next((at for at in tags if _name(tokens[at]) == first), None)
    if len(apart := [at for at in tags if _is_set_apart(tokens[at])]) == 1:
        return min(apart[0], again or this)
    if first not in ("game", "format"):
        return again
    if _name(tokens[this - 1]) == "format" and (first == "format" or this - 1 > last + 1):
        return this - 1
    # A Game tag may simply have been given twice, so something else must show a new game.
    earlier = {_name(tokens[at]) for at in tags[:-1]}
    differs = tokens[last].text.lower() != tokens[this].text.lower()
    if earlier and (differs or "result" in earlier or earlier & _names_after(tokens, this)):
        return this
    return None


def _names_after(tokens: Sequence[Token], game: int) -> set[str]:
    names = set()
    for at in range(game + 1, len(tokens)):
        if _name(tokens[at]) in ("", "game"):
            break
        names.add(_name(tokens[at]))
    return names


def _next_tag(tokens: Sequence[Token], start: int) -> int:
    return next(at for at in range(start, len(tokens)) if tokens[at].kind == "tag")


def _is_set_apart(token: Token) -> bool:
    return token.kind == "seam" or token.before.count("\n") > 1


def _name(token: Token) -> str:
    return token.name.lower()
