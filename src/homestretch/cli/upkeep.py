"""The commands that look after a database."""

import re
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from homestretch.cli.arguments import AsJson
from homestretch.cli.output import print_json, print_table
from homestretch.cli.server import Database
from homestretch.core.errors import HomestretchError, quoted
from homestretch.core.text import printable
from homestretch.web.serving.launch import default_database, local_url

if TYPE_CHECKING:
    from homestretch.server.storage.store import Store

DryRun = Annotated[bool, Option("--dry-run", help="Only say what would go.")]

_DAY = 24 * 3600


def backup(
    file: Annotated[Path, Argument(metavar="FILE", help="A new file.")],
    database: Database = None,
    as_json: AsJson = False,
) -> None:
    """Copy the database to a file, while the server runs."""
    from homestretch.server.upkeep import copying

    source = database or default_database()
    _copy("Backed up", lambda: copying.back_up(source, file), str(file), as_json)


def restore(
    file: Annotated[Path, Argument(metavar="FILE", help="A backup.")],
    database: Database = None,
    as_json: AsJson = False,
) -> None:
    """Fill an empty database from a backup."""
    from homestretch.server.upkeep import copying

    target = database or default_database()
    _copy("Restored", lambda: copying.restore(str(file), target), target, as_json)


def move(
    target: Annotated[str, Argument(metavar="TARGET", help="An empty database: postgresql://…")],
    database: Database = None,
    as_json: AsJson = False,
) -> None:
    """Copy everything to another database, as from SQLite to PostgreSQL. Stop the server first."""
    from homestretch.server.upkeep import copying

    _copy("Moved", lambda: copying.move(database or default_database(), target), target, as_json)
    if not as_json:
        print("Start the server with that as its --database. The old one is as it was.")


def admin(
    url: Annotated[
        str | None,
        Option(metavar="ADDRESS", help="Where you open the server, as https://games.example.org."),
    ] = None,
    sign_out: Annotated[
        bool, Option("--sign-out", help="First shut out every browser that has had a link.")
    ] = False,
    database: Database = None,
    as_json: AsJson = False,
) -> None:
    """Print a link to the admin page. It works once, for ten minutes."""
    from homestretch.server.storage import access
    from homestretch.server.storage.access import Purpose

    if url is not None and not re.fullmatch(r"https?://[^\s/?#]+/?", url):
        raise HomestretchError(f"{quoted(url)} is not an address such as https://games.example.org")
    with _store(database) as store, store.writing() as db:
        if sign_out:
            access.remove_keys(db, [Purpose.ADMIN, Purpose.ADMIN_LINK])
        key = access.add_key(db, Purpose.ADMIN_LINK, time.time())
    link = f"{(url or local_url()).rstrip('/')}/admin/enter#{key}"
    if as_json:
        return print_json({"link": link})
    return print(f"{link}\nIt works once, for ten minutes. Whoever opens it runs the server.")


def players(
    clue: Annotated[str, Argument(metavar="TABLE|NAME", help="A table's link or id, or a name.")],
    database: Database = None,
    as_json: AsJson = False,
) -> None:
    """Find the id of a player, by their name or a table of theirs."""
    from homestretch.server.upkeep import lookup

    with _store(database) as store:
        found = lookup.find(store.engine, clue)
    if as_json:
        return print_json(found)
    if not found:
        raise HomestretchError(f"no table has the id {quoted(clue)}, and no player that name")
    rows = (
        (
            person.id[: lookup.SHORT_ID],
            printable(", ".join(person.names)),
            f"{len(person.devices) or 1:,}",
            f"{len(person.tables):,}",
            next(iter(person.tables), ""),
            printable(person.last_said or ""),
        )
        for person in found
    )
    return print_table(("player", "names", "devices", "tables", "latest table", "last said"), rows)


def erase(
    player: Annotated[str, Argument(metavar="PLAYER", help="An id from `homestretch players`.")],
    database: Database = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Delete a player's data for good. Others keep the games that they played with them."""
    from homestretch.server.upkeep import deleting, lookup

    with _store(database) as store:
        whole = lookup.whole_id(store.engine, player)
        erased = deleting.erase(store, whole, time.time(), dry_run=dry_run)
    if as_json:
        return print_json({**asdict(erased), "dry_run": dry_run})
    delete, take = ("Would delete", "take") if dry_run else ("Deleted", "took")
    return print(
        f"{delete} {_some(erased.tables_deleted, 'table')}, {_some(erased.messages, 'message')}"
        f" and {_some(erased.uploads, 'upload')}, and {take} the player out of"
        f" {_some(erased.tables_kept, 'shared table')}."
    )


def prune(
    days: Annotated[
        int, Option(min=1, max=100_000, help="How long a table must have lain untouched.")
    ] = 90,
    database: Database = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Delete abandoned tables and old reviews. Games with a result are kept."""
    from homestretch.server.upkeep import deleting

    with _store(database) as store:
        pruned = deleting.prune(store, time.time() - days * _DAY, dry_run=dry_run)
    if as_json:
        return print_json({**asdict(pruned), "dry_run": dry_run})
    return print(
        f"{'Would delete' if dry_run else 'Deleted'} {_some(len(pruned.tables), 'table')} and"
        f" {_some(pruned.reviews, 'review')}, untouched for {_some(days, 'day')}."
    )


@contextmanager
def _store(database: str | None) -> Iterator["Store"]:
    from homestretch.server.storage.database import existing
    from homestretch.server.storage.store import Store

    with existing(database or default_database()) as engine:
        yield Store(engine)


def _copy(done: str, copy: Callable[[], dict[str, int]], target: str, as_json: bool) -> None:
    from homestretch.server.storage.database import name_of

    # Left to itself, this signal would end the command before it removed its unfinished copy.
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        counts = copy()
    finally:
        signal.signal(signal.SIGTERM, before)
    if as_json:
        print_json({"to": name_of(target), "rows": counts})
    else:
        what = f"{_some(counts['tables'], 'table')} with {_some(counts['actions'], 'action')}"
        print(f"{done} {what} to {printable(name_of(target))}, and checked the copy.")


def _some(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"
