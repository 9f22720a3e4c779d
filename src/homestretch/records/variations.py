"""The moves of a record as a tree: a line of play, with notes and other lines branching off it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from homestretch.core.state import Move, State
from homestretch.records.text import write_comment

T = TypeVar("T")

DEEPEST = 40
"""How many variations may lie one within another."""
MARKS = ("!", "?", "!!", "??", "!?", "?!")
"""In the order of PGN's `$1` to `$6`."""
NO_BREAK = "\N{NO-BREAK SPACE}"


@dataclass(frozen=True, slots=True)
class Variation:
    """A line of play. Each note has the number, from 1, of the line's move that it follows."""

    moves: tuple[Move, ...]
    comments: tuple[tuple[int, str], ...] = ()
    marks: tuple[tuple[int, str], ...] = ()
    variations: tuple[tuple[int, "Variation"], ...] = ()
    """Each is played in place of that move."""


def all_within(variations: Iterable[tuple[int, Variation]]) -> Iterator[Variation]:
    """At any depth, in no set order."""
    waiting = list(variations)
    while waiting:
        _, variation = waiting.pop()
        waiting += variation.variations
        yield variation


def write(line: Variation, start: State) -> str:
    """Spaced with `NO_BREAK` so that a turn stays on one line, and a comment may be broken."""
    parts: list[str] = []
    _write(line, start, None, 0, parts)
    return "".join(parts).lstrip()


def _write(line: Variation, state: State, seat: int | None, turns: int, parts: list[str]) -> None:
    """`seat` made the move before the line, in turn number `turns`."""
    comments, variations = _by_move(line.comments), _by_move(line.variations)
    marks, is_interrupted = dict(line.marks), True
    parts += (f" {write_comment(comment)}" for comment in comments[0])
    for number, move in enumerate(line.moves, 1):
        before = state, seat, turns
        if state.turn != seat:
            seat, turns = state.turn, turns + 1
            parts.append(f" {turns}.")
        elif is_interrupted:
            parts.append(f" {turns}...")
        parts.append(f"{NO_BREAK}{move}{marks.get(number, '')}")
        parts += (f" {write_comment(comment)}" for comment in comments.get(number, ()))
        for variation in variations.get(number, ()):
            first = len(parts)
            _write(variation, *before, parts)
            parts[first] = f" ({parts[first].lstrip()}"
            parts.append(")")
        state, is_interrupted = state.play(move), number in variations


def _by_move(notes: Iterable[tuple[int, T]]) -> dict[int, list[T]]:
    grouped = defaultdict(list)
    for number, note in notes:
        grouped[number].append(note)
    return grouped
