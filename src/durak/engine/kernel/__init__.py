"""The engine's inner loops, on bitboards. Each folder imports only from those before it here:
`compile`, `rules`, `networks`, `solver`, `search`, and then `training`, `rl` and `bench`.

All of it can be imported without Numba. Python calls only the functions marked `@entry`.
"""
