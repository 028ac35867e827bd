"""Advice on what to lead and what to throw in, while the deck lasts."""

from ...rules import DONE, HAND_SIZE, Attack, Rank, View
from .advice import LOW, THICK_DECK, Choice, Named, addable, attacks_from, of_rank, plain, trumps


def lead_low(view: View) -> Choice | None:
    """A low plain card, and not a high one."""
    cards = plain(view, view.hand)
    if view.table or view.deck_size < THICK_DECK or not cards:
        return None
    low, high = cards[0], cards[-1]
    if low.rank > Rank.EIGHT or high.rank < Rank.KING:
        return None
    also = attacks_from(view, tuple(card for card in cards if card.rank <= LOW))
    return Choice(Attack((low,)), Attack((high,)), {"card": low, "kept": high}, also)


def lead_plain(view: View) -> Choice | None:
    """A plain card, though the lowest card in the hand is a trump."""
    cards, kept = plain(view, view.hand), trumps(view, view.hand)
    if view.table or view.deck_size < THICK_DECK or not cards or not kept:
        return None
    if kept[0].rank >= cards[0].rank:
        return None
    also = attacks_from(view, tuple(card for card in cards if card.rank <= max(LOW, cards[0].rank)))
    return Choice(Attack(cards[:1]), Attack(kept[:1]), {"card": cards[0], "kept": kept[0]}, also)


def throw_low(view: View) -> Choice | None:
    """Throw in a low plain card."""
    cards = tuple(card for card in plain(view, addable(view)) if card.rank <= LOW)
    if view.deck_size < THICK_DECK or not cards:
        return None
    return Choice(Attack(cards[:1]), DONE, {"card": cards[0]}, attacks_from(view, cards))


def hold_back(view: View) -> Choice | None:
    """Stop, when only a trump could be thrown in."""
    cards = addable(view)
    if view.deck_size < THICK_DECK or not cards or plain(view, cards):
        return None
    return Choice(DONE, Attack(cards[:1]), {"kept": cards[0]})


def join_partner(view: View) -> Choice | None:
    """Add a low plain card to the partner's attack."""
    return throw_low(view) if view.seat != view.attacker else None


def lead_for_partner(view: View) -> Choice | None:
    """A rank that the partner picked up, before a card that is a rank or two lower."""
    cards = plain(view, view.hand)
    held = plain(view, view.known[(view.seat + 2) % view.rules.seats])
    if view.table or not view.deck_size:
        return None
    shared = tuple(card for card in cards if of_rank(held, card.rank))
    if not shared or not 0 < shared[0].rank - cards[0].rank <= 2:
        return None
    named: Named = {"card": shared[0], "other": cards[0], "known": of_rank(held, shared[0].rank)}
    return Choice(Attack(shared[:1]), Attack(cards[:1]), named, attacks_from(view, shared))


def _short_of_face_up(view: View) -> int:
    """How many more cards the attacker has to lay to draw a high face-up card, or else 0."""
    if view.seat != view.attacker or not view.face_up or view.face_up.rank <= LOW:
        return 0
    return view.deck_size - (HAND_SIZE - len(view.hand))


def throw_for_face_up(view: View) -> Choice | None:
    """Throw in even a high card, if that is the one that brings the face-up trump."""
    cards = addable(view)
    if not cards or _short_of_face_up(view) != 1 or view.face_up is None:
        return None
    if cards[0].rank < Rank.QUEEN and cards[0].suit is not view.trump:
        return None
    named: Named = {"card": cards[0], "face_up": view.face_up}
    return Choice(Attack(cards[:1]), DONE, named, attacks_from(view, plain(view, cards) or cards))


def lead_for_face_up(view: View) -> Choice | None:
    """Lead as many cards as bring the face-up trump, and not the lowest one."""
    cards, short = plain(view, view.hand), _short_of_face_up(view)
    if view.table or not 2 <= short <= view.limit or view.face_up is None:
        return None
    enough = tuple(card for card in cards if len(of_rank(cards, card.rank)) >= short)
    if not enough or len(of_rank(view.hand, cards[0].rank)) >= short:
        return None
    led = enough[:short]
    named: Named = {"cards": led, "other": cards[0], "face_up": view.face_up}
    return Choice(Attack(led), Attack(cards[:1]), named, attacks_from(view, enough))
