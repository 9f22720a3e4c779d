"""Ludo described for clients: the tokens, the moves, and what a move did."""

from collections.abc import Iterator, Sequence

from homestretch.core.artwork import close_up, points, trace
from homestretch.core.remarks import Remark
from homestretch.core.view import Detail, Story
from homestretch.ludo import layout, movement
from homestretch.ludo import picture as pictures
from homestretch.ludo.board import ENTRY, GATE, HOME, YARD
from homestretch.ludo.notation import Advance, Roll
from homestretch.ludo.phrases import say
from homestretch.ludo.risks import risks
from homestretch.ludo.rules import LudoState


def picture(state: LudoState, colours: Sequence[str]) -> str:
    return pictures.draw(state.options, state.tokens, colours)


def illustration(state: LudoState, advance: Advance) -> str:
    way = layout.way(state.options.arms, state.tokens, state.turn, advance)
    box = close_up(pictures.WHOLE, way, 2 * layout.UNIT)
    line = trace(f"M{points(*way)}", state.colours[state.turn], 7)
    return pictures.draw(state.options, state.tokens, state.colours, box, line)


def position(state: LudoState) -> Detail:
    return {
        "tokens": [
            {"seat": seat, "progress": progress, "at": at, "scale": scale}
            for seat, progress, at, scale in layout.placed(state.options.arms, state.tokens)
        ],
        "turn": None if state.places else state.turn,
        "die": state.die,
        "roll_off": state.roll_off is not None,
        "order": state.order,
        "finished": state.finished,
        "home": [own.count(HOME) for own in state.tokens],
    }


def geometry(state: LudoState) -> Detail:
    arms = state.options.arms
    return {
        "facing": [(3 - arm) * 90 for arm in arms],
        "corner": "bottom-left",
        "pieces": state.options.tokens,
        "dice": [layout.centre(layout.turned(arm, (2.5, 2.5))) for arm in arms],
        # For a client that draws the board itself, in squares from the top left.
        "arms": arms,
        "routes": [[layout.cell(arm, at) for at in range(ENTRY, HOME + 1)] for arm in range(4)],
        "stars": [layout.track_cell(square) for square in sorted(state.options.star_squares)],
    }


def move(state: LudoState, advance: Advance) -> Detail:
    options = state.options
    captures: list[Detail] = []
    for seat, progress in movement.victims(options, state.tokens, state.turn, advance.end):
        slot = state.tokens[seat].count(YARD) + sum(each["seat"] == seat for each in captures)
        to = layout.yard_slot(options.arms[seat], slot)
        captures.append({"seat": seat, "progress": progress, "to": to})
    start, *path = layout.way(options.arms, state.tokens, state.turn, advance)
    return {
        "start": advance.start,
        "end": advance.end,
        "from": start,
        "path": path,
        "captures": captures,
        "ahead": sum(advance.start < other < HOME for other in state.tokens[state.turn]),
        "shelters": advance.end in options.starred or advance.start < GATE <= advance.end,
    }


def stuck(state: LudoState) -> dict[str, Remark]:
    if state.die is None:
        return {}
    return {str(start): reason for start, reason in _obstacles(state, state.die).items()}


def at_risk(state: LudoState) -> list[Detail]:
    placed = layout.placed(state.options.arms, state.tokens)
    spots = {(seat, progress): at for seat, progress, at, _ in placed}
    return [
        {"seat": seat, "progress": progress, "at": spots[seat, progress], "risk": risk}
        for (seat, progress), risk in risks(state).items()
    ]


def story(before: LudoState, step: Roll | Advance, after: LudoState) -> Story:
    if isinstance(step, Advance):
        detail = move(before, step)
        remarks = [_tell_advance(before.turn, step, after)]
        remarks += [say("captures", other=each["seat"]) for each in detail["captures"]]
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
    if held := [why for why in reasons if why.code == "gate"]:
        yield say("waits", **held[0].particulars)


def _tell_advance(seat: int, advance: Advance, after: LudoState) -> Remark:
    if advance.start == YARD:
        return say("comes-out", seat=seat)
    if advance.end == HOME:
        return say("finishes" if seat in after.finished else "gets-home", seat=seat)
    return say("advances", seat=seat, squares=advance.end - advance.start)
