"""Profiles, and the ways to sign in to one. A cookie with no row here is the player that it was."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "profiles",
        sa.Column("id", sa.String),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("face", sa.String, nullable=False),
        sa.Column("settings", sa.JSON, nullable=False),
        sa.Column("puzzles", sa.JSON, nullable=False),
        sa.Column("recovery", sa.String, index=True),
        sa.Column("recovery_at", sa.Double),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_profiles"),
    )
    op.create_table(
        "devices",
        sa.Column("id", sa.String),
        sa.Column("player", sa.String, index=True),
        sa.Column("label", sa.String, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("used_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_devices"),
    )
    op.create_table(
        "passkeys",
        sa.Column("id", sa.String),
        sa.Column("player", sa.String, nullable=False, index=True),
        sa.Column("site", sa.String, nullable=False),
        sa.Column("public_key", sa.String, nullable=False),
        sa.Column("sign_count", sa.BigInteger, nullable=False),
        sa.Column("label", sa.String, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("used_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_passkeys"),
    )
    op.create_table(
        "codes",
        sa.Column("id", sa.String),
        sa.Column("player", sa.String, index=True),
        sa.Column("device", sa.String, nullable=False, index=True),
        sa.Column("expires_at", sa.Double, nullable=False, index=True),
        sa.PrimaryKeyConstraint("id", name="pk_codes"),
    )
    op.create_table(
        "joins",
        sa.Column("old", sa.String),
        sa.Column("new", sa.String, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("old", name="pk_joins"),
    )
