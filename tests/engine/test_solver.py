"""The solver's shortcuts against a search that has none, on endgames too large for `rules`."""

import random
from functools import cache
from itertools import combinations

import pytest
from numpy.random import default_rng

from durak import Game, Rules, analyse
from durak.engine.endgames import Endgame
from durak.engine.kernel.rules.moves import NO_MOVE
from durak.engine.kernel.solver.memory import ANY_LENGTH, NEVER
from durak.engine.kernel.solver.questions import prove_move
from durak.rules import PACK, format_cards
from tests.engine.test_endgames import assert_lines_end_as_proven
from tests.support.tables import play

pytestmark = pytest.mark.slow


def beats(defence, attack):
    """A card is a rank and a suit, and hearts are trumps."""
    return defence[0] > attack[0] if defence[1] == attack[1] else defence[1] == "h"


def sets_of_one_rank(cards, most):
    for size in range(1, min(most, 4) + 1):
        yield from (frozenset(s) for s in combinations(cards, size) if len({c[0] for c in s}) == 1)


def winners(first, second, transfer):
    """The seats that can force a win, seat 0 leading. It grows the set of won bouts until that
    stops, so a repetition wins for nobody and no path comes into it."""

    def run(seat):
        won = set()

        def bout(attackers, defenders, attacker):
            if not attackers or not defenders:
                return bool(defenders if attacker == seat else attackers)
            return (attackers, defenders, attacker) in won or lead(attackers, defenders, attacker)

        @cache
        def lead(attackers, defenders, attacker):
            if (start := (attackers, defenders, attacker)) in path:
                return False
            path.add(start)
            wins = attack(*start, frozenset(), frozenset(), min(6, len(defenders)), False)
            path.remove(start)
            won.update([start] * wins)
            return wins

        @cache
        def attack(attackers, defenders, attacker, table, unbeaten, room, taking):
            def results():
                ranks = {card[0] for card in table}
                fitting = sorted(card for card in attackers if not table or card[0] in ranks)
                for s in sets_of_one_rank(fitting, room):
                    after = attackers - s, defenders, attacker, table | s, s, room - len(s)
                    yield attack(*after, True) if taking else defend(*after)
                if taking:
                    yield bout(attackers, defenders | table, attacker)
                elif table:
                    yield bout(defenders, attackers, 1 - attacker)

            return (any if attacker == seat else all)(results())

        def defend(attackers, defenders, attacker, table, unbeaten, room):
            def results():
                target = min(unbeaten)
                for card in sorted(card for card in defenders if beats(card, target)):
                    left = unbeaten - {target}
                    after = attackers, defenders - {card}, attacker, table | {card}, left, room
                    yield defend(*after) if left else attack(*after, False)
                alike = [card for card in defenders if card[0] == target[0]]
                most = len(attackers) - len(table) if transfer and table == unbeaten else 0
                for s in sets_of_one_rank(alike, most):
                    limit = min(6, len(attackers)) - len(table | s)
                    yield defend(defenders - s, attackers, 1 - attacker, *[table | s] * 2, limit)
                yield attack(attackers, defenders, attacker, table, frozenset(), room, True)

            return (all if attacker == seat else any)(results())

        path, known = set(), -1
        while len(won) > known and (first, second, 0) not in won:
            known = len(won)
            lead.cache_clear()
            attack.cache_clear()
            lead(first, second, 0)
        return (first, second, 0) in won

    return [seat for seat in (0, 1) if run(seat)]


def endgames(count, sizes, transfer, seed=0):
    rng = random.Random(seed)
    for _ in range(count):
        cards = rng.sample(PACK[: rng.choice((16, 24, 36))], rng.choice(sizes))
        cut = len(cards) // 2 + rng.randint(-1, 1)
        hands = cards[:cut], cards[cut:]
        position = " | ".join([*map(format_cards, hands), "", "h", "0"])
        plain = [frozenset((int(card.rank), str(card)[-1]) for card in hand) for hand in hands]
        yield Game.from_position(position, Rules(transfer=transfer)), plain


@pytest.mark.parametrize(("transfer", "sizes"), [(False, (4, 6, 8, 9, 10)), (True, (6, 7, 8))])
def test_the_result_is_that_of_a_search_with_no_shortcuts(transfer, sizes):
    scores = []
    for game, hands in endgames(80, sizes, transfer):
        best = Endgame(game.view(0), 60_000).analyse(default_rng(0), lines=False)[0]
        assert best.proven
        assert winners(*hands, transfer) == {1: [0], 0.5: [], 0: [1]}[best.score]
        scores.append(best.score)
    assert set(scores) == {0, 0.5, 1}


@pytest.mark.parametrize("transfer", [False, True])
def test_the_tree_above_the_solver_agrees_with_the_solver_alone(transfer):
    """A limit of bouts that no win reaches keeps the tree, and the rule for repetitions, out."""
    trees = 0
    for game, _ in endgames(30 if transfer else 100, (12, 13, 14), transfer):
        for seat in (0, 1):
            answers = []
            for within in (ANY_LENGTH, ANY_LENGTH - 1):
                endgame = Endgame(game.view(0), 60_000)
                endgame.solver["nodes"] = 300_000
                length = prove_move(*endgame.tools, endgame.position, NO_MOVE, seat, within)
                answers += [length != NEVER] if endgame.solver["nodes"] >= 0 else []
                trees += within == ANY_LENGTH and endgame.solver["nodes"] < 295_000
            assert len(set(answers)) < 2
    assert trees >= 10


@pytest.mark.parametrize("transfer", [False, True])
def test_a_large_endgame_is_proven_and_its_lines_end_as_proven(transfer):
    game = play("Qc Qh 7s 8s Js As | 9c Ac Ad 9h 10h Kh Ah 6s Qs Ks | | s | 1", transfer=transfer)
    entries = analyse(game.view(1), seed=0)
    assert entries[0].proven
    assert_lines_end_as_proven(game, entries)
