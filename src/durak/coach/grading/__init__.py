"""How good a move is: hints, rankings and the grade of a decision."""
