"""The tokens that make a command the same player from one run to the next."""

import hashlib
import os
import secrets
from functools import partial
from pathlib import Path

from filelock import FileLock


def token_file(folder: Path, key: str) -> Path:
    """It is made if need be. The key names the server, as each gets another, like cookies."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / hashlib.sha256(key.encode()).hexdigest()[:24]
    with FileLock(folder / "lock"):
        if not path.exists() or not path.stat().st_size:
            with open(path, "w", opener=partial(os.open, mode=0o600)) as file:
                file.write(secrets.token_urlsafe(32))
    return path
