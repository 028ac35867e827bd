"""Durak on a player's device: its host in a browser's worker, and the build of a site."""
