"""What lets several servers, and commands beside them, share one database."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for count in ("version", "asides", "edition"):
        op.add_column("tables", sa.Column(count, sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("tables", sa.Column("keeper", sa.String))
    op.create_table(
        "servers",
        sa.Column("id", sa.String),
        sa.Column("at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_servers"),
    )
    op.create_table(
        "presence",
        sa.Column("table_id", sa.String),
        sa.Column("server", sa.String),
        sa.Column("player", sa.String),
        sa.Column("since", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("table_id", "server", "player", name="pk_presence"),
    )
