"""A Monte Carlo bot: it imagines the hidden cards, and plays each move out to the end.

cd examples
durak arena monte_carlo:MonteCarlo club --games 40
"""

import random

import durak


class MonteCarlo:
    def __init__(self, seed: int | None = None, deals: int = 20) -> None:
        self.rng = random.Random(seed)
        self.deals = deals
        self.club = durak.player("club")

    def choose(self, view: durak.View) -> durak.Move:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        # Every move is tried in the same deals, so that none looks best by the luck of its own.
        games = [durak.Game.from_view(view, self.rng.getrandbits(64)) for _ in range(self.deals)]
        habit = self.club.choose(view)

        def worth(move: durak.Move) -> tuple[float, bool]:
            """Its total score. Club's own move wins a tie."""
            return sum(self.play_out(game.copy(), move, view.seat) for game in games), move == habit

        return max(view.legal_moves, key=worth)

    def play_out(self, game: durak.Game, move: durak.Move, seat: int) -> float:
        """This seat's score if it makes the move, and everyone plays like Club after that."""
        game.play(move)
        while (mover := game.to_move) is not None:
            game.play(self.club.choose(game.view(mover)))
        assert game.outcome is not None
        return game.outcome.score(seat)
