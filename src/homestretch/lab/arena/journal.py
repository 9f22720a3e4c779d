"""The file from which a match resumes: a line of JSON that names it, then one for each group."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from typing import IO, Any

from filelock import FileLock, Timeout

from homestretch import games
from homestretch.core.errors import OptionError, listing
from homestretch.core.outcome import Outcome, Termination
from homestretch.lab.arena.match import Match
from homestretch.lab.arena.played import Group, Played
from homestretch.lab.arena.seating import Seating

_FORMAT = "homestretch arena 1"


class Journal:
    def __init__(self, path: Path, file: IO[bytes], match: Match) -> None:
        self._path, self._file, self._match = path, file, match
        self._count = 0
        file.seek(0)
        ours, theirs = _line(_heading(match)), file.readline(1 << 20)
        if theirs != ours and ours.startswith(theirs):
            file.truncate(0)
            self._write(ours)
        else:
            self._check(theirs, json.loads(ours))

    def groups(self) -> Iterator[Group]:
        """Those already played. Read to the end before adding any."""
        end = self._file.tell()
        while line := self._file.readline():
            try:
                group = self._read(line)
            except (ValueError, KeyError, TypeError):
                if self._file.read(1):
                    raise OptionError(
                        f"{self._path} is damaged at line {self._count + 2}: delete from that line"
                        " on, and those games are played again"
                    ) from None
                # The run was cut off in the middle of its last line.
                self._file.truncate(end)
                return
            end += len(line)
            self._count += 1
            yield group

    def add(self, group: Group) -> None:
        played = [
            {**asdict(x.outcome), "thought": x.thought, "forfeits": x.forfeits, "moves": x.moves}
            for x in group
        ]
        self._write(_line({"group": self._count, "games": played}))
        self._count += 1

    def _write(self, line: bytes) -> None:
        self._file.write(line)
        self._file.flush()

    def _read(self, line: bytes) -> Group:
        saved = json.loads(line)
        if saved["group"] != self._count or not line.endswith(b"\n"):
            raise ValueError
        seatings = self._match.seatings_of(self._count)
        return [_played(*each) for each in zip(seatings, saved["games"], strict=True)]

    def _check(self, line: bytes, ours: dict[str, Any]) -> None:
        try:
            theirs = json.loads(line)
        except ValueError:
            theirs = None
        if not isinstance(theirs, dict) or theirs.get("format") != _FORMAT:
            raise OptionError(f"{self._path} is not a match to resume: name another file")
        if differing := [name for name in ours if theirs.get(name) != ours[name]]:
            raise OptionError(
                f"{self._path} holds another match, which differs in its"
                f" {listing(differing, 'and')}: delete it, or name another file"
            )


@contextmanager
def opened(path: Path, match: Match) -> Iterator[Journal]:
    with path.open("a+b") as file:
        lock = Path(f"{path}.lock")
        try:
            held = FileLock(lock).acquire(blocking=False)
        except Timeout:
            raise OptionError(f"{path} is in use by a match that is still running") from None
        with held:
            try:
                yield Journal(path, file, match)
            finally:
                with suppress(OSError):
                    lock.unlink()


def _heading(match: Match) -> dict[str, Any]:
    """All that decides the games. Their number does not, so a match can be made longer."""
    has_guests = any(entrant.is_guest for entrant in match.entrants)
    return {
        "format": _FORMAT,
        "game": match.game,
        "rules": games.find(match.game).settle(match.options),
        "seed": match.seed,
        "bots": [asdict(entrant) for entrant in match.entrants],
        "bots' files": [entrant.digest(Path(match.folder)) for entrant in match.entrants],
        "seating": [match.round_robin, [match.entrants.index(x) for x in match.tables[0]]],
        "limits": asdict(match.limits) if has_guests else None,
    }


def _played(seating: Seating, saved: dict[str, Any]) -> Played:
    places, resigned = (tuple(map(int, saved[name])) for name in ("places", "resigned"))
    thought = tuple(
        (int(count), float(all_), float(most)) for count, all_, most in saved["thought"]
    )
    forfeits = tuple((int(seat), str(reason)) for seat, reason in saved["forfeits"])
    seats = range(len(seating))
    if not len(places) == len(thought) == len(seats) or any(x not in seats for x, _ in forfeits):
        raise ValueError
    outcome = Outcome(places, Termination(saved["termination"]), resigned, bool(saved["drawn"]))
    return Played(seating, outcome, thought, forfeits, str(saved["moves"]))


def _line(data: dict[str, Any]) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode() + b"\n"
