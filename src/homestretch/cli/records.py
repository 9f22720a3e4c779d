"""The commands that read a record, or a file of several."""

import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from homestretch import games
from homestretch.analysis.review import reviewer, summary
from homestretch.cli.arguments import AsJson, Overwrite
from homestretch.cli.output import fitted, print_json, progress_bar
from homestretch.core.errors import DiceError, OptionError, RecordError, listing
from homestretch.core.files import OutputFile, head
from homestretch.core.text import printable
from homestretch.records import Record
from homestretch.records.record import colours, result_of
from homestretch.records.text import LONGEST
from homestretch.records.verify import Verified
from homestretch.records.verify import verify as verify_record

File = Annotated[Path, Argument(metavar="FILE", help="A record, or - for standard input.")]
Which = Annotated[
    int | None, Option("--game", min=1, metavar="NUMBER", help="Only this game of the file.")
]
Longest = Annotated[int, Option(min=1, max=2**31, metavar="BYTES", help="The most to read.")]
Report = tuple[object, str]
"""As data, and in words."""

_FORESEEABLE = {
    "undo": "a seat changed devices after an undo",
    "restored": "the game was restored from a backup",
}

_SVG = re.compile(r"\s*(<[?!][^>]*>\s*)*<svg\b")


def replay(
    file: File,
    which: Which = None,
    longest: Longest = LONGEST,
    svg: Annotated[Path | None, Option(metavar="FILE", help="Also draw the last position.")] = None,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Check a record, and print its last position and its result."""

    def report(record: Record) -> Report:
        outcome = record.outcome
        result = result_of(record)
        data = {
            "game": record.final.game,
            "tags": record.tags,
            "moves": [str(move) for move in record.moves],
            "position": str(record.final),
            "places": outcome and outcome.places,
            "termination": outcome and outcome.termination,
            "result": result,
            "warnings": record.warnings,
        }
        return data, f"{record.final}\n\nResult: {printable(result)}"

    records = _read(file, which, longest)
    if svg:
        _draw(records, file, svg, overwrite)
    _report(records, report, as_json)


def review(
    file: File, which: Which = None, longest: Longest = LONGEST, as_json: AsJson = False
) -> None:
    """Judge a game: each player's chances, luck and mistakes."""

    def report(record: Record) -> Report:
        moves = max(1, len(record.moves))
        with progress_bar("moves") as progress:
            judged = reviewer.review(record, lambda share: progress(round(share * moves), moves))
        return summary.as_data(record, judged), fitted(summary.in_words(record, judged))

    _report(_read(file, which, longest), report, as_json)


def verify(
    file: File,
    commitment: Annotated[str | None, Option(help="As shown to you before the game.")] = None,
    seed: Annotated[str | None, Option(help="The seed that you added.")] = None,
    which: Which = None,
    as_json: AsJson = False,
) -> None:
    """Check that a record's rolls and shuffle were fixed before the game began."""

    def report(record: Record) -> Report:
        verified = verify_record(record, commitment, seed)
        return verified, _in_words(verified)

    _report(_read(file, which), report, as_json)


def _read(file: Path, which: int | None, longest: int = LONGEST) -> list[Record]:
    if str(file) == "-":
        records = Record.parse_all(sys.stdin.buffer.read(longest + 1), longest=longest)
    else:
        try:
            with file.open("rb") as stream:
                records = Record.parse_all(stream.read(longest + 1), longest=longest)
        except RecordError as error:
            raise RecordError(f"{file}: {error}") from error
    if which is not None and which > len(records):
        raise OptionError(f"there is no game {which}: the file's last is game {len(records)}")
    return records if which is None else [records[which - 1]]


def _report(records: list[Record], report: Callable[[Record], Report], as_json: bool) -> None:
    """The JSON of one game stands alone, and that of several in a list."""
    several, gathered = len(records) > 1, []
    for number, record in enumerate(records, 1):
        where = f"game {number}, " * several
        for warning in record.warnings:
            print(f"homestretch: warning: {where}{warning}", file=sys.stderr)
        try:
            data, words = report(record)
        except DiceError as error:
            raise DiceError(f"game {number}: {error}") if several else error from None
        gathered.append(data)
        if not as_json:
            print(f"Game {number} of {len(records)}\n\n{words}\n" if several else words)
    if as_json:
        print_json(gathered if several else gathered[0])


def _draw(records: list[Record], file: Path, svg: Path, overwrite: bool) -> None:
    if len(records) > 1:
        raise OptionError(f"the file has {len(records)} games: pick one to draw with --game")
    if svg.exists() and file.exists() and svg.samefile(file):
        raise OptionError("the picture would replace the record: give --svg another file")
    final = records[0].final
    with OutputFile(svg, overwrite or bool(_SVG.match(head(svg, 1000)))) as out:
        out.write(games.find(final.game).view.picture(final, colours(records[0])))


def _in_words(verified: Verified) -> str:
    checked = [f"the {name}" for name in verified.shuffles]
    checked += [f"{verified.rolls} rolls"] * bool(verified.rolls)
    lines = [
        f"Checked against the record's secret and seeds, and right: {listing(checked, 'and')}."
    ]
    if verified.first_roll > 1:
        lines.append(f"Rolls before {verified.first_roll} came from another game: not checked.")
    if verified.foreseeable:
        why = _FORESEEABLE.get(verified.foreseeable, "the record has a Foreseeable tag")
        lines.append(f"Rolls could be known beforehand: {why}.")
    if verified.commitment_given and verified.seed_given:
        lines.append("The secret is the one you were promised, and your seed was used.")
    elif verified.commitment_given:
        lines.append("The secret is the one you were promised. Without --seed, this does not show")
        lines.append("that you had a hand in the dice.")
    else:
        lines.append("This shows only that the record agrees with itself. To show that a")
        lines.append("server's dice were fair to you, give the --commitment and --seed from the")
        lines.append("table's dice panel.")
    return "\n".join(lines)
