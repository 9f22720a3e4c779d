"""Compiling with Numba, into a cache that is never stale.

Numba's own cache sits beside the source, which may be read-only, and watches only the file that
defines a kernel: not the kernels and tables that it takes from other files. Ours sits in the
user's cache folder, under a digest of all the source of the kernel's game, and of `core`.

The cache only saves time. What cannot be read from it is compiled again, and what cannot be written
to it is not kept.

A cached kernel must not call itself: Numba can crash on loading one that does.
"""

import hashlib
import pickle
import shutil
import sys
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import caching, serialize, sigutils

from homestretch.core.folders import cache_folder

F = TypeVar("F", bound=Callable[..., Any])

_KEEP_UNUSED_SECONDS = 14 * 24 * 3600


def kernel(function: F) -> F:
    """Compile on first use. The kernel releases the GIL, and does not check for division by 0."""
    return _compile(function)


def inlined(function: F) -> F:
    """A small kernel for hot loops, folded into each of its callers."""
    return _compile(function, forceinline=True)


def lean(function: F) -> F:
    """A kernel that allocates nothing, so it can skip the slow counting of array references."""
    return _compile(function, _nrt=False, no_cfunc_wrapper=True)


def lean_inlined(function: F) -> F:
    return _compile(function, _nrt=False, no_cfunc_wrapper=True, forceinline=True)


def _compile(function: F, **options: object) -> F:
    compiled = numba.njit(function, **{"nogil": True, "error_model": "numpy", **options})
    folder = _cache_folder(".".join(function.__module__.split(".")[:2]))
    if folder is not None and not numba.config.DISABLE_JIT:
        # Numba reads this setting only now, so other users of Numba in the process keep theirs.
        theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        with suppress(RuntimeError):  # The folder cannot be written.
            compiled._cache = _Cache(function)
        numba.config.CACHE_DIR = theirs
    return cast(F, compiled)


class _Checksummed(caching.CompileResultCacheImpl):  # type: ignore[misc]
    """Damaged machine code would crash the process, so it is kept under zlib's checksum."""

    # Numba's other places are not keyed on our digest, and would go stale.
    _locator_classes = (caching.UserProvidedCacheLocator,)

    def reduce(self, compiled: Any) -> bytes:
        return zlib.compress(serialize.dumps(super().reduce(compiled)), 1)

    def rebuild(self, context: Any, payload: bytes) -> Any:
        return super().rebuild(context, pickle.loads(zlib.decompress(payload)))


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    _impl_class = _Checksummed

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            found = super().load_overload(signature, context)
        except Exception:  # Unpickling a damaged file can raise anything.
            # Saving reads the index too, so it must begin again.
            with suppress(OSError):
                self.flush()
            return None
        # After a save that failed half way, the index can name the code for other arguments.
        arguments, _ = sigutils.normalize_signature(signature)
        return found if found and found.signature.args == tuple(arguments) else None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(Exception):
            super().save_overload(signature, compiled)


@cache
def _cache_folder(package: str) -> Path | None:
    """Where a package's kernels are kept, or None if nothing can be written there."""
    folder = cache_folder() / "kernels" / f"{package}-{_digest(package)}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        folder.touch()
        others = list(folder.parent.iterdir())
    except OSError:
        return None
    for other in others:
        with suppress(OSError):
            if other.stat().st_mtime < time.time() - _KEEP_UNUSED_SECONDS:
                shutil.rmtree(other)
    return folder


def _digest(package: str) -> str:
    source = Path(cast(str, sys.modules[package].__file__)).parent
    digest = hashlib.sha256(f"{numba.__version__} {source}".encode())
    for file in sorted([*Path(__file__).parent.glob("*.py"), *source.rglob("*.py")]):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]
