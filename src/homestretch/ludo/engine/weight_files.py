"""The network's weights: fresh ones, and those in files."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from homestretch.core import array_files
from homestretch.core.errors import OptionError
from homestretch.core.native import Floats, aligned
from homestretch.ludo.engine import features
from homestretch.ludo.engine.features import WIDTH

SHIPPED = Path(__file__).with_name("weights.npz")

_FORMAT = "homestretch ludo 1"
"""Changes whenever a row of the weights comes to mean something else."""


def untrained(random: np.random.RandomState) -> Floats:
    """Small random weights, smallest where many rows are added up, and gains of 1."""
    weights = random.standard_normal((features.ROWS, WIDTH))
    weights[: features.PROGRESS_ROWS] *= 0.005
    weights[features.PROGRESS_ROWS : features.GAIN_ROWS] *= 0.05
    weights[features.GAIN_ROWS : features.STACKS_TO_ARM] = 1
    weights[features.STACKS_TO_ARM : features.ALL_TO_FIELD] *= 0.7 / WIDTH**0.5
    weights[features.ALL_TO_FIELD : features.ARM_HEADS] *= 0.2 / WIDTH**0.5
    weights[features.ARM_HEADS :] *= 0.05
    return aligned(weights.astype(np.float32))


def load(path: Path | None = None) -> Floats:
    """The weights in a file, or the shipped ones. Raises `OptionError`."""
    return _shipped() if path is None else read(path)["weights"]


def read(path: Path) -> dict[str, NDArray[Any]]:
    """All that `write` put in a file."""
    arrays = array_files.read(path)
    weights = arrays.get("weights")
    if not (
        str(arrays.get("format")) == _FORMAT
        and isinstance(weights, np.ndarray)
        and weights.shape == (features.ROWS, WIDTH)
        and weights.dtype == np.float32
        and np.isfinite(weights).all()
    ):
        raise OptionError(
            f"{path} holds no Ludo weights for this version: `homestretch train ludo` makes them"
        )
    return {**arrays, "weights": aligned(weights)}


def write(path: Path, weights: Floats, extras: Mapping[str, Any]) -> None:
    array_files.write(path, format=_FORMAT, weights=weights, **extras)


@cache
def _shipped() -> Floats:
    return read(SHIPPED)["weights"]
