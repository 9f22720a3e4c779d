"""A match that a program or a notebook holds, whose bots may be its own objects."""

import random
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import fields, replace
from importlib.machinery import ModuleSpec
from itertools import count
from typing import Any

import numpy as np

from homestretch.core.errors import OptionError
from homestretch.lab.arena.match import Match
from homestretch.lab.arena.report import Report
from homestretch.lab.arena.running import run
from homestretch.lab.entrants.entrant import Entrant
from homestretch.lab.entrants.external_bot import Limits
from homestretch.lab.entrants.given import GivenEntrant, Portable
from homestretch.lab.envs.encoders import PolicyBot, whole
from homestretch.lab.stats import Question


def hold(
    game: str,
    bots: Sequence[Any],
    options: Mapping[str, Any],
    *,
    games: int | None,
    seed: int,
    think: float | None,
    work: int | None,
    workers: int | None,
    round_robin: bool,
    sequential: bool,
) -> Report:
    games = None if games is None else whole("games", games, 1)
    seed = whole("seed", seed, 0, 2**31 - 1)
    entrants = [_entrant(label, bot, think, work) for label, bot in _labelled(bots)]
    match = Match.arrange(game, entrants, options, seed, round_robin=round_robin)
    match = replace(match, limits=Limits.of(entrants, Limits().start, None))
    given = [each for each in match.entrants if isinstance(each, GivenEntrant)]
    if workers is None:
        workers = 1 if given else None
    elif (workers := whole("workers", workers, 1)) > 1:
        for each in given:
            each.check_portable()
    with _shared_generators_kept(), _script_not_run_again():
        result = run(match, games, workers, question=Question() if sequential else None)
    found = {each.name: getattr(result, each.name) for each in fields(result)}
    return Report(**found, round_robin=round_robin)


def _labelled(given: Sequence[Any]) -> list[tuple[str | None, Any]]:
    """A bot that is given twice holds two seats under one label. A name is its own label."""
    bots = given[0] if len(given) == 1 and isinstance(given[0], Mapping | list | tuple) else given
    if not bots:
        raise OptionError('a match needs bots, as in match("ludo", my_function, "easy")')
    if isinstance(bots, Mapping):
        return [(str(label), bot) for label, bot in bots.items()]
    labels: dict[int, str] = {}
    taken = {bot for bot in bots if isinstance(bot, str)}
    for bot in bots:
        if not isinstance(bot, str) and id(bot) not in labels:
            name = _name_of(bot)
            numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
            labels[id(bot)] = next(label for label in numbered if label not in taken)
            taken.add(labels[id(bot)])
    return [(labels.get(id(bot)), bot) for bot in bots]


def _name_of(bot: Any) -> str:
    bot = bot.policy if isinstance(bot, PolicyBot) else bot
    name = getattr(bot, "__name__", None) or getattr(bot, "name", None) or type(bot).__name__
    return str(name).strip("<>")


def _entrant(label: str | None, bot: Any, think: float | None, work: int | None) -> Entrant:
    if isinstance(bot, str):
        named = Entrant.parse(bot, think, work)
        return replace(named, label=label or named.label)
    return GivenEntrant(label or "", "", think, work, given=Portable(bot))


@contextmanager
def _shared_generators_kept() -> Iterator[None]:
    """They are seeded for each game, which must not make the caller's later draws repeat."""
    plain, numpy = random.getstate(), np.random.get_state()
    try:
        yield
    finally:
        random.setstate(plain)
        np.random.set_state(numpy)


@contextmanager
def _script_not_run_again() -> Iterator[None]:
    """A new worker runs the caller's script, and so this match, unless its name is `__main__`.

    Workers need nothing from it, since its bots travel by value.
    """
    main = sys.modules["__main__"]
    spec, main.__spec__ = getattr(main, "__spec__", None), ModuleSpec("__main__", None)
    try:
        yield
    finally:
        main.__spec__ = spec
