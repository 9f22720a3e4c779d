"""The checkout's own environment, in .venv. This runs before it exists, on any Python at all."""

from __future__ import annotations

import hashlib
import os
import platform
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")

_OLDEST_PYTHON = (3, 11)
_MADE_IN = VENV / "made-in"


def prepare(purpose: str) -> None:
    """Install requirements/PURPOSE.txt and the checkout, unless they are as they were last time."""
    if sys.version_info < _OLDEST_PYTHON:
        sys.exit(f"Homestretch needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if sys.version_info >= (3, 14) and (sys.platform, platform.machine()) == ("darwin", "x86_64"):
        sys.exit("On an Intel Mac, Homestretch needs Python 3.11, 3.12 or 3.13, as Numba does.")
    lock = ROOT / "requirements" / f"{purpose}.txt"
    wanted = hashlib.sha256(lock.read_bytes() + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    # An environment stops working if its folder moves or its Python is removed.
    if not PYTHON.exists() or _read(_MADE_IN) != str(ROOT):
        _create()
    stamp = VENV / f"{purpose}.installed"
    if _read(stamp) != wanted:
        print("Setting up in .venv. This takes a minute or so, once.", file=sys.stderr, flush=True)
        _install("--only-binary", ":all:", "--requirement", str(lock))
        _install("--no-build-isolation", "--editable", str(ROOT))
        stamp.write_text(wanted, encoding="utf-8")


def hand_over(*arguments: str, in_checkout: bool = False) -> NoReturn:
    """Become the environment's Python."""
    if in_checkout:
        os.chdir(ROOT)
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot replace a process. Ctrl-C is the child's to answer.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8") if file.exists() else ""


def _create() -> None:
    shutil.rmtree(VENV, ignore_errors=True)
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)], stdout=sys.stderr):
        sys.exit(
            "Python could not make an environment, for the reason above. On Debian or Ubuntu,"
            " run `sudo apt install python3-venv` and try again."
        )
    _MADE_IN.write_text(str(ROOT), encoding="utf-8")


def _install(*arguments: str) -> None:
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--no-deps", *arguments], stdout=sys.stderr):
        sys.exit("The set-up failed, for the reason above. Check the connection and try again.")
