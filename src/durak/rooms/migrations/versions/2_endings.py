"""Standings get a table, and endings get one of their own so that they outlive their room."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    # A server of version 1 that is still running can then commit nothing, and so loses no ending.
    op.alter_column("updates", "ended", new_column_name="ends_game")
    op.create_table(
        "endings",
        sa.Column("room", sa.Text, primary_key=True),
        sa.Column("game", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("ended_at", sa.Double),
        sa.Column("snapshot", sa.Text, nullable=False),
    )
    op.execute(
        "INSERT INTO endings (room, game, snapshot)"
        " SELECT room, ends_game, snapshot FROM updates WHERE ends_game IS NOT NULL"
    )
    op.create_table(
        "standings",
        sa.Column("room", sa.Text, sa.ForeignKey("rooms.name", ondelete="CASCADE"), nullable=False),
        sa.Column("id", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("fools", sa.Integer, nullable=False),
        sa.Column("epaulettes", sa.Integer, nullable=False),
        sa.Column("last_game", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("room", "id"),
    )
    op.add_column("expired", sa.Column("client", sa.Text))
    op.create_index("ix_expired_client", "expired", ["client"])
