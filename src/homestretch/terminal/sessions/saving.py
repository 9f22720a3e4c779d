"""The file that a game is saved in, which is never another game's."""

import os
import shlex
import subprocess
from collections.abc import Iterator
from datetime import date
from itertools import count
from pathlib import Path

from homestretch.core.errors import HomestretchError


class SaveFile:
    def __init__(self, folder: Path, game: str, path: Path | None, held: bytes | None) -> None:
        """`held` is what the file holds of this game; with None, the file must not exist yet.

        A game with no file of its own gets a new one in `folder`.
        """
        self.folder = folder
        self.path = path
        self._game = game
        self._held = held
        if path and held is None:
            if os.path.lexists(path):
                raise HomestretchError(
                    f"{path} exists already: choose another name, or resume it with"
                    f" {command('play', path)}"
                )
            if not path.parent.is_dir():
                raise HomestretchError(f"there is no folder {path.parent} to save the game in")

    @property
    def is_written(self) -> bool:
        return self._held is not None

    def write(self, text: str) -> None:
        """If its file has been changed by another hand, or cannot be written, it gets a new one."""
        data = text.encode(errors="replace")
        if self.path:
            try:
                if self._held is None or not self.path.exists():
                    self._create(self.path, data)
                    return
                if self.path.read_bytes() == self._held:
                    self._replace(self.path, data)
                    return
            except OSError:
                pass
        self.folder.mkdir(parents=True, exist_ok=True)
        for path in self._names():
            try:
                self._create(path, data)
            except FileExistsError:
                continue
            return

    def _names(self) -> Iterator[Path]:
        return (self.folder / f"{self._game}-{date.today()}-{n}.txt" for n in count(1))

    def _create(self, path: Path, data: bytes) -> None:
        file = path.open("xb")
        try:
            with file:
                file.write(data)
        except OSError:
            path.unlink()
            raise
        self.path, self._held = path, data

    def _replace(self, path: Path, data: bytes) -> None:
        # A crash or a full disk leaves the last save whole.
        real = path.resolve()
        draft = real.with_name(f".{real.name}.{os.getpid()}")
        try:
            draft.write_bytes(data)
            draft.chmod(real.stat().st_mode)
            draft.replace(real)
        finally:
            draft.unlink(missing_ok=True)
        self._held = data


def command(name: str, argument: object) -> str:
    """One that can be pasted into this system's shell."""
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join(["homestretch", name, str(argument)])
