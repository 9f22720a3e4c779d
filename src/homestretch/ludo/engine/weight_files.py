"""The network's weights: fresh ones, and those in files."""

from pathlib import Path

import numpy as np

from homestretch.core.errors import OptionError
from homestretch.core.native import Floats, aligned
from homestretch.core.weights import WeightFormat
from homestretch.ludo.engine import features, network
from homestretch.ludo.engine.network import WIDTH

SHIPPED = Path(__file__).with_name("weights.npz")
FORMAT = WeightFormat(
    "Ludo", "homestretch ludo 2", ("weights",), (network.SETS * network.ROWS, WIDTH)
)
ONE_SET_FORMAT = WeightFormat("Ludo", "homestretch ludo 1", ("weights",), (network.ROWS, WIDTH))
"""The first release's."""


def untrained(random: np.random.RandomState) -> Floats:
    """One set of small random weights, smallest where many rows are added up, and gains of 1."""
    weights = random.standard_normal((network.ROWS, WIDTH))
    weights[: features.PROGRESS_ROWS] *= 0.005
    weights[features.PROGRESS_ROWS : features.GAIN_ROWS] *= 0.05
    weights[features.GAIN_ROWS : network.STACKS_TO_ARM] = 1
    weights[network.STACKS_TO_ARM : network.ALL_TO_FIELD] *= 0.7 / WIDTH**0.5
    weights[network.ALL_TO_FIELD : network.ARM_HEADS] *= 0.2 / WIDTH**0.5
    weights[network.ARM_HEADS :] *= 0.05
    return aligned(weights.astype(np.float32))


def load(path: Path | None = None) -> Floats:
    """The weights in a file, or the shipped ones. Raises `OptionError`."""
    try:
        return FORMAT.load(path or SHIPPED)["weights"]
    except OptionError:
        return ONE_SET_FORMAT.load(path or SHIPPED)["weights"]
