"""The faces that seats have, and the bots' names. Each face is a symbol in the pages' faces.svg.

They are stored, so none may be taken away.
"""

import zlib
from collections.abc import Iterator

from homestretch.core.errors import Invalid, listing, quoted
from homestretch.core.levels import LEVELS
from homestretch.core.remarks import COLOURS
from homestretch.table import residents
from homestretch.table.state import Seat

PEOPLE = (
    "fox", "frog", "lion", "penguin", "cat", "dog", "panda", "tiger",
    "owl", "rabbit", "koala", "monkey", "elephant", "chick", "octopus", "unicorn",
)  # fmt: skip
_ANY_BOT = tuple(
    f"bot-{name}"
    for name in ("widget", "gizmo", "pixel", "beep", "bolt", "rivet", "turbo", "sprocket")
)
"""The stern ones come last."""
_LADDER = (
    "dot", "bubbles", "sprout", "toastie", "ticker", "radar", "dynamo", "magnet", "comet", "zenith",
)  # fmt: skip
OF_LEVELS = {level: f"bot-{name}" for level, name in zip(LEVELS, _LADDER, strict=True)}
"""For the first seat that a level has at a table."""
BOTS = {face: face.removeprefix("bot-").title() for face in (*_ANY_BOT, *OF_LEVELS.values())}
"""Each with its name."""
OPEN = "open"

_STERN = ("hard", "expert", *LEVELS[-2:])


def shown(seat: Seat) -> str:
    if residents.holds(seat):
        return of_resident(seat.name)
    return OPEN if seat.is_open else seat.face or next(suited_to(seat))


def of_resident(name: str) -> str:
    """A robot's face that is the same at every table, or "" if the name is not a bot's."""
    own, mark, _ = name.partition(residents.MARK)
    return mark and _ANY_BOT[zlib.crc32(own.encode()) % len(_ANY_BOT)]


def suited_to(seat: Seat) -> Iterator[str]:
    """Every face that a seat could have, from the one that goes with its colour and level."""
    faces = _ANY_BOT if seat.bot else PEOPLE
    first = COLOURS.index(seat.colour) + len(COLOURS) * (seat.bot in _STERN)
    yield from faces[first:] + faces[:first]


def of_bot(name: str, bot: str | None) -> str:
    """The face that goes with a name, if it is one of the bots' own."""
    return next((face for face, own in BOTS.items() if bot and own == name), "")


def check(face: str, seat: Seat) -> str:
    """A person cannot look like a bot, nor a bot like a person."""
    if face not in (allowed := BOTS if seat.bot else PEOPLE):
        raise Invalid(
            "bad-face",
            "That seat cannot have the face {given}: choose {allowed}.",
            given=quoted(face),
            allowed=listing(allowed),
        )
    return face
