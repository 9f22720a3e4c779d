"""The games' engines for a browser: their Numba kernels as WebAssembly, under the same Python.

recording   finds the kernels that Python calls, and with what
wrappers    makes each of them a function of Pyodide's Python
compiling   turns them into one library for each game
browser     runs in Pyodide, where it takes the place of Numba
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module, metadata
from pathlib import Path
from typing import Any

from homestretch.app import downloads
from homestretch.core.errors import HomestretchError
from homestretch.core.extras import needs
from homestretch.core.folders import cache_folder
from homestretch.core.game import Game
from homestretch.core.processes import cores
from homestretch.games import GAMES

_HERE = Path(__file__).parent
_PACKAGE = _HERE.parents[1]
_COMPILERS = ("numba", "llvmlite", "ziglang")

_UNUSED_NUMPY = {"f2py", "fft", "ma", "polynomial", "random", "testing", "tests"}
"""Folders that NumPy imports only on demand, and no search demands."""


class BuildError(HomestretchError):
    """An engine that cannot be made to run in a browser."""


def build(folder: Path) -> None:
    """Write `load.js` and `engines.zip` into `folder`. Only a changed engine is compiled again.

    `load.js` exports `hasSimd`, which must be true, and `await loadEngines(pyodide, fetchBytes)`,
    where `await fetchBytes("engines.zip")` gives that file as a `Uint8Array`. Call it once, in a
    worker whose Pyodide can import `homestretch` from a writable folder of .py files, those of the
    games' `engine` packages among them, and has imported no engine yet. Bots, analysts and reviews
    then work as they do anywhere. A game's engine, and NumPy, are imported on first use.
    """
    with needs("app", "The offline app"):
        import_module("ziglang")
    compiled = [game for game in GAMES.values() if game.compiled_bots]
    with ThreadPoolExecutor(cores()) as pool:
        libraries = list(pool.map(_libraries, compiled))
    files = dict(_numpy())
    files["homestretch_engines/__init__.py"] = (_HERE / "browser.py").read_bytes()
    for library in (file for each in libraries for file in each.iterdir()):
        files[f"homestretch_engines/{library.name}"] = library.read_bytes()
    for weights in _PACKAGE.rglob("*.npz"):
        files[weights.relative_to(_PACKAGE.parent).as_posix()] = weights.read_bytes()
    folder.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(folder / "engines.zip", "w") as archive:
        for name, content in sorted(files.items()):
            # With no dates, so that the same source makes the same file.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    shutil.copyfile(_HERE / "load.js", folder / "load.js")


def _numpy() -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(downloads.wheel("numpy")) as wheel:
        for name in wheel.namelist():
            is_code = name.endswith((".py", ".so")) and _UNUSED_NUMPY.isdisjoint(name.split("/"))
            if is_code or "/licenses/" in name:
                yield name, wheel.read(name)


def _libraries(game: Game[Any]) -> Path:
    """The folder in the cache that holds a game's kernels."""
    folder = cache_folder() / "webassembly" / f"{game.name}-{_digest(game)}"
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, "libraries")
        draft.mkdir()
        command = (sys.executable, "-m", f"{__name__}.compiling", game.name, draft)
        # Numba must leave the optimising to us, and so must neither read nor fill its usual cache.
        settings = {"NUMBA_OPT": "0", "NUMBA_DISABLE_JIT": "0", "HOMESTRETCH_CACHE": os.devnull}
        done = subprocess.run(command, env=os.environ | settings, stderr=subprocess.PIPE)
        if done.returncode:
            reason = done.stderr.decode(errors="replace").strip()
            raise BuildError(f"cannot compile the {game.title} engine for a browser: {reason}")
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():  # Else another export has just made the same.
                raise
    return folder


def _digest(game: Game[Any]) -> str:
    digest = hashlib.sha256(" ".join(map(metadata.version, _COMPILERS)).encode())
    for folder in (_HERE, _PACKAGE / "core", _PACKAGE / game.name):
        for file in sorted(folder.rglob("*.py")):
            digest.update(file.read_bytes())
    return digest.hexdigest()[:16]
