"""The tags that mean something to us: a game's options, and its outcome."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from homestretch import games
from homestretch.core import position_text
from homestretch.core.errors import NotationError, OptionError, RecordError, listing, quoted
from homestretch.core.game import POSITION, Game
from homestretch.core.options import read_switches, read_value, spell
from homestretch.core.outcome import Outcome, Places, Termination, winners
from homestretch.core.state import State
from homestretch.records.text import Token, plain

FORMAT = 2
"""The newest. It adds a starting position, variations and marks, and is written only for them."""

_OWN_TAG = ("players", "preset")
_SWITCH_TAGS = ("Players", "Preset", "Rules")
OPTIONS = (
    *_SWITCH_TAGS,
    *(name.title() for game in games.GAMES.values() for name in game.shuffled),
)
KNOWN = (
    *("Format", "Game", "Date", *OPTIONS, "Colours", "Bots"),
    *(f"Seat{seat}" for seat in range(10)),
    *("Result", "Termination", "Resigned", "Undo", "StandIn", "Hints", "Handovers"),
    *("Table", "Commitment", "Seeds", "Secret", "Continued", "FirstRoll", "Foreseeable"),
    *("Rated", "Forfeited", "Absent", "Ruling", "StandInMoves", "TopHints"),
)
_SPELLING = {name.lower(): name for name in KNOWN}
_VERSION = re.compile(r"[\W_]*+v?0*+(?P<version>[0-9]++(?:\.[0-9]++)*+)", re.IGNORECASE)
_LIKE_A_POSITION = re.compile(r"\s*+[a-z]++\s*+_", re.IGNORECASE)
"""In format 1, anyone could use a tag called Position for something else."""
_LOOSE_FORMAT = re.compile(r"\[\s*+format\b", re.IGNORECASE)
_CUT_OFF = (
    "there is a Result, but the moves stop before the game ends: the file may be cut off after this"
    " line"
)


class Tags:
    """A record's tags as they are read, each with its line."""

    def __init__(self) -> None:
        self.values: dict[str, str] = {}
        self.doubts: list[tuple[int, str]] = []
        """Lines that are at odds with the moves, though they may be true."""
        self._lines: dict[str, int] = {}

    def add(self, tag: Token) -> None:
        name = _SPELLING.get(tag.name.lower(), tag.name)
        if name.lower() == POSITION and _LIKE_A_POSITION.match(plain(tag.text)):
            name = "Position"
        if name in self.values:
            reason = f"the tag {name[:40]} was already given on line {self._lines[name]}"
            advice = ": leave a blank line before a new game" * (name == "Game")
            raise RecordError(reason + advice, tag.line)
        self.values[name], self._lines[name] = tag.text, tag.line

    def set_up(self, guess: str | None = None) -> tuple[Game[Any], dict[str, object], State]:
        """The game, its options and its first position. `guess` is only for an error's advice."""
        version = self.format()
        if "Game" not in self.values:
            raise self._without_game(guess)
        with self._blaming("Game"):
            game = games.find(self._plain("Game").strip())
        if _LIKE_A_POSITION.match(self._plain("Position")):
            return game, *self._from_position(game)
        if version > 1 and "Position" in self._lines:
            self._doubt(
                "Position", "this Position is no position's text, and is no part of the game"
            )
        options: dict[str, object] = {}
        unshuffled = dict(game.shuffled)
        # The game is set up after each tag, so that a fault is laid at the right line.
        for tag in (*map(str.title, (*_OWN_TAG, *game.shuffled)), "Rules"):
            with self._blaming(tag):
                read = self._options_in(tag, game)
                if twice := options.keys() & read.keys():
                    raise OptionError(f"{listing(twice, 'and')} is given in its own tag too")
                options |= read
                state = game.new({**unshuffled, **options})
        return game, options, state

    def outcome(self, final: State, last_line: int) -> Outcome | None:
        """How the game ended: by its moves, or as the tags say where the rules cannot."""
        seats = range(final.players)
        with self._blaming("Termination"):
            termination = self._termination()
        with self._blaming("Resigned"):
            resigned = self._numbers("Resigned", seats)
        if termination is not Termination.RULES and final.places:
            self._doubt(
                "Termination", f"Termination says {termination}, but the moves end the game"
            )
        if termination is Termination.ABANDONED:
            if self._plain("Result").strip() not in ("", "*"):
                result = quoted(self.values["Result"])
                self._doubt("Result", f"Result {result} is left out: the game was abandoned")
            return Outcome(None, termination, resigned)
        with self._blaming("Result"):
            places = self._numbers("Result", range(1, final.players + 1)) or None
            if places and len(places) != final.players:
                raise OptionError(f"Result must give a place for each of {final.players} seats")
            if termination is not Termination.RULES and places is None:
                raise OptionError(f"a game that ended by {termination} needs a Result")
            if termination is Termination.RULES and places:
                if final.places is None:
                    raise RecordError(_CUT_OFF, last_line)
                _check_result(places, final.places, anyone_resigned=bool(resigned))
        quitters = [seat for seat in resigned if seat in winners(places or ())]
        if quitters and len(set(final.teams)) == final.players:
            self._doubt("Result", f"Result puts seat {quitters[0]} first, but it resigned")
        places = places or final.places
        if termination is Termination.RULES:
            drawn = not winners(final.places or ())
        else:
            drawn = termination is not Termination.RESIGNATION
        return Outcome(places, termination, resigned, drawn) if places else None

    def _doubt(self, tag: str, doubt: str) -> None:
        self.doubts.append((self._lines[tag], doubt))

    def _plain(self, tag: str, otherwise: str = "") -> str:
        return plain(self.values.get(tag, otherwise))

    def _listed(self, tag: str) -> list[str]:
        return self._plain(tag).replace(",", " ").replace(";", " ").split()

    def format(self) -> int:
        version = read_value(self._plain("Format", "1"))
        if type(version) is not int or version < 1:
            reason = f"Format cannot be {quoted(version)}: it is a number from 1"
            raise RecordError(reason, self._lines.get("Format"))
        return version

    def _without_game(self, guess: str | None) -> RecordError:
        named = self._plain("Position").strip().partition("_")[0].lower()
        likely = [
            name
            for name, game in games.GAMES.items()
            if name in (guess, named) or any(each.title() in self.values for each in game.shuffled)
        ]
        tags = listing(f'[Game "{name}"]' for name in likely or games.GAMES)
        return RecordError(f"the Game tag is missing: begin with {tags}")

    def _from_position(self, game: Game[Any]) -> tuple[dict[str, object], State]:
        """A position holds every option. Other tags may repeat them, but not differ."""
        with self._blaming("Position"):
            text = "".join(self._plain("Position").split())
            if (name := position_text.game_in(text)) != game.name:
                raise OptionError(f"this Position is of {quoted(name)}, not of {game.name}")
            state, switches = game.position(text)
        options: dict[str, object] = {**switches}
        presets = {preset.name: preset.switches for preset in game.presets}
        said: dict[str, tuple[str, object]] = {}
        for tag in filter(self.values.__contains__, OPTIONS):
            with self._blaming(tag):
                if tag.lower() in game.shuffled:
                    raise OptionError(f"leave out the {tag} tag: the Position holds it")
                read = self._options_in(tag, game) if tag in _SWITCH_TAGS else {}
                game.new({**game.shuffled, **options, **read})
            if "preset" in read:
                options["preset"] = read["preset"]
                read = presets[str(read["preset"])]
            said |= {name: (tag, value) for name, value in read.items() if name in switches}
        for name, (tag, value) in said.items():
            if value != switches[name]:
                reason = (
                    f"{tag} differs from the Position, which has {name}={spell(switches[name])}"
                )
                raise RecordError(reason, self._lines.get(tag))
        return options | {POSITION: state.text()}, state

    def _options_in(self, tag: str, game: Game[Any]) -> Mapping[str, object]:
        name = tag.lower()
        if tag not in self.values:
            if name in game.shuffled:
                raise OptionError(f"a record of {game.title} needs its {tag} tag")
            return {}
        if name in game.shuffled:
            return {name: [read_value(word) for word in self._listed(tag)]}
        if tag == "Rules":
            pairs = re.sub(r" ?([-=])-? ?", r"\1", " ".join(self._listed(tag)))
            return read_switches(pairs.split())
        return {name: read_value(self._plain(tag))}

    def _termination(self) -> Termination:
        text = " ".join(self._plain("Termination", Termination.RULES).lower().split())
        if text not in list(Termination):
            raise OptionError(
                f"Termination cannot be {quoted(text)}: choose {listing(Termination)}"
            )
        return Termination(text)

    def _numbers(self, tag: str, allowed: range) -> tuple[int, ...]:
        words = [word for word in self._listed(tag) if word != "*"]
        if not set(words) <= set(map(str, allowed)):
            raise OptionError(
                f"{tag} cannot be {quoted(self.values[tag])}: it lists numbers"
                f" from {allowed[0]} to {allowed[-1]}"
            )
        return tuple(map(int, words))

    @contextmanager
    def _blaming(self, tag: str) -> Iterator[None]:
        try:
            yield
        except (NotationError, OptionError) as error:
            raise RecordError(str(error), self._lines.get(tag)) from error


