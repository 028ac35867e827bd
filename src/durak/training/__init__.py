"""Learning the engine's networks by self-play. Needs the `train` extra."""
