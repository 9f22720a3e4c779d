"""Where guests' programs wait between games, so that each is started only once."""

import threading
from collections import defaultdict
from pathlib import Path
from weakref import WeakSet

from homestretch.lab.entrants.entrant import Entrant
from homestretch.lab.entrants.program import Program


class Dismissed(Exception):
    """The match is over, and the game in hand is not wanted."""


class Lodge:
    """One match's programs. A cluster's worker has many threads."""

    def __init__(self) -> None:
        self.prepared = False
        self.closed = False
        self._lock = threading.Lock()
        self._resting: dict[Entrant, list[Program]] = defaultdict(list)
        self._all: WeakSet[Program] = WeakSet()

    def wake(self, entrant: Entrant) -> Program | None:
        with self._lock:
            if not self._resting[entrant]:
                return None
            program = self._resting[entrant].pop()
            program.resting = False
            return program

    def start(self, entrant: Entrant, folder: Path, debug: bool) -> Program:
        with self._lock:
            if self.closed:
                raise Dismissed
            program = Program(entrant.command(folder), folder, entrant.label if debug else None)
            self._all.add(program)
            return program

    def rest(self, entrant: Entrant, program: Program) -> None:
        with self._lock:
            program.resting = True
            self._resting[entrant].append(program)

    def close(self) -> None:
        with self._lock:
            self.closed = True
            self._resting.clear()
            for program in list(self._all):
                program.end()


_lodges: dict[str, Lodge] = {}


def of(run: str) -> Lodge:
    return _lodges.setdefault(run, Lodge())


def dismiss(run: str) -> None:
    of(run).close()
