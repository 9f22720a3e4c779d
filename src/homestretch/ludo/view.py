"""Ludo described for clients: the tokens, the moves, and what a move did."""

from collections.abc import Iterator
from itertools import islice

from homestretch.core.remarks import Remark
from homestretch.core.view import Detail, Story
from homestretch.ludo import layout, movement
from homestretch.ludo.board import ENTRY, HOME, YARD
from homestretch.ludo.notation import Advance, Roll
from homestretch.ludo.phrases import say
from homestretch.ludo.picture import draw as picture
from homestretch.ludo.picture import illustration
from homestretch.ludo.rules import LudoState

__all__ = ["geometry", "illustration", "move", "picture", "position", "story", "stuck"]


def position(state: LudoState) -> Detail:
    arms = state.options.arms
    return {
        "tokens": [token._asdict() for token in layout.placed(arms, state.tokens)],
        "die": state.die,
        "roll_off": state.roll_off is not None,
        "order": state.order,
        "home": [own.count(HOME) for own in state.tokens],
    }


def geometry(state: LudoState) -> Detail:
    arms = state.options.arms
    return {
        "facing": [(3 - arm) * 90 for arm in arms],
        "dice": [layout.centre(layout.turned(arm, (2.5, 2.5))) for arm in arms],
        # For a client that draws the board itself, in squares from the top left.
        "arms": arms,
        "routes": [[layout.cell(arm, at) for at in range(ENTRY, HOME + 1)] for arm in range(4)],
        "stars": [layout.track_cell(square) for square in sorted(state.options.star_squares)],
    }


def move(state: LudoState, advance: Advance) -> Detail:
    options = state.options
    in_yard = [own.count(YARD) for own in state.tokens]
    captures = []
    for seat, progress in movement.victims(options, state.tokens, state.turn, advance.end):
        to = layout.yard_slot(options.arms[seat], in_yard[seat])
        captures.append({"seat": seat, "progress": progress, "to": to})
        in_yard[seat] += 1
    start, *path = layout.way(options.arms, state.tokens, state.turn, advance)
    return {
        "start": advance.start,
        "end": advance.end,
        "from": start,
        "path": path,
        "captures": captures,
    }


def stuck(state: LudoState) -> dict[str, Remark]:
    if state.die is None:
        return {}
    return {str(start): reason for start, reason in _obstacles(state, state.die).items()}


def story(before: LudoState, step: Roll | Advance, after: LudoState) -> Story:
    if isinstance(step, Advance):
        detail, remarks = move(before, step), list(_tell_advance(before, step, after))
    elif before.roll_off is not None:
        detail = {"pips": step.pips, "roll_off": True}
        return Story(detail, list(_tell_roll_off(before, step.pips, after)))
    else:
        detail = {"pips": step.pips, "roll_off": False}
        remarks = list(_tell_roll(before, step.pips, after))
    if after.is_chance and after.turn == before.turn:
        remarks.append(say("rolls-again", seat=before.turn))
    return Story(detail, remarks)


def _obstacles(state: LudoState, pips: int) -> dict[int, Remark]:
    """What holds back each token that cannot use a roll, the furthest on first."""
    return {
        start: reason
        for start in reversed(state.tokens[state.turn])
        if (reason := movement.obstacle(state.options, state.tokens, state.turn, start, pips))
    }


def _tell_roll_off(before: LudoState, pips: int, after: LudoState) -> Iterator[Remark]:
    yield say("rolls-off", seat=before.turn, pips=pips)
    if after.roll_off is None:
        yield say("starts", seat=after.turn)
    elif not after.roll_off.rolls:
        yield say("tie")


def _tell_roll(before: LudoState, pips: int, after: LudoState) -> Iterator[Remark]:
    yield say("rolls", seat=before.turn, pips=pips)
    if before.is_third_six(pips):
        yield say("third-six")
        return
    reasons = [why for start, why in _obstacles(before, pips).items() if start != HOME]
    if after.die is None:
        yield say(f"no-move-{reasons[0].code}", **reasons[0].particulars)
        if reasons[0].code == "gate":
            return
    # Few players know this rule, so it is pointed out whatever the other tokens can do.
    held = (why for why in reasons if why.code == "gate")
    yield from (say("waits", **why.particulars) for why in islice(held, 1))


def _tell_advance(before: LudoState, advance: Advance, after: LudoState) -> Iterator[Remark]:
    seat = before.turn
    if advance.start == YARD:
        yield say("comes-out", seat=seat)
    elif advance.end == HOME:
        yield say("finishes" if seat in after.finished else "gets-home", seat=seat)
    else:
        yield say("advances", seat=seat, squares=advance.end - advance.start)
    for other, _ in movement.victims(before.options, before.tokens, seat, advance.end):
        yield say("captures", other=other)
