"""A match as CSV, and its games as records."""

import csv
from collections.abc import Iterable
from dataclasses import asdict
from datetime import date
from typing import IO

from homestretch import games
from homestretch.core.text import printable
from homestretch.lab.arena.match import Match
from homestretch.lab.arena.played import Group
from homestretch.lab.arena.results import Result
from homestretch.records.record import compose


def write_standings(file: IO[str], result: Result) -> None:
    """The JSON's fields, with `wins`, `wins_low` and `wins_high` for an estimate."""
    rows = [
        {
            name if part == "value" else f"{name}_{part}": value
            for name, field in asdict(standing).items()
            for part, value in (field if isinstance(field, dict) else {"value": field}).items()
        }
        for standing in result.standings
    ]
    _write_rows(file, [rows[0].keys(), *(row.values() for row in rows)])


def write_seats(file: IO[str], match: Match, number: int, group: Group) -> None:
    """A row for each seat of each game of the group with this number."""
    if number == 0:
        headings = "game group seat bot place won termination choices seconds forfeit"
        _write_rows(file, [headings.split()])
    for at, game in enumerate(group, number * len(group) + 1):
        _write_rows(
            file,
            (
                (
                    *(at, number + 1, seat, entrant.label, game.places[seat]),
                    *(int(seat in game.outcome.winners), game.outcome.termination),
                    *(*game.thought[seat][:2], dict(game.forfeits).get(seat, "")),
                )
                for seat, entrant in enumerate(game.seating)
            ),
        )


def write_records(file: IO[str], match: Match, number: int, group: Group) -> None:
    rules, options = games.find(match.game), match.options_of(number)
    for at, game in enumerate(group, number * len(group) + 1):
        tags = {
            "Date": date.today().isoformat(),
            "Event": f"arena, seed {match.seed}",
            "Round": str(at),
            **{f"Seat{seat}": printable(who.label) for seat, who in enumerate(game.seating)},
            **{f"Forfeit{seat}": printable(reason) for seat, reason in game.forfeits},
        }
        file.write(f"{compose(rules, options, game.moves.split(), game.outcome, tags)}\n")
    file.flush()


def _write_rows(file: IO[str], rows: Iterable[Iterable[object]]) -> None:
    csv.writer(file).writerows(map(_cell, row) for row in rows)
    file.flush()


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    # A spreadsheet would run such text as a formula.
    text = printable(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
