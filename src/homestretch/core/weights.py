"""Weights and checkpoints on disk: NumPy arrays alone, so that loading one runs no code."""

import math
import os
import zlib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from homestretch.core.errors import OptionError
from homestretch.core.native import aligned

Arrays = dict[str, NDArray[Any]]


@dataclass(frozen=True)
class WeightFormat:
    """A game's files. Beside the matrices, one may hold notes, such as a checkpoint's round."""

    title: str
    label: str
    """Changes whenever a row of the weights comes to mean something else."""
    matrices: tuple[str, ...]
    shape: tuple[int, int]
    largest: float = math.inf

    def load(self, path: Path) -> Arrays:
        """All that `write` put in a file, read again only if the file has changed."""
        try:
            return _cached(self, path.absolute(), path.stat().st_mtime_ns)
        except OSError:
            return self.read(path)

    def read(self, path: Path, *notes: str) -> Arrays:
        """Raises `OptionError` unless the file has sound matrices and these notes."""
        try:
            with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as archive:
                arrays: Arrays = dict(archive)
        except OSError as error:
            raise OptionError(
                f"cannot read the weights {path}: {error.strerror or error}"
            ) from error
        except (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error):
            arrays = {}
        if not (
            str(arrays.get("format")) == self.label
            and all(self._is_sound(arrays.get(name)) for name in self.matrices)
            and all(name in arrays for name in notes)
        ):
            raise OptionError(
                f"{path} holds no {self.title} weights for this version:"
                f" `homestretch train {self.title.lower()}` makes them"
            )
        return arrays | {name: aligned(arrays[name]) for name in self.matrices}

    def resume(self, checkpoint: Path, run: str, *notes: str) -> Arrays:
        """The checkpoint of this run, with the `rounds` that it has done."""
        try:
            saved = self.read(checkpoint, "run", "rounds", *notes)
        except OptionError as error:
            raise OptionError(
                f"training cannot go on from {checkpoint}, which is damaged or is from another"
                " version's network: use another folder"
            ) from error
        if str(saved["run"]) != run:
            raise OptionError(
                f"{checkpoint} is from a run with {saved['run']}, not {run}:"
                " delete it, or use another folder"
            )
        return saved

    def write(self, path: Path, **arrays: Any) -> None:
        """Replace a file in one step, so that a crash leaves either the old or the new."""
        partial = path.with_name(f"{path.name}.partial")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with partial.open("wb") as file:
                np.savez_compressed(file, format=self.label, **arrays)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        except OSError as error:
            raise OptionError(f"cannot write {path}: {error.strerror or error}") from error

    def _is_sound(self, rows: object) -> bool:
        return (
            isinstance(rows, np.ndarray)
            and (rows.shape, rows.dtype) == (self.shape, np.float32)
            and abs(rows).max() < self.largest
        )


@lru_cache(maxsize=8)
def _cached(kind: WeightFormat, path: Path, changed: int) -> Arrays:
    return kind.read(path)
