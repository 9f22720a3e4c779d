"""Reports on standard output, and progress on standard error."""

import json
import shutil
import sys
import textwrap
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict

_QUIET_SECONDS = 5


def print_json(report: object) -> None:
    print(json.dumps(report, default=asdict, indent=2))


def fitted(text: str) -> str:
    """On a terminal, with its long lines broken between words and indented."""
    if not sys.stdout.isatty():
        return text
    width = max(20, shutil.get_terminal_size().columns)
    return "\n".join(
        textwrap.fill(line, width, subsequent_indent="  ", break_on_hyphens=False)
        for line in text.splitlines()
    )


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in headings:
        table.add_column(heading, justify="right" if table.columns else "left", overflow="fold")
    for row in rows:
        table.add_row(*row)
    console = Console(markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = 200
    console.print(table)


@contextmanager
def progress_bar(unit: str = "games") -> Iterator[Callable[..., None]]:
    """Yields a function of how many are done, how many there are in all, and an optional note."""
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True, markup=False, highlight=False)
    columns = (
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TextColumn(unit),
        progress.TimeRemainingColumn(),
        progress.TextColumn("{task.description}", markup=False),
    )
    with progress.Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("warming up", total=None)
        logged, began = 0, time.monotonic()

        def update(done: int, total: int, note: str = "") -> None:
            nonlocal logged
            bar.update(task, completed=done, total=total, description=note)
            # In place of the bar, a log file gets a line for each tenth of a long job.
            is_long = time.monotonic() > began + _QUIET_SECONDS
            if is_long and not console.is_terminal and (tenths := done * 10 // total) > logged:
                logged = tenths
                line = f"{done:,} of {total:,} {unit}" + f", {note}" * bool(note)
                console.print(line, soft_wrap=True)

        yield update
