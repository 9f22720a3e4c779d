"""Each player's reviewed games, for their trend and their exercises."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.create_table(
        "reviewed_games",
        sa.Column("table_id", sa.String),
        sa.Column("seat", sa.Integer),
        *(sa.Column(name, sa.String, nullable=False) for name in ("player", "game")),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("players", sa.Integer, nullable=False),
        sa.Column("share", sa.Double),
        sa.Column("exercises", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("table_id", "seat", name="pk_reviewed_games"),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], name="fk_reviewed_games_table_id"),
    )
    op.create_index("ix_reviewed_games_latest", "reviewed_games", ["player", "game", "at"])
