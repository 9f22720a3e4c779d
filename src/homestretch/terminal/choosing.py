"""Choosing among the moves that the table offers: a piece, then a goal, then a way there."""

from collections.abc import Sequence
from typing import TypeVar

from homestretch.client import messages
from homestretch.terminal.board import Board, Option, Scene

T = TypeVar("T")


class Choosing:
    def __init__(self, board: Board, moves: Sequence[messages.Move], scene: Scene) -> None:
        options = (Option(m.notation, m.detail, board.label(m.detail, scene)) for m in moves)
        rows: dict[tuple[str, str], list[Option]] = {}
        for option in sorted(options, key=lambda option: option.label.rank):
            rows.setdefault((option.label.piece, option.label.goal), []).append(option)
        self.rows = list(rows.values())
        """The ways of each piece to each goal."""
        self.options = [option for row in self.rows for option in row]
        pieces = dict.fromkeys(piece for piece, _ in rows if piece)
        self.numbers = {piece: number for number, piece in enumerate(pieces, 1)}
        # A preview that changes the board would hide the position before it has been seen.
        is_plain = board.at_once or not self.numbers
        self.chosen = self.options[0] if is_plain and self.options else None
        self._at_once = board.at_once
        self._aimed_at: tuple[str, str] | None = None

    @property
    def row(self) -> list[Option]:
        return next((row for row in self.rows if self.chosen in row), [])

    def next_goal(self, step: int) -> None:
        if self.rows:
            self.chosen = _after(self.rows, self.row, step)[0]

    def next_piece(self, step: int) -> None:
        if pieces := list(dict.fromkeys(option.label.piece for option in self.options)):
            self.pick_piece(_after(pieces, self.chosen.label.piece if self.chosen else None, step))

    def next_way(self, step: int) -> None:
        if self.options:
            self.chosen = _after(self.row or self.rows[0], self.chosen, step)

    def pick_piece(self, piece: str) -> None:
        self.chosen = next(option for option in self.options if option.label.piece == piece)

    def pick(self, notation: str) -> None:
        found = (option for option in self.options if option.notation == notation)
        self.chosen = next(found, self.chosen)

    def point_at(self, target: str) -> bool:
        """Choose by a place on the board. True if that settles the move."""
        label = self.chosen.label if self.chosen else None
        own = [each for each in self.options if label and each.label.piece == label.piece]
        if target in self.numbers and not (label and label.piece == target and not self._at_once):
            self.pick_piece(target)
            self._aimed_at = None
            return self._at_once
        if label and label.goal == target:
            # Picking a piece picks a goal too, which the player has yet to say that they want.
            aimed_at, self._aimed_at = self._aimed_at, label[:2]
            return self._at_once or aimed_at == label[:2]
        for among in (own, self.options):
            if reaching := [each for each in among if each.label.goal == target]:
                self.chosen, self._aimed_at = reaching[0], reaching[0].label[:2]
                return self._at_once
            if passing := [each for each in among if each.label.way == target]:
                self.chosen = _after(passing, self.chosen, 1)
                break
        return False


def _after(items: Sequence[T], current: object, step: int) -> T:
    """The next one round; with no current one, the first or the last."""
    at = next((n for n, item in enumerate(items) if item == current), -1 if step > 0 else 0)
    return items[(at + step) % len(items)]
