"""The commands that read a record."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from homestretch.cli.output import AsJson, print_json
from homestretch.core.errors import RecordError, listing
from homestretch.core.outcome import verdict
from homestretch.core.text import printable
from homestretch.records import Record
from homestretch.records.record import names
from homestretch.records.text import LONGEST
from homestretch.records.verify import Verified
from homestretch.records.verify import verify as verify_record

File = Annotated[Path, Argument(metavar="FILE", help="A record, or - for standard input.")]


def replay(file: File, as_json: AsJson = False) -> None:
    """Check a record, and print its last position and its result."""
    record = _read(file)
    outcome = record.outcome
    result = verdict(outcome, names(record)) if outcome else "not finished"
    if as_json:
        print_json(
            {
                "game": record.final.game,
                "tags": record.tags,
                "moves": [str(move) for move in record.moves],
                "position": str(record.final),
                "places": outcome and outcome.places,
                "termination": outcome and outcome.termination,
                "result": result,
            }
        )
    else:
        print(f"{record.final}\n\nResult: {printable(result)}")


def verify(
    file: File,
    commitment: Annotated[str | None, Option(help="As shown to you before the game.")] = None,
    seed: Annotated[str | None, Option(help="The seed that you added.")] = None,
    as_json: AsJson = False,
) -> None:
    """Check that a record's rolls and shuffle were fixed before the game began."""
    verified = verify_record(_read(file), commitment, seed)
    if as_json:
        print_json(verified)
    else:
        print(_in_words(verified))


def _read(file: Path) -> Record:
    if str(file) == "-":
        return Record.parse(sys.stdin.buffer.read(LONGEST + 1))
    try:
        with file.open("rb") as stream:
            return Record.parse(stream.read(LONGEST + 1))
    except RecordError as error:
        raise RecordError(f"{file}: {error}") from error


def _in_words(verified: Verified) -> str:
    checked = [f"the {name}" for name in verified.shuffles]
    checked += [f"{verified.rolls} rolls"] * bool(verified.rolls)
    lines = [
        f"Checked against the record's secret and seeds, and right: {listing(checked, 'and')}."
    ]
    if verified.first_roll > 1:
        lines.append(f"Rolls before {verified.first_roll} came from another game: not checked.")
    if verified.commitment_given and verified.seed_given:
        lines.append("The secret is the one you were promised, and your seed was used.")
    elif verified.commitment_given:
        lines.append("The secret is the one you were promised. Without --seed, this does not show")
        lines.append("that you had a hand in the dice.")
    else:
        lines.append("This shows only that the record agrees with itself. To show that the dice")
        lines.append("were fair to you, give the --commitment and --seed from your dice panel.")
    return "\n".join(lines)


COMMANDS = (replay, verify)
