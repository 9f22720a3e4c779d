"""Who sits where: names that nobody could mistake, faces, and each player's wins."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from homestretch.core.text import clean, visible
from homestretch.table import faces
from homestretch.table.state import Seat

NAME_LENGTH = 30

Seats = tuple[Seat, ...]


def changed(seats: Seats, seat: int, **changes: Any) -> Seats:
    return (*seats[:seat], replace(seats[seat], **changes), *seats[seat + 1 :])


def name_for(
    seats: Sequence[Seat], seat: int, wanted: str | None, otherwise: str, *, is_new: bool = True
) -> str:
    """With a number after it, if it would pass for that of another seat.

    Only someone new to their seat may be the guest whose name is on an open one.
    """
    name = clean(wanted or "", NAME_LENGTH) or otherwise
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


def completed(seats: Seats) -> Seats:
    """With a face for everyone who has none, and a name for each bot that has none."""
    for seat, held in enumerate(seats):
        if not (held.is_open or held.face):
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
    return next(each for each in (own, *faces.suited_to(seats[seat])) if each and each not in taken)


def _looks(name: str) -> str:
    marked = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in marked if visible(c) or unicodedata.category(c)[0] == "M")
