"""The file from which a match resumes: a line of JSON that names it, then one for each group."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from typing import IO, Any

from filelock import FileLock, Timeout

from homestretch.core.errors import OptionError, listing
from homestretch.core.outcome import Outcome, Termination
from homestretch.lab.arena.match import Match
from homestretch.lab.arena.playing import Group, Played
from homestretch.lab.entrants.entrant import Seating

_FORMAT = "homestretch arena 1"
_BOT_FIELDS = ("label", "name", "think", "work", "weights")


class Journal:
    def __init__(self, path: Path, file: IO[bytes], match: Match) -> None:
        self._path, self._file, self._match = path, file, match
        file.seek(0)
        ours, theirs = _line(_heading(match)), file.readline(1 << 20)
        if theirs != ours and ours.startswith(theirs):
            file.truncate(0)
            self._write(ours)
        else:
            self._check(theirs, json.loads(ours))

    def first(self) -> Group | None:
        """The first group, if the file holds it."""
        start = self._file.tell()
        try:
            return self._read(0, self._file.readline())
        finally:
            self._file.seek(start)

    def continued(self, play: Callable[[int], Iterator[Group]]) -> Iterator[Group]:
        """The groups in the file. Then those that `play` gives after so many, which are added."""
        done, end = 0, self._file.tell()
        while line := self._file.readline():
            if group := self._read(done, line):
                done, end = done + 1, end + len(line)
                yield group
            elif self._file.read(1):
                raise OptionError(
                    f"{self._path} is damaged at line {done + 2}: delete from that line on, and"
                    " those games are played again"
                )
        # A run may have been cut off in the middle of its last line.
        self._file.truncate(end)
        for number, group in enumerate(play(done), done):
            self._write(_line({"group": number, "games": list(map(_saved, group))}))
            yield group

    def _write(self, line: bytes) -> None:
        self._file.write(line)
        self._file.flush()

    def _read(self, number: int, line: bytes) -> Group | None:
        with suppress(ValueError, KeyError, TypeError):
            saved, seatings = json.loads(line), self._match.seatings_of(number)
            if saved["group"] == number and line.endswith(b"\n"):
                return [_played(*each) for each in zip(seatings, saved["games"], strict=True)]
        return None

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
    return {
        "format": _FORMAT,
        "game": match.game,
        "rules": match.rules.settle(match.options),
        "seed": match.seed,
        "bots": [{name: getattr(bot, name) for name in _BOT_FIELDS} for bot in match.entrants],
        "bots' files": [entrant.digest(Path(match.folder)) for entrant in match.entrants],
        "seating": [match.round_robin, [match.entrants.index(x) for x in match.tables[0]]],
        "limits": asdict(match.limits) if any(x.is_external for x in match.entrants) else None,
    }


def _saved(game: Played) -> dict[str, Any]:
    more = {"thought": game.thought, "forfeits": game.forfeits, "moves": game.moves}
    return asdict(game.outcome) | more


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
