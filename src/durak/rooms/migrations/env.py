"""Alembic runs this file."""

from alembic import context

context.configure(context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
