"""Weights and checkpoints on disk: NumPy arrays alone, so that loading one runs no code."""

import os
import zlib
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from homestretch.core.errors import OptionError


def read(path: Path) -> dict[str, NDArray[Any]]:
    """The arrays in a file; none if it is some other kind of file."""
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as archive:
            return dict(archive)
    except OSError as error:
        raise OptionError(f"cannot read the weights {path}: {error.strerror or error}") from error
    except (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error):
        return {}


def write(path: Path, **arrays: Any) -> None:
    """Replace a file in one step, so that a crash leaves either the old or the new."""
    partial = path.with_name(f"{path.name}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as file:
            np.savez_compressed(file, **arrays)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise OptionError(f"cannot write {path}: {error.strerror or error}") from error
