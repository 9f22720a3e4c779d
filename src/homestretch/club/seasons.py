"""A season is a quarter of a year, in UTC."""

import re
from datetime import UTC, datetime
from typing import NamedTuple, Self

from homestretch.core.errors import Invalid


class Season(NamedTuple):
    year: int
    quarter: int

    @classmethod
    def at(cls, time: float) -> Self:
        day = datetime.fromtimestamp(time, UTC)
        return cls(day.year, (day.month + 2) // 3)

    @classmethod
    def read(cls, text: str) -> Self:
        if not (found := re.fullmatch("(2[0-9]{3})-([1-4])", text)):
            raise Invalid("bad-season", "A season is a year and its quarter, such as 2027-1.")
        return cls(*map(int, found.groups()))

    @property
    def start(self) -> float:
        return datetime(self.year, 3 * self.quarter - 2, 1, tzinfo=UTC).timestamp()

    @property
    def end(self) -> float:
        """The start of the next."""
        return Season(self.year + self.quarter // 4, self.quarter % 4 + 1).start

    def __str__(self) -> str:
        return f"{self.year}-{self.quarter}"
