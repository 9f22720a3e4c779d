"""What plainly tells a better Ludo move from the one that was played."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from homestretch.core.dice import SIDES
from homestretch.core.remarks import Remark
from homestretch.ludo import board, movement
from homestretch.ludo.board import GATE, HOME, YARD, Tokens
from homestretch.ludo.notation import Advance
from homestretch.ludo.phrases import say
from homestretch.ludo.rules import LudoState


@dataclass(frozen=True, slots=True)
class Shot:
    """A capture that one roll would allow."""

    seat: int
    advance: Advance
    victim: int
    progress: int


@dataclass(frozen=True)
class _Option:
    state: LudoState
    move: Advance

    @cached_property
    def after(self) -> LudoState:
        return self.state.play(self.move)

    @cached_property
    def captures(self) -> list[tuple[int, int]]:
        state = self.state
        return movement.victims(state.options, state.tokens, state.turn, self.move.end)

    @cached_property
    def dangers(self) -> dict[int, Shot]:
        """The nearest threat to each of the mover's tokens that has one."""
        state = self.state
        shots = [
            shot
            for other in state.options.opponents_of[state.turn]
            for shot in _shots(state, self.after.tokens, other)
            if shot.victim == state.turn
        ]
        shots.sort(key=lambda shot: shot.advance.start - shot.advance.end)
        return {shot.progress: shot for shot in shots}

    @cached_property
    def targets(self) -> list[Shot]:
        shots = _shots(self.state, self.after.tokens, self.state.turn)
        return [shot for shot in shots if shot.advance.start == self.move.end]

    @property
    def rolls_again(self) -> bool:
        return self.after.is_chance and self.after.turn == self.state.turn

    def is_blockade(self, tokens: Tokens, progress: int) -> bool:
        pair = tokens[self.state.turn].count(progress) > 1
        return pair and board.on_track(progress) and self.state.options.stacking == "blockade"


def reasons(state: LudoState, played: Advance, better: Advance) -> list[Remark]:
    mine, best = _Option(state, played), _Option(state, better)
    found = [
        *_captures(mine, best),
        *_dangers(mine, best),
        *_gains(mine, best),
        *_losses(mine, best),
    ]
    return found or [say("why-leader" if better.start > played.start else "why-laggard")]


def _shots(state: LudoState, tokens: Tokens, seat: int) -> Iterator[Shot]:
    options = state.options
    for pips in range(1, SIDES + 1):
        for advance in movement.advances(options, tokens, seat, pips):
            for victim, progress in movement.victims(options, tokens, seat, advance.end):
                yield Shot(seat, advance, victim, progress)


def _captures(mine: _Option, best: _Option) -> Iterator[Remark]:
    if best.captures:
        other, progress = max(best.captures, key=lambda victim: victim[1])
        taken = [theirs for seat, theirs in mine.captures if seat == other]
        if max(taken, default=YARD) < progress:
            code = "why-captures-more" if taken else "why-captures"
            yield say(code, other=other, progress=progress)


def _dangers(mine: _Option, best: _Option) -> Iterator[Remark]:
    for progress, shot in sorted(mine.dangers.items(), reverse=True):
        moved = progress == mine.move.end
        # Where the same token stands after the better move.
        instead = mine.move.start if moved else progress
        if not moved and progress == best.move.start:
            instead = best.move.end
        if instead in best.dangers or progress in best.dangers:
            continue
        which = "why-exposes" if moved else "why-leaves"
        squares = shot.advance.end - shot.advance.start
        if shot.advance.start == YARD:
            yield say(f"{which}-entry", other=shot.seat, progress=progress)
        elif squares == 1:
            yield say(f"{which}-next", other=shot.seat, progress=progress)
        else:
            yield say(which, other=shot.seat, progress=progress, squares=squares)


def _gains(mine: _Option, best: _Option) -> Iterator[Remark]:
    played, better, starred = mine.move, best.move, mine.state.options.starred
    if better.start == YARD:
        yield say("why-comes-out")
    elif better.end == HOME:
        yield say("why-home")
    elif better.start < GATE <= better.end and not played.start < GATE <= played.end:
        yield say("why-stretch")
    elif better.end in starred and played.end not in starred:
        yield say("why-star")
    if best.rolls_again and not mine.rolls_again:
        yield say("why-extra-roll")
    if best.is_blockade(best.after.tokens, better.end) and not mine.is_blockade(
        mine.after.tokens, played.end
    ):
        yield say("why-blockade")
    if best.targets and not mine.targets:
        yield say("why-aims", other=max(best.targets, key=lambda shot: shot.progress).victim)


def _losses(mine: _Option, best: _Option) -> Iterator[Remark]:
    start, tokens, starred = mine.move.start, mine.state.tokens, mine.state.options.starred
    if start >= GATE > best.move.start:
        yield say("why-already-safe")
    if mine.is_blockade(tokens, start) and not mine.is_blockade(mine.after.tokens, start):
        yield say("why-breaks-blockade")
    if start in starred and mine.move.end < GATE and mine.move.end not in starred:
        yield say("why-leaves-star")
