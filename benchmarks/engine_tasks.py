"""What the engines are asked both natively and in a browser, so it imports what both have."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random

import homestretch as hs
from homestretch import games
from homestretch.core.bot import Budget
from homestretch.core.engine import MoveValue


def positions(name: str, count: int, seed: int = 0) -> list[hs.State]:
    """Each with a choice of moves, from games of `easy` under random rules and players."""
    random, found = Random(seed), list[hs.State]()
    while len(found) < count:
        choices = list(_choices(_any_start(name, random), hs.bot("easy", seed=len(found))))
        found += random.sample(choices, min(len(choices), 4))
    return found[:count]


def _any_start(name: str, random: Random) -> hs.State:
    game = games.find(name)
    while True:
        switches = {each.name: random.choice(each.choices).value for each in game.switches}
        with suppress(hs.OptionError):
            return hs.new(name, **switches, **game.deal(random.random))


def _choices(state: hs.State, bot: hs.Bot) -> Iterator[hs.State]:
    for _ in range(games.find(state.game).turn_limit):
        if state.places is not None:
            return
        if not state.is_chance and len(state.legal_moves()) > 1:
            yield state
        state = state.play(bot.choose(state))


def moves(bot: str, states: Sequence[hs.State], work: int) -> list[hs.Move]:
    return [hs.bot(bot, seed=1, work=work).choose(state) for state in states]


def values(state: hs.State, work: int) -> Sequence[MoveValue]:
    return games.find(state.game).engine().analyst().value_moves(state, Budget(work=work))
