"""Who holds a seat. This lives outside the log, so that a name can be erased."""

from dataclasses import dataclass, field, replace
from typing import Any


@dataclass(frozen=True, slots=True)
class Seat:
    colour: str
    name: str = ""
    bot: str | None = None
    owner: str | None = None
    key: str | None = field(default=None, repr=False)
    """The hash of a one-time link to this seat."""

    @property
    def is_open(self) -> bool:
        return self.bot is None and self.owner is None

    @property
    def title(self) -> str:
        return self.name or self.colour.title()


def with_seat(seats: tuple[Seat, ...], seat: int, **changes: Any) -> tuple[Seat, ...]:
    return (*seats[:seat], replace(seats[seat], **changes), *seats[seat + 1 :])
