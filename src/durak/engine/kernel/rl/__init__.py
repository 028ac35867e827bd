"""The vector environment of `durak.rl`."""
