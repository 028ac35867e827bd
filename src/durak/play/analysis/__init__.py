"""The analysis board. Nothing is kept: each request brings its situation as text."""

from .board import guess, open_fields, open_record, open_text, play_on, ranking

__all__ = ["guess", "open_fields", "open_record", "open_text", "play_on", "ranking"]
