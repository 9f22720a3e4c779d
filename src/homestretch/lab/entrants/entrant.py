"""The bots in a match, as the command line names them."""

import hashlib
import os
import re
import shlex
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from homestretch import games
from homestretch.core.bot import Bot
from homestretch.core.errors import OptionError, quoted
from homestretch.core.game import Game

_PYTHON = re.compile(r"(\w[\w.]*|[^\s]+\.py|.*[/\\][^/\\\s]+\.py):([^\W\d][\w.]*)")
_PROGRAM = re.compile(r"[\s/\\.]")
_SETTING = re.compile(r",(?=(?:think|work|weights|name)=)")


@dataclass(frozen=True, slots=True)
class Entrant:
    label: str
    name: str
    """One of our bots, `package.module:name`, or a command."""
    think: float | None = None
    work: int | None = None
    weights: str | None = None
    names_file: bool = field(default=False, compare=False)
    """Whether `name` is `FILE.py:name` for a file that is there, whatever else it looks like."""

    @classmethod
    def parse(cls, text: str, think: float | None = None, work: int | None = None) -> "Entrant":
        """Read `expert` or `expert,think=0.2`. A limit of its own replaces both shared ones."""
        # A path or a command may have commas of its own.
        name, *pairs = _SETTING.split(text)
        source, first = name.rpartition(":")[0], text.partition(",")[0]
        names_file = source.endswith(".py") and _is_file(Path(source))
        if not names_file and (_PYTHON.fullmatch(first) or not _PROGRAM.search(first)):
            name, *pairs = text.split(",")
        own = {key: value for key, _, value in (pair.partition("=") for pair in pairs)}
        try:
            if own.keys() & {"think", "work"}:
                think = float(own.pop("think")) if "think" in own else None
                work = int(own.pop("work")) if "work" in own else None
            if own.keys() <= {"weights", "name"}:
                return cls(
                    own.get("name") or text, name, think, work, own.get("weights"), names_file
                )
        except ValueError:
            pass
        raise OptionError(
            f"{quoted(text)} is not a bot: after its name may come ,think=SECONDS"
            " ,work=POSITIONS ,weights=FILE and ,name=LABEL"
        )

    @property
    def is_python(self) -> bool:
        patterns = (name for game in games.GAMES.values() for name in game.compiled_bots)
        return self.names_file or (bool(_PYTHON.fullmatch(self.name)) and self.name not in patterns)

    @property
    def is_external(self) -> bool:
        """Whether it is someone else's code, which gets a process of its own."""
        return self.is_python or bool(_PROGRAM.search(self.name))

    def check(self, game: Game[Any]) -> None:
        """All that can be told without starting it."""
        # A budget has the same bounds for every bot.
        games.bot("random", think=self.think, work=self.work)
        try:
            if not self.is_external:
                games.check_plays(self.name, game)
        except OptionError as error:
            raise OptionError(f"{error}; or your own, as module:name or ./program") from None

    def bot(self, seed: int, folder: Path) -> Bot:
        """One of our own bots."""
        weights = folder / self.weights if self.weights else None
        return games.bot(self.name, seed=seed, think=self.think, work=self.work, weights=weights)

    def command(self, folder: Path) -> list[str]:
        """What starts an external bot."""
        if self.is_python:
            module = "homestretch.lab.entrants.python_bot"
            return [sys.executable, "-P", "-u", "-m", module, self.name]
        program, *arguments = self._words(folder)
        if "." in program and _is_file(folder / program):
            program = str((folder / program).absolute())
        return [*([sys.executable] if program.endswith(".py") else []), program, *arguments]

    def digest(self, folder: Path) -> str:
        """Changes with the weights, and with the file that an external bot's name points to."""
        names = [self.weights or ""]
        if self.is_python:
            module = self.name.rpartition(":")[0]
            path = module.replace(".", "/")
            names += [module, f"{path}.py", f"{path}/__init__.py"]
        elif self.is_external:
            names += self._words(folder)[:2]
        digest = hashlib.sha256()
        for file in filter(_is_file, (folder / name for name in names)):
            digest.update(file.read_bytes())
        return digest.hexdigest()[:16]

    def _words(self, folder: Path) -> list[str]:
        if _is_file(folder / self.name):
            return [self.name]
        try:
            if os.name == "nt":
                words = [word.strip('"') for word in shlex.split(self.name, posix=False)]
            else:
                words = shlex.split(self.name)
        except ValueError as error:
            raise OptionError(f"{quoted(self.name)} is not a command: {error}") from error
        return words or [self.name]


Seating = tuple[Entrant, ...]


def _is_file(path: Path) -> bool:
    # Unlike `Path.is_file`, this takes text that is too long to be a path.
    return os.path.isfile(path)  # noqa: PTH113
