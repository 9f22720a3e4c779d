"""Registering our environments' ids with Gymnasium, whichever of the two is imported first.

`gymnasium.make("homestretch.lab:…")` counts on importing us to do it, but a notebook may have
imported us already. We cannot just import Gymnasium: every bot's process would wait for it.
"""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

from homestretch.games import GAMES


def register() -> None:
    """Now if Gymnasium is loaded, and otherwise as soon as it is."""
    if gymnasium := sys.modules.get("gymnasium"):
        _register_with(gymnasium)
    else:
        sys.meta_path.insert(0, _Finder())


def _register_with(gymnasium: ModuleType) -> None:
    for game in GAMES.values():
        if (name := f"homestretch/{game.title}-v0") not in gymnasium.registry:
            gymnasium.register(
                name,
                "homestretch.lab:gym_env",
                vector_entry_point="homestretch.lab:vector_env",
                kwargs={"game": game.name},
            )


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == "gymnasium" else None
        if spec is None or type(spec.loader) is not SourceFileLoader:
            return None
        spec.loader = _Loader(name, spec.loader.path)
        return spec


class _Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _register_with(module)
