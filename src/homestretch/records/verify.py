"""Checking a record's rolls and shuffle against its secret and seeds."""

import re
from dataclasses import dataclass

from homestretch import games
from homestretch.core import dice
from homestretch.core.errors import DiceError, quoted
from homestretch.core.game import POSITION
from homestretch.records.record import Record, options_of, steps
from homestretch.records.text import plain


@dataclass(frozen=True, slots=True)
class Verified:
    rolls: int
    """How many were checked."""
    first_roll: int
    """Rolls before this one came from an earlier game, and cannot be checked."""
    shuffles: tuple[str, ...]
    commitment_given: bool
    seed_given: bool
    foreseeable: str | None = None
    """`undo` or `restored`, where someone may have known rolls beforehand."""


def verify(record: Record, commitment: str | None = None, seed: str | None = None) -> Verified:
    """Raise `DiceError`, naming the first thing that does not follow."""
    fair = _dice(record)
    actual = dice.commitment(fair.secret)
    if actual != _unbroken(record, "Commitment"):
        raise DiceError("the record's Secret does not give its Commitment")
    if commitment is not None and actual != commitment.strip().lower():
        raise DiceError(f"the record's Secret gives the commitment {actual}, not the one you kept")
    if seed is not None and seed.strip().lower() not in fair.seeds:
        raise DiceError(f"your seed {quoted(seed, 70)} is not among the record's Seeds")
    inherited = _inherited_moves(record)
    rolls, first_roll = _check_rolls(record, fair, inherited or 0)
    shuffles = _check_shuffles(record, fair) if inherited is None else ()
    if record.tags.get("FirstRoll", "1").strip() != str(first_roll):
        raise DiceError(f"FirstRoll should be {first_roll}, going by the Continued tag")
    if not (rolls or shuffles):
        raise DiceError(
            "nothing can be checked: no roll or shuffle was made at this record's table"
        )
    given = (commitment is not None, seed is not None)
    foreseeable = record.tags.get("Foreseeable", "").strip() or None
    return Verified(rolls, first_roll, shuffles, *given, foreseeable)


def _dice(record: Record) -> dice.Dice:
    for tag in ("Secret", "Commitment", "Table", "Seeds"):
        if tag not in record.tags:
            raise DiceError(f"the record has no {tag} tag: only a finished table's can be checked")
    secret = _unbroken(record, "Secret")
    if not re.fullmatch(r"[0-9a-f]{64}", secret):
        raise DiceError("the record's Secret is not 64 hexadecimal digits")
    table, seeds = _unbroken(record, "Table"), plain(record.tags["Seeds"]).lower().split()
    return dice.Dice(secret, table, tuple(seeds))


def _unbroken(record: Record, tag: str) -> str:
    """A long value, which a mail program or a word processor may have broken."""
    return "".join(plain(record.tags[tag]).lower().split())


def _inherited_moves(record: Record) -> int | None:
    if "Continued" not in record.tags:
        return None
    text = record.tags["Continued"].strip()
    if not re.fullmatch(r"[0-9]{1,9}", text) or int(text) > len(record.moves):
        raise DiceError(f"Continued cannot be {quoted(text)}: it counts the earlier game's moves")
    return int(text)


def _check_rolls(record: Record, fair: dice.Dice, inherited: int) -> tuple[int, int]:
    number = unchecked = 0
    for at, (state, move) in enumerate(steps(record), 1):
        if not state.is_chance:
            continue
        number += 1
        if at <= inherited:
            unchecked += 1
        elif move != (due := state.chance_outcomes()[fair.roll(number)]):
            raise DiceError(f"roll {number} (move {at}) is {move}, but the dice give {due}")
    return number - unchecked, unchecked + 1


def _check_shuffles(record: Record, fair: dice.Dice) -> tuple[str, ...]:
    shuffled, options = games.find(record.start.game).shuffled, options_of(record)
    if POSITION in options:
        return ()  # Someone chose it, and so it follows from no dice.
    for name, items in shuffled.items():
        if list(options[name]) != (due := fair.shuffle(name, items)):
            raise DiceError(
                f"the {name} is not the one that the dice give: {' '.join(map(str, due))}"
            )
    return tuple(shuffled)
