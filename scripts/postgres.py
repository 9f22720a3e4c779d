"""A real PostgreSQL on loopback, in a folder of its own, for tests and benchmarks."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Self


def programs() -> Path | None:
    """The folder with the server's programs. Debian keeps it off the PATH."""
    on_path = shutil.which("pg_ctl")
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
    found = Path(on_path).resolve() if on_path else next(reversed(debian), None)
    return found.parent if found else None


class Postgres:
    def __init__(self, *, durable: bool = True) -> None:
        self._durable = durable
        self._numbers = itertools.count()
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port: int = free.getsockname()[1]
        self._url = f"postgresql://postgres@127.0.0.1:{self.port}"

    def __enter__(self) -> Self:
        within = None if self._durable else _memory()
        self._folder = Path(tempfile.mkdtemp(prefix="homestretch-postgres-", dir=within))
        self._data = self._folder / "data"
        if _is_root():
            shutil.chown(self._folder, "nobody")
        self._run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
        with (self._data / "postgresql.conf").open("a") as settings:
            settings.write(
                f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n"
                f"unix_socket_directories = ''\nfsync = {self._durable}\n"
            )
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        try:
            if (self._data / "postmaster.pid").exists():
                self.stop()
        finally:
            shutil.rmtree(self._folder, ignore_errors=True)

    @property
    def pid(self) -> int:
        return int((self._data / "postmaster.pid").read_text().split()[0])

    def start(self) -> None:
        self._run("pg_ctl", "start", "--log", str(self._folder / "log"))

    def stop(self) -> None:
        """As in a crash: the next start recovers from the write-ahead log."""
        self._run("pg_ctl", "stop", "--mode", "immediate")

    def new_database(self) -> str:
        name = f"d{next(self._numbers)}"
        self._execute(f"CREATE DATABASE {name}")
        return f"{self._url}/{name}"

    def drop_database(self, url: str) -> None:
        self._execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def _execute(self, statement: str) -> None:
        import psycopg

        with psycopg.connect(self._url, autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, program: str, *arguments: str) -> None:
        folder = programs()
        assert folder, "PostgreSQL is not installed"
        # It refuses to run as root.
        user: dict[str, Any] = {"user": "nobody"} if _is_root() else {}
        command = [str(folder / program), "-D", str(self._data), *arguments]
        subprocess.run(
            command, cwd=self._folder, stdout=subprocess.DEVNULL, check=True, timeout=120, **user
        )


def _memory() -> Path | None:
    """A folder that is not on a disk, where a database's hundreds of files come and go quickly."""
    folder = Path("/dev/shm")
    is_roomy = os.access(folder, os.W_OK) and shutil.disk_usage(folder).free > 4 << 30
    return folder if is_roomy else None


def _is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0
