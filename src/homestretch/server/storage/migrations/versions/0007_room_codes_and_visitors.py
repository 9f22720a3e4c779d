"""A short code for a table that is waiting, and who has come through a tunnel."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("tables", sa.Column("code", sa.String))
    has_code = sa.text("code IS NOT NULL")
    op.create_index(
        "ix_tables_code",
        "tables",
        ["code"],
        unique=True,
        sqlite_where=has_code,
        postgresql_where=has_code,
    )
    op.create_table(
        "visitors",
        sa.Column("player", sa.String),
        sa.Column("at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("player", name="pk_visitors"),
    )
