"""The picture by which the lists know a game."""

from functools import cache

from homestretch import games

_MOVES = {True: 260, False: 22}
"""How far into a game it is, with dice and without."""


@cache
def showcase(name: str) -> str:
    game, bot = games.find(name), games.bot("easy", seed=5)
    seatings = next(switch.choices for switch in game.switches if switch.name == "players")
    state = game.new({"players": seatings[-1].value, **game.shuffled})
    for _ in range(_MOVES[game.has_dice]):
        if state.places is None:
            state = state.play(bot.choose(state))
    return game.view.picture(state, state.colours)
