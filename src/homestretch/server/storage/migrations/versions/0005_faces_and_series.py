"""A face for each seat, and the score that a rematch carries on."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("seats", sa.Column("face", sa.String, nullable=False, server_default=""))
    op.add_column("seats", sa.Column("wins", sa.JSON, nullable=False, server_default="{}"))
    op.add_column(
        "tables", sa.Column("games_before", sa.Integer, nullable=False, server_default="0")
    )
