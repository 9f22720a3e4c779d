"""Compiling a game's kernels to libraries that Pyodide can load. It runs in a process of its own.

Numba writes a kernel's LLVM code, which is optimised only once it is marked as WebAssembly's.
Code that was optimised for this machine would have its 64-bit addresses worked into it.
"""

import re
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm

from homestretch import games
from homestretch.app.engines.recording import called_kernels
from homestretch.app.engines.wrappers import ENTRY, Unsupported, wrappers
from homestretch.core import native

_FEATURES = "+simd128,+bulk-memory,+mutable-globals,+nontrapping-fptoint,+sign-ext"
_VARIANTS = {"simd": _FEATURES, "relaxed": f"{_FEATURES},+relaxed-simd"}
"""Relaxed SIMD multiplies and adds in one step, as the native engines do. Safari lacks it."""
_ADDRESSES = "numba.dynamic.globals"
"""Where Numba keeps addresses in this process. Optimising drops those that nothing reads."""

_REWRITES = {
    # LLVM makes no relaxed instructions of a multiply-add that is wider than 128 bits.
    r"(%\.\S+) = tail call (<.+?>) @llvm\.fmuladd\.\w+\(\2 (%\S+), \2 (%\S+), \2 (%\S+)\)": (
        r"\1.product = fmul contract \2 \3, \4\n  \1 = fadd contract \2 \1.product, \5"
    ),
    # A load takes a constant offset for free, but only if it is known not to wrap round.
    r"= getelementptr (i8, ptr \S+, i32 \d)": r"= getelementptr inbounds \1",
}
"""Each only gains speed, so nothing breaks if a later LLVM words its code otherwise."""


def write_libraries(calls: Mapping[Any, set[tuple[Any, ...]]], stem: Path) -> None:
    """One for each of the `_VARIANTS`."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple("wasm32-unknown-emscripten")
    machines = {
        variant: target.create_target_machine("mvp", features, 3, "pic", "default")
        for variant, features in _VARIANTS.items()
    }
    module = _optimised(dict(_only_version(*call) for call in calls.items()), machines["simd"])
    for function in module.functions:
        if function.is_declaration and function.name.startswith(("NRT_", "numba_")):
            raise Unsupported(f"a kernel needs {function.name} of Numba's: allocate in Python")
    if any(value.name.startswith(_ADDRESSES) for value in module.global_variables):
        raise Unsupported("a kernel reads a global array too large to compile in: pass it")
    for variant, machine in machines.items():
        code = Path(f"{stem}-{variant}.o")
        code.write_bytes(machine.emit_object(module.clone()))
        shared = ("-shared", "--experimental-pic", "--unresolved-symbols=import-dynamic")
        link = ("wasm-ld", *shared, "--strip-all", code, "-o", code.with_suffix(".wasm"))
        subprocess.run([sys.executable, "-m", "ziglang", *link], check=True)
        code.unlink()


def _only_version(kernel: Any, signatures: set[tuple[Any, ...]]) -> tuple[str, Any]:
    name = f"{kernel.py_func.__module__}.{kernel.py_func.__qualname__}"
    if len(signatures) > 1:
        raise Unsupported(f"Python must always pass the same types to {name}, not {signatures}")
    return name, kernel.overloads[next(iter(signatures))]


def _optimised(kernels: Mapping[str, Any], machine: Any) -> Any:
    codes = [wrappers(kernels), *(each.library.get_llvm_str() for each in kernels.values())]
    module, *others = parts = [llvm.parse_assembly(code) for code in codes]
    for part in parts:
        part.triple, part.data_layout = machine.triple, str(machine.target_data)
    for other in others:
        module.link_in(other)
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and not value.name.startswith((ENTRY, _ADDRESSES)):
            value.linkage = llvm.Linkage.internal
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(3))
    builder.getModulePassManager().run(module, builder)
    code = str(module)
    for pattern, better in _REWRITES.items():
        code = re.sub(pattern, better, code)
    module = llvm.parse_assembly(code)
    module.verify()
    return module


if __name__ == "__main__":
    name, folder = sys.argv[1:]
    native.FOR_WEBASSEMBLY = True
    try:
        write_libraries(called_kernels(games.find(name)), Path(folder, name))
    except Unsupported as error:
        sys.exit(str(error))
