"""The moves of a record that its seats' holders did not choose by themselves."""

import hashlib
from collections.abc import Mapping
from enum import StrEnum, auto

from homestretch.records.record import Record, handovers, numbers_in, steps


class Author(StrEnum):
    EARLIER = auto()
    """Whoever played the game that this one goes on from."""
    OTHER = auto()
    """Someone else who had the seat."""
    STAND_IN = "stand-in"
    HINT = auto()
    """The holder, playing the top hint."""


def authors(record: Record) -> dict[int, Author]:
    """By the move's number. A roll is listed only if it was an earlier game's."""
    hinted, stood_in = numbers_in(record, "TopHints"), numbers_in(record, "StandInMoves")
    earlier = max(numbers_in(record, "Continued"), default=0)
    changes = handovers(record)
    # The first release's records name no moves, and say only when a bot had the seat.
    by_spells = "StandIn" in record.tags and not stood_in
    if not (hinted or stood_in or earlier or changes):
        return {}
    spells = [_spells(changes, seat) for seat in range(record.start.players)]
    found = {}
    for number, (state, _) in enumerate(steps(record), 1):
        while len(own := spells[state.turn]) > 1 and own[1][0] < number:
            del own[0]
        author = own[0][1]
        if number <= earlier:
            found[number] = Author.EARLIER
        elif state.is_chance:
            continue
        elif number in stood_in or (by_spells and author is Author.STAND_IN):
            found[number] = Author.STAND_IN
        elif author is Author.OTHER:
            found[number] = author
        elif number in hinted:
            found[number] = Author.HINT
    return found


def fingerprint(found: Mapping[int, Author]) -> str:
    """Differs between records of the same moves whose reviews differ. Usually it is empty."""
    listed = " ".join(f"{number}{author}" for number, author in found.items())
    return listed and "-" + hashlib.sha256(listed.encode()).hexdigest()[:16]


def _spells(changes: list[tuple[int, str, int]], seat: int) -> list[tuple[int, Author | None]]:
    """After how many moves each began, and who played then. None is the seat's last holder."""
    holders, is_away, spells = [0], False, [(0, 0, False)]
    for _, how, moves in (change for change in changes if change[0] == seat):
        if how == "given":
            holders.append(len(spells))
        elif how == "back" and not is_away and len(holders) > 1:
            holders.pop()
        is_away = how == "bot"
        spells.append((moves, holders[-1], is_away))
    return [
        (moves, Author.STAND_IN if is_away else None if holder == holders[-1] else Author.OTHER)
        for moves, holder, is_away in spells
    ]
