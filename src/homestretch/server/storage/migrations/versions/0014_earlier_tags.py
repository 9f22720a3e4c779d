"""What a continued game's record said about help with its earlier moves."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("tables", sa.Column("earlier_tags", sa.JSON))
