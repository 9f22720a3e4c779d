"""Who played in a record, as far as its tags make sense: they are anyone's text."""

from homestretch.core.remarks import COLOURS
from homestretch.records.record import Record
from homestretch.records.text import plain


def colours(record: Record) -> list[str]:
    given = plain(record.tags.get("Colours", "")).lower().replace(",", " ").split()
    is_sound = len(given) == len(set(given) & set(COLOURS)) == record.start.players
    return given if is_sound else list(record.start.colours)
