"""The first release's `expert`, from its own source in Git, as a bot for the arena.

homestretch arena octiles expert benchmarks/first_release.py:Expert --think 0.2 --games 300
"""

import io
import re
import subprocess
import sys
import tarfile
import tempfile
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from homestretch.core.folders import cache_folder
from homestretch.core.state import State

RELEASE = "11bb867"
_NAME = f"homestretch_{RELEASE}"
"""Another name for its package, as today's is imported too."""
_PACKAGE = re.compile(rb"\bhomestretch(?=\.| import)")


def _bots() -> Any:
    # In a lasting folder, so that it is compiled only once.
    folder = cache_folder() / "releases" / _NAME
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        source = ["git", "archive", f"{RELEASE}:src/homestretch"]
        archive = subprocess.check_output(source, cwd=Path(__file__).parents[1])
        unpacked = Path(tempfile.mkdtemp(dir=folder.parent))
        with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
            tar.extractall(unpacked, filter="data")
        for file in unpacked.rglob("*.py"):
            file.write_bytes(_PACKAGE.sub(_NAME.encode(), file.read_bytes()))
        with suppress(OSError):  # Another seat's process was quicker.
            unpacked.rename(folder)
    sys.path.append(str(folder.parent))
    import_module(f"{_NAME}.octiles.engine").warm_up()
    return import_module(f"{_NAME}.games.bots")


_BOTS = _bots()


class Expert:
    level = "expert"

    def __init__(self, seed: int, think: float | None = None, work: int | None = None) -> None:
        self._bot = _BOTS.bot(self.level, seed=seed, think=think, work=work)

    def choose(self, state: State) -> str:
        return str(self._bot.choose(state))


class Hard(Expert):
    level = "hard"
