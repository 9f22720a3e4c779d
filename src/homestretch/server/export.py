"""A table as a record. That of a finished one has all that it takes to check the dice."""

from datetime import UTC, datetime

from homestretch.records.record import Record, compose
from homestretch.server.line import Line
from homestretch.server.refusals import Untimely
from homestretch.server.table import Table


def is_sealed(table: Table) -> bool:
    """Whether the game must stay away from engines for now."""
    return table.outcome is None and not table.allows_hints


def sealed() -> Untimely:
    return Untimely("under-way", "This table is played without hints. Wait until its game is over.")


def record_of(table: Table) -> Record:
    if is_sealed(table):
        raise sealed()
    return so_far(table)


def so_far(table: Table) -> Record:
    """For the server's own use, sealed or not."""
    if table.line is None or table.fair is None:
        if table.outcome is None:
            raise Untimely("not-started", "The game has not started yet.")
        raise Untimely("not-started", "This table was closed before its game began.")
    setup, steps = table.setup, table.line.steps()
    tags = {
        "Date": datetime.fromtimestamp(setup.created_at, UTC).date().isoformat(),
        **{f"Seat{number}": seat.title for number, seat in enumerate(table.seats)},
        "Colours": " ".join(seat.colour for seat in table.seats),
    }
    if any(seat.bot for seat in table.seats):
        tags["Bots"] = " ".join(seat.bot or "-" for seat in table.seats)
    if kept := _stood_in_for(table, table.line):
        tags["StandIn"] = " ".join(map(str, kept))
    if table.undone:
        tags["Undo"] = "yes"
    if table.hinted:
        tags["Hints"] = " ".join(map(str, sorted(table.hinted)))
    tags |= {
        "Table": table.id,
        "Commitment": table.commitment,
        "Seeds": " ".join(table.fair.seeds),
    }
    if table.outcome is not None:
        tags["Secret"] = setup.secret
    if setup.earlier_moves is not None:
        tags["Continued"] = str(len(setup.earlier_moves))
        if table.game.has_dice:
            tags["FirstRoll"] = str(first_roll(table))
    options = {**setup.options, **table.shuffles}
    return compose(table.game, options, (move for _, move in steps), table.outcome, tags)


def _stood_in_for(table: Table, line: Line) -> list[int]:
    """The people's seats for which a bot made a move."""
    first = len(table.setup.earlier_moves or ())
    by_bots = {
        before.state.turn
        for before, _, chosen in line.backwards()
        if before.length >= first and not (chosen or before.state.is_chance)
    }
    return sorted(seat for seat in by_bots if not table.seats[seat].bot)


def first_roll(table: Table) -> int:
    """The number of the first roll that was made at this table."""
    earlier = table.line.steps()[: len(table.setup.earlier_moves or ())] if table.line else []
    return 1 + sum(state.is_chance for state, _ in earlier)
