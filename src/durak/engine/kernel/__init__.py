"""The rules, the solver, the networks and the search on bitboards. Numba is used only here."""
