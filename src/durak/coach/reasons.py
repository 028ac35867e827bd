"""Why the engine's move is better than its rivals, as a fact checked against the position.

The rivals are the move played, in a review, or all the other legal moves, in a hint. The engine
decides which move is best. A reason only names something true that sets that move apart.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..engine import Evaluation
from ..players.club import cheapest_cover, cost
from ..rules import (
    DONE,
    TAKE,
    Attack,
    Cards,
    Defend,
    Done,
    Move,
    Rank,
    Take,
    Transfer,
    View,
    beats,
    table_cards,
)
from .counter import could_hold
from .wording import Params, Reason, word_reason

LOWEST_HIGH = Rank.JACK
# These hold whatever the cards to come, so they are worth more than "it is proven".
CERTAIN = ("only_move", "take_cannot_cover", "attack_unbeatable")


class Fact(NamedTuple):
    code: str
    params: Params


def explain(view: View, best: Evaluation, rivals: Sequence[Move], *, past: bool) -> Reason | None:
    fact = next(facts(view, best.move, rivals), None)
    # In a solved endgame a rule of thumb may be true and yet not be why the move works.
    if best.proven and not (fact and fact.code in CERTAIN):
        code = {1.0: "proven_escape", 0.5: "proven_draw"}.get(best.score)
        fact = Fact(code, {}) if code else None
    return word_reason(*fact, past=past, seats=view.rules.seats) if fact else None


def facts(view: View, move: Move, rivals: Sequence[Move]) -> Iterator[Fact]:
    """What can truly be said for the move, the most telling first."""
    if not rivals:
        yield _fact("only_move")
        return
    match move:
        case Attack():
            yield from _for_attack(view, move.cards, rivals)
        case Defend():
            yield from _for_defence(view, move, rivals)
        case Transfer():
            if not all(isinstance(rival, Transfer) for rival in rivals):
                yield _fact("transfer", cards=Attack(move.cards))
        case Take():
            yield from _for_take(view, rivals)
        case Done():
            yield from _for_done(view, rivals)


def _for_attack(view: View, cards: Cards, rivals: Sequence[Move]) -> Iterator[Fact]:
    card = cards[0]
    attacks = [rival.cards for rival in rivals if rival != DONE]
    if _unbeatable(view, cards) and not all(_unbeatable(view, rival.cards) for rival in rivals):
        yield _fact("attack_unbeatable", card=card)
    if _trumps(view, cards):
        return
    if DONE in rivals:
        yield _fact("throw_in", cards=Attack(cards))
    if _leads_pair(view, cards) and not all(_leads_pair(view, rival) for rival in attacks):
        yield _fact("attack_pair", card=card)
    plain_ranks = {c.rank for c in _spent(rivals) if c.suit is not view.trump} - {card.rank}
    if plain_ranks and card.rank < min(plain_ranks):
        yield _fact("attack_lower", card=card)
    if any(_trumps(view, rival) for rival in attacks):
        yield _fact("attack_keeps_trump", card=card)


def _for_defence(view: View, move: Defend, rivals: Sequence[Move]) -> Iterator[Fact]:
    card, attack = move.card, move.attack
    others = tuple(r.card for r in rivals if isinstance(r, Defend) and r.attack == attack)
    shown = {card.rank for card in table_cards(view.table)}
    if card.suit is not view.trump and _trumps(view, others):
        yield _fact("beat_plain", card=card, attack=attack)
    if others and all(cost(card, view.trump) < cost(other, view.trump) for other in others):
        yield _fact("beat_cheaper", card=card, attack=attack)
    has_room = len(view.table) < view.limit
    if has_room and card.rank in shown and any(other.rank not in shown for other in others):
        yield _fact("beat_no_new_rank", card=card, attack=attack)
    if TAKE in rivals and cheapest_cover(view):
        yield _fact("beat_not_take", card=card, attack=attack, count=len(table_cards(view.table)))


def _for_take(view: View, rivals: Sequence[Move]) -> Iterator[Fact]:
    if not cheapest_cover(view) and all(isinstance(rival, Defend) for rival in rivals):
        yield _fact("take_cannot_cover")
    if all(_trumps(view, rival.cards) for rival in rivals):
        yield _fact("take_keeps_trump", card=min(_trumps(view, _spent(rivals))))


def _for_done(view: View, rivals: Sequence[Move]) -> Iterator[Fact]:
    if all(_trumps(view, rival.cards) for rival in rivals):
        yield _fact("done_keeps_trump", card=min(_trumps(view, _spent(rivals))))
    elif (card := min(_spent(rivals), key=lambda c: cost(c, view.trump))).rank >= LOWEST_HIGH:
        yield _fact("done_keeps_high", card=card)


def _fact(code: str, **params: object) -> Fact:
    return Fact(code, {name: v if isinstance(v, int) else str(v) for name, v in params.items()})


def _trumps(view: View, cards: Cards) -> Cards:
    return tuple(card for card in cards if card.suit is view.trump)


def _spent(moves: Sequence[Move]) -> Cards:
    return tuple(card for move in moves for card in move.cards)


def _unbeatable(view: View, cards: Cards) -> bool:
    """Whether these cards call for a defence that the defender cannot have."""
    if view.taking or not cards:
        return False
    possible = could_hold(view, view.defender)
    return not any(beats(held, card, view.trump) for held in possible for card in cards)


def _leads_pair(view: View, cards: Cards) -> bool:
    """Whether these cards open a bout with a rank held twice outside trumps."""
    alike = [c for c in view.hand if c.rank is cards[0].rank and c.suit is not view.trump]
    return not view.table and view.limit > 1 and len(alike) > 1
