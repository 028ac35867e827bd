"""The analysis once both hands can be deduced: proofs, and estimates where those cost too much."""

from collections import Counter
from typing import Any

import numpy as np

from ..rules import TAKE, Move, View, table_cards
from .dominance import dominating_moves
from .encoding import encode_cards, encode_move, encode_state, fitting_state
from .evaluation import Evaluation
from .kernel.endgame import estimate_move, play_against_a_person, solve_move
from .kernel.solver import MAX_BARRED, NODES_PER_EVALUATION, SOLVER, UNKNOWN, Solver
from .weights import shipped

# Most endgames are proven almost at once, so the few large ones may have several budgets.
# With transfer a node takes longer, because each bout is checked for a repetition.
BUDGETS_FOR_A_PROOF, BUDGETS_WITH_TRANSFER = 6, 5
# The critic's typical miss in an endgame too large to prove.
ESTIMATE_ERROR = 0.2
GAMES_AGAINST_A_PERSON = 40
LARGEST_MEMORY_BITS = 21


def new_solver(words: int) -> tuple[Solver, Any]:
    """A solver and its memory, whose size is a power of two."""
    return np.zeros(1, SOLVER)[0], np.zeros(words, np.int64)


class Endgame:
    """One analysis, with the memory and the work that its moves share."""

    def __init__(self, view: View, budget: int) -> None:
        self.networks = shipped(view.rules.transfer)
        self.position = encode_state(fitting_state(view))
        self.futile = {move for move in view.legal_moves if TAKE in dominating_moves(move, view)}
        self.codes = {move: encode_move(move, view.trump) for move in view.legal_moves}
        self.budget = budget * NODES_PER_EVALUATION
        cards = sum(view.hand_sizes) + len(table_cards(view.table))
        self.solver, self.memory = new_solver(1 << min(cards + 4, LARGEST_MEMORY_BITS))
        self._bar_third_repetitions(view, cards)

    def analyse(self, rng: np.random.Generator) -> list[Evaluation]:
        guesses = {
            move: estimate_move(self.networks, self.position, code)
            for move, code in self.codes.items()
        }
        likeliest_first = sorted(guesses, key=lambda move: -guesses[move])
        proofs = self._prove(likeliest_first)
        entries = [
            Evaluation(move, proofs[move], 0.0, proven=True)
            if move in proofs
            else Evaluation(move, guesses[move], ESTIMATE_ERROR, proven=False)
            for move in likeliest_first
        ]
        top = max(entry.score for entry in entries)
        equals = [move for move in likeliest_first if proofs.get(move) == top]
        practical = self._practical_scores(equals, top, rng) if top < 1 and len(equals) > 1 else {}
        return sorted(
            entries,
            key=lambda e: (
                -e.score,
                not e.proven,
                e.move in self.futile,
                -practical.get(e.move, 0),
            ),
        )

    def _prove(self, moves: list[Move]) -> dict[Move, float]:
        """The likeliest move may use half of the work, and each later one half of what is left.

        A second pass gives the rest to those that ran out, and starts from what was remembered.
        """
        proofs: dict[Move, float] = {}
        budgets = BUDGETS_WITH_TRANSFER if self.position["transfer"] else BUDGETS_FOR_A_PROOF
        left = self.budget * budgets
        for share in (2, 1):
            for move in [move for move in moves if move not in proofs]:
                allowed = self.solver["nodes"] = left // share
                score = solve_move(
                    self.networks, self.solver, self.memory, self.position, self.codes[move]
                )
                left -= allowed - max(int(self.solver["nodes"]), 0)
                if score != UNKNOWN:
                    proofs[move] = score
        return proofs

    def _practical_scores(
        self, moves: list[Move], proven: float, rng: np.random.Generator
    ) -> dict[Move, float]:
        """With no win to be had: how well each move does against a person, who can go wrong."""
        totals = dict.fromkeys(moves, 0.0)
        tools = self.networks, self.solver, self.memory, self.position
        self.solver["nodes"] = self.budget // 4
        for seed in rng.integers(1 << 62, size=(GAMES_AGAINST_A_PERSON, 1)):
            scores = [
                play_against_a_person(*tools, self.codes[m], proven, seed.copy()) for m in moves
            ]
            if self.solver["nodes"] < 0:
                break
            for move, score in zip(moves, scores, strict=True):
                totals[move] += score
        return totals

    def _bar_third_repetitions(self, view: View, cards: int) -> None:
        twice = [bout for bout, times in Counter(view.recent).items() if times > 1]
        p = self.position
        in_play = p["attackers"] | p["defenders"] | p["table"]
        for i, (hand, attacker) in enumerate(twice[-MAX_BARRED:]):
            mine = encode_cards(hand, view.trump)
            attackers = mine if attacker == view.seat else in_play ^ mine
            self.solver["barred"][i] = attackers, in_play ^ attackers, attacker
        self.solver["bars"] = min(len(twice), MAX_BARRED)
