"""The networks' weights, and their file."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from homestretch.core.errors import OptionError
from homestretch.core.native import Floats, aligned
from homestretch.core.weights import WeightFormat
from homestretch.octiles.engine.features import REACH
from homestretch.octiles.engine.network import BLOCKS, ROWS, STRENGTH, UNIT, seating_rows
from homestretch.octiles.engine.position import DUEL, FOUR, TEAMS, THREE
from homestretch.octiles.engine.records import WIDTH

SHIPPED = Path(__file__).with_name("weights.npz")
FORMAT = WeightFormat(
    "Octiles", "homestretch octiles 2", ("duel", "crowd"), (ROWS, WIDTH), largest=100
)
_ONE_LAYER = replace(FORMAT, label="homestretch octiles 1", shape=(REACH + ROWS - STRENGTH, WIDTH))
"""The first release's networks: one hidden layer of one block, and no `REACH`."""

_GRAIN = np.float32(2**-9)
_SURENESS = {DUEL: 1.1, THREE: 0.65, FOUR: 0.6, TEAMS: 0.8}
"""Scales the logits. Fitted to games between experts, who err less than training's players do."""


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


def load(file: Path | None = None, *, calibrated: bool = False) -> Networks:
    """The networks in a file, or the shipped ones. Raises `OptionError`.

    `calibrated` is for chances that people will read. The first release's stay as they were.
    """
    try:
        arrays = FORMAT.load(file or SHIPPED)
    except OptionError:
        arrays = _ONE_LAYER.load(file or SHIPPED)
        return Networks(_with_two_layers(arrays["duel"]), _with_two_layers(arrays["crowd"]))
    networks = Networks(arrays["duel"], arrays["crowd"])
    return Networks(*map(_calibrated, networks)) if calibrated else networks


def _calibrated(network: Floats) -> Floats:
    rows = aligned(network)
    for seating, sureness in _SURENESS.items():
        rows[seating_rows(seating)] *= sureness
    return rows


def _with_two_layers(old: Floats) -> Floats:
    """A network that gives the same answers, as its second layer only hands on the first."""
    rows = np.zeros((ROWS, WIDTH), np.float32)
    rows[: BLOCKS * REACH : BLOCKS], rows[STRENGTH:] = old[:REACH], old[REACH:]
    rows[UNIT : UNIT + WIDTH] = np.eye(WIDTH)
    return aligned(rows)
