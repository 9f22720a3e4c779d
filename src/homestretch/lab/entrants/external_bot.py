"""Other people's bots: the arena's half of the line protocol, which docs/arena.md sets out."""

import json
import threading
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from weakref import WeakSet

from homestretch.core.errors import IllegalMove, NotationError, OptionError, quoted
from homestretch.core.game import Game
from homestretch.core.options import spell
from homestretch.core.outcome import Places, draw
from homestretch.core.state import Move, State
from homestretch.lab.entrants.entrant import Entrant
from homestretch.lab.entrants.program import Fault, Program

CANNOT_RUN = (126, 127)
"""The statuses by which shells, and `python_bot`, say that there is nothing to run."""

History = Sequence[tuple[int, Move]]


class MatchEnded(Exception):
    """The match is over, and the game in hand is not wanted."""


class ProcessCache:
    """One match's programs, kept between games. A cluster's worker has many threads."""

    def __init__(self) -> None:
        self.prepared = False
        self.closed = False
        self._lock = threading.Lock()
        self._idle: dict[Entrant, list[Program]] = defaultdict(list)
        self._all: WeakSet[Program] = WeakSet()

    def take(self, entrant: Entrant) -> Program | None:
        with self._lock:
            if not self._idle[entrant]:
                return None
            program = self._idle[entrant].pop()
            program.is_idle = False
            return program

    def start(self, entrant: Entrant, folder: Path, debug: bool) -> Program:
        with self._lock:
            if self.closed:
                raise MatchEnded
            program = Program(entrant.command(folder), folder, entrant.label if debug else None)
            self._all.add(program)
            return program

    def put_back(self, entrant: Entrant, program: Program) -> None:
        with self._lock:
            program.is_idle = True
            self._idle[entrant].append(program)

    def close(self) -> None:
        with self._lock:
            self.closed = True
            self._idle.clear()
            for program in list(self._all):
                program.end()


_caches: dict[str, ProcessCache] = {}


def cache_of(run: str) -> ProcessCache:
    return _caches.setdefault(run, ProcessCache())


def close_cache(run: str) -> None:
    cache_of(run).close()


@dataclass(frozen=True, slots=True)
class Limits:
    """Seconds, beyond which an external bot forfeits."""

    start: float = 60.0
    move: float = 10.0

    @classmethod
    def of(cls, entrants: Sequence[Entrant], start: float, move: float | None) -> "Limits":
        """With no limit for a move, the usual one comes on top of any time to think."""
        think = max((each.think or 0.0 for each in entrants if each.is_external), default=0.0)
        return cls(start, cls().move + think if move is None else move)

    def __post_init__(self) -> None:
        for name, seconds in (("start", self.start), ("move", self.move)):
            if not 0 < seconds <= 86_400:
                raise OptionError(
                    f"the {name} limit cannot be {seconds:g}: give seconds, from above 0 to a day"
                )


@dataclass
class ExternalBot:
    """One seat of one game. Any method but `leave` may raise `Fault`."""

    entrant: Entrant
    game: Game[Any]
    history: History
    """The game's own list, which grows as it goes on."""
    cache: ProcessCache
    folder: Path
    limits: Limits
    debug: bool
    _program: Program | None = None
    _told: int = 0

    def sit(self, options: Mapping[str, Any], seat: int, seed: int) -> None:
        lines = self._greeting(options, seat, seed)
        self._program = self.cache.take(self.entrant)
        if self._program:
            try:
                return self._start(self._program, lines)
            except Fault:
                # Whatever it did after its last game is no part of this one.
                self._program.end()
        try:
            self._program = self.cache.start(self.entrant, self.folder, self.debug)
        except OSError as error:
            self._program = None
            raise Fault(error.strerror or str(error)) from error
        return self._start(self._program, lines)

    def check(self, options: Mapping[str, Any]) -> None:
        """Raise `OptionError` if there is no such bot. Other faults are left to forfeit games."""
        try:
            self.sit(options, 0, 0)
        except Fault as fault:
            program = self._program
            self.leave(None)
            if program is None:
                reason = f"{fault}. Give a program's command, or a Python bot as module:name"
            elif program.status in CANNOT_RUN or (program.status and self._lacks_file(program)):
                reason = program.last_words or str(fault)
            elif program.status == 0 and self.entrant.name.endswith(".py"):
                reason = "it ended without a word. A Python function is named as file.py:name"
            else:
                return
            raise OptionError(f"cannot start {quoted(self.entrant.name, 80)}: {reason}") from None
        self.leave(draw(options["players"]))

    def choose(self, state: State) -> Move:
        assert self._program
        moves = {str(move): move for move in state.legal_moves()}
        lines = self._news()
        if not self.entrant.is_python:
            lines.append(f"position {json.dumps(self.game.view.position(state))}")
        lines.append(f"choose {' '.join(moves)}")
        answer = _unless_error(self._program.ask(lines, self.limits.move, "move"))
        if answer in moves:
            return moves[answer]
        try:
            move = self.game.read_move(state, answer)
            state.play(move)
        except NotationError:
            raise Fault(self._not_expected(answer, "a move")) from None
        except IllegalMove as error:
            raise Fault(f"played {quoted(answer)}, which is illegal: {error}") from None
        return move

    def leave(self, places: Places | None) -> None:
        """With no places, the program is ended, and its next game starts it afresh."""
        program, self._program = self._program, None
        if program and places:
            program.tell([*self._news(), f"over {' '.join(map(str, places))}"])
            self.cache.put_back(self.entrant, program)
        elif program:
            program.end()

    def _greeting(self, options: Mapping[str, Any], seat: int, seed: int) -> list[str]:
        entrant = self.entrant
        given = {"think": entrant.think, "work": entrant.work, "weights": entrant.weights}
        return [
            f"game {self.game.name}",
            *(f"option {name} {spell(value)}" for name, value in self.game.settle(options).items()),
            *(f"option {name} {' '.join(map(str, options[name]))}" for name in self.game.shuffled),
            f"seat {seat}",
            # Small enough for any language's generator.
            f"seed {seed % 2**31}",
            *(f"{name} {value}" for name, value in given.items() if value is not None),
            "start",
        ]

    def _start(self, program: Program, lines: list[str]) -> None:
        answer = _unless_error(program.ask(lines, self.limits.start, "start"))
        if answer != "ready":
            raise Fault(self._not_expected(answer, "ready"))

    def _news(self) -> list[str]:
        news, self._told = self.history[self._told :], len(self.history)
        return [f"played {seat} {move}" for seat, move in news]

    def _not_expected(self, answer: str, wanted: str) -> str:
        advice = "debugging text belongs on standard error"
        if self.entrant.is_python:
            advice = "return one of state.legal_moves()"
        return f"answered {quoted(answer)} in place of {wanted} ({advice})"

    def _lacks_file(self, program: Program) -> bool:
        """As when an interpreter is given a script that is not there."""
        if self.entrant.is_python:
            return False
        return any(
            "." in word and word in program.last_words and not (self.folder / word).exists()
            for word in self.entrant.command(self.folder)[1:2]
        )


def _unless_error(answer: str) -> str:
    word, _, text = answer.partition(" ")
    if word == "error":
        raise Fault(f"failed: {text[:300]}")
    return answer
