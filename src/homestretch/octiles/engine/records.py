"""What every kernel works on: NumPy records, rows of the network, and hashes.

A record reaches a kernel as one bare pointer, where an array brings a shape and a reference count.
Each is declared as a `Struct`, which gives its fields to the type checker and its layout to NumPy.
"""

from collections.abc import Callable, Hashable
from functools import cache
from typing import Annotated, Any, Protocol, TypeVar, cast, get_args, get_origin, get_type_hints

import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import ArrayLike, DTypeLike

from homestretch.core import native
from homestretch.core.kernels import lean_inlined

T = TypeVar("T")

WIDTH = 64

load, store, spread = native.of_width(WIDTH)


class Cells(Protocol[T]):
    """An array, as a kernel sees it."""

    def __len__(self) -> int: ...

    def __getitem__(self, index: int | tuple[int, ...], /) -> T: ...

    def __setitem__(self, index: int | tuple[int, ...], value: T, /) -> None: ...


class Struct:
    """A field is an int, a float, a bool, a record, or `Annotated[type, element type, *shape]`."""


R = TypeVar("R", bound=Struct)


@cache
def layout(kind: Hashable) -> np.dtype[Any]:
    hints = get_type_hints(kind, include_extras=True)
    fields = [(name, *_field(hint)) for name, hint in hints.items()]
    return np.dtype((np.record, np.dtype(fields, align=True)))


def _field(hint: Any) -> tuple[Any, tuple[int, ...]]:
    element, *shape = get_args(hint)[1:] if get_origin(hint) is Annotated else (hint,)
    if element is int:  # NumPy would give it 32 bits in a browser.
        element = np.int64
    return layout(element) if issubclass(element, Struct) else element, tuple(shape)


def blanks(kind: type[R], count: int) -> Cells[R]:
    """Records of all zeros. The system lends the memory only as it is touched."""
    return cast(Cells[R], np.zeros(count, layout(cast(Hashable, kind))))


def blank(kind: type[R]) -> R:
    return blanks(kind, 1)[0]


def clone(record: R) -> R:
    return cast(R, cast(np.void, record).copy())


def table(values: ArrayLike, element: DTypeLike = np.int64) -> Cells[int]:
    """Whole numbers for kernels to look up. A global table is compiled in as a constant."""
    return cast(Cells[int], np.ascontiguousarray(values, element))


@lean_inlined
def total(vector: native.Vector) -> float:
    """In double precision, as chances are."""
    return np.float64(native.total(vector))


def _copy(typing: Any, into: Any, source: Any) -> Any:
    def write(context: Any, builder: Any, _: Any, addresses: Any) -> None:
        cgutils.raw_memcpy(builder, *addresses, cgutils.intp_t(into.size), 1)

    return types.void(into, into), write


copy: Callable[[Struct, Struct], None] = intrinsic(_copy)
"""Overwrite the first record with the second."""


@lean_inlined
def stir(seed: int, number: int) -> int:
    """63 well-mixed bits from two numbers: a step of a hash, or a seeded random number."""
    bits = (np.uint64(seed) ^ np.uint64(number)) * np.uint64(0x9E3779B97F4A7C15) + np.uint64(1)
    bits = (bits ^ bits >> np.uint64(32)) * np.uint64(0xBF58476D1CE4E5B9)
    return int(np.int64((bits ^ bits >> np.uint64(29)) >> np.uint64(1)))
