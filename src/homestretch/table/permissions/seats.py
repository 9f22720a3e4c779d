"""Who may take a seat, give it up, or hand it to someone else."""

from homestretch.core.errors import Forbidden, Refusal, Untimely
from homestretch.table import rated, residents
from homestretch.table.permissions.common import (
    FINISHED,
    NOT_SEATED,
    PATIENCE,
    Obstacle,
    if_not_racing,
    is_over_days,
    patience_at,
    settled_at,
)
from homestretch.table.state import Presence, Table

RENAMINGS = 10
"""How often in one game the holder of a seat may change their name or face."""
_NOT_YOUR_SEAT = Forbidden("not-your-seat", "That seat is not yours.")
_NOT_THE_MAKER = Forbidden("not-the-maker", "Only whoever made this table can do that.")
_SEAT_TAKEN = Untimely("seat-taken", "Someone else has that seat.")
_SEED_GIVEN = Untimely("seed-given", "You have added your seed already.")
_RENAMED = Untimely("renamed", "That seat keeps its name and face for the rest of this game.")
_REMATCH_MADE = Untimely("rematch-made", "There is a rematch already.")
_BOT_ALREADY = Untimely("bot-is-playing", "A bot is playing that seat already.")
_TWO_PLAYERS = Untimely("two-players", "In a game of two, resign or come back later.")
_LAST_PERSON = Untimely("last-person", "Only bots would be left. The game will wait for you.")
_NOT_AWAY = Untimely("not-away", "You are playing that seat already.")
_YOUR_OWN = Untimely("not-absent", "That seat is your own.")
_NOT_LATE = Untimely("not-absent", "That player is not late with a move.")
AT_THE_TABLE = Untimely("not-absent", "That player is at the table.")
_NO_LINK = Untimely("no-link", "That seat is open or has resigned, so it needs no link.")
_NOBODY_ELSE = Untimely("nobody-there", "No other person has that seat.")


def _absent_until(table: Table, player: str, presence: Presence) -> float:
    """When someone who is not in the waiting room has been gone for too long."""
    since = presence.gone.get(player, max(table.shown_at, table.setup.created_at))
    return since + patience_at(table)


def in_charge(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    """The maker; or in a waiting room that the maker has left, anyone with a seat."""
    if player == table.maker:
        return None
    if table.maker in presence.here or not table.seats_of(player):
        return _NOT_THE_MAKER
    return _absent_until(table, table.maker, presence)


def may_sit(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    return None if table.seats[seat].is_open or table.seats[seat].owner == player else _SEAT_TAKEN


def may_stand(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    """Give up one's own seat, or free that of someone who has gone."""
    if (owner := table.seats[seat].owner) == player:
        return None
    since = in_charge(table, player, seat, presence)
    if owner is None or owner in presence.here or isinstance(since, Refusal):
        return _NOT_YOUR_SEAT
    return max(since or 0, _absent_until(table, owner, presence)) if is_over_days(table) else since


def may_remove(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    if player != table.maker:
        return _NOT_THE_MAKER
    return _NOBODY_ELSE if table.seats[seat].owner in (None, player) else None


def may_seed(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    if not table.seats_of(player):
        return NOT_SEATED
    return _SEED_GIVEN if player in table.seeds else None


def may_rename(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    if table.seats[seat].owner != player:
        return _NOT_YOUR_SEAT
    return _RENAMED if table.renamed.count(seat) >= RENAMINGS else None


def may_rematch(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    if player != table.maker and not table.seats_of(player):
        return _NOT_THE_MAKER
    return _REMATCH_MADE if table.rematch else None


def may_resign(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    if table.seats[seat].owner != player:
        return _NOT_YOUR_SEAT
    return if_not_racing(table, seat) or settled_at(table, seat)


def may_leave(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    if table.seats[seat].owner != player:
        return _NOT_YOUR_SEAT
    if seat in table.away or len(table.seats) <= 2:
        return if_not_racing(table, seat) or (_BOT_ALREADY if seat in table.away else _TWO_PLAYERS)
    return _LAST_PERSON if table.voters == (seat,) else may_resign(table, player, seat, presence)


def may_return(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    """Take one's seat back, from a bot or from whoever the maker gave it to."""
    if player in table.seats[seat].earlier:
        return None
    if table.seats[seat].owner != player:
        return _NOT_YOUR_SEAT
    return if_not_racing(table, seat) or (None if seat in table.away else _NOT_AWAY)


def may_replace(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    """Hand the seat of someone who is late to a bot. At a rated table, that is for good."""
    if table.seats[seat].owner == player:
        return _YOUR_OWN
    if table.bot_for(seat) or seat in table.finishers:
        return if_not_racing(table, seat) or _BOT_ALREADY
    if player != table.maker and not table.seats_of(player):
        return NOT_SEATED
    if table.setup.clock and seat in table.missed:
        return None
    held = table.seats[seat]
    if residents.holds(held) and held.owner not in presence.here and table.turn == seat:
        is_for_good = table.setup.rated or table.setup.tournament
        return table.shown_at + (PATIENCE if is_for_good else residents.PATIENCE)
    if table.setup.clock:
        return _NOT_LATE
    patience = rated.PATIENCE if table.setup.rated and not table.setup.tournament else PATIENCE
    return table.shown_at + patience if table.turn == seat else _NOT_LATE


def may_link(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    """Make a key to one's own seat; or, as the maker, to a bot's or an absent player's."""
    held = table.seats[seat]
    if held.owner != player:
        if player != table.maker:
            return _NOT_THE_MAKER
        if seat in table.finishers:
            return FINISHED
        if held.owner in presence.here:
            return AT_THE_TABLE
        if held.owner and is_over_days(table) and seat not in table.missed | table.away:
            return _NOT_LATE
    return _NO_LINK if held.is_open or seat in table.resigned else None


def may_claim(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    """A key is all that it takes to claim a seat."""
    return None
