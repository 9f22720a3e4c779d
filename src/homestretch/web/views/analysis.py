"""The analysis board's trees and positions as plain JSON. The page alone keeps the work."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from homestretch import games
from homestretch.core.errors import Invalid
from homestretch.core.game import POSITION, Game
from homestretch.core.options import read_value
from homestretch.core.outcome import winners
from homestretch.core.state import State
from homestretch.records.record import Record, compose, options_of, parse_upload
from homestretch.records.variations import DEEPEST, MARKS, Variation
from homestretch.table.replays import seats_of
from homestretch.table.view import Json, board_of
from homestretch.web.languages import Translator
from homestretch.web.views import lessons

MOST_STEPS = 20
"""In one request."""

_KEPT_TAGS = ("Colours", "Seat")
"""The others, such as the result and the dice's, stop being true once a move is changed."""
_NO_CHOICES: Json = {"moves": [], "stuck": {}}


def page() -> Json:
    return {"marks": MARKS, "deepest": DEEPEST}


def asked_for(query: Mapping[str, str], text: bytes) -> Record:
    """The record that is sent, or else a `position` or a new `game`, with any `moves` after it."""
    if not text:
        if POSITION in query:
            state = games.position(query[POSITION])
            game, options = games.find(state.game), _set_up(state)
        else:
            game = games.find(query.get("game", next(iter(games.GAMES))))
            options = _new(game, query)
        text = f"{compose(game, options, (), None, {})}\n{query.get('moves', '')}".encode()
    record, *others = parse_upload(text, most_games=500)
    if others:
        raise Invalid("several-games", "This text holds several games. Give one at a time.")
    return record


def opened(record: Record, voice: Translator) -> Json:
    """`head` and the moves of any tree from `nodes` make a record again."""
    game, start, seats = games.find(record.start.game), record.start, seats_of(record)
    colours = [seat.colour for seat in seats]
    tags = {name: text for name, text in record.tags.items() if name.startswith(_KEPT_TAGS)}
    nodes: list[Json] = [{"position": start.text(), "comment": ""}]
    line = Variation(record.moves, record.comments, record.marks, record.variations)
    _add(line, 0, start, nodes, {})
    return {
        "game": game.name,
        "title": game.title,
        "head": str(compose(game, options_of(record), (), None, tags)),
        "record": str(record),
        "seats": [
            {"colour": seat.colour, "name": voice.name(seat.name, seat.colour), "team": team}
            for seat, team in zip(seats, start.teams, strict=True)
        ],
        "board": board_of(game, start, colours),
        "nodes": nodes,
    }


def scenes(
    position: str, moves: Sequence[str], colours: Sequence[str], voice: Translator
) -> list[Json]:
    """The position after each of the moves, or with no moves the position itself."""
    state = games.position(position)
    game = games.find(state.game)
    if len(colours) != state.players:
        colours = state.colours
    if not moves:
        event = {"kind": "start", "sentences": [], "position": game.view.position(state)}
        return [_scene(game, state, colours, voice) | {"event": event}]
    found = []
    for notation in moves:
        move = game.read_move(state, notation)
        event = lessons.event(game, state, move, voice, colours) | {"move": str(move)}
        state = state.play(move)
        found.append(_scene(game, state, colours, voice) | {"event": event})
    return found


def to_analyse(position: str) -> State:
    if (state := games.position(position)).places is not None:
        raise Invalid("game-over", "The game is over here.")
    return state


def _set_up(state: State) -> dict[str, Any]:
    return {**games.find(state.game).position(state.text())[1], POSITION: state.text()}


def _new(game: Game[Any], query: Mapping[str, str]) -> dict[str, Any]:
    switches = {switch.name: switch.choices for switch in game.switches}
    options: dict[str, Any] = {
        n: read_value(query[n]) for n in query.keys() & {"preset", *switches}
    }
    # A roll-off has nothing to analyse.
    if any(choice.value == "seated" for choice in switches.get("order", ())):
        options["order"] = "seated"
    return options | game.deal(secrets.SystemRandom().random)


def _add(
    line: Variation, at: int, state: State, nodes: list[Json], known: dict[tuple[int, str], int]
) -> None:
    """A node comes after its parent and its elder siblings. Lines that begin alike are joined."""
    branches, is_variation = [(at, state)], bool(known)
    for move in line.moves:
        before, state = state, state.play(move)
        if (key := (at, str(move))) not in known:
            known[key] = len(nodes)
            step = {"move": str(move), "seat": before.turn, "is_roll": before.is_chance}
            nodes.append(step | {"parent": at, "position": state.text(), "comment": "", "mark": ""})
        branches.append((at := known[key], state))
    for number, mark in line.marks:
        nodes[branches[number][0]]["mark"] = mark
    for number, comment in line.comments:
        # What opens a variation is said of its first move.
        node = nodes[branches[max(number, is_variation)][0]]
        node["comment"] = f"{node['comment']} {comment}" if node["comment"] else comment
    for number, variation in line.variations:
        _add(variation, *branches[number - 1], nodes, known)


def _scene(game: Game[Any], state: State, colours: Sequence[str], voice: Translator) -> Json:
    is_choice = state.places is None and not state.is_chance
    return {
        "position": state.text(),
        "seat": state.turn,
        "rolls": [str(roll) for roll in state.chance_outcomes().values()],
        "winners": None if state.places is None else winners(state.places),
        **(lessons.choices(game, state, voice, colours) if is_choice else _NO_CHOICES),
    }
