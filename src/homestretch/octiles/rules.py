"""An Octiles position: which runs and passes are legal, and how the game ends."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import filterfalse

from homestretch.core import position_text
from homestretch.core.errors import IllegalMove
from homestretch.core.outcome import Places, draw, summary
from homestretch.core.remarks import GAME_OVER, Remark
from homestretch.core.state import Move, MoveFacts
from homestretch.octiles import notation, paths, picture, tiles
from homestretch.octiles.board import SEAT_COLOURS, SPACE_INDEX, SPACES, STOPS, Edge, Spot, grid
from homestretch.octiles.notation import PASS, Pass, Run
from homestretch.octiles.options import RULE_SWITCHES, Options
from homestretch.octiles.paths import Board, Crossings
from homestretch.octiles.phrases import say

STANDSTILL = 100
TURN_LIMIT = 1_000


@dataclass(frozen=True, slots=True)
class OctilesState:
    options: Options
    board: Board
    stack: tuple[int, ...]
    """The tiles to come, the top one first."""
    runners: tuple[tuple[Spot, ...], ...]
    """For each seat, where its runners stand, in the order of the spots' names."""
    turn: int = 0
    passes: int = 0
    """Passes in a row, up to a full round."""
    idle_turns: int = 0
    """Turns in a row in which no runner changed place."""
    places: Places | None = None

    @classmethod
    def start(cls, options: Options, stack: tuple[int, ...]) -> "OctilesState":
        return cls(options, (None,) * len(SPACES), stack, options.line_up)

    def __str__(self) -> str:
        lines = [picture.diagram(self.options, self.board, self.holders), ""]
        for colour, own in zip(self.colours, self.runners, strict=True):
            lines.append(f"{colour:7}{' '.join(own)}")
        if self.places is None:
            status = f"{self.colours[self.turn]} to move with tile {self.stack[0]}"
        else:
            status = summary(self.places, self.colours)
        return "\n".join([*lines, f"stack  {' '.join(map(str, self.stack))}", status])

    def _repr_svg_(self) -> str:
        return picture.draw(self.options, self.board, self.holders, self.colours)

    def text(self) -> str:
        fields: dict[str, Iterable[object]] = {
            **dict(zip(self.colours, self.runners, strict=True)),
            **{space: tile or () for space, tile in zip(SPACES, self.board, strict=True)},
            "stack": self.stack,
            "turn": [self.colours[self.turn]],
            "passes": filter(None, [self.passes]),
            "idle": [self.idle_turns] * (self.idle_turns != self.passes),
        }
        return position_text.write(self.game, RULE_SWITCHES, self.options, fields)

    @property
    def game(self) -> str:
        return "octiles"

    @property
    def players(self) -> int:
        return self.options.players

    @property
    def teams(self) -> tuple[int, ...]:
        return self.options.team_of

    @property
    def colours(self) -> tuple[str, ...]:
        return SEAT_COLOURS[self.players]

    @property
    def is_chance(self) -> bool:
        return False

    @property
    def holders(self) -> dict[Spot, int]:
        """The seat whose runner stands on each taken spot."""
        return {spot: seat for seat, own in enumerate(self.runners) for spot in own}

    @property
    def racing(self) -> tuple[int, ...]:
        return tuple(filterfalse(self.has_finished, range(self.players)))

    def has_finished(self, seat: int) -> bool:
        return set(self.options.finish_circles[seat]).issuperset(self.runners[seat])

    def win_by(self, seat: int) -> Places | None:
        """The places, if this seat's last run has won the game."""
        team = [mate for mate in range(self.players) if self.teams[mate] == self.teams[seat]]
        needed = team if self.options.teams == "teams" else [seat]
        if not all(map(self.has_finished, needed)):
            return None
        return tuple(1 if other in team else 2 for other in range(self.players))

    def dead_tiles(self) -> int | None:
        """How many tiles lie above the first that anyone can run with; None if there is none."""
        racing = self.racing
        for dead, tile in enumerate(self.stack):
            if any(self.runs(seat, tile) for seat in racing):
                return dead
        return None

    def routes(self, seat: int, tile: int) -> Mapping[Run, Crossings]:
        """Each of `runs`, with its path."""
        return paths.runs(self.board, tile, self.runners, seat, self.options.finish_circles[seat])

    def runs(self, seat: int, tile: int) -> tuple[Run, ...]:
        """What a seat could do with a tile, leaving aside the duty to keep a circle open."""
        return tuple(self.routes(seat, tile))

    def opening_runs(self) -> tuple[Run, ...]:
        """The runs to which the player in turn is held, to keep a circle open. Usually none."""
        circles = self.options.starting_circles[self.turn]
        if set(circles).difference(*self.runners):
            return ()
        return tuple(run for run in self.runs(self.turn, self.stack[0]) if run.start in circles)

    def legal_moves(self) -> tuple[Run | Pass, ...]:
        if self.places is not None:
            return ()
        if opening := self.opening_runs():
            return opening
        runs = self.runs(self.turn, self.stack[0])
        return runs if runs and self.passes >= len(self.racing) else (*runs, PASS)

    def legal_runs(self) -> list[Run]:
        return [move for move in self.legal_moves() if isinstance(move, Run)]

    def chance_outcomes(self) -> dict[int, Move]:
        return {}

    def play(self, move: Move | str) -> "OctilesState":
        step = self._legal(move)
        return self._after_run(step) if isinstance(step, Run) else self._after_pass()

    def facts(self, move: Move | str) -> MoveFacts:
        step = self._legal(move)
        if isinstance(step, Pass):
            return MoveFacts()
        return MoveFacts(
            gain=rows_to_go(self, step.start) - rows_to_go(self, step.end),
            finishes=step.end in self.options.finish_circles[self.turn],
        )

    def read(self, move: Move | str) -> Run | Pass:
        """A move with its rotation as the smallest that gives the top tile that pattern."""
        step = move if isinstance(move, (Run, Pass)) else notation.parse(str(move))
        if isinstance(step, Pass) or 0 <= step.rotation < len(tiles.PATTERNS[self.stack[0]]):
            return step
        return replace(step, rotation=tiles.laid(self.stack[0], step.rotation).rotation)

    def board_for(self, run: Run) -> Board:
        """The board with the top tile laid as this run has it."""
        return paths.with_tile(self.board, run.space, tiles.laid(self.stack[0], run.rotation))

    def why_stuck(self, spot: Spot) -> Remark | None:
        """Why the player in turn cannot move a runner from this spot; None if they can."""
        seat = self.turn
        if spot not in self.runners[seat]:
            return say("no-runner", seat=seat, spot=spot)
        if spot in self.options.finish_circles[seat]:
            return say("runner-finished", spot=spot)
        if spot not in self.options.starting_circles[seat] and self.opening_runs():
            return say("open-circle", seat=seat)
        if spot not in [run.start for run in self.routes(seat, self.stack[0])]:
            return say("no-run", spot=spot)
        return None

    def _legal(self, move: Move | str) -> Run | Pass:
        step = self.read(move)
        if not self._allows(step):
            raise IllegalMove(self._refusal(step), self.colours)
        return step

    def _allows(self, step: Run | Pass) -> bool:
        """Whether a move is among the legal ones. Following one run is far quicker than all."""
        if self.places is not None or isinstance(step, Pass):
            return step in self.legal_moves()
        seat, start, end = self.turn, step.start, step.end
        finish_circles = self.options.finish_circles[seat]
        is_free = (end in STOPS or end in finish_circles) and end not in self.holders
        return (
            start in self.runners[seat]
            and start not in finish_circles
            and (is_free or end == start)
            and bool(paths.path_of(self.board_for(step), step))
            and (start in self.options.starting_circles[seat] or not self.opening_runs())
        )

    def _refusal(self, step: Run | Pass) -> Remark:
        if self.places is not None:
            return GAME_OVER
        if isinstance(step, Pass):
            return say("open-circle" if self.opening_runs() else "must-run", seat=self.turn)
        stuck = self.why_stuck(step.start)
        return stuck if stuck and stuck.code != "no-run" else self._fault_in_path(step)

    def _fault_in_path(self, run: Run) -> Remark:
        leaving = paths.paths_from(self.board_for(run), run.start)
        arriving = [path for path in leaving if path.end == run.end]
        if run.end != run.start and run.end in self.holders:
            return say("taken", spot=run.end, seat=self.holders[run.end])
        if run.end not in STOPS and run.end not in self.options.finish_circles[self.turn]:
            return say("wrong-circle", spot=run.end, seat=self.turn)
        if arriving or not any(path.crosses(run.space) for path in leaving):
            return say("misses-tile", space=run.space)
        for path in leaving:
            if path.crosses(run.space) and isinstance(path.end, Edge):
                return say("empty-space", start=run.start, space=path.end.space)
        return say("no-path", start=run.start, end=run.end)

    def _after_run(self, run: Run) -> "OctilesState":
        seat = self.turn
        replaced = self.board[SPACE_INDEX[run.space]]
        own = tuple(sorted(run.end if spot == run.start else spot for spot in self.runners[seat]))
        after = OctilesState(
            self.options,
            self.board_for(run),
            self.stack[1:] + ((replaced.tile,) if replaced else ()),
            (*self.runners[:seat], own, *self.runners[seat + 1 :]),
            turn=seat,
            idle_turns=self.idle_turns + 1 if run.start == run.end else 0,
        )
        if places := after.win_by(seat):
            return replace(after, places=places)
        return after._next_turn()

    def _after_pass(self) -> "OctilesState":
        racing = self.racing
        passes = min(self.passes + 1, len(racing))
        after = replace(self, passes=passes, idle_turns=self.idle_turns + 1)
        if self.passes + 1 != len(racing):
            return after._next_turn()
        if (dead := self.dead_tiles()) is None:
            return replace(after, places=draw(self.players))
        return replace(after, stack=self.stack[dead:] + self.stack[:dead])._next_turn()

    def _next_turn(self) -> "OctilesState":
        if self.idle_turns >= STANDSTILL:
            return replace(self, places=draw(self.players))
        racing = self.racing
        return replace(self, turn=next((seat for seat in racing if seat > self.turn), racing[0]))


def rows_to_go(state: OctilesState, spot: Spot) -> int:
    """From a spot to the line of finish circles of the player in turn."""
    first, *_, last = map(grid, state.options.finish_circles[state.turn])
    axis = 0 if first[0] == last[0] else 1
    return abs(first[axis] - grid(spot)[axis])