def refuse_newer(tokens: Iterable[Token]) -> None:
    """Look for a newer Format, even one that is not written as our tags are."""
    for token in tokens:
        if token.name.lower() == "format":
            found = _VERSION.match(plain(token.text))
        elif token.kind == "bracket" and (loose := _LOOSE_FORMAT.match(token.raw)):
            found = _VERSION.match(token.raw, loose.end())
        else:
            continue
        if found and float(".".join(found["version"].split(".")[:2])) > FORMAT:
            raise RecordError(
                f"this record is in format {found['version'][:20]}, and this Homestretch reads up"
                f" to {FORMAT}: upgrade it to open the record",
                token.line,
            )


def _check_result(places: Places, reached: Places, *, anyone_resigned: bool) -> None:
    if places != reached and not anyone_resigned:
        raise OptionError(f"Result says {_spaced(places)}, but the moves give {_spaced(reached)}")


def written(
    game: Game[Any], options: Mapping[str, Any], outcome: Outcome | None, given: Mapping[str, str]
) -> dict[str, str]:
    """A record's tags: its options, those of `given` that say something else, and its outcome."""
    settled = game.settle(options)
    version = FORMAT if POSITION in options else 1
    tags = {"Format": str(version), "Game": game.name, "Players": spell(settled["players"])}
    if "preset" in options:
        tags["Preset"] = options["preset"]
    usual = game.settle({name: options[name] for name in _OWN_TAG if name in options})
    if rules := [
        f"{name}={spell(value)}" for name, value in settled.items() if value != usual[name]
    ]:
        tags["Rules"] = " ".join(rules)
    if POSITION in options:
        tags["Position"] = options[POSITION]
    else:
        tags |= {name.title(): _spaced(options[name]) for name in game.shuffled}

    derived = {*tags, "Preset", "Rules", "Result", "Termination"}
    derived |= {"Resigned"} if outcome else set()
    tags |= {name: value for name, value in given.items() if name not in derived}

    tags["Result"] = _spaced(outcome.places) if outcome and outcome.places else "*"
    if outcome and outcome.termination is not Termination.RULES:
        tags["Termination"] = outcome.termination.value
    if outcome and outcome.resigned:
        tags["Resigned"] = _spaced(outcome.resigned)
    return tags


def _spaced(numbers: tuple[int, ...]) -> str:
    return " ".join(map(str, numbers))
