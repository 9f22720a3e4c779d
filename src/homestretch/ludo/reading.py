"""A position from its text, unless the rules could never leave things so."""

from collections import defaultdict
from dataclasses import replace
from itertools import chain
from typing import Any

from homestretch.core.position_text import Fields
from homestretch.core.position_text import say as say_of_any_game
from homestretch.ludo import board
from homestretch.ludo.board import HOME, SEAT_COLOURS, YARD
from homestretch.ludo.options import RULE_SWITCHES, Options
from homestretch.ludo.phrases import say
from homestretch.ludo.roll_off import RollOff
from homestretch.ludo.rules import LudoState, places_after

_MOST_TOKENS = 4
_PIPS = range(1, 7)


def read_position(fields: Fields) -> LudoState:
    pieces = fields.pieces(SEAT_COLOURS.values(), _MOST_TOKENS)
    fields.settle(RULE_SWITCHES, players=len(pieces), tokens=len(pieces[0]))
    switches: dict[str, Any] = fields.switches
    tokens = tuple(
        tuple(sorted(fields.numbers(colour, words, range(HOME + 1))))
        for colour, words in zip(fields.colours, pieces, strict=True)
    )
    state = LudoState(Options(**switches), tokens, tuple(range(len(tokens))), turn=0)
    _check_squares(fields, state)
    if (ranks := fields.take("roll-off")) is not None:
        state = _in_roll_off(fields, state, ranks)
    else:
        state = _with_finishers(fields, _with_sequence(fields, state))
        state = state if state.places else _with_rolls(fields, state)
    for name in ("rolled", "sequence", "finished", "die", "sixes", "misses"):
        if fields.take(name) is not None:
            raise fields.misfit(name)
    return state


def _check_squares(fields: Fields, state: LudoState) -> None:
    options = state.options
    standing: dict[int, list[int]] = defaultdict(list)
    for seat, own in enumerate(state.tokens):
        for progress in filter(board.on_track, own):
            here = standing[board.square(options.arms[seat], progress)]
            if seat in here and options.stacking == "forbidden":
                raise fields.fault(say("own-token", seat=seat))
            for other in set(here).intersection(options.opponents_of[seat]):
                if progress not in options.starred:
                    raise fields.fault(say("position-shared", seat=seat, other=other))
                if options.stacking == "blockade" and seat in here and here.count(other) > 1:
                    raise fields.fault(say("blockade", seat=other))
            here.append(seat)


def _in_roll_off(fields: Fields, state: LudoState, words: list[str]) -> LudoState:
    options = state.options
    if options.order == "seated" or any(map(any, state.tokens)):
        raise fields.misfit("roll-off")
    ranks = tuple(tuple(sorted(fields.seats("roll-off", word.split("-")))) for word in words)
    roll_off = RollOff(ranks, fields.numbers("rolled", fields.take("rolled") or (), _PIPS))
    seats = list(chain(*ranks))
    # Where only the first seat is rolled for, those who are out of the running are dropped.
    is_whole = len(ranks) == 1 if options.order == "clockwise" else len(seats) == state.players
    if not (is_whole and roll_off.tie and len(set(seats)) == len(seats)):
        raise fields.misfit("roll-off")
    if len(roll_off.rolls) >= len(roll_off.tie):
        raise fields.misfit("rolled")
    return replace(state, order=(), roll_off=roll_off, turn=fields.turn([roll_off.turn]))


def _with_sequence(fields: Fields, state: LudoState) -> LudoState:
    if (words := fields.take("sequence")) is None:
        return state
    order = fields.seats("sequence", words)
    if (
        tuple(sorted(order)) != state.order
        or state.begun(order).order != order
        or (state.options.order == "seated" and order != state.order)
    ):
        raise fields.misfit("sequence")
    return replace(state, order=order)


def _with_finishers(fields: Fields, state: LudoState) -> LudoState:
    home = tuple(seat for seat, own in enumerate(state.tokens) if own[0] == HOME)
    words = fields.take("finished")
    finished = home if words is None else fields.seats("finished", words)
    if tuple(sorted(finished)) != home:
        raise fields.misfit("finished")
    places = None
    for count, seat in enumerate(finished, 1):
        if places:
            raise fields.fault(say_of_any_game("position-over", seat=seat))
        places = places_after(state.options, finished[:count])
    if places:
        return replace(state, finished=finished, places=places, turn=fields.turn(finished[-1:]))
    racing = [seat for seat in state.order if seat not in finished]
    return replace(state, finished=finished, turn=fields.turn(racing, finished))


def _with_rolls(fields: Fields, state: LudoState) -> LudoState:
    options = state.options
    die = fields.number("die", _PIPS) or None
    if die and not state.advances(die):
        raise fields.fault(say("position-no-move", seat=state.turn, pips=die))
    state = replace(state, die=die)
    sixes = fields.number("sixes", range(3), state.fewest_sixes)
    may_count = options.third_six == "ignored" and die in (None, 6)
    if sixes < state.fewest_sixes or (sixes and not may_count):
        raise fields.misfit("sixes")
    misses = fields.number("misses", range(3))
    is_out = any(token not in (YARD, HOME) for token in state.tokens[state.turn])
    if misses >= options.tries or (misses and (die or is_out)):
        raise fields.misfit("misses")
    return replace(state, sixes=sixes, misses=misses)
