"""Ladder, a whole game in one file: roll, then climb that far or pull the next player down one."""

import sys
from dataclasses import dataclass, replace

from homestretch.core import position_text
from homestretch.core.bot import choose_at_random
from homestretch.core.engine import Chances, MoveValue
from homestretch.core.errors import IllegalMove, NotationError
from homestretch.core.game import Game, ReviewThresholds
from homestretch.core.levels import NAMED_LEVELS, Level
from homestretch.core.options import Switch, numbers
from homestretch.core.remarks import COLOURS, Phrasebook
from homestretch.core.view import Story

ROLLS, CHOICES = tuple(f"d{pips}" for pips in range(1, 7)), ("climb", "pull")

say = Phrasebook(
    {"not-now": "that cannot be done now", "does": "{player}: {move}", "why": "climbing is quicker"}
)
TOP = Switch("top", "Rungs", "How high it is.", numbers((8, 12)), 12)


def read(state, text):
    if text.lower() not in ROLLS + CHOICES:
        raise NotationError(f"{text!r} is no move of Ladder")
    return text.lower()


@dataclass(frozen=True)
class Ladder:
    top: int
    rungs: tuple[int, ...]
    turn: int = 0
    die: int = 0

    game = "ladder"
    players = property(lambda self: len(self.rungs))
    teams = property(lambda self: tuple(range(self.players)))
    colours = property(lambda self: COLOURS[: self.players])
    is_chance = property(lambda self: not self.die and self.places is None)

    @property
    def places(self):
        if max(self.rungs) < self.top:
            return None
        return tuple(1 if rung >= self.top else 2 for rung in self.rungs)

    def legal_moves(self):
        return () if self.places else CHOICES if self.die else ROLLS

    def chance_outcomes(self):
        return dict(enumerate(ROLLS, 1)) if self.is_chance else {}

    def play(self, move):
        if (move := read(self, move)) not in self.legal_moves():
            raise IllegalMove(say("not-now"))
        if move in ROLLS:
            return replace(self, die=int(move[1]))
        rungs, following = list(self.rungs), (self.turn + 1) % self.players
        if move == "climb":
            rungs[self.turn] += self.die
        else:
            rungs[following] = max(0, rungs[following] - 1)
        return Ladder(self.top, tuple(rungs), following)

    def text(self):
        fields = {colour: [rung] for colour, rung in zip(self.colours, self.rungs, strict=True)}
        fields |= {"turn": [self.colours[self.turn]], "die": filter(None, [self.die])}
        return position_text.write(self.game, [TOP], self, fields)


def read_position(fields):
    words = [own[0] for own in fields.pieces([COLOURS[:2], COLOURS[:3]], most=1)]
    fields.settle([TOP], players=len(words))
    rungs, turn = fields.numbers("rungs", words, range(18)), fields.turn(range(len(words)))
    return Ladder(fields.switches["top"], rungs, turn, fields.number("die", range(7)))


class View:
    def picture(self, state, colours):
        return '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'

    def geometry(self, state):
        return {"facing": [0] * state.players}

    def position(self, state):
        return {"rungs": state.rungs}

    def move(self, state, move):
        return {}

    def stuck(self, state):
        return {}

    def story(self, before, move, after):
        return Story({}, [say("does", seat=before.turn, move=move)])


def chances(state):
    if state.die:
        return value_moves(state, None)[0].chances
    weights = [place == 1 for place in state.places or ()] or [2**rung for rung in state.rungs]
    return Chances(tuple(weight / sum(weights) for weight in weights))


def value_moves(state, budget):
    after = {move: chances(state.play(move)) for move in CHOICES}
    values = [MoveValue(move, each.wins[state.turn], each) for move, each in after.items()]
    return sorted(values, key=lambda value: -value.worth)


def warm_up():
    """There is nothing to compile: this module is the engine, and its analyst."""


def analyst(weights=None):
    return sys.modules[__name__]


LADDER = Game(
    name="ladder",
    title="Ladder",
    pitch="Climb, or pull.",
    goal="Reach the top first.",
    lessons=(),
    phrases=say,
    switches=(Switch("players", "Players", "How many play.", numbers((2, 3)), 2), TOP),
    start=lambda options: Ladder(options["top"], (0,) * options["players"]),
    read_move=read,
    read_position=read_position,
    view=View(),
    has_dice=True,
    has_draws=False,
    finishers=lambda state: (),
    seconds_to_show=lambda state: 0.1,
    turn_limit=200,
    begins_turn=lambda state: state.is_chance,
    levels=[Level(lambda *asked: "climb", 0, name=name) for name in ("",) * 6 + NAMED_LEVELS],
    bots={"random": choose_at_random},
    compiled_bots=(),
    engine=analyst,
    standards=ReviewThresholds(lambda state: 1, 0.01, 0.1, 0.2, lambda *moves: [say("why")]),
)
