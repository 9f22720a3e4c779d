"""A batch's large arrays: their memory, the masks, and checking actions against them."""

import weakref
from collections import deque
from typing import Self

import numpy as np
from numpy.typing import NDArray

from homestretch.core.encoding import PLAYING
from homestretch.core.kernels import lean
from homestretch.core.native import Integers

_MOST_SPARE = 2


class ArrayPool:
    """Gives arrays of one shape, and takes their memory back once nothing refers to it.

    Fresh memory comes from the system a page at a time, which in a large batch takes as long as
    playing the games.
    """

    def __init__(self, rows: int, columns: int) -> None:
        self._shape = rows, columns
        self._spare: deque[bytearray] = deque(maxlen=_MOST_SPARE)

    def __reduce__(self) -> tuple[type[Self], tuple[int, int]]:
        return type(self), self._shape

    def empty(self) -> NDArray[np.int8]:
        memory = self._spare.pop() if self._spare else bytearray(self._shape[0] * self._shape[1])
        # Every view keeps this array alive, since what lies under it is no array.
        whole = np.frombuffer(memory, np.int8)
        weakref.finalize(whole, self._spare.append, memory)
        return whole.reshape(self._shape)


@lean
def fill_masks(
    stages: NDArray[np.int8], counts: Integers, legal: NDArray[np.int16], masks: NDArray[np.int8]
) -> None:
    """A game that has ended is left with the pass."""
    for game in range(len(stages)):
        for action in range(masks.shape[1]):
            masks[game, action] = 0
        if stages[game] == PLAYING:
            for index in range(counts[game]):
                masks[game, np.uint16(legal[game, index])] = 1
        else:
            masks[game, -1] = 1


@lean
def find_illegal(
    stages: NDArray[np.int8],
    counts: Integers,
    legal: NDArray[np.int16],
    actions: Integers,
    illegal: NDArray[np.bool_],
) -> None:
    for game in range(len(stages)):
        is_legal = stages[game] != PLAYING
        for index in range(counts[game]):
            is_legal |= legal[game, index] == actions[game]
        illegal[game] = not is_legal
