"""What the forms start with: a player's last choice, or else a sensible game."""

from typing import Any

from homestretch.core.bot import LEVELS
from homestretch.core.game import Game
from homestretch.core.state import State
from homestretch.server.storage.lists import Listing
from homestretch.table.state import STAND_IN


def defaults(game: Game[Any], last: Listing | None, player: str) -> dict[str, Any]:
    options = last.options if last else {}
    seats = last.seats if last else ()
    own = next((seat for seat in seats if seat.owner == player), None)
    choices = {switch.name: switch.choices for switch in game.switches}

    def start(**switches: object) -> State:
        state: State = game.new({**switches, **game.shuffled})
        return state

    return {
        "preset": options.get("preset", game.presets[0].name if game.presets else None),
        "switches": game.settle(options),
        "level": next((seat.bot for seat in seats if seat.bot in LEVELS), STAND_IN),
        "name": own.name if own else "",
        "colour": own.colour if own else None,
        "usual_colours": {
            each.value: start(players=each.value).colours for each in choices["players"]
        },
        "teams": {
            each.value: start(players=each.players, teams=each.value).teams
            for each in choices.get("teams", ())
            if each.players
        },
        "seats": [
            {
                "holder": seat.bot or ("me" if seat.owner == player else "open"),
                "name": seat.name if seat.bot or seat.owner == player else "",
                "colour": seat.colour,
            }
            for seat in seats
        ],
        "clock": last.clock if last else None,
    }
