"""Where a user's games and compiled engines are kept."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """For the server's database, and the terminal's saved games and tokens."""
    return Path(
        os.environ.get("HOMESTRETCH_DATA") or platformdirs.user_data_dir("homestretch", False)
    )


def cache_folder() -> Path:
    """For the compiled engines. It may be emptied at any time."""
    return Path(
        os.environ.get("HOMESTRETCH_CACHE") or platformdirs.user_cache_dir("homestretch", False)
    )
