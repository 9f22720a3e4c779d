"""Rolls and shuffles that anyone can check afterwards. docs/dice.md gives the scheme."""

import hashlib
import hmac
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

SIDES = 6


def commitment(secret: str) -> str:
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


@dataclass(frozen=True, slots=True)
class Dice:
    secret: str = field(repr=False)
    """In hexadecimal, as the seeds are."""
    table: str
    seeds: tuple[str, ...]

    def roll(self, number: int) -> int:
        """The pips of a game's roll, counting from 1."""
        return self._below(SIDES, "roll", number) + 1

    def shuffle(self, name: str, items: Sequence[int]) -> list[int]:
        """Draw the items one by one, each from those that are left."""
        left = list(items)
        return [left.pop(self._below(len(left), name, n)) for n in range(1, len(items) + 1)]

    def _below(self, bound: int, use: str, number: int) -> int:
        key = bytes.fromhex(self.secret)
        for block in count():
            text = f"{self.table}:{','.join(self.seeds)}:{use}:{number}:{block}"
            # Unlike `hmac.digest`, this keeps Python's lock, which is slow to get back.
            for byte in hmac.new(key, text.encode(), hashlib.sha256).digest():
                # Bytes past the last whole multiple would favour the low numbers.
                if byte < 256 - 256 % bound:
                    return byte % bound
        raise AssertionError("the blocks never run out")
