"""What Numba lacks: counting bits, copying a record, and arithmetic on whole rows of floats.

The private functions write LLVM code, and the names at the end offer it to kernels.
"""

import operator
from collections.abc import Callable
from typing import Any, Protocol, TypeAlias

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_model
from numpy.typing import NDArray

from homestretch.core.kernels import kernel_with
from homestretch.octiles.engine.records import Record

# No kernel here allocates, so all are compiled without Numba's counting of references.
kernel = kernel_with(_nrt=False, no_cfunc_wrapper=True)
inlined = kernel_with(_nrt=False, no_cfunc_wrapper=True, forceinline=True)

WIDTH = 64

Rows: TypeAlias = NDArray[np.float32]
"""A contiguous matrix, `WIDTH` wide."""


class Lanes(Protocol):
    """A row held in vector registers, where a loop over an array would go through memory."""

    def __add__(self, other: "Lanes") -> "Lanes": ...

    def __mul__(self, other: "Lanes") -> "Lanes": ...


class _LanesType(types.Type):  # type: ignore[misc]
    pass


_LANES = _LanesType("OctilesLanes")
_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_ZEROS = ir.Constant(_VECTOR, None)
_LANE = ir.IntType(32)
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _code(signature: Any, write: Callable[..., Any]) -> tuple[Any, Any]:
    return signature, lambda context, builder, _, arguments: write(builder, *arguments)


def _lowest_bit(typing: Any, bits: Any) -> Any:
    return _code(types.int64(types.int64), lambda code, bits: code.cttz(bits, cgutils.true_bit))


def _count_bits(typing: Any, bits: Any) -> Any:
    return _code(types.int64(types.int64), lambda code, bits: code.ctpop(bits))


def _copy(typing: Any, into: Any, source: Any) -> Any:
    def write(code: Any, to: Any, start: Any) -> None:
        cgutils.raw_memcpy(code, to, start, cgutils.intp_t(into.size), 1)

    return _code(types.void(into, into), write)


def _address(context: Any, code: Any, kind: Any, rows: Any, index: Any) -> Any:
    first = context.make_array(kind)(context, code, rows).data
    return code.bitcast(code.gep(first, [code.mul(index, index.type(WIDTH))]), _VECTOR.as_pointer())


def _row(typing: Any, rows: Any, index: Any) -> Any:
    def write(context: Any, code: Any, _: Any, arguments: Any) -> Any:
        return code.load(_address(context, code, rows, *arguments), align=4, typ=_VECTOR)

    return _LANES(rows, types.int64), write


def _set_row(typing: Any, rows: Any, index: Any, lanes: Any) -> Any:
    def write(context: Any, code: Any, _: Any, arguments: Any) -> None:
        code.store(arguments[2], _address(context, code, rows, *arguments[:2]), align=4)

    return types.void(rows, types.int64, _LANES), write


def _pick(code: Any, vector: Any, lanes: list[int]) -> Any:
    return code.shuffle_vector(vector, vector, ir.Constant(ir.VectorType(_LANE, len(lanes)), lanes))


def _spread(typing: Any, number: Any) -> Any:
    def write(code: Any, number: Any) -> Any:
        return _pick(code, code.insert_element(_ZEROS, number, _LANE(0)), [0] * WIDTH)

    return _code(_LANES(types.float32), write)


def _total(typing: Any, lanes: Any) -> Any:
    # Half is added to half in a fixed order, so the sum is the same on every processor.
    def write(code: Any, vector: Any) -> Any:
        while half := vector.type.count // 2:
            low, high = list(range(half)), list(range(half, 2 * half))
            vector = code.fadd(_pick(code, vector, low), _pick(code, vector, high))
        return code.fpext(code.extract_element(vector, _LANE(0)), ir.DoubleType())

    return _code(types.float64(_LANES), write)


def _where_positive(typing: Any, gate: Any, lanes: Any) -> Any:
    def write(code: Any, gate: Any, vector: Any) -> Any:
        return code.select(code.fcmp_ordered(">", gate, _ZEROS), vector, _ZEROS)

    return _code(_LANES(_LANES, _LANES), write)


def _lane_by_lane(operation: Callable[..., Any], instruction: Callable[..., Any]) -> None:
    apply = intrinsic(lambda typing, one, other: _code(_LANES(_LANES, _LANES), instruction))
    overload(operation)(
        lambda one, other: (lambda one, other: apply(one, other)) if one == _LANES else None
    )


_lane_by_lane(operator.add, ir.IRBuilder.fadd)
_lane_by_lane(operator.mul, ir.IRBuilder.fmul)

lowest_bit: Callable[[int], int] = intrinsic(_lowest_bit)
"""The place of the lowest bit that is set. There must be one."""
count_bits: Callable[[int], int] = intrinsic(_count_bits)
copy: Callable[[Record, Record], None] = intrinsic(_copy)
"""Overwrite the first record with the second."""
row: Callable[[Rows, int], Lanes] = intrinsic(_row)
set_row: Callable[[Rows, int, Lanes], None] = intrinsic(_set_row)
spread: Callable[[float], Lanes] = intrinsic(_spread)
"""One number in every lane."""
total: Callable[[Lanes], float] = intrinsic(_total)
where_positive: Callable[[Lanes, Lanes], Lanes] = intrinsic(_where_positive)
"""The second row in the lanes where the first is positive, and 0 in the others."""


@inlined
def stir(seed: int, number: int) -> int:
    """63 well-mixed bits from two numbers: a step of a hash, or a seeded random number."""
    bits = (np.uint64(seed) ^ np.uint64(number)) * np.uint64(0x9E3779B97F4A7C15) + np.uint64(1)
    bits = (bits ^ bits >> np.uint64(32)) * np.uint64(0xBF58476D1CE4E5B9)
    return int(np.int64((bits ^ bits >> np.uint64(29)) >> np.uint64(1)))
