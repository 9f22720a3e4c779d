"""What plainly tells a better Octiles move from the one that was played."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from homestretch.core.outcome import winners
from homestretch.core.remarks import Remark
from homestretch.octiles.board import STOPS
from homestretch.octiles.notation import Pass, Run
from homestretch.octiles.phrases import say
from homestretch.octiles.rules import OctilesState, rows_to_go

_CLEAR_LEAD = 2
"""Rows by which two runs must differ for that to be worth a remark."""
_CLEAR_CHOICE = 1.5
"""Likewise, how many times as many runs one move must leave as the other."""


@dataclass(frozen=True)
class _Option:
    state: OctilesState
    move: Run | Pass

    @cached_property
    def after(self) -> OctilesState:
        return self.state.play(self.move)

    @property
    def wins(self) -> bool:
        return self.state.turn in winners(self.after.places or ())

    @property
    def gain(self) -> int:
        return _gain(self.state, self.move) if isinstance(self.move, Run) else 0

    @cached_property
    def replies(self) -> list[Run]:
        """The next player's runs, if that is an opponent."""
        teams = self.state.teams
        return self.after.legal_runs() if teams[self.after.turn] != teams[self.state.turn] else []

    @cached_property
    def follow_ups(self) -> list[Run]:
        """The mover's runs with the tile that they get if all lay one, on the board as it is."""
        after, seat = self.after, self.state.turn
        waiting = len(after.racing) - 1
        if after.places is not None or after.has_finished(seat) or len(after.stack) <= waiting:
            return []
        return replace(after, turn=seat, stack=after.stack[waiting:]).legal_runs()

    def winning_reply(self) -> Run | None:
        finishing = filter(_finishes, self.replies)
        return next((run for run in finishing if _Option(self.after, run).wins), None)

    def longest_reply(self) -> int:
        return max((_gain(self.after, run) for run in self.replies), default=0)


def reasons(state: OctilesState, played: Run | Pass, better: Run | Pass) -> list[Remark]:
    mine, best = _Option(state, played), _Option(state, better)
    if best.wins and not mine.wins:
        return [say("why-wins")]
    return [*_finishing(mine, best), *_ground(mine, best)] or [_otherwise(mine, best)]


def _gain(state: OctilesState, run: Run) -> int:
    return rows_to_go(state, run.start) - rows_to_go(state, run.end)


def _finishes(move: Run | Pass) -> bool:
    return isinstance(move, Run) and move.end not in STOPS and move.end != move.start


def _first_finish(runs: list[Run]) -> Run | None:
    return next(filter(_finishes, runs), None)


def _finishing(mine: _Option, best: _Option) -> Iterator[Remark]:
    other = mine.after.turn
    if (reply := mine.winning_reply()) and not best.winning_reply():
        yield say("why-lets-win", other=other, start=reply.start, end=reply.end)
    elif (reply := _first_finish(mine.replies)) and not _first_finish(best.replies):
        yield say("why-lets-finish", other=other, start=reply.start, end=reply.end)
    if isinstance(best.move, Run) and _finishes(best.move) and not _finishes(mine.move):
        yield say("why-finishes", start=best.move.start, end=best.move.end)
    if (run := _first_finish(best.follow_ups)) and not _first_finish(mine.follow_ups):
        yield say("why-prepares", start=run.start, end=run.end)


def _ground(mine: _Option, best: _Option) -> Iterator[Remark]:
    theirs, held = mine.longest_reply(), best.longest_reply()
    if theirs >= max(held, 0) + _CLEAR_LEAD:
        yield say("why-lets-run", other=mine.after.turn, rows=theirs, instead=held)
    if isinstance(mine.move, Pass):
        yield say("why-passes")
    elif mine.gain < 0 <= best.gain:
        yield say("why-retreats", start=mine.move.start)
    elif best.gain > max(mine.gain, 0):
        yield say("why-further", rows=best.gain, instead=mine.gain)


def _otherwise(mine: _Option, best: _Option) -> Remark:
    state, played, better = mine.state, mine.move, best.move
    if isinstance(played, Run) and isinstance(better, Run):
        behind = max(rows_to_go(state, spot) for spot in state.runners[state.turn])
        if best.gain > 0 and rows_to_go(state, better.start) == behind > rows_to_go(
            state, played.start
        ):
            return say("why-hindmost", start=better.start)
    if len(mine.replies) >= _CLEAR_CHOICE * len(best.replies) > 0:
        runs = {"runs": len(mine.replies), "instead": len(best.replies)}
        return say("why-their-choice", other=mine.after.turn, **runs)
    if len(best.follow_ups) >= _CLEAR_CHOICE * max(1, len(mine.follow_ups)):
        return say("why-own-choice", runs=len(best.follow_ups), instead=len(mine.follow_ups))
    return say("why-deep")
