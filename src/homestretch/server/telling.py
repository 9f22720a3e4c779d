"""What happened at a table, in words."""

from homestretch.core.remarks import Phrasebook, Remark
from homestretch.core.view import Story
from homestretch.server.actions import Action, Kind
from homestretch.server.table import Event, Table

say = Phrasebook(
    {
        "sit": "{player} takes a seat",
        "stand": "a seat is open again",
        "start": "the game begins",
        "clock": "{player} is out of time, so a bot plays",
        "resign": "{player} resigns",
        "leave": "{player} leaves, and a bot plays for them",
        "return": "{player} is back",
        "replace": "{player} is away, so their seat is handed to a bot until they come back",
        "link": "the table's maker has made a link to the seat of {player}",
        "link-own": "{player} has made a link to move to another device",
        "claim": "{player} is now played from another device",
        "offer-undo": "{player} asks to take back a move",
        "offer-draw": "{player} offers a draw",
        "offer-abandon": "{player} asks to end the game with no result",
        "agree": "{player} agrees",
        "decline": "{player} says no",
        "decline-own": "{player} withdraws the offer",
        "undo": "{player} takes back a move",
        "draw": "the players agree to a draw",
        "abandon": "the table is closed",
        "hint": "{player} takes a hint",
        "rematch": "a rematch is ready",
    }
)


def story(table: Table, event: Event) -> Story:
    action = event.action
    if event.move is None:
        return Story({}, [] if action.kind is Kind.SEED else [_remark(action)])
    told = table.game.view.story(event.before, event.move, event.after)
    if action.data.get("by") == "clock" and action.seat is not None:
        return Story(told.detail, [say("clock", seat=action.seat), *told.remarks])
    return told


def _remark(action: Action) -> Remark:
    code = str(action.kind)
    if action.kind is Kind.OFFER:
        code += f"-{action.data['kind']}"
    elif action.data.get("own"):
        code += "-own"
    return say(code) if action.seat is None else say(code, seat=action.seat)
