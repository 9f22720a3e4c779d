"""A position from its text, unless the rules could never leave things so."""

from collections import Counter
from dataclasses import replace
from itertools import chain
from typing import Any

from homestretch.core.outcome import draw
from homestretch.core.position_text import Fields
from homestretch.core.position_text import say as say_of_any_game
from homestretch.octiles.board import SEAT_COLOURS, SPACES, SPOTS, STOPS, Space, Spot
from homestretch.octiles.options import RULE_SWITCHES, Options
from homestretch.octiles.phrases import say
from homestretch.octiles.rules import STANDSTILL, OctilesState
from homestretch.octiles.tiles import TILES, Laid, laid

_MOST_RUNNERS = 5
_TILES = range(min(TILES), max(TILES) + 1)
_SPOTS = {spot.lower(): spot for spot in SPOTS}


def read_position(fields: Fields) -> OctilesState:
    pieces = fields.pieces(SEAT_COLOURS.values(), _MOST_RUNNERS)
    fields.settle(RULE_SWITCHES, players=len(pieces), runners=len(pieces[0]))
    switches: dict[str, Any] = fields.switches
    options = Options(**switches)
    runners = tuple(_runners(fields, options, *each) for each in enumerate(pieces))
    for spot, count in Counter(chain(*runners)).items():
        if count > 1:
            raise fields.fault(say("position-shared", spot=spot))
    board = tuple(_tile(fields, space) for space in SPACES)
    stack = fields.numbers("stack", fields.take("stack") or (), _TILES)
    counts = Counter((*stack, *(each.tile for each in board if each)))
    for tile in sorted(TILES, key=lambda tile: -counts[tile]):
        if counts[tile] != 1:
            code = "position-tile-twice" if counts[tile] else "position-tile-missing"
            raise fields.fault(say(code, tile=tile))
    state = OctilesState(options, board, stack, runners)
    return _won(fields, state) or _unwon(fields, state)


def _runners(fields: Fields, options: Options, seat: int, words: list[str]) -> tuple[Spot, ...]:
    if not set(words) <= _SPOTS.keys():
        raise fields.wrong(fields.colours[seat], words, f"{SPOTS[0]}…{SPOTS[-1]}")
    spots = tuple(sorted(_SPOTS[word] for word in words))
    for spot in spots:
        if spot not in STOPS + options.starting_circles[seat] + options.finish_circles[seat]:
            raise fields.fault(say("position-circle", seat=seat, spot=spot))
    return spots


def _tile(fields: Fields, space: Space) -> Laid | None:
    if (words := fields.take(space)) is None:
        return None
    if len(words) != 2:
        raise fields.fault(say("position-tile", space=space))
    (tile,), (rotation,) = (
        fields.numbers(space, words[:1], _TILES),
        fields.numbers(space, words[1:], range(8)),
    )
    return laid(tile, rotation)


def _won(fields: Fields, state: OctilesState) -> OctilesState | None:
    wins = {seat: places for seat in range(state.players) if (places := state.win_by(seat))}
    if not wins:
        return None
    first, *others = wins
    for seat in others:
        if wins[seat] != wins[first] or state.options.teams != "teams":
            raise fields.fault(say_of_any_game("position-over", seat=seat))
    # The winning run has just put both counts back to nothing.
    for name in ("passes", "idle"):
        if fields.number(name, range(STANDSTILL + 1)):
            raise fields.misfit(name)
    return replace(state, turn=fields.turn(list(wins)), places=wins[first])


def _unwon(fields: Fields, state: OctilesState) -> OctilesState:
    racing = state.racing
    turn = fields.turn(racing, finished=range(state.players))
    passes = fields.number("passes", range(len(racing) + 1))
    idle_turns = fields.number("idle", range(passes, STANDSTILL + 1), passes)
    is_drawn = idle_turns == STANDSTILL or (passes == len(racing) and state.dead_tiles() is None)
    places = draw(state.players) if is_drawn else None
    return replace(state, turn=turn, passes=passes, idle_turns=idle_turns, places=places)
