"""The analysis board. Nothing is kept: each request brings its situation as text."""

from .board import guess, open_situation, play_on, ranking

__all__ = ["guess", "open_situation", "play_on", "ranking"]
