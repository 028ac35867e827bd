"""Playouts in sampled worlds, for the head-to-head search and for the general one."""
