"""Brings a database's schema up to date, with Alembic."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from ..rows import StoreError


def migrate(connection: Connection) -> None:
    """Within the connection's transaction, which must keep other servers waiting."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if (found := MigrationContext.configure(connection).get_current_revision()) not in {
        None,
        *known,
    }:
        raise StoreError(f"Its schema has version {found}, which only a newer Durak can use.")
    command.upgrade(config, "head")
