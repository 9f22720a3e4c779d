"""The files that a match writes: its standings and seats as CSV, and its games as records."""

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass
from datetime import date
from pathlib import Path

from homestretch.core.errors import OptionError
from homestretch.core.files import OutputFile, head
from homestretch.core.text import as_csv, printable
from homestretch.lab.arena.match import Match
from homestretch.lab.arena.playing import Group
from homestretch.lab.arena.results import Tally
from homestretch.records.record import compose

_INCIDENTAL = re.compile(r"\[Date .*|\.0\b")
"""What may differ when a game is written again: the day, and 0 seconds as 0.0."""
_STANDINGS = "bot,seats,wins,wins_low,wins_high,"
"""How a file of standings begins. One holds no games, so any match may replace it."""


@dataclass(frozen=True, slots=True)
class Files:
    resume: Path | None = None
    records: Path | None = None
    csv: Path | None = None
    games_csv: Path | None = None
    overwrite: bool = False

    def __post_init__(self) -> None:
        named = [x.resolve() for x in (self.resume, self.records, self.csv, self.games_csv) if x]
        if len(set(named)) < len(named):
            raise OptionError("--resume, --records, --csv and --games-csv each need their own file")


@contextmanager
def opened(
    files: Files, match: Match, tally: Tally, first: Group | None
) -> Iterator[Callable[[int, Group], None]]:
    """Yields what writes a numbered group. The standings are written however the match ends.

    A match that is resumed gives its `first` group, and may replace the games that it wrote.
    """
    with ExitStack() as stack:
        logs = []
        for path, text in ((files.records, _records), (files.games_csv, _seats)):
            if path:
                is_own = first is not None and _begins_with(path, text(match, 0, first))
                file = stack.enter_context(OutputFile(path, files.overwrite or is_own))
                logs.append((file, text))
        if files.csv:
            is_own = head(files.csv, len(_STANDINGS)) == _STANDINGS
            table = stack.enter_context(OutputFile(files.csv, files.overwrite or is_own))
            stack.callback(_write_standings, table, tally)

        def write(number: int, group: Group) -> None:
            for file, text in logs:
                file.write(text(match, number, group))

        yield write


def _begins_with(path: Path, text: str) -> bool:
    """Or with a part of it, as a crash may have cut the file short."""
    old, new = (_INCIDENTAL.sub("", each) for each in (head(path, len(text)), text))
    return new.startswith(old) or old.startswith(new)


def _write_standings(file: OutputFile, tally: Tally) -> None:
    """The JSON's fields, with `wins`, `wins_low` and `wins_high` for an estimate."""
    if not tally.has_result:
        return
    rows = [
        {
            name if part == "value" else f"{name}_{part}": value
            for name, field in asdict(standing).items()
            for part, value in (field if isinstance(field, dict) else {"value": field}).items()
        }
        for standing in tally.result().standings
    ]
    file.write(as_csv([rows[0].keys(), *(row.values() for row in rows)]))


def _seats(match: Match, number: int, group: Group) -> str:
    """A row for each seat of each game of the group with this number."""
    headings = "game group seat bot place won termination choices seconds forfeit"
    rows = (
        (
            *(at, number + 1, seat, entrant.label, game.places[seat]),
            *(int(seat in game.outcome.winners), game.outcome.termination),
            *(*game.thought[seat][:2], dict(game.forfeits).get(seat, "")),
        )
        for at, game in enumerate(group, number * len(group) + 1)
        for seat, entrant in enumerate(game.seating)
    )
    return as_csv(rows if number else [headings.split(), *rows])


def _records(match: Match, number: int, group: Group) -> str:
    options, text = match.options_of(number), ""
    for at, game in enumerate(group, number * len(group) + 1):
        tags = {
            "Date": date.today().isoformat(),
            "Event": f"arena, seed {match.seed}",
            "Round": str(at),
            **{f"Seat{seat}": printable(who.label) for seat, who in enumerate(game.seating)},
            **{f"Forfeit{seat}": printable(reason) for seat, reason in game.forfeits},
        }
        text += f"{compose(match.rules, options, game.moves.split(), game.outcome, tags)}\n"
    return text
