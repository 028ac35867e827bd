"""What each network is told about a position, and the arithmetic that evaluates it."""
