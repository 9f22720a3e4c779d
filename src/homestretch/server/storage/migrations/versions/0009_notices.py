"""Subscriptions to notices, what each has been told, and whether a connected player is looking."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    looking = sa.Column("looking", sa.Boolean, nullable=False, server_default=sa.true())
    op.add_column("presence", looking)
    op.create_table(
        "subscriptions",
        sa.Column("device", sa.String),
        *(
            sa.Column(name, sa.String, nullable=False, index=True)
            for name in ("player", "endpoint")
        ),
        *(
            sa.Column(name, sa.String, nullable=False)
            for name in ("service", "p256dh", "auth", "site", "language")
        ),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("device", name="pk_subscriptions"),
    )
    op.create_table(
        "notices",
        *(sa.Column(name, sa.String) for name in ("device", "table_id", "kind")),
        sa.Column("event", sa.Integer),
        sa.Column("due_at", sa.Double),
        sa.Column("sent", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("tries", sa.Integer, nullable=False, server_default="0"),
        sa.PrimaryKeyConstraint("device", "table_id", "kind", "event", name="pk_notices"),
        sa.ForeignKeyConstraint(
            ["device"],
            ["subscriptions.device"],
            name="fk_notices_device",
            ondelete="CASCADE",
            onupdate="CASCADE",
        ),
    )
    op.create_table(
        "push_keys",
        sa.Column("id", sa.Integer, autoincrement=False),
        sa.Column("private", sa.String, nullable=False),
        sa.Column("public", sa.String, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_push_keys"),
    )
