"""What the processor can do and Numba has no word for: counting bits, and whole-vector arithmetic.

In a kernel, a `Vector` is a row of floats held in registers, with `+` and `*` lane by lane. LLVM
fits it to the processor at hand, and a sum of rows then costs one instruction for several floats,
with no store until the end. Each function's Python body says what its instructions compute.
"""

import inspect
import operator
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeVar

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

F = TypeVar("F", bound=Callable[..., Any])
Floats = NDArray[np.float32]
Integers = NDArray[np.int64]
Vector = NDArray[np.float32]

FOR_WEBASSEMBLY = False
"""Set in the process that compiles for browsers. To a kernel it is a constant."""

_CACHE_LINE = 64
_LANE = ir.IntType(32)
_BITS = ir.IntType(64)


class _VectorType(types.Type):  # type: ignore[misc]
    def __init__(self, width: int) -> None:
        self.width = width
        super().__init__(name=f"vector{width}")


def _in_llvm(width: int) -> Any:
    return ir.VectorType(ir.FloatType(), width)


register_model(_VectorType)(
    lambda manager, kind: models.PrimitiveModel(manager, kind, _in_llvm(kind.width))
)


def _is_rows(kind: Any) -> bool:
    """Whether it is a matrix of floats, alone or in a record."""
    is_matrix = isinstance(kind, types.Array) and (kind.ndim, kind.layout) == (2, "C")
    return is_matrix and kind.dtype == types.float32


def _native(signature: Callable[..., Any], emit: Callable[..., Any]) -> Callable[[F], F]:
    """In kernels, replace calls of a function by what `emit(builder, *arguments)` writes.

    `signature` is given the types of a call's arguments. A matrix arrives as its first address.
    """

    def lower(context: Any, builder: Any, called: Any, given: Any) -> Any:
        arguments = [
            context.make_array(kind)(context, builder, value).data if _is_rows(kind) else value
            for value, kind in zip(given, called.args, strict=True)
        ]
        result = emit(builder, *arguments)
        return context.get_dummy_value() if called.return_type == types.none else result

    def register(function: F) -> F:
        def typer(*kinds: Any) -> Any:
            return signature(*kinds)

        typer.pysig = inspect.signature(function)  # type: ignore[attr-defined]
        type_callable(function)(lambda context: typer)
        is_operator = function in (operator.add, operator.mul)
        takes = (_VectorType,) * 2 if is_operator else (types.VarArg(types.Any),)
        lower_builtin(function, *takes)(lower)
        return function

    return register


def _of_bits(bits: Any) -> Any:
    return types.int64(types.int64)


def _lane_by_lane(*kinds: Any) -> Any:
    alike = isinstance(kinds[0], _VectorType) and len(set(kinds)) == 1
    return kinds[0](*kinds) if alike else None


def _pick(builder: Any, vector: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_LANE, len(lanes))(lanes))


def _emit_add_product(builder: Any, start: Any, left: Any, right: Any) -> Any:
    kind, name = start.type, f"llvm.fmuladd.v{start.type.count}f32"
    fused = cgutils.get_or_insert_function(builder.module, ir.FunctionType(kind, [kind] * 3), name)
    return builder.call(fused, [left, right, start])


def _emit_total(builder: Any, vector: Any) -> Any:
    # Half is added to half in a fixed order, so the sum is the same on every processor.
    while half := vector.type.count // 2:
        low, high = list(range(half)), list(range(half, 2 * half))
        vector = builder.fadd(_pick(builder, vector, low), _pick(builder, vector, high))
    return builder.extract_element(vector, _LANE(0))


def _emit_where_positive(builder: Any, test: Any, kept: Any) -> Any:
    zeros = test.type(None)
    return builder.select(builder.fcmp_ordered(">", test, zeros), kept, zeros)


def _emit_nonzero_lanes(builder: Any, vector: Any) -> Any:
    # Sixteen lanes at a time, as LLVM fails on more when it compiles to WebAssembly.
    bits, step = _BITS(0), min(vector.type.count, 16)
    for first in range(0, vector.type.count, step):
        part = _pick(builder, vector, list(range(first, first + step)))
        flags = builder.fcmp_unordered("!=", part, part.type(None))
        mask = builder.zext(builder.bitcast(flags, ir.IntType(step)), _BITS)
        bits = builder.or_(bits, builder.shl(mask, _BITS(first)))
    return bits


def _emit_spread(width: int, builder: Any, value: Any) -> Any:
    first = builder.insert_element(_in_llvm(width)(None), value, _LANE(0))
    return _pick(builder, first, [0] * width)


def _address(width: int, builder: Any, data: Any, row: Any) -> Any:
    first = builder.gep(data, [builder.mul(row, row.type(width))])
    return builder.bitcast(first, _in_llvm(width).as_pointer())


_native(_lane_by_lane, ir.IRBuilder.fadd)(operator.add)
_native(_lane_by_lane, ir.IRBuilder.fmul)(operator.mul)


@_native(_of_bits, ir.IRBuilder.ctpop)
def bit_count(bits: int) -> int:
    return bits.bit_count()


@_native(_of_bits, lambda builder, bits: builder.cttz(bits, cgutils.false_bit))
def lowest_bit(bits: int) -> int:
    """The index of the lowest bit set, or 64 if none is."""
    return (bits & -bits).bit_length() - 1 if bits else 64


@_native(_lane_by_lane, _emit_add_product)
def add_product(start: Vector, left: Vector, right: Vector) -> Vector:
    return start + left * right


@_native(types.float32, _emit_total)
def total(vector: Vector) -> float:
    return float(vector.sum())


@_native(_lane_by_lane, _emit_where_positive)
def where_positive(test: Vector, kept: Vector) -> Vector:
    return np.where(test > 0, kept, np.float32(0))


@_native(types.int64, _emit_nonzero_lanes)
def nonzero_lanes(vector: Vector) -> int:
    """A bit for each lane that is not 0."""
    return sum(1 << int(lane) for lane in np.flatnonzero(vector))


class OfWidth(NamedTuple):
    load: Callable[[Floats, int], Vector]
    store: Callable[[Floats, int, Vector], None]
    spread: Callable[[float], Vector]


def of_width(width: int) -> OfWidth:
    """The ways to make and keep vectors of a width, which is a power of two."""
    vector, address = _VectorType(width), partial(_address, width)

    @_native(
        lambda rows, _: vector(rows, types.int64) if _is_rows(rows) else None,
        lambda builder, data, row: builder.load(address(builder, data, row), align=4),
    )
    def load(rows: Floats, row: int) -> Vector:
        return np.array(rows[row])

    @_native(
        lambda rows, *_: types.none(rows, types.int64, vector) if _is_rows(rows) else None,
        lambda builder, data, row, kept: builder.store(kept, address(builder, data, row), align=4),
    )
    def store(rows: Floats, row: int, kept: Vector) -> None:
        rows[row] = kept

    @_native(lambda _: vector(types.float32), partial(_emit_spread, width))
    def spread(value: float) -> Vector:
        return np.full(width, value, np.float32)

    return OfWidth(load, store, spread)


def aligned(rows: NDArray[Any]) -> Floats:
    """A copy that starts on a cache line, so that no load of a row straddles two."""
    room = np.empty(rows.size + _CACHE_LINE, np.float32)
    skip = -room.ctypes.data % _CACHE_LINE // room.itemsize
    copy = room[skip : skip + rows.size].reshape(rows.shape)
    copy[:] = rows
    return copy
