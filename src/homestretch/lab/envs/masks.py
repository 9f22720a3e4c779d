"""From a batch's lists of legal actions to masks, and checking actions against them."""

import numpy as np
from numpy.typing import NDArray

from homestretch.core.encoding import PLAYING
from homestretch.core.kernels import lean
from homestretch.core.native import Integers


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
