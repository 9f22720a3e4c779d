"""What the app needs and the repository does not hold: Pyodide, and wheels that run in it.

Each file is pinned by its SHA-256 and kept in the user's cache, where it is checked at every use.
npm and pip do the fetching where they can, so that their mirrors and proxies apply.
"""

import hashlib
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

import httpx

from homestretch.core.errors import HomestretchError
from homestretch.core.folders import cache_folder

PYODIDE_VERSION = "314.0.8"
PYODIDE_FILES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
PYODIDE_WITHOUT_NPM = f"https://cdn.jsdelivr.net/npm/pyodide@{PYODIDE_VERSION}"
WHEELS = {
    "numpy": (
        "numpy-2.6.0rc1-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
        "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
    ),
}

_PLATFORM = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14")
_LONGEST_SECONDS = 900


class DownloadError(HomestretchError):
    """A download that failed, or that is not what was pinned."""


def pyodide() -> Path:
    """A folder that holds `PYODIDE_FILES`."""
    return _cached(f"pyodide-{PYODIDE_VERSION}", PYODIDE_FILES, _fetch_pyodide)


def wheel(name: str) -> Path:
    """One of `WHEELS`."""
    file, digest = WHEELS[name]
    version = file.split("-")[1]
    pip = (sys.executable, "-m", "pip", "download", "--disable-pip-version-check", "--no-deps")
    command = (*pip, "--only-binary=:all:", *_PLATFORM, f"{name}=={version}")
    return _cached(f"{name}-{version}", {file: digest}, lambda into: _run(into, *command)) / file


def _cached(name: str, pins: Mapping[str, str], fetch: Callable[[Path], None]) -> Path:
    folder = cache_folder() / "downloads" / name
    if all(_matches(folder / file, digest) for file, digest in pins.items()):
        return folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as draft:
            fetch(Path(draft))
            for file, digest in pins.items():
                if not _matches(Path(draft, file), digest):
                    raise DownloadError(f"{file} was cut short or altered, as its SHA-256 shows")
            for file in pins:
                Path(draft, file).replace(folder / file)
    except (
        DownloadError,
        EOFError,
        OSError,
        httpx.HTTPError,
        subprocess.TimeoutExpired,
        tarfile.TarError,
    ) as error:
        raise DownloadError(f"cannot download {name}: {error}") from error
    return folder


def _matches(file: Path, digest: str) -> bool:
    return file.is_file() and hashlib.sha256(file.read_bytes()).hexdigest() == digest


def _fetch_pyodide(into: Path) -> None:
    if npm := shutil.which("npm"):
        _run(into, npm, "pack", "--loglevel=error", f"pyodide@{PYODIDE_VERSION}")
        with tarfile.open(into / f"pyodide-{PYODIDE_VERSION}.tgz") as archive:
            for member in archive:
                name = member.name.removeprefix("package/")
                if name in PYODIDE_FILES and (content := archive.extractfile(member)):
                    (into / name).write_bytes(content.read())
    else:
        for name in PYODIDE_FILES:
            answer = httpx.get(f"{PYODIDE_WITHOUT_NPM}/{name}", follow_redirects=True, timeout=60)
            (into / name).write_bytes(answer.raise_for_status().content)


def _run(folder: Path, *command: str) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, timeout=_LONGEST_SECONDS)
    if done.returncode:
        raise DownloadError(done.stderr.decode(errors="replace").strip())
