"""The server's log: an entry for each event on standard error, with secrets blotted out."""

import json
import logging
import re
from datetime import UTC, datetime
from urllib.parse import unquote

from homestretch.core.text import printable
from homestretch.web.serving.settings import LogFormat, Settings

_HIDDEN = "[hidden]"
# Tokens, seats' keys, players' ids, seeds and the dice's secrets all have this shape.
_SECRET = r"[A-Za-z0-9_-]{32,}"
# PostgreSQL quotes the row that it refuses, with whatever people wrote in it.
_QUOTED_ROW = r"(?<=DETAIL:  ).*|(?<=CONTEXT:  ).*"
_PASSWORD = re.compile(r"://[^:/]*:(.+)@|[?&](?:ssl)?password=([^&]+)")


def set_up(settings: Settings, database: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(settings.log_format, database))
    # Libraries stay at warnings: below that they log addresses, which hold tables' ids.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("homestretch").setLevel(settings.log_level.upper())
    logging.captureWarnings(True)


class Formatter(logging.Formatter):
    """A call's `extra={"fields": {...}}` become fields of the entry."""

    def __init__(self, style: LogFormat, database: str) -> None:
        super().__init__()
        self._as_json = style is LogFormat.JSON
        passwords = [one or other for one, other in _PASSWORD.findall(database)]
        spellings = [re.escape(each) for word in passwords for each in (word, unquote(word))]
        self._secrets = re.compile("|".join([_QUOTED_ROW, _SECRET, *spellings]))

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        message = self._hide(record.getMessage().strip())
        fields = getattr(record, "fields", {})
        trace = self._hide(self.formatException(record.exc_info)) if record.exc_info else ""
        if self._as_json:
            entry: dict[str, object] = {"time": time, "level": record.levelname.lower()}
            entry |= {"logger": record.name, "process": record.process}
            entry |= {"message": message, **fields}
            return json.dumps(entry | ({"traceback": trace} if trace else {}))
        pairs = (f"{name}={value}" for name, value in fields.items())
        # Only an entry begins at the margin, so no text of a user's can pass for one.
        lines = [" ".join([time, record.levelname, message, *pairs]), *trace.splitlines()]
        return "\n    ".join(map(printable, lines))

    def _hide(self, text: str) -> str:
        return self._secrets.sub(_HIDDEN, text)
