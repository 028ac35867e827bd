"""The schema as it is today. A change here needs a file in migrations/versions."""

import sqlalchemy as sa

metadata = sa.MetaData()


def _room() -> sa.Column[str]:
    return sa.Column(
        "room", sa.Text, sa.ForeignKey("rooms.name", ondelete="CASCADE"), nullable=False
    )


rooms = sa.Table(
    "rooms",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    # The latest of its updates, which is the room as it stands.
    sa.Column("number", sa.Integer, nullable=False),
    # A keyed hash of the address that opened it.
    sa.Column("client", sa.Text, nullable=False, index=True),
    # On the rooms' clock.
    sa.Column("due", sa.Double, index=True),
    # In Unix time, because a room idles whether or not a server is up.
    sa.Column("expires", sa.Double, nullable=False, index=True),
)

# The whole room after each change, so that a stream that resumes is sent just what it would
# have been sent at the time.
updates = sa.Table(
    "updates",
    metadata,
    sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
    _room(),
    sa.Column("number", sa.Integer, nullable=False),
    # The number of the game that this update ended, if it ended one.
    sa.Column("ends_game", sa.Integer),
    # The process that wrote it, which needs no telling.
    sa.Column("writer", sa.Integer, nullable=False),
    sa.Column("snapshot", sa.Text, nullable=False),
    sa.UniqueConstraint("room", "number", name="one_update_a_number"),
    sqlite_autoincrement=True,
)

# The room as it was when a game ended. These outlive the room, for as long as its name does.
endings = sa.Table(
    "endings",
    metadata,
    sa.Column("room", sa.Text, primary_key=True),
    sa.Column("game", sa.Integer, primary_key=True, autoincrement=False),
    # In Unix time. Version 1 of the schema did not note it.
    sa.Column("ended_at", sa.Double),
    sa.Column("snapshot", sa.Text, nullable=False),
)

# Written once a game, and never with a move.
standings = sa.Table(
    "standings",
    metadata,
    _room(),
    sa.Column("id", sa.Integer, nullable=False, autoincrement=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("games", sa.Integer, nullable=False),
    sa.Column("fools", sa.Integer, nullable=False),
    sa.Column("epaulettes", sa.Integer, nullable=False),
    sa.Column("last_game", sa.Integer, nullable=False),
    sa.PrimaryKeyConstraint("room", "id"),
)

# A row for each connected person. Whichever process holds their stream keeps putting `until` off.
leases = sa.Table(
    "leases",
    metadata,
    sa.Column("key_hash", sa.Text, primary_key=True),
    _room(),
    sa.Column("until", sa.Double, nullable=False),
    sa.Index("ix_leases_room", "room"),
)

# A room that has expired, so that its link can say so.
expired = sa.Table(
    "expired",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("since", sa.Double, nullable=False, index=True),
    # As in `rooms`, if it has left any endings.
    sa.Column("client", sa.Text, index=True),
)

# One row: the rooms' clock, and the Unix time that it was last read at.
clock = sa.Table(
    "clock",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("seconds", sa.Double, nullable=False),
    sa.Column("as_of", sa.Double),
)
