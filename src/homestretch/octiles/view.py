"""Octiles described for clients: the tiles and runners, the runs, and what a move did."""

from collections.abc import Iterator

from homestretch.core.outcome import winners
from homestretch.core.remarks import Remark
from homestretch.core.view import Detail, Story
from homestretch.octiles import layout, paths
from homestretch.octiles.board import DETOURS, EXITS, SPACE_INDEX, SPACES, SPOTS, STOPS
from homestretch.octiles.notation import Pass, Run
from homestretch.octiles.phrases import say
from homestretch.octiles.picture import RUNNER_SCALE, illustration
from homestretch.octiles.picture import draw as picture
from homestretch.octiles.rules import STANDSTILL, OctilesState
from homestretch.octiles.tiles import PATTERNS

__all__ = ["geometry", "illustration", "move", "picture", "position", "story", "stuck"]


def position(state: OctilesState) -> Detail:
    finish_circles = state.options.finish_circles
    return {
        "tiles": {
            space: laid._asdict() for space, laid in zip(SPACES, state.board, strict=True) if laid
        },
        "runners": state.holders,
        "stack": state.stack,
        "paths": [layout.whole_path(path) for path in paths.all_paths(state.board)],
        "home": [
            sum(spot in circles for spot in own)
            for own, circles in zip(state.runners, finish_circles, strict=True)
        ],
    }


def geometry(state: OctilesState) -> Detail:
    return {
        "facing": [(3 - side) * 90 for side in state.options.sides],
        "finish_circles": state.options.finish_circles,
        "spaces": {space: layout.space_centre(space) for space in SPACES},
        "spots": {spot: layout.spot_centre(spot) for spot in SPOTS},
        "runner_scale": RUNNER_SCALE,
        # For a client that draws the board itself. An edge is a space and a direction, 0 north.
        "exits": EXITS,
        "detours": DETOURS,
        "patterns": {str(tile): patterns for tile, patterns in PATTERNS.items()},
    }


def move(state: OctilesState, step: Run | Pass) -> Detail:
    if isinstance(step, Pass):
        return {"pass": True}
    path = paths.path_of(state.board_for(step), step)
    replaced = state.board[SPACE_INDEX[step.space]]
    return {
        "pass": False,
        "tile": state.stack[0],
        "replaces": replaced.tile if replaced else None,
        "space": step.space,
        "rotation": step.rotation,
        "start": step.start,
        "end": step.end,
        "crossings": path.crossings,
        "path": layout.whole_path(path),
    }


def stuck(state: OctilesState) -> dict[str, Remark]:
    return {spot: why for spot in state.runners[state.turn] if (why := state.why_stuck(spot))}


def story(before: OctilesState, step: Run | Pass, after: OctilesState) -> Story:
    return Story(move(before, step), list(_tell(before, step, after)))


def _tell(before: OctilesState, step: Run | Pass, after: OctilesState) -> Iterator[Remark]:
    seat = before.turn
    if isinstance(step, Pass):
        yield say("passes", seat=seat)
        if after.stack != before.stack:
            yield say("dead-tile")
    else:
        code = "loops" if step.start == step.end else "runs"
        yield say(code, seat=seat, space=step.space, start=step.start, end=step.end)
        if step.end not in STOPS:
            yield say("runner-home")
    if after.places is not None and not winners(after.places):
        yield (
            say("standstill", turns=STANDSTILL)
            if after.idle_turns >= STANDSTILL
            else say("no-tile")
        )
