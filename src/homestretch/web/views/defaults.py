"""What the forms start with: a player's last choice, read from the tables that they have made."""

from collections.abc import Sequence
from typing import Any

from homestretch.core.game import Game
from homestretch.core.levels import LEVELS
from homestretch.core.remarks import COLOURS
from homestretch.core.state import State
from homestretch.table import faces
from homestretch.table.listing import Listing
from homestretch.table.state import STAND_IN, Seat
from homestretch.web.views import levels
from homestretch.web.views.terms import nearest_preset


def quick_game(game: Game[Any], made: Sequence[Listing], player: str) -> dict[str, Any]:
    """For a card on the home page. `made` has the latest first."""
    options = made[0].options if made else {}
    preset, changed = nearest_preset(game, options)
    seats = _as_chosen(made)
    bots = [*(seat.bot for seat in seats), STAND_IN]
    own = next((seat for seat in seats if seat.owner == player), Seat(""))
    return {
        "preset": preset and preset.name,
        "changed": bool(changed),
        "switches": game.settle(options),
        "level": next(filter(None, (_level(game, bot) for bot in bots))),
        "name": own.name,
        "colour": own.colour,
        "face": own.face,
    }


def set_up(game: Game[Any], made: Sequence[Listing], player: str) -> dict[str, Any]:
    """For the full form, which goes by quick games only until it has been used."""
    made = [table for table in made if not _is_quick(game, table)] or made
    last, seats = quick_game(game, made, player), _as_chosen(made)
    in_use = [seat.colour for seat in seats] or _start(game).colours
    own_faces = [seat.face for seat in seats if seat.owner == player]
    free_faces = (face for face in faces.PEOPLE if face not in own_faces)
    rows = []
    for number, colour in enumerate(dict.fromkeys((*in_use, *COLOURS))):
        newcomer = Seat(colour, bot=last["level"]) if number else Seat(colour, owner=player)
        seat = seats[number] if number < len(seats) else newcomer
        is_own = seat.owner == player
        # A guest's name is theirs to give again, and a bot's own follows its colour and level.
        is_named = is_own or (seat.bot and not faces.of_bot(seat.name, seat.bot))
        bot = seat.bot and (_level(game, seat.bot) or last["level"])
        rows.append(
            {
                "holder": bot or ("me" if is_own else "open"),
                "name": seat.name if is_named else "",
                "colour": colour,
                "face": (is_own and seat.face) or next(free_faces),
            }
        )
    hints = made[0].hints if made else None
    if hints is None:
        hints = all(row["holder"] != "open" for row in rows[: len(in_use)])
    return last | {"seats": rows, "clock": made[0].clock if made else None, "hints": hints}


def usual(game: Game[Any]) -> dict[str, Any]:
    """What follows from each choice in the full form, for its script."""
    choices = {switch.name: switch.choices for switch in game.switches}

    def bot(level: str, colour: str) -> dict[str, str]:
        face = faces.shown(Seat(colour, bot=level))
        return {"face": face, "name": faces.BOTS[face]}

    return {
        "presets": {preset.name: game.settle({"preset": preset.name}) for preset in game.presets},
        "colours": {
            each.value: _start(game, players=each.value).colours for each in choices["players"]
        },
        "teams": {
            each.value: _start(game, players=each.players, teams=each.value).teams
            for each in choices.get("teams", ())
            if each.players
        },
        "bots": {level: {colour: bot(level, colour) for colour in COLOURS} for level in LEVELS},
        "levels": levels.offered(game),
    }


def _level(game: Game[Any], bot: str | None) -> str | None:
    """As the forms spell it."""
    number = game.level_of(bot)
    return LEVELS[number - 1] if number else None


def _start(game: Game[Any], **switches: object) -> State:
    state: State = game.new({**switches, **game.shuffled})
    return state


def _is_quick(game: Game[Any], table: Listing) -> bool:
    """Whether the home page could have made it. Older forms, too, might say nothing of hints."""
    plain = {name: table.options[name] for name in ("preset", "players") if name in table.options}
    return (
        (table.hints, table.clock, table.listed) == (None, None, False)
        and all(seat.bot for seat in table.seats[1:])
        and game.settle(table.options) == game.settle(plain)
    )


def _as_chosen(made: Sequence[Listing]) -> Sequence[Seat]:
    """The latest table's seats, in the order that they had before any rematch turned them."""

    def company(table: Listing) -> set[tuple[str | None, ...]]:
        return {(seat.colour, seat.name, seat.bot, seat.owner) for seat in table.seats}

    if not made:
        return ()
    first = [table for table in made if company(table) == company(made[0])][-1]
    order = [seat.colour for seat in first.seats]
    return sorted(made[0].seats, key=lambda seat: order.index(seat.colour))
