"""Rolling and moving. Only the server says what a die shows."""

from dataclasses import replace

from homestretch.core.errors import IllegalMove
from homestretch.core.state import Move
from homestretch.server.actions import Change, Kind
from homestretch.server.line import Line
from homestretch.server.refusals import Forbidden, Untimely
from homestretch.server.seats import with_seat
from homestretch.server.table import Table
from homestretch.server.umpire.case import Case


def roll(case: Case) -> Change:
    if not _own_turn(case).state.is_chance:
        raise Untimely("must-move", "It is time to move, not to roll.")
    return _back_in_person(case.table, step(case.table, None))


def move(case: Case) -> Change:
    table, state = case.table, _own_turn(case).state
    if state.is_chance:
        raise Untimely("roll-first", "Roll the die first.")
    chosen = table.game.read_move(state, case.given("move", case.request.move))
    try:
        state.play(chosen)
    except IllegalMove as error:
        raise IllegalMove(error.remark, [seat.colour for seat in table.seats]) from None
    return _back_in_person(table, step(table, chosen))


def hint(case: Case) -> Change:
    state = _own_turn(case).state
    if not case.table.allows_hints:
        raise Forbidden("no-hints", "This table is played without hints.")
    if state.is_chance:
        raise Untimely("roll-first", "Roll the die first.")
    return Change(Kind.HINT, case.table.turn)


def step(table: Table, chosen: Move | None, **notes: str) -> Change:
    """The move chosen for the seat in turn, or with none its roll."""
    line, fair = table.line, table.fair
    assert line is not None
    assert fair is not None
    if chosen is not None:
        return Change(Kind.MOVE, table.turn, {"move": str(chosen), **notes})
    # Numbered along the line that stands, so that undoing never buys a new roll.
    rolled = line.state.legal_moves()[fair.roll(line.rolls + 1) - 1]
    return Change(Kind.ROLL, table.turn, {"move": str(rolled), **notes})


def _back_in_person(table: Table, change: Change) -> Change:
    """A player who plays has not lost their seat, so the maker's link to it lapses."""
    if change.seat in table.lent and table.seats[change.seat].key:
        return replace(change, seats=with_seat(table.seats, change.seat, key=None))
    return change


def _own_turn(case: Case) -> Line:
    table, seats = case.table, case.own_seats()
    case.has_seen(table.line_index)
    line = case.line()
    if table.turn not in seats:
        raise Forbidden("not-your-turn", "It is not your turn.")
    if table.bot_in_turn:
        raise Forbidden("bot-is-playing", "A bot is playing for you.")
    return line
