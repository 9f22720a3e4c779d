"""Where a user's games are kept."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """For the server's database, and the terminal's saved games and tokens."""
    return Path(
        os.environ.get("HOMESTRETCH_DATA") or platformdirs.user_data_dir("homestretch", False)
    )
