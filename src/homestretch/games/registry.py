"""The one list of games."""

from random import Random
from typing import Any

from homestretch.core import position_text
from homestretch.core.errors import OptionError, PositionError, listing, quoted
from homestretch.core.game import Game
from homestretch.core.state import State
from homestretch.ludo.game import LUDO
from homestretch.octiles.game import OCTILES

GAMES: dict[str, Game[Any]] = {
    LUDO.name: LUDO,
    OCTILES.name: OCTILES,
}


def find(name: str) -> Game[Any]:
    game = GAMES.get(name.lower()) if isinstance(name, str) else None
    if game is None:
        raise OptionError(f"there is no game {quoted(name)}: choose {listing(GAMES)}")
    return game


def new(game: str, **options: object) -> State:
    """The first position of a game.

    Ludo takes `players`, `preset` and any switch. Octiles takes `players`, `teams`, `runners`,
    and either the `stack`, top tile first, or a `seed` to shuffle it with; with neither, the
    shuffle is new each time. Raises `OptionError`, which names the values allowed.
    """
    rules = find(game)
    if rules.shuffled:
        seed = options.pop("seed", None)
        given = {name: order for name in rules.shuffled if (order := options.get(name)) is not None}
        if given and seed is not None:
            raise OptionError(f"give either seed or {listing(given)}, not both")
        options |= rules.deal(seeded(seed).random) | given
    state: State = rules.new(options)
    return state


def position(text: str) -> State:
    """The position that `state.text()` wrote, or that was typed in the same way.

    Raises `NotationError`, which says why, for other text or for an impossible position.
    """
    name = position_text.game_in(text) if isinstance(text, str) else None
    if name not in GAMES:
        names, found = ", ".join(GAMES), quoted(text if name is None else name)
        raise PositionError(position_text.say("position-game", games=names, text=found))
    state: State = GAMES[name].position(text)[0]
    return state


def seeded(seed: Any) -> Random:
    """A generator of one's own, from any whole number, or from the system for None."""
    if seed is not None and not hasattr(seed, "__index__"):
        raise OptionError(f"seed cannot be {quoted(seed)}: give a whole number")
    return Random(None if seed is None else int(seed))
