"""The `homestretch` command, with SQLite out of room whenever a file DATABASE.full exists."""

import sys
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from homestretch.cli import main

_NO_LIMIT = 2**30


def cap(connection: Any, *_: object) -> None:
    # The limit belongs to a connection. Set below the file's size, it stops the file growing.
    is_full = Path(sys.argv[sys.argv.index("--database") + 1] + ".full").exists()
    connection.execute(f"PRAGMA max_page_count = {1 if is_full else _NO_LIMIT}").fetchall()


if __name__ == "__main__":
    sa.event.listen(sa.Pool, "checkout", cap)
    main()
