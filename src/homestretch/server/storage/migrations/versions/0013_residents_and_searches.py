"""Resident bots, and the players who are looking for a game."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "residents",
        sa.Column("player", sa.String),
        *(sa.Column(name, sa.String, nullable=False) for name in ("id", "name")),
        sa.Column("games", sa.JSON, nullable=False),
        *(sa.Column(name, sa.Double, nullable=False) for name in ("created_at", "seen_at")),
        sa.PrimaryKeyConstraint("player", name="pk_residents"),
        sa.UniqueConstraint("id", name="uq_residents_id"),
    )
    op.create_index("ix_residents_seen_at", "residents", ["seen_at"])
    op.create_table(
        "searches",
        sa.Column("player", sa.String),
        *(sa.Column(name, sa.String, nullable=False) for name in ("id", "game", "name", "face")),
        sa.Column("players", sa.Integer, nullable=False),
        *(sa.Column(name, sa.Double, nullable=False) for name in ("rating", "began_at", "seen_at")),
        sa.Column("table_id", sa.String),
        sa.PrimaryKeyConstraint("player", name="pk_searches"),
    )
