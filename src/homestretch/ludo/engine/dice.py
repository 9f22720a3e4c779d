"""Random numbers inside kernels. A generator is one integer, so a run resumes from any point."""

import numpy as np

from homestretch.core.kernels import inlined

# SplitMix64 (Steele, Lea and Flood).
_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST = np.uint64(0xBF58476D1CE4E5B9)
_SECOND = np.uint64(0x94D049BB133111EB)

DRAW_BITS = 32
_DRAW_MASK = (1 << DRAW_BITS) - 1


@inlined
def draw(generator: int) -> tuple[int, int, int]:
    """The generator's next state, and two independent draws of `DRAW_BITS` bits."""
    state = np.uint64(generator) + _STEP
    bits = (state ^ state >> np.uint64(30)) * _FIRST
    bits = (bits ^ bits >> np.uint64(27)) * _SECOND
    mixed = np.int64(bits ^ bits >> np.uint64(31))
    return np.int64(state), mixed & _DRAW_MASK, mixed >> DRAW_BITS & _DRAW_MASK  # type: ignore[return-value]


@inlined
def below(drawn: int, limit: int) -> int:
    """A draw as a number from 0 to `limit` - 1."""
    return drawn * limit >> DRAW_BITS
