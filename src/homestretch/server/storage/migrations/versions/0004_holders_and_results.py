"""Who has held a seat at each table, and finished tables as numbered results."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    no, is_due = sa.false(), sa.text("due_at IS NOT NULL")
    op.add_column("tables", sa.Column("restored", sa.Boolean, nullable=False, server_default=no))
    op.add_column("seats", sa.Column("earlier", sa.JSON, nullable=False, server_default="{}"))
    op.drop_index("ix_tables_due_at")
    op.create_index(
        "ix_tables_due_at", "tables", ["due_at"], sqlite_where=is_due, postgresql_where=is_due
    )
    op.create_index("ix_messages_player", "messages", ["player"])
    op.drop_table("presence")
    op.create_table(
        "presence",
        *(sa.Column(name, sa.String) for name in ("table_id", "server", "player")),
        sa.PrimaryKeyConstraint("table_id", "server", "player", name="pk_presence"),
    )
    op.create_table(
        "holders",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", name="fk_holders_table_id")),
        sa.Column("player", sa.String, index=True),
        sa.Column("displaced", sa.Boolean, nullable=False, server_default=no),
        sa.Column("left_at", sa.Double),
        sa.PrimaryKeyConstraint("table_id", "player", name="pk_holders"),
    )
    op.create_table(
        "results",
        sa.Column("number", sa.BigInteger, autoincrement=False),
        sa.Column("table_id", sa.String, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("number", name="pk_results"),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], name="fk_results_table_id"),
        sa.UniqueConstraint("table_id", name="uq_results_table_id"),
    )
    op.create_table(
        "counters",
        sa.Column("name", sa.String),
        sa.Column("value", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_counters"),
    )
    op.execute(
        "INSERT INTO holders (table_id, player) SELECT id, maker FROM tables"
        " UNION SELECT table_id, owner FROM seats WHERE owner IS NOT NULL"
        " UNION SELECT table_id, player FROM actions WHERE player IS NOT NULL"
    )
    op.execute(
        "INSERT INTO results SELECT row_number() OVER (ORDER BY updated_at, id), id, updated_at"
        " FROM tables WHERE status = 'over'"
    )
    op.execute(
        "INSERT INTO counters SELECT 'results', number FROM results ORDER BY number DESC LIMIT 1"
    )
