"""A Ludo position, and whose turn follows a roll or a move."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from homestretch.core import position_text
from homestretch.core.errors import IllegalMove
from homestretch.core.outcome import Places, summary
from homestretch.core.remarks import GAME_OVER, Remark
from homestretch.core.state import Move, MoveFacts
from homestretch.ludo import movement, notation, picture
from homestretch.ludo.board import HOME, SEAT_COLOURS, YARD, Tokens
from homestretch.ludo.notation import ROLLS, Advance, Roll
from homestretch.ludo.options import RULE_SWITCHES, Options
from homestretch.ludo.phrases import say
from homestretch.ludo.roll_off import RollOff


@dataclass(frozen=True, slots=True)
class LudoState:
    options: Options
    tokens: Tokens
    order: tuple[int, ...]
    """The seats in their order of play; empty during the roll-off."""
    turn: int
    die: int | None = None
    """The roll that waits for its move."""
    sixes: int = 0
    """Sixes in a row this turn, `die` included. Counted only where the third is ignored."""
    misses: int = 0
    """Tries spent on getting a token out."""
    finished: tuple[int, ...] = ()
    """The seats with every token home, the first to finish first."""
    places: Places | None = None
    roll_off: RollOff | None = None

    @classmethod
    def start(cls, options: Options) -> "LudoState":
        seats = tuple(range(options.players))
        tokens = ((YARD,) * options.tokens,) * options.players
        if options.order == "seated":
            return cls(options, tokens, seats, turn=0)
        return cls(options, tokens, (), turn=0, roll_off=RollOff((seats,)))

    def __str__(self) -> str:
        lines = [picture.diagram(self.options, self.tokens), ""]
        for colour, own in zip(self.colours, self.tokens, strict=True):
            lines.append(f"{colour:7}{' '.join(map(str, own))}")
        if self.places is not None:
            return "\n".join([*lines, summary(self.places, self.colours)])
        task = "to roll" if self.die is None else f"to move with a {self.die}"
        when = " in the roll-off" if self.roll_off else ""
        return "\n".join([*lines, f"{self.colours[self.turn]} {task}{when}"])

    def _repr_svg_(self) -> str:
        return picture.draw(self.options, self.tokens, self.colours)

    def text(self) -> str:
        def named(seats: Iterable[int]) -> list[str]:
            return [self.colours[seat] for seat in seats]

        roll_off = self.roll_off or RollOff(())
        fields: dict[str, Iterable[object]] = {
            **dict(zip(self.colours, self.tokens, strict=True)),
            "turn": named([self.turn]),
            "die": filter(None, [self.die]),
            "sixes": [self.sixes] * (self.sixes != self.fewest_sixes),
            "misses": filter(None, [self.misses]),
            "sequence": named(self.order) * (list(self.order) != sorted(self.order)),
            "finished": named(self.finished) * (len(self.finished) > 1),
            "roll-off": ["-".join(named(tie)) for tie in roll_off.ranks],
            "rolled": roll_off.rolls,
        }
        return position_text.write(self.game, RULE_SWITCHES, self.options, fields)

    @property
    def game(self) -> str:
        return "ludo"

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
        return self.die is None and self.places is None

    @property
    def racing(self) -> tuple[int, ...]:
        """The seats that still take turns, from the one in turn. None during the roll-off."""
        if self.places or not self.order:
            return ()
        at = self.order.index(self.turn)
        return tuple(
            seat for seat in self.order[at:] + self.order[:at] if seat not in self.finished
        )

    @property
    def fewest_sixes(self) -> int:
        """The least that `sixes` can be, given the die."""
        return int(self.die == 6 and self.options.third_six == "ignored")

    @property
    def settled_places(self) -> dict[int, int]:
        """By seat. Partners get theirs only when the game ends."""
        if self.places:
            return dict(enumerate(self.places))
        finished = self.finished if self.options.teams == "none" else ()
        return {seat: place for place, seat in enumerate(finished, 1)}

    def legal_moves(self) -> tuple[Roll, ...] | tuple[Advance, ...]:
        if self.places is not None:
            return ()
        return ROLLS if self.die is None else self.advances(self.die)

    def chance_outcomes(self) -> dict[int, Roll]:
        return {roll.pips: roll for roll in ROLLS} if self.is_chance else {}

    def advances(self, pips: int) -> tuple[Advance, ...]:
        """The moves that this roll would allow the player in turn."""
        return movement.advances(self.options, self.tokens, self.turn, pips)

    def play(self, move: Move | str) -> "LudoState":
        step = self._legal(move)
        if isinstance(step, Advance):
            return self._after_advance(step)
        if self.roll_off is not None:
            return self._after_roll_off(self.roll_off, step.pips)
        return self._after_roll(step.pips)

    def facts(self, move: Move | str) -> MoveFacts:
        step = self._legal(move)
        if isinstance(step, Roll):
            return MoveFacts()
        return movement.facts(self.options, self.tokens, self.turn, step)

    def begun(self, ranking: Iterable[int]) -> "LudoState":
        """The start of play, after a roll-off that ranked the seats so."""
        order = tuple(ranking)
        if self.options.order == "clockwise":
            order = tuple((order[0] + step) % self.players for step in range(self.players))
        return replace(self, roll_off=None, order=order, turn=order[0])

    def is_third_six(self, pips: int) -> bool:
        return pips == 6 and self.sixes == 2

    def _legal(self, move: Move | str) -> Roll | Advance:
        step = move if isinstance(move, (Roll, Advance)) else notation.parse(str(move))
        if refusal := self._refusal(step):
            raise IllegalMove(refusal, self.colours)
        return step

    def _refusal(self, step: Roll | Advance) -> Remark | None:
        if self.places is not None:
            return GAME_OVER
        if isinstance(step, Roll):
            return None if self.die is None else say("must-move", seat=self.turn, pips=self.die)
        if self.die is None:
            return say("roll-first", seat=self.turn)
        if step.start not in self.tokens[self.turn]:
            return say("no-token", seat=self.turn, start=step.start)
        if barred := movement.obstacle(self.options, self.tokens, self.turn, step.start, self.die):
            return barred
        if step.end != (end := movement.landing(step.start, self.die)):
            return say("wrong-distance", pips=self.die, start=step.start, end=end)
        return None

    def _after_roll_off(self, roll_off: RollOff, pips: int) -> "LudoState":
        roll_off = roll_off.after(pips, only_the_first=self.options.order == "clockwise")
        if roll_off.tie:
            return replace(self, roll_off=roll_off, turn=roll_off.turn)
        return self.begun(seat for (seat,) in roll_off.ranks)

    def _after_roll(self, pips: int) -> "LudoState":
        if self.is_third_six(pips):
            return self._next_turn(self.tokens, self.finished)
        sixes = self.sixes + 1 if pips == 6 and self.options.third_six == "ignored" else 0
        if self.advances(pips):
            return self._same_turn(self.tokens, die=pips, sixes=sixes)
        if pips == 6:
            return self._same_turn(self.tokens, sixes=sixes, misses=self.misses)
        own = self.tokens[self.turn]
        if self.misses + 1 < self.options.tries and all(token in (YARD, HOME) for token in own):
            return self._same_turn(self.tokens, misses=self.misses + 1)
        return self._next_turn(self.tokens, self.finished)

    def _after_advance(self, advance: Advance) -> "LudoState":
        options, seat = self.options, self.turn
        tokens = movement.moved(options, self.tokens, seat, advance)
        if tokens[seat][0] == HOME:
            finished = (*self.finished, seat)
            if places := places_after(options, finished):
                return LudoState(
                    options, tokens, self.order, seat, finished=finished, places=places
                )
            return self._next_turn(tokens, finished)
        if (
            self.die == 6
            or (options.home_bonus and advance.end == HOME)
            or (options.capture_bonus and movement.victims(options, self.tokens, seat, advance.end))
        ):
            return self._same_turn(tokens, sixes=self.sixes)
        return self._next_turn(tokens, self.finished)

    def _same_turn(
        self, tokens: Tokens, *, die: int | None = None, sixes: int = 0, misses: int = 0
    ) -> "LudoState":
        return LudoState(
            self.options, tokens, self.order, self.turn, die, sixes, misses, self.finished
        )

    def _next_turn(self, tokens: Tokens, finished: tuple[int, ...]) -> "LudoState":
        at = self.order.index(self.turn) + 1
        turn = next(seat for seat in self.order[at:] + self.order[:at] if seat not in finished)
        return LudoState(self.options, tokens, self.order, turn, finished=finished)


def places_after(options: Options, finished: tuple[int, ...]) -> Places | None:
    """The places, if the last of these seats ended the game by finishing."""
    seats = range(options.players)
    if options.teams == "partners":
        team = options.team_of[finished[-1]]
        if any(options.team_of[seat] == team and seat not in finished for seat in seats):
            return None
        return tuple(1 if options.team_of[seat] == team else 2 for seat in seats)
    if len(finished) < options.players - 1:
        return None
    return tuple(
        finished.index(seat) + 1 if seat in finished else options.players for seat in seats
    )
