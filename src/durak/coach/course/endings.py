"""Advice for two players once the deck is gone, when the other hand can be worked out."""

from ...rules import TAKE, Attack, Cards, Defend, Rank, View, beats, other, without
from ..counter import could_hold
from .advice import Choice, Named, attacks_from, cheapest_first, covers, of_rank, plain, trumps

# In a larger hand too much else matters for a rule of thumb to hold.
FEW_CARDS = 4


def _their_hand(view: View) -> Cards:
    return () if view.deck_size else could_hold(view, other(view.seat))


def _unbeatable(view: View, held: Cards) -> Cards:
    safe = (card for card in view.hand if not any(beats(c, card, view.trump) for c in held))
    return cheapest_first(view, safe)


def _winners_first(view: View, winners: Cards) -> Choice | None:
    """The cards that cannot be beaten, while all the rest are of one rank and can go last."""
    rest = without(view.hand, winners)
    if view.table or not winners or len({card.rank for card in rest}) != 1 or trumps(view, rest):
        return None
    named: Named = {"card": winners[0], "last": rest}
    return Choice(Attack(winners[:1]), Attack(rest[:1]), named, attacks_from(view, winners))


def no_trumps_left(view: View) -> Choice | None:
    """Aces and trumps first, once the opponent is out of trumps."""
    held = _their_hand(view)
    if len(held) < 2 or trumps(view, held):
        return None
    winners = [card for card in view.hand if card.suit is view.trump or card.rank is Rank.ACE]
    choice = _winners_first(view, cheapest_first(view, winners))
    return choice and choice._replace(gone=trumps(view, view.discard))


def top_trump(view: View) -> Choice | None:
    """A trump first, if it is not the ace but every higher one is gone."""
    held = _their_hand(view)
    if len(held) < 2 or not (theirs := trumps(view, held)):
        return None
    winners = tuple(card for card in trumps(view, view.hand) if card > theirs[-1])
    if not winners or winners[0].rank is Rank.ACE or not (choice := _winners_first(view, winners)):
        return None
    return choice._replace(
        named={**choice.named, "theirs": theirs}, gone=trumps(view, view.discard)
    )


def last_card(view: View) -> Choice | None:
    """Lead what a last card cannot beat, and not the lowest card."""
    held = _their_hand(view)
    if view.table or len(held) != 1 or not (winners := _unbeatable(view, held)):
        return None
    if (lowest := cheapest_first(view, view.hand)[0]) in winners:
        return None
    named: Named = {"card": winners[0], "other": lowest, "theirs": held}
    return Choice(Attack(winners[:1]), Attack((lowest,)), named, attacks_from(view, winners))


def lead_pair(view: View) -> Choice | None:
    """From a few cards, a plain pair, even if it can be beaten, before a lower lone card."""
    cards = plain(view, view.hand)
    if view.deck_size or view.table or view.limit < 2 or len(view.hand) > FEW_CARDS:
        return None
    paired = tuple(card for card in cards if len(of_rank(cards, card.rank)) > 1)
    if not paired or len(of_rank(view.hand, cards[0].rank)) > 1:
        return None
    pair = of_rank(paired, paired[0].rank)[: view.limit]
    if {*pair} <= {*_unbeatable(view, _their_hand(view))}:
        return None
    named: Named = {"cards": pair, "other": cards[0]}
    return Choice(Attack(pair), Attack(cards[:1]), named, attacks_from(view, paired))


def lead_past_known(view: View) -> Choice | None:
    """Not the lowest of a few cards, if the defender picked up a plain one that beats it."""
    cards, held = plain(view, view.hand), view.known[view.defender]
    if view.deck_size or view.table or len(view.hand) > FEW_CARDS:
        return None
    if not (safe := plain(view, _unbeatable(view, held))):
        return None
    if not (answers := [card for card in plain(view, held) if beats(card, cards[0], view.trump)]):
        return None
    named: Named = {"card": safe[0], "other": cards[0], "known": answers[0]}
    also = attacks_from(view, _unbeatable(view, held))
    return Choice(Attack(safe[:1]), Attack(cards[:1]), named, also)


def winners_first(view: View) -> Choice | None:
    """Lead what cannot be beaten, and keep the one rank that can for last."""
    held = _their_hand(view)
    return _winners_first(view, _unbeatable(view, held)) if len(held) > 1 else None


def stop_saving(view: View) -> Choice | None:
    """Beat a plain card with a top trump, where earlier it was better to take."""
    if view.deck_size or not (found := covers(view)):
        return None
    attack, (card, *_) = found
    if not plain(view, [attack]) or card.suit is not view.trump or card.rank < Rank.QUEEN:
        return None
    return Choice(Defend(card, attack), TAKE, {"card": card, "attack": attack})
