"""Keeps rooms in a database, runs their clocks, and tells every seat what has happened.

What may happen in a room is for `durak.play.room` to say. Only `store` and the modules that it
imports load SQLAlchemy, and only once the server is up.
"""
