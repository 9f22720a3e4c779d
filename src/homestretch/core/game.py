"""Everything that the rest of Homestretch needs to know about a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import add
from typing import Any, Generic, TypeVar

from homestretch.core.bot import Chooser, S_contra
from homestretch.core.encoding import Encoding
from homestretch.core.engine import Engine
from homestretch.core.errors import OptionError, PositionError, listing, quoted
from homestretch.core.levels import LEVELS, Level
from homestretch.core.options import Preset, Switch, Value, settle
from homestretch.core.position_text import Fields, say
from homestretch.core.puzzle import Puzzles
from homestretch.core.remarks import Phrasebook, Remark
from homestretch.core.state import Move, State
from homestretch.core.view import View

S = TypeVar("S", bound=State)

POSITION = "position"
"""Among a record's or a table's options: the text of the position that it begins from."""


@dataclass(frozen=True, kw_only=True)
class Lesson(Generic[S]):
    """A position that teaches one idea by having it played."""

    title: str
    rule: str
    """The idea in a sentence or two. A table's rules show it with a picture."""
    task: str
    start: S
    roll: str | None = None
    """What the die will show, in a game that has one."""
    solves: Callable[[Any], bool]
    """Whether a legal move does the task."""
    only_with: Mapping[str, tuple[Value, ...]] = field(default_factory=dict)
    """The switches under which the rule holds."""

    @property
    def position(self) -> S:
        """Where the learner has a move to choose."""
        return self.start.play(self.roll) if self.roll else self.start

    @property
    def solution(self) -> Move:
        return next(filter(self.solves, self.position.legal_moves()))

    def holds_under(self, switches: Mapping[str, Value]) -> bool:
        return all(switches[name] in values for name, values in self.only_with.items())


@dataclass(frozen=True, slots=True)
class ReviewThresholds(Generic[S_contra]):
    work: Callable[[S_contra], int]
    """The analyst's work for one choice, such that a usual game takes a few seconds."""
    slip: float
    mistake: float
    blunder: float
    """The least chance that a move of each grade gives away."""
    reasons: Callable[[S_contra, Any, Any], Iterable[Remark]]
    """What is plainly true of a move played and not of a better one, or the other way round.

    The weightiest come first. They follow from the rules alone, and none is a guess.
    """


@dataclass(frozen=True, slots=True)
class Figure(Generic[S_contra]):
    """Something that a game's result counts for each seat."""

    label: str
    of_step: Callable[[S_contra, Move, S_contra], Iterable[tuple[int, int]]]
    """Seats and amounts, given a roll or move with the positions before and after it."""
    combine: Callable[[int, int], int] = add


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S]):
    name: str
    title: str
    pitch: str
    """One line on what the game is."""
    goal: str
    """What one is trying to do, in a sentence or two."""
    lessons: Sequence[Lesson[S]]
    phrases: Phrasebook

    switches: Sequence[Switch]
    presets: Sequence[Preset] = ()
    shuffled: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    """The options that are a shuffle, each with what is shuffled."""
    start: Callable[[Mapping[str, Any]], S]
    """The first position, given every switch and shuffle."""
    read_move: Callable[[S, str], Move]
    """A move from its notation, as `legal_moves` would list it. It may still be illegal."""
    view: View[S]

    has_dice: bool
    """Whether there are rolls. Taking moves back shows the coming ones, so rivals may not."""
    has_draws: bool
    finishers: Callable[[S], tuple[int, ...]]
    """The seats that are done while the game goes on, the best placed first."""
    seconds_to_show: Callable[[S], float]
    """About the longest that a client takes to animate a move from this position."""

    turn_limit: int
    """After this many turns, the arena and the tables call a game a draw."""
    begins_turn: Callable[[S], bool]
    """Whether a move from this position counts towards the turn limit."""

    levels: Sequence[Level]
    """All ten, the weakest first."""
    bots: Mapping[str, Chooser[S]]
    """The baselines in plain Python."""
    compiled_bots: Sequence[str]
    """The engine's bots. A name such as `distance:N` stands for one with each number."""
    engine: Callable[[], Engine[S]]
    standards: ReviewThresholds[S]

    figures: Sequence[Figure[S]] = ()
    """At most three, with short labels, as a phone shows them on one line."""
    encoding: Callable[[], Encoding[S]] | None = None
    """The game as numbers, for learning."""
    puzzles: Callable[[], Puzzles[S]] | None = None
    read_position: Callable[[Fields], S] | None = None
    """The reverse of a state's `text`. Without it, every game begins at the start."""

    def new(self, options: Mapping[str, object]) -> S:
        """The first position. Any shuffle must be among the options."""
        known = [switch.name for switch in self.switches]
        known += ["preset"] * bool(self.presets) + list(self.shuffled)
        for name in options:
            if name not in known:
                allowed = listing(known, "and")
                raise OptionError(f"{self.title} has no option {quoted(name)}: it has {allowed}")
        shuffles = {name: self._shuffle(name, options.get(name)) for name in self.shuffled}
        return self.start({**self.settle(options), **shuffles})

    def begin(self, options: Mapping[str, Any]) -> S:
        """Like `new`, for a record's or a table's options, which may hold a `POSITION`."""
        return self.position(options[POSITION])[0] if POSITION in options else self.new(options)

    def position(self, text: str) -> tuple[S, dict[str, Value]]:
        """A position from text that names this game, and the value of every switch in it."""
        if self.read_position is None:
            raise PositionError(say("position-no-text", game=self.title))
        fields = Fields(text)
        state = self.read_position(fields)
        fields.check_all_taken()
        return state, fields.switches

    def settle(self, options: Mapping[str, object]) -> dict[str, Value]:
        """The value of every switch under these options."""
        return settle(self.switches, self.presets, options)

    def level_of(self, bot: str | None) -> int | None:
        """The number of a level, from either of its names. None for any other bot."""
        for number, (name, level) in enumerate(zip(LEVELS, self.levels, strict=True), 1):
            if bot and bot in (name, level.name):
                return number
        return None

    def deal(self, draw: Callable[[], float]) -> dict[str, list[int]]:
        """Each shuffle, ordered by random numbers from `draw`."""
        return {name: sorted(items, key=lambda _: draw()) for name, items in self.shuffled.items()}

    def _shuffle(self, name: str, given: Any) -> tuple[int, ...]:
        items = self.shuffled[name]
        try:
            order = list(given)
            if len(order) == len(items) and set(order) == set(items):
                return tuple(map(int, order))
        except TypeError:
            pass
        raise OptionError(
            f"{name} must list the numbers {min(items)} to {max(items)}, each once,"
            f" not {quoted(given, 80)}"
        )
