"""Durak on the player's device: the host of `play` in a browser's worker, and the build of a site."""
