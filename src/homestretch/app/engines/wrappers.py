"""LLVM code that lets Pyodide's Python call kernels, as Numba's own wrappers do natively.

Those need Numba's runtime and 64-bit sizes. These use Python's stable C interface alone, and pass
arrays and records by address, so that a kernel works in NumPy's own memory.
"""

from collections.abc import Mapping
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.registry import cpu_target

ENTRY = "kernels"
"""The one exported function. It returns a Python module that has each kernel under its name."""

_WORD, _LONG, _DOUBLE = ir.IntType(32), ir.IntType(64), ir.DoubleType()
_OBJECT = ir.IntType(8).as_pointer()
_NULL = _OBJECT(None)
_METH_VARARGS = 1
_PYBUF_STRIDES, _PYBUF_C_CONTIGUOUS = 0x18, 0x38

# Py_buffer, and the places of the fields that are read.
_BUFFER = ir.LiteralStructType(
    [_OBJECT] * 2 + [_WORD] * 4 + [_OBJECT] + [_WORD.as_pointer()] * 3 + [_OBJECT]
)
_DATA, _ITEM_SIZE, _DIMENSIONS, _SHAPE, _STRIDES = 0, 3, 5, 7, 8


class Unsupported(Exception):
    pass


def wrappers(kernels: Mapping[str, Any]) -> str:
    """For Numba's compiled functions, by name."""
    module, context = ir.Module(), cpu_target.target_context
    methods = []
    for name, compiled in kernels.items():
        function = _Function(module, name, _OBJECT, _OBJECT)
        with context.push_code_library(context.codegen().create_library(name)):
            function.wrap(compiled)
        address = function.builder.function.bitcast(_OBJECT)
        methods.append([function.text(name), address, _WORD(_METH_VARARGS), _NULL])
    rows = [ir.Constant.literal_struct(row) for row in [*methods, [_NULL, _NULL, _WORD(0), _NULL]]]
    table = cgutils.global_constant(module, "methods", ir.Constant.literal_array(rows))
    entry = _Function(module, ENTRY)
    made = entry.python("PyModule_New", _OBJECT, entry.text(ENTRY))
    entry.python("PyModule_AddFunctions", _WORD, made, table)
    entry.builder.ret(made)
    return str(module)


