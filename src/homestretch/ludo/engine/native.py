"""What the processor can do and Numba has no word for: counting bits, and whole-vector arithmetic.

In a kernel, a `Vector` is `WIDTH` floats held in registers. LLVM fits it to the processor at hand,
and a sum of rows then costs one instruction for several floats, with no store until the end. Each
function's Python body says what its instructions compute.
"""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

from homestretch.core.kernels import kernel_with

F = TypeVar("F", bound=Callable[..., Any])
Floats = NDArray[np.float32]
Integers = NDArray[np.int64]
Vector = NDArray[np.float32]

WIDTH = 32

# Kernels that allocate nothing can skip counting references to arrays, which is slow.
lean = kernel_with(_nrt=False, no_cfunc_wrapper=True)
lean_inlined = kernel_with(_nrt=False, no_cfunc_wrapper=True, forceinline=True)

_FLOAT, _INDEX = ir.FloatType(), ir.IntType(32)
_LANES = ir.VectorType(_FLOAT, WIDTH)
_ZEROS = ir.Constant(_LANES, [0.0] * WIDTH)


class _VectorType(types.Type):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(name=f"vector{WIDTH}")


register_model(_VectorType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _LANES))

_VECTOR = _VectorType()
_ROWS = types.Array(types.float32, 2, "C")


def _native(signature: Any, emit: Callable[..., Any]) -> Callable[[F], F]:
    """In kernels, replace calls of a function by what `emit(builder, *arguments)` writes."""

    def lower(context: Any, builder: Any, called: Any, given: Any) -> Any:
        arguments = [
            context.make_array(wanted)(context, builder, value).data
            if wanted == _ROWS
            else context.cast(builder, value, kind, wanted)
            for value, kind, wanted in zip(given, called.args, signature.args, strict=True)
        ]
        result = emit(builder, *arguments)
        return context.get_dummy_value() if signature.return_type == types.none else result

    def register(function: F) -> F:
        def typer(*kinds: Any) -> Any:
            return signature

        typer.pysig = inspect.signature(function)  # type: ignore[attr-defined]
        type_callable(function)(lambda context: typer)
        lower_builtin(function, *signature.args)(lower)
        return function

    return register


def _address(builder: Any, data: Any, row: Any) -> Any:
    first = builder.gep(data, [builder.mul(row, row.type(WIDTH))])
    return builder.bitcast(first, _LANES.as_pointer())


def _shuffle(builder: Any, vector: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_INDEX, len(lanes))(lanes))


def _emit_spread(builder: Any, value: Any) -> Any:
    return _shuffle(builder, builder.insert_element(_ZEROS, value, _INDEX(0)), [0] * WIDTH)


def _emit_add_product(builder: Any, *vectors: Any) -> Any:
    kind = ir.FunctionType(_LANES, [_LANES] * 3)
    fused = cgutils.get_or_insert_function(builder.module, kind, f"llvm.fmuladd.v{WIDTH}f32")
    return builder.call(fused, [*vectors[1:], vectors[0]])


def _emit_dot(builder: Any, left: Any, right: Any) -> Any:
    terms, half = builder.fmul(left, right), WIDTH // 2
    while half:
        low, high = list(range(half)), list(range(half, 2 * half))
        terms = builder.fadd(_shuffle(builder, terms, low), _shuffle(builder, terms, high))
        half //= 2
    return builder.extract_element(terms, _INDEX(0))


@_native(types.int64(types.int64), lambda builder, bits: builder.ctpop(bits))
def bit_count(bits: int) -> int:
    return bits.bit_count()


@_native(types.int64(types.int64), lambda builder, bits: builder.cttz(bits, cgutils.false_bit))
def lowest_bit(bits: int) -> int:
    """The index of the lowest bit set, or 64 if none is."""
    return (bits & -bits).bit_length() - 1 if bits else 64


@_native(
    _VECTOR(_ROWS, types.int64),
    lambda builder, data, row: builder.load(_address(builder, data, row), align=4),
)
def load(rows: Floats, row: int) -> Vector:
    return np.array(rows[row])


@_native(
    types.none(_ROWS, types.int64, _VECTOR),
    lambda builder, data, row, vector: builder.store(vector, _address(builder, data, row), align=4),
)
def store(rows: Floats, row: int, vector: Vector) -> None:
    rows[row] = vector


@_native(_VECTOR(types.float32), _emit_spread)
def spread(value: float) -> Vector:
    return np.full(WIDTH, value, np.float32)


@_native(_VECTOR(_VECTOR, _VECTOR), lambda builder, left, right: builder.fadd(left, right))
def add(left: Vector, right: Vector) -> Vector:
    return left + right


@_native(_VECTOR(_VECTOR, _VECTOR), lambda builder, left, right: builder.fmul(left, right))
def multiply(left: Vector, right: Vector) -> Vector:
    return left * right


@_native(_VECTOR(_VECTOR, _VECTOR, _VECTOR), _emit_add_product)
def add_product(total: Vector, left: Vector, right: Vector) -> Vector:
    return total + left * right


@_native(types.float32(_VECTOR, _VECTOR), _emit_dot)
def dot(left: Vector, right: Vector) -> float:
    return float(left @ right)


@_native(
    _VECTOR(_VECTOR, _VECTOR),
    lambda builder, test, kept: builder.select(
        builder.fcmp_ordered(">", test, _ZEROS), kept, _ZEROS
    ),
)
def where_positive(test: Vector, kept: Vector) -> Vector:
    return np.where(test > 0, kept, np.float32(0))
