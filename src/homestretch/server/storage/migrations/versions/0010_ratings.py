"""Rated tables, and each player's rating after each of their games."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column(
        "tables", sa.Column("rated", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_table(
        "ratings",
        sa.Column("player", sa.String),
        sa.Column("game", sa.String),
        sa.Column("number", sa.BigInteger),
        sa.Column("table_id", sa.String, nullable=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("seat", "games", "change")),
        *(sa.Column(n, sa.Double, nullable=False) for n in ("at", "mean", "deviation", "par")),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("match", sa.JSON, nullable=False),
        sa.Column("luck", sa.Double),
        sa.PrimaryKeyConstraint("player", "game", "number", name="pk_ratings"),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], name="fk_ratings_table_id"),
    )
    op.create_index("ix_ratings_table_id", "ratings", ["table_id"])
    op.create_index("ix_ratings_luck", "ratings", ["luck"])
    op.create_index("ix_ratings_season", "ratings", ["game", "at"])
