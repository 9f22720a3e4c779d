"""Who sits where: names that nobody could mistake, faces, and each player's wins."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from homestretch.core.text import clean, visible
from homestretch.table import faces, residents
from homestretch.table.state import Seat

NAME_LENGTH = 30

Seats = tuple[Seat, ...]

# Cyrillic and Greek letters that look like Latin ones, small or as capitals.
_AS_LATIN = {
    **str.maketrans(
        "\u0430\u0432\u0435\u043a\u043c\u043d\u043e\u0440\u0441\u0442\u0443\u0445\u0455\u0456\u0458",
        "abekmhopctyxsij",
    ),
    **str.maketrans(
        "\u03b1\u03b2\u03b5\u03b6\u03b7\u03b9\u03ba\u03bc\u03bd\u03bf\u03c1\u03c4\u03c5\u03c7",
        "abezhikmnoptyx",
    ),
}
# Accents tell names apart, but these marks are drawn as nothing.
_UNSEEN_MARKS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def changed(seats: Seats, seat: int, **changes: Any) -> Seats:
    return (*seats[:seat], replace(seats[seat], **changes), *seats[seat + 1 :])


def name_for(
    seats: Sequence[Seat], seat: int, wanted: str | None, otherwise: str, *, is_new: bool = True
) -> str:
    """With a number after it, if it would pass for that of another seat.

    Only someone new to their seat may be the guest whose name is on an open one.
    """
    # Nobody is made a bot by a name that someone else left on the seat.
    name = clean(wanted or "", NAME_LENGTH) or ("" if residents.MARK in otherwise else otherwise)
    others = [each for n, each in enumerate(seats) if n != seat and not (each.is_open and is_new)]
    # Whoever lost a seat may take it back, under the name that they had.
    names = [each for other in others for each in (other.title, *other.earlier.values())]
    taken = set(map(_looks, names))
    if not name or _looks(name) not in taken:
        return name
    numbered = (f"{name[: NAME_LENGTH - 2]} {number}" for number in count(2))
    return next(each for each in numbered if _looks(each) not in taken)


def with_face(seats: Seats, seat: int, wanted: str | None) -> Seats:
    """By default one that nobody else at the table has."""
    if wanted:
        return changed(seats, seat, face=faces.check(wanted, seats[seat]))
    return changed(seats, seat, face=_free_face(seats, seat))


def completed(seats: Seats, new: Iterable[int]) -> Seats:
    """With a face for each `new` seat that has none, and for a bot a name too."""
    for seat in new:
        if not ((held := seats[seat]).is_open or held.face):
            face = _free_face(seats, seat)
            seats = changed(seats, seat, face=face, name=held.name or faces.BOTS.get(face, ""))
    return seats


def with_own_wins(seats: Seats, seat: int) -> Seats:
    """Someone who gives up a seat and takes another brings their wins along."""
    player = seats[seat].holder
    for other, left in enumerate(seats):
        if player in left.wins and left.owner != player and player not in seats[seat].wins:
            rest = {who: wins for who, wins in left.wins.items() if who != player}
            seats = changed(seats, seat, wins={**seats[seat].wins, player: left.wins[player]})
            seats = changed(seats, other, wins=rest)
    return seats


def _free_face(seats: Seats, seat: int) -> str:
    others = [each for number, each in enumerate(seats) if number != seat]
    taken, names = set(map(faces.shown, others)), {_looks(each.name) for each in others}
    taken |= {face for face, name in faces.BOTS.items() if _looks(name) in names}
    own = faces.of_bot(seats[seat].name, seats[seat].bot)
    suited = own, faces.OF_LEVELS.get(seats[seat].bot or ""), *faces.suited_to(seats[seat])
    return next(each for each in suited if each and each not in taken)


def _looks(name: str) -> str:
    marked = unicodedata.normalize("NFKD", _UNSEEN_MARKS.sub("", name))
    marked = marked.casefold().translate(_AS_LATIN)
    return "".join(c for c in marked if visible(c) or unicodedata.category(c)[0] == "M")
