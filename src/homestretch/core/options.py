"""A game's options, described once for the library, records, the command line and the form."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from homestretch.core.errors import OptionError, listing, quoted

Value = bool | int | str


@dataclass(frozen=True, slots=True)
class Choice:
    value: Value
    label: str
    players: int | None = None
    """The number of players that this choice needs, if it needs one."""


@dataclass(frozen=True, slots=True)
class Switch:
    name: str
    label: str
    explanation: str
    choices: tuple[Choice, ...]
    default: Value
    rare: bool = False

    def choose(self, value: object) -> Choice:
        for choice in self.choices:
            # True equals 1, and neither may stand for the other.
            if isinstance(value, bool) == isinstance(choice.value, bool) and value == choice.value:
                return choice
        allowed = listing(spell(choice.value) for choice in self.choices)
        raise OptionError(f"{self.name} cannot be {quoted(value)}: choose {allowed}")


@dataclass(frozen=True, slots=True)
class Preset:
    name: str
    label: str
    explanation: str
    switches: Mapping[str, Value]
    """Where it differs from the switches' defaults."""


def numbers(values: Iterable[int]) -> tuple[Choice, ...]:
    return tuple(Choice(value, str(value)) for value in values)


def spell(value: Value) -> str:
    return str(value).lower()


def read_value(text: str) -> Value:
    """The reverse of `spell`."""
    word = text.strip().lower()
    if word in ("true", "false"):
        return word == "true"
    return int(word) if word.isascii() and word.isdigit() and len(word) < 20 else word


def read_switches(pairs: Iterable[str]) -> dict[str, Value]:
    """Read `name=value` pairs, as records and the command line give them."""
    switches: dict[str, Value] = {}
    for pair in pairs:
        name, _, value = pair.lower().partition("=")
        if not name or not value:
            raise OptionError(f"{quoted(pair)} is not a rule: write name=value")
        if name in switches:
            raise OptionError(f"the rule {quoted(name)} is given twice")
        switches[name] = read_value(value)
    return switches


def settle(
    switches: Sequence[Switch], presets: Sequence[Preset], given: Mapping[str, object]
) -> dict[str, Value]:
    """Every switch's value: as given, else the given preset's, else its default."""
    wanted = {**_preset_switches(presets, given), **given}
    choices = {each.name: each.choose(wanted.get(each.name, each.default)) for each in switches}
    for name, choice in choices.items():
        if choice.players not in (None, choices["players"].value):
            raise OptionError(
                f"{name}={spell(choice.value)} needs {choice.players} players,"
                f" not {choices['players'].value}"
            )
    return {name: choice.value for name, choice in choices.items()}


def _preset_switches(presets: Sequence[Preset], given: Mapping[str, object]) -> Mapping[str, Value]:
    if "preset" not in given:
        return {}
    for preset in presets:
        if preset.name == given["preset"]:
            return preset.switches
    allowed = listing(preset.name for preset in presets)
    raise OptionError(f"preset cannot be {quoted(given['preset'])}: choose {allowed}")
