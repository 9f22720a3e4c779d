"""Inviting the players of a finished game to another, within what each of them will take."""

import sqlalchemy as sa

from homestretch.core.errors import Forbidden, Untimely
from homestretch.server.storage import blocks
from homestretch.server.storage.schema import (
    actions,
    history,
    holders,
    invitations,
    players,
    seats,
    tables,
)
from homestretch.server.storage.store import Store
from homestretch.table import making
from homestretch.table.rulings import Change
from homestretch.table.state import INVITATION, REMATCH, Kind, Status, Table

_REMEMBERED_SECONDS = 7 * 24 * 3600


def invite(
    store: Store, source: Table, player: str, now: float, entropy: making.Entropy, most_tables: int
) -> str:
    """The id of a new table, or of the one that this group has already."""
    if not source.seats_of(player):
        raise Forbidden("not-seated", "You have no seat at this table.")
    if not (source.outcome and source.outcome.places):
        raise Untimely("no-result", "Only the players of a finished game can be invited again.")
    with store.writing() as db:
        # Locked, so that taps which come together are taken one after another.
        group = players.select().where(players.c.id.in_(source.owners)).order_by(players.c.id)
        db.execute(group.with_for_update(key_share=True))
        # The history leaves out whoever never came, or has been erased since.
        met = db.execute(history.select().where(history.c.table_id == source.id))
        others = [row.other for row in met if row.player == player and row.other]
        if len(others) == 1 and blocks.is_blocked(db, others[0], [player]):
            # To invite just that person is to forgive them.
            blocks.remove(db, player, others[0])
        if standing := _standing(db, source, player):
            return standing
        if not (guests := [each for each in others if _takes(db, each, player, now)]):
            raise Untimely(
                "nobody-to-invite",
                "Nobody from that game can be invited now. Make a table, and send them its link.",
            )
        table = making.invitation(source, player, guests, now, entropy)
        store.add(db, Change(table), most_tables)
        row = {"table_id": table.id, "inviter": player, "source": source.id, "at": now}
        db.execute(invitations.insert(), [{**row, "player": guest} for guest in guests])
    return table.id


def _standing(db: sa.Connection, source: Table, player: str) -> str | None:
    """An unfinished table that came of this game, or a waiting one with its people and rules."""
    from_it = sa.exists().where(
        invitations.c.table_id == tables.c.id, invitations.c.source == source.id
    )
    theirs = (holders.c.player == player) & (holders.c.is_over == sa.false())
    query = sa.select(tables, from_it.label("from_it")).join(holders).where(theirs)
    rules = (source.setup.game, source.setup.clock, source.game.settle(source.setup.options))
    for row in db.execute(query.where(tables.c.origin.in_((REMATCH, INVITATION)))).all():
        follows = row.from_it or row.id == source.rematch
        is_alike = row.status == Status.WAITING and (row.game, row.clock) == rules[:2]
        is_alike &= row.rated == source.setup.rated
        if follows or (is_alike and source.game.settle(row.options) == rules[2]):
            owners = set(db.scalars(sa.select(seats.c.owner).filter_by(table_id=row.id))) - {None}
            if player in owners and (follows or owners == set(source.owners)):
                return str(row.id)
    return None


def _takes(db: sa.Connection, guest: str, inviter: str, now: float) -> bool:
    if blocks.kept_apart(db, [guest, inviter]):
        return False
    said_yes = sa.exists().where(
        actions.c.table_id == invitations.c.table_id,
        actions.c.player == guest,
        actions.c.kind.in_((Kind.SEED, Kind.SIT, Kind.START)),
    )
    lately = (
        sa.select(said_yes)
        .where(invitations.c.player == guest, invitations.c.inviter == inviter)
        .where(invitations.c.at > now - _REMEMBERED_SECONDS)
        .order_by(invitations.c.at.desc())
    )
    answers = db.scalars(lately.limit(making.MOST_IGNORED)).all()
    return len(answers) < making.MOST_IGNORED or any(answers)
