"""What the result of a game of Ludo counts for each player."""

from collections.abc import Iterator

from homestretch.core.game import Figure
from homestretch.core.state import Move
from homestretch.ludo import movement
from homestretch.ludo.notation import Advance, Roll
from homestretch.ludo.rules import LudoState


def _victims(before: LudoState, step: Move) -> list[int]:
    if not isinstance(step, Advance):
        return []
    caught = movement.victims(before.options, before.tokens, before.turn, step.end)
    return [seat for seat, _ in caught]


def _captures(before: LudoState, step: Move, after: LudoState) -> Iterator[tuple[int, int]]:
    yield before.turn, len(_victims(before, step))


def _sent_back(before: LudoState, step: Move, after: LudoState) -> Iterator[tuple[int, int]]:
    yield from ((seat, 1) for seat in _victims(before, step))


def _sixes(before: LudoState, step: Move, after: LudoState) -> Iterator[tuple[int, int]]:
    if isinstance(step, Roll) and step.pips == 6 and before.roll_off is None:
        yield before.turn, 1


FIGURES = (Figure("Captures", _captures), Figure("Sixes", _sixes), Figure("Sent back", _sent_back))
