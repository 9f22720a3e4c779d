"""What each action in the log does to a table. Old logs must always add up as they did."""

from dataclasses import replace
from typing import Any

from homestretch.core.dice import Dice
from homestretch.core.outcome import Outcome, Termination, draw
from homestretch.core.progress import GameProgress
from homestretch.server import standings
from homestretch.server.actions import Action, Change, Kind
from homestretch.server.line import Line
from homestretch.server.table import Event, Offer, Table

RECENT = 100
"""Events kept for clients to catch up on. One that is further behind jumps to the present."""


def extend(table: Table, change: Change, action_id: str, player: str | None, now: float) -> Table:
    """The table with one more action, which is the last of its `recent`."""
    action = Action(table.index, action_id, change.kind, change.seat, player, now, change.data)
    fields = _consequences(table, action)
    after = replace(
        table, seats=change.seats or table.seats, maker=change.maker or table.maker, **fields
    )
    due_at = _due_at(table, after, action)
    return after if due_at == after.due_at else replace(after, due_at=due_at)


def apply(table: Table, action: Action) -> Table:
    return replace(table, **_consequences(table, action))


def _consequences(table: Table, action: Action) -> dict[str, Any]:
    fields = _seating(table, action) | _offers(table, action) | _play(table, action)
    before, line = table.line, fields.get("line", table.line)
    if line is not before:
        fields |= {"line_index": action.index + 1}
    if line is not None and fields.keys() & {"line", "resigned"}:
        resigned = fields.get("resigned", table.resigned)
        fields |= {"outcome": standings.outcome_of(line.course, resigned)}
    move = line.move if line and action.kind in (Kind.ROLL, Kind.MOVE) else None
    event = Event(action, before.state if before else None, move, line.state if line else None)
    recent = (*table.recent[1 - RECENT :], event)
    return fields | {"index": action.index + 1, "recent": recent}


def _seating(table: Table, action: Action) -> dict[str, Any]:
    match action.kind:
        case Kind.SIT | Kind.SEED:
            return {"seeds": {action.player: action.data["seed"], **table.seeds}}
        case Kind.LEAVE:
            return {
                "away": table.away | {action.seat},
                "left": table.left | {action.seat},
                "offer": None,
            }
        case Kind.REPLACE:
            return {"away": table.away | {action.seat}}
        case Kind.RETURN | Kind.CLAIM:
            return {"away": table.away - {action.seat}, "left": table.left - {action.seat}}
        case Kind.LINK:
            own = action.data["own"]
            return {"lent": table.lent - {action.seat} if own else table.lent | {action.seat}}
        case Kind.RESIGN:
            return {"resigned": (*table.resigned, action.seat), "offer": None}
        case Kind.REMATCH:
            return {"rematch": action.data["table"]}
        case Kind.HINT:
            return {"hinted": table.hinted | {action.seat}, "hint_index": action.index + 1}
    return {}


def _offers(table: Table, action: Action) -> dict[str, Any]:
    offer, data = table.offer, action.data
    match action.kind:
        case Kind.OFFER if action.seat is not None:
            agreed = frozenset(data["seats"])
            return {
                "offer": Offer(Kind(data["kind"]), action.seat, action.index, data["of"], agreed)
            }
        case Kind.AGREE if offer:
            return {"offer": replace(offer, agreed=offer.agreed | set(data["seats"]))}
        case Kind.DECLINE | Kind.UNDO | Kind.DRAW | Kind.ABANDON:
            return {"offer": None}
        case Kind.MOVE if action.player:
            return {"offer": None}
    return {}


def _play(table: Table, action: Action) -> dict[str, Any]:
    line, data = table.line, action.data
    match action.kind:
        case Kind.START:
            start = table.game.new({**table.setup.options, **data["shuffles"]})
            line = Line(GameProgress(table.game, start, data["turn_limit"]))
            for move in table.setup.earlier_moves or ():
                line = line.play(move)
            fair = Dice(table.setup.secret, table.id, tuple(data["seeds"]))
            return {"line": line, "fair": fair, "shuffles": data["shuffles"], "shown_at": action.at}
        case Kind.ROLL | Kind.MOVE if line:
            return {
                "line": line.play(data["move"], by_person=action.player is not None),
                "shown_at": _shown_at(table, line, action),
            }
        case Kind.UNDO if line:
            return {"line": line.cut_to(data["length"]), "undone": True, "shown_at": action.at}
        case Kind.DRAW:
            agreed = Outcome(draw(len(table.seats)), Termination.AGREED_DRAW)
            return {"outcome": standings.with_resigners(agreed, table.resigned)}
        case Kind.ABANDON:
            return {"outcome": Outcome(None, Termination.ABANDONED, table.resigned)}
    return {}


def _shown_at(table: Table, line: Line, action: Action) -> float:
    # Someone who acts has seen all that came before, so fast play never banks time.
    begins = action.at if action.player else max(table.shown_at, action.at)
    return begins + table.game.seconds_to_show(line.state)


def _due_at(before: Table, after: Table, action: Action) -> float | None:
    if after.turn is None:
        return None
    # Once the clock has run out, the rest of that turn does not wait for it again.
    if after.bot_in_turn or (action.data.get("by") == "clock" and after.turn == action.seat):
        return action.at
    if after.setup.clock is None:
        return None
    if after.line is before.line and not before.bot_in_turn:
        return before.due_at
    return max(after.shown_at, action.at) + after.setup.clock
