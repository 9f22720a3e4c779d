"""Each player's history and totals, what waits for them, and invitations."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_SCORES = ("ahead", "behind", "level", "partners")


def upgrade() -> None:
    is_fresh, no = sa.text("earlier_moves IS NULL AND games_before = 0"), sa.false()
    op.add_column("tables", sa.Column("origin", sa.String))
    op.add_column("tables", sa.Column("ignored", sa.Integer, nullable=False, server_default="0"))
    op.add_column("tables", sa.Column("asked", sa.JSON(none_as_null=True)))
    made = ["maker", "game", "created_at"]
    op.create_index(
        "ix_tables_fresh", "tables", made, sqlite_where=is_fresh, postgresql_where=is_fresh
    )
    op.add_column("holders", sa.Column("heard", sa.Integer, nullable=False, server_default="0"))
    op.add_column("holders", sa.Column("is_over", sa.Boolean, nullable=False, server_default=no))
    op.drop_index("ix_holders_player")
    # Nobody knows what has been read, and old chat must not all seem new.
    op.execute(
        "UPDATE holders SET is_over = (SELECT status = 'over' FROM tables WHERE id = table_id),"
        " heard = (SELECT coalesce(max(number) + 1, 0) FROM messages m"
        " WHERE m.table_id = holders.table_id)"
    )
    op.create_index("ix_holders_player", "holders", ["player", "is_over"])
    _create_tables()
    if not (is_sqlite := op.get_bind().dialect.name == "sqlite"):
        op.execute("ANALYZE tables, seats, holders, actions, results")
    _fill_history(is_sqlite)
    _note_questions()
    if not is_sqlite:
        op.execute("ANALYZE history, tallies, opponents")


def _create_tables() -> None:
    def columns(kind: Any, *names: str) -> list[sa.Column[Any]]:
        return [sa.Column(name, kind, nullable=False) for name in names]

    op.create_table(
        "history",
        *columns(sa.String, "player", "other", "game", "result"),
        *columns(sa.BigInteger, "number"),
        sa.Column("table_id", sa.String, nullable=False, index=True),
        *columns(sa.Integer, "place"),
        sa.Column("score", sa.String),
        sa.PrimaryKeyConstraint("player", "other", "game", "result", "number", name="pk_history"),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], name="fk_history_table_id"),
    )
    op.create_table(
        "tallies",
        *columns(sa.String, "player", "game", "result"),
        *columns(sa.Integer, "place", "games"),
        sa.PrimaryKeyConstraint("player", "game", "result", "place", name="pk_tallies"),
    )
    op.create_table(
        "opponents",
        *columns(sa.String, "player", "other"),
        *columns(sa.Integer, "games", *_SCORES),
        *columns(sa.BigInteger, "latest"),
        sa.PrimaryKeyConstraint("player", "other", name="pk_opponents"),
        sa.Index("ix_opponents_games", "player", "games", "latest"),
    )
    op.create_table(
        "invitations",
        *columns(sa.String, "table_id", "player", "inviter", "source"),
        *columns(sa.Double, "at"),
        sa.PrimaryKeyConstraint("table_id", "player", name="pk_invitations"),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], name="fk_invitations_table_id"),
        sa.Index("ix_invitations_player", "player"),
        sa.Index("ix_invitations_inviter", "inviter"),
    )
    op.create_table(
        "blocks",
        *columns(sa.String, "player", "other"),
        sa.PrimaryKeyConstraint("player", "other", name="pk_blocks"),
        sa.Index("ix_blocks_other", "other"),
    )


def _fill_history(is_sqlite: bool) -> None:
    place, teams = "CAST(places ->> seat AS INTEGER)", "options ->> 'teams'"
    if is_sqlite:
        place, teams = (
            "json_extract(places, '$[' || seat || ']')",
            "json_extract(options, '$.teams')",
        )
    team = f"CASE {teams} WHEN 'partners' THEN seat % 2 WHEN 'teams' THEN seat / 2 ELSE seat END"
    # Each person who played, with a place if all their seats were on one side.
    op.execute(f"""
        CREATE TEMPORARY TABLE sides AS
        SELECT table_id, owner, min({team}) AS team,
            CASE WHEN min({team}) = max({team}) THEN min({place}) END AS place
        FROM seats JOIN tables ON id = table_id
        WHERE status = 'over' AND owner NOT LIKE 'erased-%' AND EXISTS
            (SELECT 1 FROM actions a WHERE a.table_id = seats.table_id AND a.player = owner)
        GROUP BY table_id, owner""")
    op.execute("CREATE INDEX ix_sides ON sides (table_id, owner)")
    if not is_sqlite:
        op.execute("ANALYZE sides")
    op.execute("""
        INSERT INTO history SELECT player, '', game,
            CASE WHEN places IS NULL THEN 'closed' WHEN place IS NULL THEN 'unscored'
                WHEN place > 1 THEN 'lost' WHEN CAST(winners AS TEXT) = '[]' THEN 'drawn'
                ELSE 'won' END,
            number, id,
            CASE WHEN place > 1 OR CAST(winners AS TEXT) <> '[]' THEN coalesce(place, 0) ELSE 0 END,
            NULL
        FROM (
            SELECT table_id, owner AS player FROM seats UNION SELECT id, maker FROM tables
            UNION SELECT table_id, player FROM holders WHERE displaced
        ) AS listed
        JOIN tables ON id = listed.table_id JOIN results ON results.table_id = id
        LEFT JOIN sides ON sides.table_id = id AND owner = player
        WHERE player NOT LIKE 'erased-%'""")
    op.execute("""
        INSERT INTO history SELECT player, them.owner, game, result, number, h.table_id, h.place,
            CASE WHEN us.place IS NULL OR them.place IS NULL THEN NULL
                WHEN us.team = them.team THEN 'partners' WHEN us.place = them.place THEN 'level'
                WHEN us.place < them.place THEN 'ahead' ELSE 'behind' END
        FROM history h JOIN sides us ON us.table_id = h.table_id AND us.owner = player
        JOIN sides them ON them.table_id = h.table_id AND them.owner <> player""")
    op.execute("DROP TABLE sides")
    op.execute("""
        INSERT INTO tallies SELECT player, game, result, place, count(*) FROM history
        WHERE other = '' AND result <> 'closed' GROUP BY player, game, result, place""")
    scores = ", ".join(f"count(CASE WHEN score = '{each}' THEN 1 END)" for each in _SCORES)
    op.execute(f"""
        INSERT INTO opponents SELECT player, other, count(*), {scores}, max(number) FROM history
        WHERE other <> '' AND result <> 'closed' GROUP BY player, other""")


def _note_questions() -> None:
    """Rematches that wait for someone, and offers that nothing has followed yet."""
    db = op.get_bind()
    asked: dict[str, tuple[str | None, list[int]]] = {}
    people = sa.text("SELECT seat FROM seats WHERE table_id = :id AND owner IS NOT NULL")
    unseeded = sa.text(
        f"{people} AND owner NOT IN"
        " (SELECT player FROM actions WHERE table_id = :id AND kind IN ('seed', 'sit'))"
    )
    waiting = set(db.scalars(sa.text("SELECT id FROM tables WHERE status = 'waiting'")))
    for data in db.scalars(
        sa.text("SELECT CAST(data AS TEXT) FROM actions WHERE kind = 'rematch'")
    ).all():
        if (table := json.loads(data)["table"]) in waiting:
            asked[table] = "rematch", sorted(db.scalars(unseeded, {"id": table}))
    offers = sa.text(
        "SELECT table_id, CAST(data AS TEXT) FROM tables JOIN actions ON table_id = tables.id"
        ' AND "index" = (SELECT max("index") FROM actions a WHERE a.table_id = tables.id)'
        " WHERE status = 'playing' AND kind = 'offer'"
    )
    for table, data in db.execute(offers).all():
        seated = set(db.scalars(people, {"id": table}))
        asked[table] = None, sorted(seated - set(json.loads(data)["seats"]))
    tables = sa.table("tables", sa.column("id"), sa.column("origin"), sa.column("asked", sa.JSON))
    for table, (origin, seats) in asked.items():
        db.execute(tables.update().where(tables.c.id == table).values(origin=origin, asked=seats))
