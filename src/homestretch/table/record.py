"""A table as a record. That of a finished one has all that it takes to check the dice."""

from datetime import UTC, datetime

from homestretch.core.errors import Untimely
from homestretch.records.record import Record, compose
from homestretch.table.line import By, Line
from homestretch.table.state import Table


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
    setup = table.setup
    tags = {
        "Date": datetime.fromtimestamp(setup.created_at, UTC).date().isoformat(),
        **{f"Seat{number}": seat.title for number, seat in enumerate(table.seats)},
        "Colours": " ".join(seat.colour for seat in table.seats),
    }
    if any(seat.bot for seat in table.seats):
        tags["Bots"] = " ".join(seat.bot or "-" for seat in table.seats)
    if kept := _stood_in_for(table, table.line):
        tags["StandIn"] = " ".join(map(str, kept))
    if table.handovers:
        tags["Handovers"] = " ".join(f"{h.seat}:{h.how}@{h.moves}" for h in table.handovers)
    if table.foreseeable:
        tags["Foreseeable"] = table.foreseeable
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
            tags["FirstRoll"] = str(table.first_roll)
    options = {**setup.options, **table.shuffles}
    return compose(table.game, options, table.line.moves(), table.outcome, tags)


def _stood_in_for(table: Table, line: Line) -> list[int]:
    """The seats for which the medium bot made a move in their holders' place."""
    moves = (each for each in line.backwards() if not each.is_roll)
    people = [n for n, seat in enumerate(table.seats) if not seat.bot]
    return sorted(
        {
            each.seat
            for each in moves
            if each.by is By.STAND_IN or (each.by in (By.BOT, By.CLOCK) and each.seat in people)
        }
    )
