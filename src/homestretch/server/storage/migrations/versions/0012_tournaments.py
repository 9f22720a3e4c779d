"""Tournaments, with their entrants and pairings."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("tables", sa.Column("tournament", sa.String))
    op.create_table(
        "tournaments",
        sa.Column("id", sa.String),
        sa.Column("code", sa.String),
        sa.Column("organiser", sa.String, index=True),
        *_required(sa.String, "name", "game", "system"),
        *_required(sa.JSON, "options"),
        *_required(sa.Integer, "seats", "wait", "round", "version"),
        *(sa.Column(name, sa.Integer) for name in ("clock", "rounds")),
        *_required(sa.Boolean, "rated", "approval", "automatic", "is_over"),
        *_required(sa.Double, "created_at", "updated_at", "since"),
        sa.Column("due_at", sa.Double, index=True),
        sa.PrimaryKeyConstraint("id", name="pk_tournaments"),
        sa.UniqueConstraint("code", name="uq_tournaments_code"),
    )
    op.create_table(
        "entrants",
        *_part_of_one("entrants", "number"),
        sa.Column("player", sa.String, index=True),
        *_required(sa.String, "name", "face", "entry"),
        *_required(sa.Integer, "asks_for"),
    )
    op.create_table(
        "pairings",
        *_part_of_one("pairings", "round", "number"),
        *_required(sa.JSON, "entrants", "absent"),
        sa.Column("at_table", sa.String),
        sa.Column("is_open", sa.Boolean, nullable=False, index=True),
        *(sa.Column(name, sa.JSON) for name in ("places", "ruling")),
    )


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _part_of_one(table: str, *key: str) -> list[Any]:
    return [
        sa.Column("tournament", sa.String),
        *(sa.Column(name, sa.Integer) for name in key),
        sa.PrimaryKeyConstraint("tournament", *key, name=f"pk_{table}"),
        sa.ForeignKeyConstraint(["tournament"], ["tournaments.id"], name=f"fk_{table}_tournament"),
    ]
