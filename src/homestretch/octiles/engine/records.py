"""Records: the structs that kernels work on.

A record reaches a kernel as one bare pointer, where an array brings a shape and a reference count.
Each is declared as a class, which gives its fields to the type checker and its layout to NumPy.
"""

from collections.abc import Hashable
from functools import cache
from typing import Annotated, Any, Protocol, TypeVar, cast, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

T = TypeVar("T")


class Cells(Protocol[T]):
    """An array, as a kernel sees it."""

    def __len__(self) -> int: ...

    def __getitem__(self, index: int | tuple[int, ...], /) -> T: ...

    def __setitem__(self, index: int | tuple[int, ...], value: T, /) -> None: ...


class Record:
    """A field is an int, a float, a bool, a record, or `Annotated[type, element type, *shape]`."""


R = TypeVar("R", bound=Record)


@cache
def layout(kind: Hashable) -> np.dtype[Any]:
    hints = get_type_hints(kind, include_extras=True)
    fields = [(name, *_field(hint)) for name, hint in hints.items()]
    return np.dtype((np.record, np.dtype(fields, align=True)))


def _field(hint: Any) -> tuple[Any, tuple[int, ...]]:
    element, *shape = get_args(hint)[1:] if get_origin(hint) is Annotated else (hint,)
    return layout(element) if issubclass(element, Record) else element, tuple(shape)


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
