"""Why one move is better than another, as the weightiest true difference between them.

The engine decides which is better. A reason never speaks of one move alone, so it cannot be
just as true of the other.
"""

from collections.abc import Iterator

from ...engine import Evaluation
from ...players.club import cheapest_cover, cost
from ...rules import TAKE, Attack, Cards, Defend, Move, View, beats, without
from ..counter import could_hold
from .facts import Fact, fact
from .outlooks import outlook_facts
from .proofs import line_facts
from .sentences import Reason, word_reason
from .spending import spent, trumps

# On the scale of the weights in outlooks.py.
TRUMP, RANK, PAIR, SHED = 9.0, 0.9, 2.5, 2.6


def explain(
    view: View, better: Evaluation, other: Evaluation, *, past: bool = False
) -> Reason | None:
    found = next(facts(view, better, other), None)
    if found is None:
        return None
    return word_reason(found.code, found.params, past=past, seats=view.rules.seats)


def facts(view: View, better: Evaluation, other: Evaluation) -> Iterator[Fact]:
    """All that favours the better move over the other, the most telling first."""
    yield from _certain(view, better.move, other.move)
    found: list[Fact] = []
    if better.proven and other.proven:
        found += line_facts(view, better, other)
    elif better.outlook and other.outlook:
        found += outlook_facts(view, better, other)
        found += _of_the_cards(view, better, other)
        found.sort(key=lambda each: -each.weight)
    moves = {"move": str(better.move), "other": str(other.move)}
    yield from (each._replace(params=moves | each.params) for each in found)


def _certain(view: View, move: Move, other: Move) -> Iterator[Fact]:
    """These hold whatever the cards to come."""
    if move == TAKE and isinstance(other, Defend) and not cheapest_cover(view):
        yield fact("take_cannot_cover")
    attacks = isinstance(move, Attack) and isinstance(other, Attack) and not view.taking
    if attacks and (cards := _unbeatable(view, move.cards)) and not _unbeatable(view, other.cards):
        yield fact("attack_unbeatable", card=cards[0])


def _of_the_cards(view: View, better: Evaluation, other: Evaluation) -> Iterator[Fact]:
    """What each move takes out of the hand, where the rest of the bout does not undo that."""
    move, mine, its = better.move, better.outlook, other.outlook
    assert mine is not None and its is not None
    laid, wasted = (spent(view, (each.move, *each.line[1:])) for each in (better, other))
    kept = tuple(card for card in without(wasted, laid) if card in other.move.cards)
    instead = without(laid, wasted)
    sheds_more = isinstance(move, Attack) and set(wasted) < set(laid)
    if sheds_more and (more := mine.cards_shed - its.cards_shed) >= 0.5:
        # Where just these cards go, that is plainer than two averages, which weigh a little less.
        weight = SHED * more if abs(more - len(instead)) < 0.05 else 0
        yield fact("sheds", weight, cards=Attack(tuple(sorted(instead))))
    if not kept:
        return
    card = max(kept, key=lambda each: cost(each, view.trump))
    if card.suit is view.trump and not trumps(view, move.cards + instead):
        if its.trumps_spent - mine.trumps_spent >= 0.5:
            yield fact("keeps_trump", TRUMP, card=card)
    elif not move.cards:
        yield fact("keeps_card", RANK * (card.rank - view.rules.cards[0].rank) / 2, card=card)
    elif instead and set(instead) <= set(move.cards):
        dearest = max(instead, key=lambda each: cost(each, view.trump))
        if dearest.rank < card.rank and (dearest.suit is view.trump) == (card.suit is view.trump):
            yield fact("keeps_high", RANK * (card.rank - dearest.rank), card=card)
    pair = tuple(each for each in view.hand if each.rank is card.rank)
    if len(pair) == 2 and len(without(pair, wasted)) == 1 and set(pair).isdisjoint(laid):
        yield fact("keeps_pair", PAIR, cards=Attack(pair))


def _unbeatable(view: View, cards: Cards) -> Cards:
    """Those of the cards that call for a defence which the defender cannot have."""
    possible = could_hold(view, view.defender)
    return tuple(c for c in cards if not any(beats(held, c, view.trump) for held in possible))
