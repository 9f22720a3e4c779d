"""A table's rules and clock in a few words, for lists, invitations and the waiting room."""

from collections.abc import Mapping
from typing import Any

from babel.units import format_unit

from homestretch.core.game import Game
from homestretch.core.options import Preset, Switch
from homestretch.table.event_text import FULL_STOP
from homestretch.web.languages import Translator

SEATING = ("players", "teams")
"""The switches that say who plays. Any preset goes with any of their values."""

_CHANGES_NAMED = 3
_UNITS = {"day": 86400, "hour": 3600, "minute": 60, "second": 1}


def nearest_preset(
    game: Game[Any], options: Mapping[str, Any]
) -> tuple[Preset | None, list[Switch]]:
    """The preset that these rules are, or else the one they began as, with what was changed."""
    settled = game.settle(options)

    def changes(preset: Preset | None) -> list[Switch]:
        usual = game.settle({"preset": preset.name} if preset else {})
        rules = (switch for switch in game.switches if switch.name not in SEATING)
        return [switch for switch in rules if settled[switch.name] != usual[switch.name]]

    preset = min(
        game.presets,
        key=lambda each: (bool(changes(each)), each.name != options.get("preset")),
        default=None,
    )
    return preset, changes(preset)


def rules_name(voice: Translator, game: Game[Any], options: Mapping[str, Any]) -> str:
    preset, changed = nearest_preset(game, options)
    name = voice(preset.label) if preset else voice("Standard")
    return voice("{preset}, changed").format(preset=name) if changed else name


def terms(
    voice: Translator,
    game: Game[Any],
    options: Mapping[str, Any],
    clock: int | None,
    rated: bool = False,
) -> str:
    """Such as "Rules: Quick, changed (Stars: None). 15 seconds a move." It names nobody."""
    settled = game.settle(options)

    def setting(switch: Switch) -> str:
        return f"{voice(switch.label)}: {voice(switch.choose(settled[switch.name]).label)}"

    rules = f"{voice('Rules')}: {rules_name(voice, game, options)}"
    if changed := nearest_preset(game, options)[1]:
        more = ["…"] if changed[_CHANGES_NAMED:] else []
        rules += f" ({'; '.join([*map(setting, changed[:_CHANGES_NAMED]), *more])})"
    teams = [
        voice(switch.choose(settled[switch.name]).label)
        for switch in game.switches
        if switch.name == "teams" and settled[switch.name] != switch.default
    ]
    pace = voice("No clock")
    if clock:
        pace = voice("{time} a move").format(time=duration(voice, clock))
    said = (*[voice("Rated")] * rated, rules, *teams, pace)
    return " ".join(voice(FULL_STOP).format(sentence=each) for each in said)


def duration(voice: Translator, seconds: int) -> str:
    """In the largest unit that gives it exactly."""
    unit, size = next((unit, size) for unit, size in _UNITS.items() if seconds % size == 0)
    return format_unit(seconds // size, f"duration-{unit}", locale=voice.locale)
