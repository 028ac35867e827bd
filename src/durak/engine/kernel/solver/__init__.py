"""Endgames between the last two seats: exact where the work allows, and otherwise estimated."""
