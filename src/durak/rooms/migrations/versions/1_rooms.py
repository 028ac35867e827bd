"""Rooms, their updates, who is connected, and the clock."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("client", sa.Text, nullable=False, index=True),
        sa.Column("due", sa.Double, index=True),
        sa.Column("expires", sa.Double, nullable=False, index=True),
    )
    op.create_table(
        "updates",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("room", sa.Text, sa.ForeignKey("rooms.name", ondelete="CASCADE"), nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("ended", sa.Integer),
        sa.Column("writer", sa.Integer, nullable=False),
        sa.Column("snapshot", sa.Text, nullable=False),
        sa.UniqueConstraint("room", "number", name="one_update_a_number"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "leases",
        sa.Column("key_hash", sa.Text, primary_key=True),
        sa.Column("room", sa.Text, sa.ForeignKey("rooms.name", ondelete="CASCADE"), nullable=False),
        sa.Column("until", sa.Double, nullable=False),
        sa.Index("ix_leases_room", "room"),
    )
    op.create_table(
        "expired",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("since", sa.Double, nullable=False, index=True),
    )
    clock = op.create_table(
        "clock",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seconds", sa.Double, nullable=False),
        sa.Column("as_of", sa.Double),
    )
    op.bulk_insert(clock, [{"id": 1, "seconds": 0}])
