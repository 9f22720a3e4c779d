"""Exchanging lines with a program that may do anything. No call here waits beyond its limit."""

import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO

from homestretch.core.text import printable
from homestretch.server.process_group import ProcessGroup

_LONGEST_LINE = 4096
_MOST_UNREAD = 100
_LONGEST_IDLE = 60.0
"""Seconds. Ends the programs on a cluster's workers, should the arena vanish."""


class Fault(Exception):
    """What a bot did that loses it the game."""


class Program:
    def __init__(self, command: list[str], folder: Path, echo: str | None = None) -> None:
        """With a name to `echo` under, all that is said goes to standard error as well."""
        self.is_idle = False
        self.status: int | None = None
        """Set if it ended of its own accord."""
        self._echo = echo
        self._group = ProcessGroup(command, folder)
        self._ending = threading.Lock()
        self._ended = False
        self._to: SimpleQueue[bytes | None] = SimpleQueue()
        self._from: SimpleQueue[bytes | Fault] = SimpleQueue()
        self._errors = b""
        process = self._group.process
        # Threads, since pipes have no timeouts on Windows.
        jobs = (
            (self._write, process.stdin),
            (self._read, process.stdout),
            (self._drain, process.stderr),
        )
        self._threads = [threading.Thread(target=job, args=(on,), daemon=True) for job, on in jobs]
        for thread in self._threads:
            thread.start()

    @property
    def last_words(self) -> str:
        """The last line on its standard error."""
        lines = self._errors.decode(errors="replace").strip().splitlines()
        return lines[-1].strip()[:300] if lines else ""

    def tell(self, lines: list[str]) -> None:
        self._show("<", lines)
        self._to.put("".join(f"{line}\n" for line in lines).encode(errors="replace"))

    def ask(self, lines: list[str], seconds: float, doing: str) -> str:
        """The next line that it writes. Raises `Fault`."""
        self.tell(lines)
        try:
            answer = self._from.get(timeout=seconds)
        except Empty:
            if self._group.process.poll() is None:
                raise Fault(f"took more than {seconds:g} s to {doing}") from None
            answer = b""
        if isinstance(answer, Fault):
            raise answer
        if not answer:
            raise Fault(self._how_it_ended())
        text = answer.decode("utf-8-sig", errors="replace").strip()
        self._show(">", [text])
        return text

    def end(self) -> None:
        with self._ending:
            if not self._ended:
                self._ended = True
                self._to.put(None)
                self._group.end()
                self._threads[-1].join(1)

    def _how_it_ended(self) -> str:
        with suppress(subprocess.TimeoutExpired):
            self.status = self._group.process.wait(2)
        self.end()
        if self.status is None:
            how = "closed its output"
        elif self.status < 0:
            how = f"was ended by signal {-self.status} ({signal.strsignal(-self.status)})"
        else:
            how = f"exited with status {self.status}"
        return f"{how}: {self.last_words}" if self.last_words else how

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while True:
                try:
                    data = self._to.get(timeout=_LONGEST_IDLE)
                except Empty:
                    if self.is_idle:
                        self.end()
                    continue
                if data is None:
                    return
                pipe.write(data)
                pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            while line := pipe.readline(_LONGEST_LINE):
                if len(line) == _LONGEST_LINE or self._from.qsize() > _MOST_UNREAD:
                    self._from.put(Fault("flooded its output"))
                    return
                self._from.put(line)
        self._from.put(b"")

    def _drain(self, pipe: IO[bytes]) -> None:
        with pipe:
            while line := pipe.readline(_LONGEST_LINE):
                self._errors = (self._errors + line)[-_LONGEST_LINE:]
                self._show("!", [line.decode(errors="replace").rstrip()])

    def _show(self, mark: str, lines: list[str]) -> None:
        if self._echo is not None:
            sys.stderr.write("".join(printable(f"{self._echo} {mark} {x}") + "\n" for x in lines))
