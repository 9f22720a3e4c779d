"""Octiles described for clients: the tiles and runners, the runs, and what a move did."""

from collections.abc import Iterator, Sequence

from homestretch.core.artwork import close_up, trace
from homestretch.core.outcome import winners
from homestretch.core.remarks import Remark
from homestretch.core.view import Detail, Story
from homestretch.octiles import layout, paths
from homestretch.octiles import picture as pictures
from homestretch.octiles.board import DETOURS, EXITS, SPACE_INDEX, SPACES, SPOTS, STOPS
from homestretch.octiles.notation import PASS, Pass, Run
from homestretch.octiles.phrases import say
from homestretch.octiles.rules import STANDSTILL, OctilesState
from homestretch.octiles.tiles import PATTERNS


def picture(state: OctilesState, colours: Sequence[str]) -> str:
    return pictures.draw(state.options, state.board, state.holders, colours)


def illustration(state: OctilesState, run: Run) -> str:
    board = state.board_for(run)
    path = paths.path_of(board, run)
    over = [layout.space_centre(crossing.space) for crossing in path]
    box = close_up(pictures.WHOLE, [*over, *map(layout.spot_centre, (run.start, run.end))], 90)
    line = trace(layout.whole_path(path), state.colours[state.turn], 10)
    return pictures.draw(state.options, board, state.holders, state.colours, box, line)


def position(state: OctilesState) -> Detail:
    finish_circles = state.options.finish_circles
    return {
        "tiles": {
            space: {"tile": laid.tile, "rotation": laid.rotation}
            for space, laid in zip(SPACES, state.board, strict=True)
            if laid
        },
        "runners": state.holders,
        "stack": state.stack,
        "paths": list(map(layout.whole_path, paths.all_paths(state.board))),
        "home": [
            len(set(circles).intersection(own))
            for own, circles in zip(state.runners, finish_circles, strict=True)
        ],
        "must_run": _must_run(state),
    }


def _must_run(state: OctilesState) -> str | None:
    """Why the player in turn may not pass. Only the rare positions need their runs listed."""
    if state.places is not None:
        return None
    if state.opening_runs():
        return "open-circle"
    return "all-passed" if state.passes and PASS not in state.legal_moves() else None


def geometry(state: OctilesState) -> Detail:
    return {
        "facing": [(3 - side) * 90 for side in state.options.sides],
        "corner": "bottom-right",
        "pieces": state.options.runners,
        "finish_circles": state.options.finish_circles,
        "spaces": {space: layout.space_centre(space) for space in SPACES},
        "spots": {spot: layout.spot_centre(spot) for spot in SPOTS},
        "runner_scale": pictures.RUNNER_SCALE,
        # For a client that draws the board itself. An edge is a space and a direction, 0 north.
        "exits": EXITS,
        "detours": DETOURS,
        "patterns": {str(tile): patterns for tile, patterns in PATTERNS.items()},
    }


def move(state: OctilesState, step: Run | Pass) -> Detail:
    if isinstance(step, Pass):
        return {"pass": True}
    return _run(state, step, state.routes(state.turn, state.stack[0])[step])


def _run(state: OctilesState, step: Run, path: paths.Crossings) -> Detail:
    replaced = state.board[SPACE_INDEX[step.space]]
    return {
        "pass": False,
        "tile": state.stack[0],
        "replaces": replaced.tile if replaced else None,
        "space": step.space,
        "rotation": step.rotation,
        "start": step.start,
        "end": step.end,
        "crossings": path,
        "path": layout.whole_path(path),
    }


def stuck(state: OctilesState) -> dict[str, Remark]:
    return {spot: why for spot in state.runners[state.turn] if (why := state.why_stuck(spot))}


def story(before: OctilesState, step: Run | Pass, after: OctilesState) -> Story:
    remarks = list(_tell(before, step, after))
    if isinstance(step, Pass):
        return Story(move(before, step), remarks)
    # Following one run is far quicker than listing them all again.
    return Story(_run(before, step, paths.path_of(after.board, step)), remarks)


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
