"""The files that commands write. None is replaced unasked, or left half-written."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Self

from homestretch.core.errors import OptionError


def head(path: Path, size: int) -> str:
    """How a file begins, to tell what it is. A device or a missing file holds nothing."""
    if not _has_content(path):
        return ""
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        return file.read(size)


def _has_content(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def rewrite(path: Path, data: bytes) -> None:
    """A crash or a full disk leaves the file as it was."""
    real = path.resolve()
    draft = real.with_name(f".{real.name}.{os.getpid()}")
    try:
        draft.write_bytes(data)
        shutil.copymode(real, draft)
        draft.replace(real)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


class OutputFile:
    """Opened before the work, so that a bad path fails early. It grows by whole pieces."""

    def __init__(self, path: Path, overwrite: bool) -> None:
        self._path, self._is_new, self._is_old = path, not path.exists(), _has_content(path)
        if self._is_old and not overwrite:
            raise OptionError(f"{path} already exists: name another file, or add --overwrite")
        self._file = path.open("ab")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()
        if self._is_new and not _has_content(self._path):
            self._path.resolve().unlink(missing_ok=True)

    def write(self, text: str) -> None:
        """What the file held before stays until the first piece can take its place."""
        if self._is_old:
            self._replace(text.encode())
            return
        size = self._path.stat().st_size
        try:
            self._file.write(text.encode())
            self._file.flush()
        except OSError as error:
            with suppress(OSError):
                self._file.close()
            if self._path.is_file():
                os.truncate(self._path, size)
            raise OSError(error.errno, error.strerror, str(self._path)) from None

    def _replace(self, data: bytes) -> None:
        # Windows cannot replace a file that is open.
        self._file.close()
        rewrite(self._path, data)
        self._file, self._is_old = self._path.open("ab"), False
