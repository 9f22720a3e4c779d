"""The networks' weights, and their file: NumPy arrays alone, so that loading runs no code."""

import zlib
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile

import numpy as np
from numpy.typing import ArrayLike

from homestretch.core.errors import OptionError
from homestretch.octiles.engine.machine import WIDTH, Rows
from homestretch.octiles.engine.network import ROWS

SHIPPED = Path(__file__).with_name("weights.npz")

_FORMAT = "homestretch octiles 1"
_CACHE_LINE = 64
_GRAIN = np.float32(2**-9)
_LARGEST = 100


class Networks(NamedTuple):
    duel: Rows
    """For two players."""
    crowd: Rows
    """For three and four, in teams or not."""

    def for_players(self, players: int) -> Rows:
        return self.duel if players == 2 else self.crowd


def aligned(values: ArrayLike) -> Rows:
    """A matrix of weights whose rows begin on cache lines."""
    room = np.empty(ROWS * WIDTH + _CACHE_LINE, np.float32)
    skip = -room.ctypes.data % _CACHE_LINE // room.itemsize
    rows = room[skip : skip + ROWS * WIDTH].reshape(ROWS, WIDTH)
    rows[:] = values
    return rows


def rounded(networks: Networks) -> Networks:
    """The same to play with, and a fraction of the size once compressed."""
    return Networks(*(np.round(rows / _GRAIN) * _GRAIN for rows in networks))


def write(file: Path, networks: Networks, **notes: Any) -> None:
    """Replace the file in one step, so that it is whole whenever the process is stopped."""
    unfinished = file.with_suffix(".part")
    with unfinished.open("wb") as stream:
        np.savez_compressed(stream, format=_FORMAT, **networks._asdict(), **notes)
    unfinished.replace(file)


def read(file: Path, *notes: str) -> tuple[Networks, list[Any]]:
    """The networks in a file, and the named notes that were written with them."""
    foreign = OptionError(f"{file} does not hold Octiles weights from `homestretch train`")
    try:
        with file.open("rb") as stream, np.lib.npyio.NpzFile(stream, allow_pickle=False) as arrays:
            label = str(arrays["format"])
            matrices = [np.asarray(arrays[name], np.float32) for name in Networks._fields]
            noted = [arrays[name].item() for name in notes]
    except OSError as error:
        raise OptionError(f"cannot read the weights {file}: {error.strerror}") from None
    except (BadZipFile, EOFError, KeyError, TypeError, ValueError, zlib.error):
        raise foreign from None
    sound = all(rows.shape == (ROWS, WIDTH) and abs(rows).max() < _LARGEST for rows in matrices)
    if label != _FORMAT or not sound:
        raise foreign
    return Networks(*map(aligned, matrices)), noted


def load(file: Path | None) -> Networks:
    """The shipped networks or those of a file, read again only if the file has changed."""
    file = SHIPPED if file is None else file
    try:
        changed = file.stat().st_mtime_ns
    except OSError:
        changed = None
    return _load(file.absolute(), changed)


@lru_cache(maxsize=4)
def _load(file: Path, changed: int | None) -> Networks:
    return read(file)[0]