class _Function:
    """One that returns a Python object, or null once an exception is set."""

    def __init__(self, module: Any, name: str, *takes: Any) -> None:
        self._name, self._module, self._context = name, module, cpu_target.target_context
        function = ir.Function(module, ir.FunctionType(_OBJECT, takes), name)
        self.builder = ir.IRBuilder(function.append_basic_block())

    def wrap(self, compiled: Any) -> None:
        builder, takes, gives = self.builder, compiled.signature.args, compiled.fndesc.restype
        arguments = self._members(takes, builder.function.args[1])
        kernel = self._context.declare_function(self._module, compiled.fndesc)
        convention = self._context.call_conv
        status, result = convention.call_function(builder, kernel, gives, takes, arguments)
        self._raise_if(status.is_error, "PyExc_RuntimeError", "failed")
        builder.ret(self._box(gives, result))

    def python(self, name: str, gives: Any, *arguments: Any) -> Any:
        """Call a function of Python's, and pass on any exception."""
        result = self._call(name, gives, *arguments)
        failed = cgutils.is_not_null(self.builder, self._call("PyErr_Occurred", _OBJECT))
        with self.builder.if_then(failed, likely=False):
            self.builder.ret(_NULL)
        return result

    def text(self, text: str) -> Any:
        return self._context.insert_const_string(self._module, text)

    def _call(self, name: str, gives: Any, *arguments: Any) -> Any:
        kind = ir.FunctionType(gives, [argument.type for argument in arguments])
        return self.builder.call(
            cgutils.get_or_insert_function(self._module, kind, name), arguments
        )

    def _global(self, name: str, kind: Any) -> Any:
        return self._module.globals.get(name) or ir.GlobalVariable(self._module, kind, name)

    def _raise_if(self, condition: Any, exception: str, text: str) -> None:
        with self.builder.if_then(condition, likely=False):
            kind = self.builder.load(self._global(exception, _OBJECT))
            self._call("PyErr_SetString", ir.VoidType(), kind, self.text(f"{self._name} {text}"))
            self.builder.ret(_NULL)

    def _members(self, kinds: Any, given: Any) -> list[Any]:
        return [
            self._unbox(kind, self.python("PyTuple_GetItem", _OBJECT, given, _WORD(index)))
            for index, kind in enumerate(kinds)
        ]

    def _unbox(self, kind: Any, given: Any) -> Any:
        context, builder = self._context, self.builder
        if isinstance(kind, types.BaseTuple):
            return context.make_tuple(builder, kind, self._members(kind, given))
        if isinstance(kind, types.Array):
            return self._array(kind, given)
        if isinstance(kind, types.Record):
            data = self._buffer(given, _PYBUF_STRIDES, kind.size, 0)[0]
            return builder.bitcast(data, context.get_value_type(kind))
        if isinstance(kind, types.Boolean):
            value, read = self.python("PyObject_IsTrue", _WORD, given), types.int32
        elif isinstance(kind, types.Integer):
            value, read = self.python("PyLong_AsUnsignedLongLongMask", _LONG, given), types.int64
        elif isinstance(kind, types.Float):
            value, read = self.python("PyFloat_AsDouble", _DOUBLE, given), types.float64
        else:
            raise Unsupported(f"{self._name} takes {kind}: pass numbers, arrays, records or tuples")
        return context.cast(builder, value, read, kind)

    def _array(self, kind: Any, given: Any) -> Any:
        context, builder = self._context, self.builder
        size = context.get_abi_sizeof(context.get_data_type(kind.dtype))
        flags = _PYBUF_C_CONTIGUOUS if kind.layout == "C" else _PYBUF_STRIDES
        data, shape, strides = self._buffer(given, flags, size, kind.ndim)
        array = context.make_array(kind)(context, builder)
        data = builder.bitcast(data, array.data.type)
        context.populate_array(
            array, data=data, shape=shape, strides=strides, itemsize=size, meminfo=None
        )
        return array._getvalue()

    def _buffer(self, given: Any, flags: int, size: int, dimensions: int) -> tuple[Any, Any, Any]:
        """The address, shape and strides. The caller's arguments keep the memory alive."""
        builder = self.builder
        view = cgutils.alloca_once(builder, _BUFFER)
        self.python("PyObject_GetBuffer", _WORD, given, view, _WORD(flags))

        def field(index: int) -> Any:
            return builder.load(cgutils.gep_inbounds(builder, view, 0, index))

        def numbers(index: int) -> list[Any]:
            places = (builder.gep(field(index), [_WORD(axis)]) for axis in range(dimensions))
            return [builder.sext(builder.load(place), _LONG) for place in places]

        is_other = builder.or_(
            builder.icmp_signed("!=", field(_ITEM_SIZE), _WORD(size)),
            builder.icmp_signed("!=", field(_DIMENSIONS), _WORD(dimensions)),
        )
        expected = f"was compiled for {dimensions} dimensions of {size} bytes an item"
        self._raise_if(is_other, "PyExc_TypeError", expected)
        found = field(_DATA), numbers(_SHAPE), numbers(_STRIDES)
        self._call("PyBuffer_Release", ir.VoidType(), view)
        return found

    def _box(self, kind: Any, value: Any) -> Any:
        if kind == types.none:
            return self._call("Py_GetConstant", _OBJECT, _WORD(0))
        if isinstance(kind, types.Boolean):
            name, passed = "PyBool_FromLong", types.int32
        elif isinstance(kind, types.Integer):
            name = "PyLong_FromLongLong" if kind.signed else "PyLong_FromUnsignedLongLong"
            passed = types.int64
        elif isinstance(kind, types.Float):
            name, passed = "PyFloat_FromDouble", types.float64
        else:
            raise Unsupported(f"{self._name} returns {kind}: return one number, or nothing")
        return self._call(name, _OBJECT, self._context.cast(self.builder, value, kind, passed))
