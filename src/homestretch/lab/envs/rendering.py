"""Showing an environment's position."""

from importlib import import_module
from io import BytesIO
from typing import Any

import numpy as np
from numpy.typing import NDArray

from homestretch import games
from homestretch.core.errors import OptionError, listing, quoted
from homestretch.core.extras import needs
from homestretch.core.state import State

Frame = str | NDArray[np.uint8] | None

_MODES = ("ansi", "human", "rgb_array")
_PAINTERS = ("resvg_py", "PIL")


def metadata(game: str) -> dict[str, Any]:
    return {"name": f"homestretch_{game}_v0", "render_modes": list(_MODES), "render_fps": 2}


def checked_mode(mode: Any) -> str | None:
    if mode is None:
        return None
    if mode not in _MODES:
        raise OptionError(f"render_mode cannot be {quoted(mode)}: choose {listing(_MODES)}")
    if mode == "rgb_array":
        with needs("rl", "render_mode rgb_array"):
            for module in _PAINTERS:
                import_module(module)
    return str(mode)


def render(state: State, mode: str | None) -> Frame:
    if mode == "ansi":
        return str(state)
    if mode == "rgb_array":
        svg = games.find(state.game).view.picture(state, state.colours)
        png = import_module("resvg_py").svg_to_bytes(svg, background="white")
        return np.array(import_module("PIL.Image").open(BytesIO(png)).convert("RGB"))
    if mode == "human":
        print(state, end="\n\n")
    return None
