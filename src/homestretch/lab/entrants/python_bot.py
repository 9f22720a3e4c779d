"""The program that plays a Python bot over the line protocol, so that the arena can end it."""

import importlib.util
import inspect
import os
import random
import sys
import sysconfig
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import reduce
from pathlib import Path
from types import ModuleType
from typing import Any

import homestretch
from homestretch import games
from homestretch.core.errors import OptionError, quoted
from homestretch.core.options import read_value
from homestretch.core.state import State

_SETTINGS = {"seed": int, "think": float, "work": int, "weights": str}
_CANNOT_RUN = 127


def find(name: str) -> Any:
    """What `package.module:name` or `file.py:name` names."""
    source, _, inside = name.rpartition(":")
    sys.path.insert(0, str(Path.cwd()))
    if source.endswith(".py") and Path(source).is_file():
        module = _load(Path(source).absolute())
    elif source.endswith(".py") and not Path(source.replace(".", "/") + ".py").is_file():
        raise OptionError(f"there is no file {source}")
    else:
        module = importlib.import_module(source)
    try:
        found: Any = reduce(getattr, inside.split("."), module)
    except AttributeError:
        where = getattr(module, "__file__", None) or source
        raise OptionError(f"{where} has nothing named {inside}") from None
    if not is_bot(found):
        raise OptionError(f"{inside} is no function, class or object with a choose method")
    return found


def is_bot(found: object) -> bool:
    return callable(getattr(found, "choose", found))


def _load(file: Path) -> ModuleType:
    """By its path, as its name may be no module's, or that of one which is already loaded."""
    sys.path.insert(0, str(file.parent))
    name = f"{file.stem}_bot" if file.stem in sys.modules else file.stem
    spec = importlib.util.spec_from_file_location(name, file)
    assert spec
    assert spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def make(found: Any, settings: Mapping[str, Any]) -> Callable[[State], object]:
    """A function from a state to a move. A class or a factory is called anew for each game."""
    if inspect.isclass(found) or not hasattr(found, "choose"):
        wanted = inspect.signature(found).parameters
        takes_state = any(
            each.name == "state" or (each.default is each.empty and each.name not in _SETTINGS)
            for each in wanted.values()
            if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD)
        )
        given = {name: value for name, value in settings.items() if name in wanted}
        if takes_state and not inspect.isclass(found):
            return lambda state: found(state, **given)
        found = found(**given)
    choose = getattr(found, "choose", found)
    if not callable(choose):
        raise OptionError(f"it made {quoted(found)}, which has no choose method")
    return choose  # type: ignore[no-any-return]


def answers(found: Any, lines: Iterable[str]) -> Iterator[str]:
    for line in lines:
        word, _, rest = line.rstrip("\n").partition(" ")
        if word == "game":
            game = games.find(rest)
            options: dict[str, object] = {}
            settings: dict[str, Any] = {}
        elif word == "option":
            name, *values = rest.split()
            read = [read_value(value) for value in values]
            options[name] = read if name in game.shuffled else read[0]
        elif word in _SETTINGS:
            settings[word] = _SETTINGS[word](rest)
        elif word == "start":
            seed_shared_generators(settings["seed"])
            state, choose = game.new(options), make(found, settings)
            yield "ready"
        elif word == "played":
            state = state.play(rest.split()[1])
        elif word == "choose":
            yield as_text(choose(state))


def as_text(answer: object) -> str:
    """The text of a position, which is a common mistake for a move, would be its whole board."""
    return "a position" if hasattr(answer, "legal_moves") else str(answer)


def seed_shared_generators(seed: int) -> None:
    """So that a bot which calls `random.choice` plays the same game in any worker."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)


def _describe(error: BaseException) -> str:
    """The exception, and the last line of the bot's own that it passed through."""
    ours = (str(Path(homestretch.__file__).parent), "<", importlib.__path__[0])
    installed = tuple(sysconfig.get_path(kind) for kind in ("stdlib", "purelib", "platlib"))
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [each for each in frames if not each.filename.startswith(ours)]
    # A line deep in NumPy tells its caller nothing, but the bot may itself be installed.
    theirs = [each for each in theirs if not each.filename.startswith(installed)] or theirs[:1]
    if not theirs and isinstance(error, OptionError):
        return str(error)
    where = f" ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})" if theirs else ""
    return _one_line(f"{type(error).__name__}: {error}") + where


def _one_line(text: str) -> str:
    return " ".join(text.split())[:200]


def main(name: str) -> None:
    # The protocol moves to descriptors of its own, so that the bot is free to print.
    heard = os.fdopen(os.dup(0), encoding="utf-8")
    said = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    # A bot that reads its arguments must not meet ours.
    del sys.argv[1:]
    try:
        found = find(name)
    except (Exception, SystemExit) as error:
        traceback.print_exc()
        print(_describe(error), file=sys.stderr, flush=True)
        os._exit(_CANNOT_RUN)
    try:
        for answer in answers(found, heard):
            print(_one_line(answer), file=said, flush=True)
    except (Exception, SystemExit) as error:
        traceback.print_exc()
        print("error", _describe(error), file=said, flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
