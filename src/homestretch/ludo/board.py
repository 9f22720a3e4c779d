"""The track, and how far along it a token is."""

from homestretch.core.remarks import COLOURS

SQUARES = 52
ARM_LENGTH = 13

# A token's progress.
YARD = 0
ENTRY = 1
LAST_SQUARE = 51
GATE = 52
HOME = 57

Tokens = tuple[tuple[int, ...], ...]
"""For each seat, its tokens' progress in ascending order."""

ARMS = {2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}
"""The arm of each seat, by the number of players. Arms count clockwise from red."""

SEAT_COLOURS = {players: tuple(COLOURS[arm] for arm in arms) for players, arms in ARMS.items()}

_ENTRY_SQUARES = frozenset(range(0, SQUARES, ARM_LENGTH))
_OUTER_STARS = frozenset(square + 8 for square in _ENTRY_SQUARES)
STARS: dict[str, frozenset[int]] = {
    "eight": _ENTRY_SQUARES | _OUTER_STARS,
    "four": _OUTER_STARS,
    "none": frozenset(),
}


def on_track(progress: int) -> bool:
    return ENTRY <= progress <= LAST_SQUARE


def square(arm: int, progress: int) -> int:
    """The track square under a token of this arm."""
    return (arm * ARM_LENGTH + progress - 1) % SQUARES


def progress_at(arm: int, track_square: int) -> int | None:
    """The reverse of `square`. Each arm's tokens turn off just before one square: None there."""
    progress = (track_square - arm * ARM_LENGTH) % SQUARES + 1
    return progress if progress <= LAST_SQUARE else None
