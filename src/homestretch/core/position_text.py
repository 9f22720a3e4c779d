"""A position as one line: the game's name, then fields such as `_turn.red`.

It is made only of characters that a link never escapes. Each game says what its fields are.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence

from homestretch.core.errors import PositionError, quoted
from homestretch.core.options import Switch, Value, read_value, spell
from homestretch.core.remarks import COLOURS, Phrasebook, Remark

LONGEST = 1_000
"""Characters. No position takes half as many."""

say = Phrasebook(
    {
        "position-too-long": "a position has at most {count} characters",
        "position-game": "a position begins with its game ({games}), not with {text}",
        "position-no-text": "positions of {game} cannot be read from text",
        "position-unknown": "a position of this game has no field {field}",
        "position-twice": "the field {field} is given twice",
        "position-value": "the field {field} cannot be {text}: it takes {allowed}",
        "position-seats": "the colours in play must be one of these sets: {allowed}",
        "position-pieces": "every colour needs the same number of pieces, from 1 to {count}",
        "position-players": "the option {field} needs {count} players",
        "position-turn": "in this position the turn must be with {colour}",
        "position-finished": "{colour} has finished, and takes no more turns",
        "position-over": "the game would have ended before {colour} finished",
        "position-misfit": "the field {field} does not fit the rest of this position",
    }
)


def write(
    game: str, switches: Iterable[Switch], options: object, fields: Mapping[str, Iterable[object]]
) -> str:
    """The fields that hold anything, then those `switches` that are not at their defaults."""
    rules = {
        _field(switch): [spell(value)]
        for switch in switches
        if (value := getattr(options, switch.name)) != switch.default
    }
    parts = ([name, *map(str, words)] for name, words in {**fields, **rules}.items())
    return "_".join((game, *(".".join(part) for part in parts if len(part) > 1)))


def game_in(text: str) -> str:
    """The name that a position begins with. Ask this first, as it checks the length."""
    if len(text) > LONGEST:
        raise PositionError(say("position-too-long", count=LONGEST))
    return text.strip().partition("_")[0].lower()


class Fields:
    """A position's fields, for its game to take one by one. Any fault is a `PositionError`."""

    def __init__(self, text: str) -> None:
        self.colours: Sequence[str] = COLOURS
        self.switches: dict[str, Value] = {}
        self._left: dict[str, list[str]] = {}
        for field in text.strip().lower().split("_")[1:]:
            name, *words = field.split(".")
            if name in self._left:
                raise self.fault(say("position-twice", field=quoted(name)))
            self._left[name] = words

    def fault(self, remark: Remark) -> PositionError:
        return PositionError(remark, self.colours)

    def wrong(self, name: str, words: Iterable[str], allowed: str) -> PositionError:
        text = quoted(".".join(words))
        return self.fault(say("position-value", field=name, text=text, allowed=allowed))

    def misfit(self, name: str) -> PositionError:
        return self.fault(say("position-misfit", field=name))

    def take(self, name: str) -> list[str] | None:
        """A field's words in lower case, or None if it is not there."""
        return self._left.pop(name, None)

    def pieces(self, seatings: Collection[Sequence[str]], most: int) -> list[list[str]]:
        """The words of each colour's field, by seat. This settles who plays."""
        given = {colour: words for colour in COLOURS if (words := self.take(colour)) is not None}
        if (colours := tuple(given)) not in seatings:
            allowed = ", ".join("+".join(each) for each in seatings)
            raise self.fault(say("position-seats", allowed=allowed))
        self.colours = colours
        counts = set(map(len, given.values()))
        if len(counts) > 1 or not 1 <= min(counts) <= most:
            raise self.fault(say("position-pieces", count=most))
        return list(given.values())

    def settle(self, switches: Iterable[Switch], **counted: int) -> None:
        """Fill in `switches`: those `counted` from the pieces, and the rest from their fields."""
        self.switches.update(counted)
        for switch in switches:
            name, choices = _field(switch), {spell(each.value): each for each in switch.choices}
            word = self._word(name, choices, ", ".join(choices)) or spell(switch.default)
            if (needed := choices[word].players) and needed != len(self.colours):
                raise self.fault(say("position-players", field=f"{name}.{word}", count=needed))
            self.switches[switch.name] = read_value(word)

    def number(self, name: str, allowed: range, default: int = 0) -> int:
        word = self._word(name, set(map(str, allowed)), _span(allowed))
        return default if word is None else int(word)

    def numbers(self, name: str, words: Sequence[str], allowed: range) -> tuple[int, ...]:
        if not set(words) <= set(map(str, allowed)):
            raise self.wrong(name, words, _span(allowed))
        return tuple(map(int, words))

    def seats(self, name: str, words: Sequence[str]) -> tuple[int, ...]:
        if not set(words) <= set(self.colours):
            raise self.wrong(name, words, ", ".join(self.colours))
        return tuple(map(self.colours.index, words))

    def turn(self, allowed: Sequence[int], finished: Collection[int] = ()) -> int:
        """The seat in turn, which is the first of those `allowed` unless the text says."""
        word = self._word("turn", self.colours, ", ".join(self.colours))
        seat = allowed[0] if word is None else self.colours.index(word)
        if seat in allowed:
            return seat
        if seat in finished:
            raise self.fault(say("position-finished", seat=seat))
        raise self.fault(say("position-turn", seat=allowed[0]))

    def check_all_taken(self) -> None:
        if self._left:
            raise self.fault(say("position-unknown", field=quoted(next(iter(self._left)))))

    def _word(self, name: str, allowed: Collection[str], shown: str) -> str | None:
        if (words := self.take(name)) is None:
            return None
        if len(words) != 1 or words[0] not in allowed:
            raise self.wrong(name, words, shown)
        return words[0]


def _field(switch: Switch) -> str:
    return switch.name.replace("_", "-")


def _span(numbers: range) -> str:
    return f"{numbers[0]}…{numbers[-1]}"
