"""The small operations under every kernel: rows of the network, copying a record, and hashing."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from homestretch.core import native
from homestretch.core.kernels import lean_inlined
from homestretch.octiles.engine.records import Record

WIDTH = 64

load, store, spread = native.of_width(WIDTH)


@lean_inlined
def total(vector: native.Vector) -> float:
    """In double precision, as chances are."""
    return np.float64(native.total(vector))


def _copy(typing: Any, into: Any, source: Any) -> Any:
    def write(context: Any, builder: Any, _: Any, addresses: Any) -> None:
        cgutils.raw_memcpy(builder, *addresses, cgutils.intp_t(into.size), 1)

    return types.void(into, into), write


copy: Callable[[Record, Record], None] = intrinsic(_copy)
"""Overwrite the first record with the second."""


@lean_inlined
def stir(seed: int, number: int) -> int:
    """63 well-mixed bits from two numbers: a step of a hash, or a seeded random number."""
    bits = (np.uint64(seed) ^ np.uint64(number)) * np.uint64(0x9E3779B97F4A7C15) + np.uint64(1)
    bits = (bits ^ bits >> np.uint64(32)) * np.uint64(0xBF58476D1CE4E5B9)
    return int(np.int64((bits ^ bits >> np.uint64(29)) >> np.uint64(1)))
