"""Runs in Pyodide, as the package `homestretch_engines`, beside the games' compiled libraries."""

import ctypes
import sys
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import Any

_COMPILER = ("llvmlite", "numba", "numba.core", "numba.extending")


def install(variant: str) -> None:
    """From now on, an engine that is imported gets its kernels ready made."""
    sys.modules.update(dict.fromkeys(_COMPILER, _Inert("compiler")))
    kernels = sys.modules["homestretch.core.kernels"] = _Decorators("homestretch.core.kernels")
    kernels.variant = variant


class _Inert(ModuleType):
    """Takes the place of all in Numba that only tells it how to compile."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: object, **options: object) -> Any:
        return self

    def __mro_entries__(self, bases: object) -> tuple[type]:
        return (_InertBase,)


class _InertBase:
    def __init__(self, *arguments: object, **options: object) -> None:
        pass


class _Decorators(ModuleType):
    """Every decorator of `core.kernels` comes to the same here."""

    variant: str

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return partial(_compiled, self.variant)


def _compiled(variant: str, function: Callable[..., Any]) -> Any:
    name = f"{function.__module__}.{function.__qualname__}"
    return getattr(_library(name.split(".")[1], variant), name, partial(_refuse, name))


def _refuse(name: str, *arguments: object) -> None:
    raise NotImplementedError(f"{name} is not in the app, as no bot or analyst calls it")


@cache
def _library(game: str, variant: str) -> Any:
    entry = ctypes.PyDLL(str(Path(__file__).with_name(f"{game}-{variant}.wasm"))).kernels
    entry.restype = ctypes.py_object
    return entry()
