"""Players, tables, seats, the log, chat and the pulse."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.String),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_players"),
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.String),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("secret", sa.String, nullable=False),
        sa.Column("clock", sa.Integer),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("earlier_moves", sa.JSON),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("maker", sa.String, nullable=False, index=True),
        sa.Column("due_at", sa.Double, index=True),
        sa.Column("updated_at", sa.Double, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("awaiting", sa.Integer),
        sa.Column("places", sa.JSON),
        sa.Column("winners", sa.JSON),
        sa.PrimaryKeyConstraint("id", name="pk_tables"),
        sa.ForeignKeyConstraint(["maker"], ["players.id"], name="fk_tables_maker"),
        sa.Index("ix_tables_lobby", "listed", "status"),
    )
    _part_of_a_table(
        "seats",
        "seat",
        sa.Column("colour", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("bot", sa.String),
        sa.Column("owner", sa.String, index=True),
        sa.Column("key", sa.String),
        sa.ForeignKeyConstraint(["owner"], ["players.id"], name="fk_seats_owner"),
    )
    _part_of_a_table(
        "actions",
        "index",
        sa.Column("id", sa.String, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("player", sa.String),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("data", sa.JSON, nullable=False),
        sa.UniqueConstraint("table_id", "id", name="uq_actions_table_id_id"),
    )
    _part_of_a_table(
        "messages",
        "number",
        sa.Column("id", sa.String, nullable=False),
        sa.Column("player", sa.String, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("text", sa.String, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    pulse = op.create_table(
        "pulse",
        sa.Column("id", sa.Integer),
        sa.Column("at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_pulse"),
    )
    op.bulk_insert(pulse, [{"id": 1, "at": 0.0}])


def _part_of_a_table(name: str, numbered_by: str, *rest: sa.schema.SchemaItem) -> None:
    op.create_table(
        name,
        sa.Column("table_id", sa.String),
        sa.Column(numbered_by, sa.Integer),
        *rest,
        sa.PrimaryKeyConstraint("table_id", numbered_by, name=f"pk_{name}"),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], name=f"fk_{name}_table_id"),
    )
