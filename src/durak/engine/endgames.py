"""Two seats are left and both hands can be deduced: proofs, or estimates if they cost too much."""

from dataclasses import replace
from functools import reduce
from typing import Any

import numpy as np

from ..rules import TAKE, Card, Move, Suit, View, fitting_state, play, table_cards
from .dominance import dominating_moves
from .encoding import NETWORK_RANKS, encode_cards, encode_move, encode_state, ranks_of
from .evaluation import Evaluation, estimate
from .evidence import bouts_played_twice
from .kernel.compile.decorators import Bound
from .kernel.rules.moves import NO_MOVE
from .kernel.rules.position import NOBODY
from .kernel.solver.depth_first import MAX_BARRED, NODES_PER_EVALUATION, SOLVER, Solver
from .kernel.solver.epaulettes import ANSWERS, can_hang
from .kernel.solver.memory import ANY_LENGTH, NEVER
from .kernel.solver.proofs import NODE, SETTLED
from .kernel.solver.questions import estimate_move, play_against_a_person, prove_move
from .proof_lines import Lines
from .race import rank_moves
from .turns import Turns
from .weights import shipped

# Most endgames are proven almost at once, so the few large ones may have several budgets.
# With transfer a node takes longer, because each bout is checked for a repetition.
BUDGETS_FOR_A_PROOF, BUDGETS_WITH_TRANSFER = 3.1, 2.4
# Once a win is proven the other moves matter less, and this part of the work is left unspent.
SPARED_BY_A_WIN = 0.35
# The parts of a budget for finding the quickest win, for epaulettes, and for making lines direct.
SHARE_FOR_LENGTHS, SHARE_FOR_EPAULETTES, SHARE_FOR_LINES = 0.15, 0.05, 0.08
# The critic's typical miss in an endgame too large to prove.
ESTIMATE_ERROR = 0.2
GAMES_AGAINST_A_PERSON = 40
LARGEST_MEMORY_BITS, LARGEST_SETTLED_BITS = 21, 16
# A tree has room for a position for every so many nodes of work, within these bounds.
NODES_A_POSITION, SMALLEST_TREE, LARGEST_TREE = 50, 1 << 14, 1 << 18
# The position's own result may take this part of the work. The rest at least is for its moves.
SHARE_FOR_THE_POSITION = 0.95
# Enough nodes to go over a proof that is in memory.
GLANCE = 5000


def new_solver(words: int) -> tuple[Solver, Any]:
    """A solver and its memory, whose size is a power of two."""
    return np.zeros(1, SOLVER)[0], np.zeros(words, np.int64)


