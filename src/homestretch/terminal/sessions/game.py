"""A game played at this computer: its seats, its dice and its moves, to and from a record."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from random import Random
from typing import Any, Self

from homestretch import games
from homestretch.core.dice import Dice, commitment
from homestretch.core.errors import OptionError, listing
from homestretch.core.game import Game
from homestretch.core.outcome import Outcome, Termination, draw
from homestretch.core.progress import GameProgress
from homestretch.core.state import Move, State
from homestretch.records.record import Record, compose, options_of
from homestretch.table.line import By, Line
from homestretch.table.state import STAND_IN, Seat
from homestretch.terminal.sessions import lineup


@dataclass
class LocalGame:
    game: Game[Any]
    options: Mapping[str, Any]
    seats: tuple[Seat, ...]
    dice: Dice
    """Saved with the game, so that neither undoing nor resuming buys a new roll."""
    line: Line
    tags: dict[str, str]
    comments: tuple[tuple[int, str], ...] = ()
    resigned: tuple[int, ...] = ()
    is_agreed_drawn: bool = False

    @classmethod
    def begin(
        cls, game: Game[Any], given: Mapping[str, Any], seats: Sequence[Seat], rng: Random
    ) -> Self:
        if chosen := given.keys() & game.shuffled.keys():
            raise OptionError(f"the {listing(chosen, 'and')} is shuffled: --seed repeats a shuffle")
        dice = _new_dice(rng)
        options = {**given, **{name: dice.shuffle(name, of) for name, of in game.shuffled.items()}}
        start = game.new(options)
        line = Line(GameProgress(game, start, game.turn_limit))
        tags = {"Date": date.today().isoformat()}
        return cls(game, options, lineup.fill(seats, start.colours), dice, line, tags)

    @classmethod
    def resume(cls, record: Record, seats: Sequence[Seat], rng: Random) -> Self:
        """With no seats given, those of the record."""
        game = games.find(record.start.game)
        filled = lineup.fill(seats or lineup.of_record(game, record), record.start.colours)
        line = Line(GameProgress(game, record.start, game.turn_limit))
        for move in record.moves:
            line = line.play(str(move), By.BOT if filled[line.state.turn].bot else By.PERSON)
        tags = {name: text for name, text in record.tags.items() if name != "Result"}
        resigned = tuple(map(int, re.findall("[0-9]+", tags.pop("Resigned", ""))))
        if not any(seat.bot for seat in filled):
            tags.pop("Bots", None)
        if (dice := _dice_in(tags)) is None:
            dice = _new_dice(rng)
            tags["Continued"] = str(line.length)
            tags |= {"FirstRoll": str(line.rolls + 1)} if game.has_dice else {}
        return cls(game, options_of(record), filled, dice, line, tags, record.comments, resigned)

    def again(self, rng: Random) -> Self:
        given = {key: value for key, value in self.options.items() if key not in self.game.shuffled}
        return self.begin(self.game, given, self.seats, rng)

    @property
    def state(self) -> State:
        return self.line.state

    @property
    def outcome(self) -> Outcome | None:
        if self.is_agreed_drawn:
            agreed = Outcome(draw(len(self.seats)), Termination.AGREED_DRAW)
            return agreed.with_resigners(self.resigned)
        return self.line.progress.outcome_with(self.resigned)

    @property
    def bot_in_turn(self) -> str | None:
        return None if self.outcome else self.bot_for(self.state.turn)

    def bot_for(self, seat: int) -> str | None:
        return STAND_IN if seat in self.resigned else self.seats[seat].bot

    def due_roll(self) -> Move:
        return self.state.chance_outcomes()[self.dice.roll(self.line.rolls + 1)]

    def before_last_choice(self) -> Line | None:
        """Moves made with other dice stand, as going back past them would change the rolls."""
        earlier = self.tags.get("Continued", "") if self.game.has_dice else ""
        floor = int(earlier) if re.fullmatch("[0-9]{1,9}", earlier) else 0
        for line in self.line.backwards():
            chosen = line.by is By.PERSON and not line.is_roll
            if chosen and line.length > floor and not self.bot_for(line.seat):
                return line.cut_to(line.length - 1)
        return None

    def go_back(self, line: Line) -> None:
        self.line = line
        self.tags["Undo"] = "yes"
        self.comments = tuple(each for each in self.comments if each[0] <= line.length)

    def note_hint(self) -> None:
        hinted = {*self.tags.get("Hints", "").split(), str(self.state.turn)}
        self.tags["Hints"] = " ".join(sorted(hinted))

    def record(self) -> Record:
        tags = {
            **self.tags,
            **lineup.tags(self.seats),
            "Table": self.dice.table,
            "Commitment": commitment(self.dice.secret),
            "Seeds": " ".join(self.dice.seeds),
            "Secret": self.dice.secret,
        }
        if self.resigned and not self.outcome:
            tags["Resigned"] = " ".join(map(str, self.resigned))
        moves = (move for _, move in self.line.steps())
        record = compose(self.game, self.options, moves, self.outcome, tags)
        return replace(record, comments=self.comments)


def _new_dice(rng: Random) -> Dice:
    return Dice(rng.randbytes(32).hex(), "terminal", ())


def _dice_in(tags: Mapping[str, str]) -> Dice | None:
    secret = tags.get("Secret", "").strip().lower()
    if not (re.fullmatch("[0-9a-f]{64}", secret) and {"Table", "Seeds"} <= tags.keys()):
        return None
    return Dice(secret, tags["Table"].strip().lower(), tuple(tags["Seeds"].lower().split()))
