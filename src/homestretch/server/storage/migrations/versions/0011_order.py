"""Keeping order: removing, muting, banning, members, and the admin's and invitations' keys."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    for table, name in (("holders", "removed"), ("messages", "held"), ("blocks", "mute_only")):
        op.add_column(table, sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("blocks", sa.Column("name", sa.String, nullable=False, server_default=""))
    op.add_column("blocks", sa.Column("at", sa.Double, nullable=False, server_default="0"))
    op.create_table(
        "bans",
        sa.Column("player", sa.String),
        sa.Column("at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("player", name="pk_bans"),
    )
    op.create_table(
        "members",
        sa.Column("player", sa.String),
        sa.Column("invitation", sa.String),
        sa.Column("at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("player", name="pk_members"),
    )
    op.create_table(
        "access_keys",
        sa.Column("id", sa.String),
        sa.Column("purpose", sa.String, nullable=False),
        sa.Column("note", sa.String, nullable=False),
        sa.Column("uses_left", sa.Integer, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_access_keys"),
    )
