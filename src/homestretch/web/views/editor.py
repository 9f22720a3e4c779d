"""The position editor, as plain JSON. The page edits a position's text, and this judges it."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from homestretch import games
from homestretch.core.errors import PositionError
from homestretch.core.game import POSITION, Game
from homestretch.core.options import Value
from homestretch.core.position_text import Fields, game_in
from homestretch.records.record import compose
from homestretch.table.view import Json, board_of
from homestretch.web.languages import Translator
from homestretch.web.views.refusals import explain


def page() -> Json:
    editable = [game for game in games.GAMES.values() if game.read_position]
    return {"editable": [(game, _rules(game)) for game in editable]}


def board(name: str, switches: Mapping[str, Value]) -> Json:
    """The board under these rules, and its first position."""
    game = games.find(name)
    start = game.new({**game.shuffled, **switches})
    return {
        "game": game.name,
        "switches": game.settle(switches),
        "colours": start.colours,
        "start": start.text(),
        **board_of(game, start, start.colours),
    }


def check(text: str, voice: Translator) -> Json:
    """Its `rules` if they can be read, and its `position` or else its `fault`."""
    try:
        state = games.position(text)
    except PositionError as error:
        fault = {**explain(error, voice), "particulars": dict(error.particulars)}
        return {"rules": _rules_in(text), "position": None, "fault": fault}
    game = games.find(state.game)
    options = {**game.position(text)[1], POSITION: state.text()}
    position = {
        "text": state.text(),
        "turn": state.turn,
        "finished": game.finishers(state),
        "over": state.places is not None,
        "record": str(compose(game, options, (), None, {})),
    }
    return {"rules": _rules_in(text), "position": position, "fault": None}


def _rules_in(text: str) -> Json | None:
    """They are read before the pieces are judged, so an impossible position may still have them."""
    try:
        game, fields = games.GAMES.get(game_in(text)), Fields(text)
    except PositionError:
        return None
    if game is None or game.read_position is None:
        return None
    with suppress(PositionError):
        game.read_position(fields)
    if len(fields.switches) < len(game.switches):
        return None
    return {"game": game.name, "switches": game.settle(fields.switches)}


def _rules(game: Game[Any]) -> Json:
    """Each preset's switches, and the choices that need a number of players."""
    return {
        "defaults": game.settle({}),
        "presets": {each.name: game.settle({"preset": each.name}) for each in game.presets},
        "needs": [
            {"name": switch.name, "value": choice.value, "players": choice.players}
            for switch in game.switches
            for choice in switch.choices
            if choice.players
        ],
    }
