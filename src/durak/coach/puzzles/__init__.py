"""Endgames to solve, and how hard each is."""
