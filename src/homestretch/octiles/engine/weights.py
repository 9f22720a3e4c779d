"""The networks' weights, and their file."""

from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from homestretch.core import array_files
from homestretch.core.errors import OptionError
from homestretch.core.native import Floats, aligned
from homestretch.octiles.engine.network import ROWS
from homestretch.octiles.engine.records import WIDTH

SHIPPED = Path(__file__).with_name("weights.npz")

_FORMAT = "homestretch octiles 1"
_GRAIN = np.float32(2**-9)
_LARGEST = 100


class Networks(NamedTuple):
    duel: Floats
    """For two players."""
    crowd: Floats
    """For three and four, in teams or not."""

    def for_players(self, players: int) -> Floats:
        return self.duel if players == 2 else self.crowd


def rounded(networks: Networks) -> Networks:
    """The same to play with, and a fraction of the size once compressed."""
    return Networks(*(np.round(rows / _GRAIN) * _GRAIN for rows in networks))


def write(file: Path, networks: Networks, **notes: Any) -> None:
    array_files.write(file, format=_FORMAT, **networks._asdict(), **notes)


def read(file: Path, *notes: str) -> tuple[Networks, list[Any]]:
    """The networks in a file, and the named notes that were written with them."""
    foreign = OptionError(f"{file} does not hold Octiles weights from `homestretch train`")
    arrays = array_files.read(file)
    try:
        label = str(arrays["format"])
        matrices = [np.asarray(arrays[name], np.float32) for name in Networks._fields]
        noted = [arrays[name].item() for name in notes]
    except (KeyError, TypeError, ValueError):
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