class Endgame:
    """One analysis, with the memory and the work that its moves share."""

    def __init__(self, view: View, budget: int) -> None:
        state = self.state = fitting_state(view)
        self.view, self.ranks = view, ranks_of(view)
        self.networks = shipped(view.rules.transfer)
        self.position = encode_state(state, self.ranks)
        self.futile = {move for move in view.legal_moves if TAKE in dominating_moves(move, state)}
        self.codes = {move: encode_move(move, view.trump, self.ranks) for move in view.legal_moves}
        self.budget = budget * NODES_PER_EVALUATION
        cards = sum(view.hand_sizes) + len(table_cards(view.table))
        self.solver, self.memory = new_solver(1 << min(cards + 4, LARGEST_MEMORY_BITS))
        budgets = BUDGETS_WITH_TRANSFER if view.rules.transfer else BUDGETS_FOR_A_PROOF
        self.work = int(self.budget * budgets)
        tree = np.empty(np.clip(self.work // NODES_A_POSITION, SMALLEST_TREE, LARGEST_TREE), NODE)
        settled = np.zeros(1 << min(cards, LARGEST_SETTLED_BITS), SETTLED)
        self.tools = self.networks, self.solver, self.memory, tree, settled
        self._prove_move = Bound(prove_move, *self.tools, self.position)
        self.me, self.them = view.seat, view.attacker + view.defender - view.seat
        self.exact = self._bar_third_repetitions()

    def analyse(self, rng: np.random.Generator, lines: bool = True) -> list[Evaluation]:
        """Every move, best first. Leaving out the `lines` saves work and changes nothing else."""
        guesses = self._guess(rng)
        likeliest_first = sorted(guesses, key=lambda move: -guesses[move])
        spared = int(self.work * SPARED_BY_A_WIN)
        best = self._solve(NO_MOVE, max(guesses.values()), SHARE_FOR_THE_POSITION)
        if best == 1:
            self.work = max(self.work - spared, min(self.work, GLANCE * len(guesses)))
        if best is not None:
            guesses = {move: min(guess, best) for move, guess in guesses.items()}
        proofs = self._prove({move: guesses[move] for move in likeliest_first}, best)
        guesses |= self._continued([move for move in guesses if move not in proofs], best)
        entries = [
            Evaluation(move, proofs[move], 0.0, proven=True)
            if move in proofs and self.exact
            else Evaluation(move, estimate(proofs.get(move, guesses[move])), ESTIMATE_ERROR, False)
            for move in likeliest_first
        ]
        top = max(entry.score for entry in entries)
        equals = [move for move in likeliest_first if proofs.get(move) == top]
        practical = self._practical_scores(equals, top, rng) if top < 1 and len(equals) > 1 else {}
        lengths = self._lengths([move for move in equals if top == 1])
        epaulettes = self._epaulettes(list(lengths))
        entries.sort(
            key=lambda e: (
                -e.score,
                not e.proven,
                -epaulettes.get(e.move, 0),
                lengths.get(e.move, 0),
                e.move in self.futile,
                -len(e.move.cards) if e.move in lengths else 0,
                -practical.get(e.move, 0),
            ),
        )
        return self._with_lines(entries) if lines else entries

    def _with_lines(self, entries: list[Evaluation]) -> list[Evaluation]:
        lines = Lines(self.view, self.state, self.ranks, self.tools)
        nodes = int(self.budget * SHARE_FOR_LINES)
        winners, finished = {1: self.me, 0.5: NOBODY, 0: self.them}, []
        for entry in entries:
            if entry.proven:
                # Each may use half of what is left, as the first ones matter most.
                allowed = self.solver["nodes"] = nodes // 2
                line = lines.proven(entry.move, winners[entry.score])
                nodes -= allowed - max(int(self.solver["nodes"]), 0)
            else:
                line = lines.guessed(entry.move)
            finished.append(replace(entry, line=line))
        return finished

    def _guess(self, rng: np.random.Generator) -> dict[Move, float]:
        """The critic's scores or, with more ranks than it knows, those of playouts."""
        if len(self.ranks) <= len(NETWORK_RANKS):
            estimate = Bound(estimate_move, self.networks, self.position)
            return {move: estimate(code) for move, code in self.codes.items()}
        from .general import search, weights

        budget = self.budget // NODES_PER_EVALUATION
        entries = rank_moves(search.Playouts(self.view, rng, budget, weights.shipped()))
        return {entry.move: entry.score for entry in entries}

    def _continued(self, moves: list[Move], best: float | None) -> dict[Move, float]:
        """The critic's score for the best turn that each move begins, so that no order counts."""
        if not moves or len(self.ranks) > len(NETWORK_RANKS):
            return {}
        turns = Turns(
            self.view, moves, lambda made, rated: [self._after(*made, m) - 1 for m in rated]
        )
        scores = [min(self._after(*t.moves), 1 if best is None else best) for t in turns.all]
        return {move: max(scores[i] for i in turns.begins[move]) for move in moves}

    def _after(self, *moves: Move) -> float:
        state = reduce(lambda state, move: play(state, move)[0], moves[:-1], self.state)
        code = encode_move(moves[-1], state.trump, self.ranks)
        return estimate_move(self.networks, encode_state(state, self.ranks), code)

    def _prove(self, guesses: dict[Move, float], best: float | None) -> dict[Move, float]:
        """A glance finds the moves that gave the position its `best` score, if that is proven.

        Then each other move may use half of the work left, and at last all of it.
        """
        proofs: dict[Move, float] = {}
        glance = min(GLANCE / max(self.work, 1), 1 / len(guesses))
        for share, hope in ((glance, best), (0.5, None), (1, None)):
            for move in [move for move in guesses if move not in proofs]:
                score = self._solve(
                    self.codes[move], guesses[move] if hope is None else hope, share
                )
                if score is not None:
                    proofs[move] = score
        return proofs

    def _solve(self, code: int, guess: float, share: float) -> float | None:
        """The mover's exact score after a move, if this share of the work left can prove it."""
        allowed = self.solver["nodes"] = int(self.work * share)
        score = 0.5
        # Asking the likelier winner first usually saves the second question.
        for result in (1, 0) if guess > 0.5 else (0, 1):
            winner = self.me if result else self.them
            if self._prove_move(code, winner, ANY_LENGTH) != NEVER:
                score = float(result)
                break
        self.work -= allowed - max(int(self.solver["nodes"]), 0)
        return score if self.solver["nodes"] >= 0 else None

    def _lengths(self, wins: list[Move]) -> dict[Move, int]:
        """The bouts that each winning move still needs: the least, as far as the work goes."""
        if len(wins) < 2:
            return {}
        lengths = dict.fromkeys(wins, ANY_LENGTH)
        self.solver["nodes"] = int(self.budget * SHARE_FOR_LENGTHS)
        # The first question, of any length, gets that of the proof in memory.
        for within in (ANY_LENGTH, *range(ANY_LENGTH)):
            for move in [move for move in wins if lengths[move] >= within]:
                found = self._prove_move(self.codes[move], self.me, within)
                if self.solver["nodes"] < 0:
                    return lengths
                if found != NEVER:
                    lengths[move] = found
        return lengths

    def _epaulettes(self, wins: list[Move]) -> dict[Move, int]:
        """The winning moves that can force the most epaulettes, as far as the work goes."""
        view = self.view
        lowest = view.rules.cards[0].rank
        held = [card for card in (*view.hand, *table_cards(view.table)) if card.rank is lowest]
        if not held or not wins:
            return {}
        rank = encode_cards([Card(lowest, suit) for suit in Suit], view.trump, self.ranks)
        answers = np.zeros(ANSWERS, np.int64)
        hung: dict[Move, int] = {}
        hangs = Bound(can_hang, self.solver, self.memory, answers, self.position, rank)
        self.solver["nodes"] = int(self.budget * SHARE_FOR_EPAULETTES)
        for many in range(1, len(Suit) + 1):
            wins = [move for move in wins if hangs(self.codes[move], many)]
            hung |= dict.fromkeys(wins, many)
        return hung

    def _practical_scores(
        self, moves: list[Move], proven: float, rng: np.random.Generator
    ) -> dict[Move, float]:
        """With no win to be had: how well each move does against a person, who can go wrong."""
        totals = dict.fromkeys(moves, 0.0)
        imagine = Bound(
            play_against_a_person, self.networks, self.solver, self.memory, self.position
        )
        self.solver["nodes"] = self.budget // 6
        for seed in rng.integers(1 << 62, size=(GAMES_AGAINST_A_PERSON, 1)):
            scores = [imagine(self.codes[m], proven, seed.copy()) for m in moves]
            if self.solver["nodes"] < 0:
                break
            for move, score in zip(moves, scores, strict=True):
                totals[move] += score
        return totals

    def _bar_third_repetitions(self) -> bool:
        """Tell the solver of the bouts played twice. Returns whether that is the whole truth.

        It is not with teams, where a bout repeats only from the same chair, which a view omits.
        """
        view, p = self.view, self.position
        twice = bouts_played_twice(view)
        in_play = p["hands"].sum() | p["table"]
        for i, (hand, attacker) in enumerate(twice[-MAX_BARRED:]):
            mine = encode_cards(hand, view.trump, self.ranks)
            attackers = mine if attacker == view.seat else in_play ^ mine
            self.solver["barred"][i] = attackers, in_play ^ attackers, attacker
        self.solver["bars"] = min(len(twice), MAX_BARRED)
        return len(twice) <= (0 if view.rules.teams else MAX_BARRED)
