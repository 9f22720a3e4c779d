"""The networks' weights, and their file."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from homestretch.core.native import Floats
from homestretch.core.weights import WeightFormat
from homestretch.octiles.engine.network import ROWS
from homestretch.octiles.engine.records import WIDTH

SHIPPED = Path(__file__).with_name("weights.npz")
FORMAT = WeightFormat(
    "Octiles", "homestretch octiles 1", ("duel", "crowd"), (ROWS, WIDTH), largest=100
)

_GRAIN = np.float32(2**-9)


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


def load(file: Path | None = None) -> Networks:
    """The networks in a file, or the shipped ones. Raises `OptionError`."""
    arrays = FORMAT.load(file or SHIPPED)
    return Networks(arrays["duel"], arrays["crowd"])
