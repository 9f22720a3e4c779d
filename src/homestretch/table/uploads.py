"""Taking in a file of records that a player has brought from elsewhere."""

import hashlib
from dataclasses import dataclass

from homestretch.core.errors import Invalid, NotFound, OverLimit
from homestretch.core.text import printable
from homestretch.records.reading import PastTurnLimit
from homestretch.records.record import Record, TooManyGames, parse_upload
from homestretch.table import replays

_DATE_LENGTH = len("2000-01-01")


@dataclass(frozen=True, slots=True)
class Upload:
    id: str
    owner: str
    game: str
    title: str
    created_at: float


def games_in(
    data: bytes, owner: str, now: float, most_games: int, most_bytes: int
) -> dict[Upload, tuple[str, tuple[str, ...]]]:
    """Each with its text and the reader's warnings."""
    try:
        records = parse_upload(data, most_games, most_bytes)
    except TooManyGames:
        raise too_many_records(most_games) from None
    except PastTurnLimit as error:
        raise Invalid(
            "too-long", "The game on line {line} goes on past the turn limit.", line=error.line
        ) from None
    found = {}
    for record in records:
        # It is exported as it is written here, and that must be fit to upload again.
        if len((text := str(record)).encode()) > most_bytes:
            raise Invalid(
                "too-long", "A game here can take at most {count} bytes.", count=most_bytes
            )
        upload_id = hashlib.sha256(f"{owner} {text}".encode()).hexdigest()[:20]
        upload = Upload(upload_id, owner, record.start.game, _title(record), now)
        found[upload] = text, record.warnings
    return found


def no_such_record() -> NotFound:
    return NotFound("no-such-record", "There is no such record. It may have been deleted.")


def too_many_records(most: int) -> OverLimit:
    return OverLimit(
        "too-many-records", "You can keep {count} records here. Delete some first.", count=most
    )


def _title(record: Record) -> str:
    """Enough to tell one file's games apart, in any language: players, winners and the date."""
    winners = record.outcome.winners if record.outcome else ()
    names = ", ".join(
        seat.title + " 🏆" * (number in winners)
        for number, seat in enumerate(replays.seats_of(record))
    )
    date = printable(record.tags.get("Date", "").strip()[:_DATE_LENGTH])
    return f"{names} · {date}" if date else names
