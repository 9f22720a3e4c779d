"""Memory for a batch's large arrays."""

import weakref
from collections import deque
from typing import Self

import numpy as np
from numpy.typing import NDArray

_MOST_SPARE = 2


class Pool:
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
