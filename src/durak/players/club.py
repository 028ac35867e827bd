"""The club player: the cheapest card that will do, with no search and no memory."""

from typing import NamedTuple

from ..rules import (
    DONE,
    TAKE,
    Attack,
    Card,
    Cards,
    Defend,
    Move,
    Rank,
    Show,
    Suit,
    Transfer,
    View,
    beats,
    open_attacks,
)
from ..rules.cards import PACKS
from .protocol import moves_of


class Ranks(NamedTuple):
    """Where the club player draws its lines."""

    highest_low: Rank
    highest_cheap: Rank
    lowest_top_trump: Rank


def _ranks(pack: Cards) -> Ranks:
    """Just under half of the ranks are low, and all but the top quarter are cheap.

    The top third of the trumps are too good to waste.
    """
    ranks = sorted({card.rank for card in pack})
    count = len(ranks)
    return Ranks(ranks[(count - 3) // 2], ranks[-1 - round(count / 4)], ranks[-round(count / 3)])


RANKS = {size: _ranks(pack) for size, pack in PACKS.items()}


def cost(card: Card, trump: Suit) -> tuple[bool, Card]:
    """Every trump is dearer than any plain card."""
    return card.suit is trump, card


class ClubPlayer:
    def __init__(self, seed: int | None = None) -> None:
        """The seed is unused: the same view always gets the same move."""

    def choose(self, view: View) -> Move:
        if len(moves := moves_of(view)) == 1:
            return moves[0]
        if view.seat == view.defender:
            return self.defend(view)
        return self.add(view) if view.table else self.lead(view)

    def lead(self, view: View) -> Move:
        card = min(view.hand, key=lambda card: cost(card, view.trump))
        same_rank = [c for c in view.hand if c.rank is card.rank and c.suit is not view.trump]
        if is_cheap(card, view):
            return Attack(tuple(same_rank[: min(2, view.limit)]))
        return Attack((card,))

    def add(self, view: View) -> Move:
        cards = [move.cards[0] for move in view.legal_moves if len(move.cards) == 1]
        card = min(cards, key=lambda card: cost(card, view.trump))
        return Attack((card,)) if not view.deck_size or is_cheap(card, view) else DONE

    def cover(self, view: View) -> Move:
        """The defence when a transfer is out of the question."""
        return next(iter(affordable_cover(view)), TAKE)

    def defend(self, view: View) -> Move:
        """It shows a trump rather than defend, and while the deck lasts rather than lay it."""
        cover = affordable_cover(view)
        show = next((move for move in view.legal_moves if isinstance(move, Show)), None)
        transfers = [m for m in view.legal_moves if isinstance(m, Transfer) and len(m.cards) == 1]
        if transfers:
            transfer = min(transfers, key=lambda move: cost(move.cards[0], view.trump))
            saved = show and view.deck_size and transfer.cards == show.revealed
            if not saved and is_worth_transferring(transfer.cards[0], cover, view):
                return transfer
        return show or (cover[0] if cover else TAKE)


def is_cheap(card: Card, view: View) -> bool:
    return card.suit is not view.trump and card.rank <= RANKS[view.rules.pack].highest_cheap


def is_top_trump(card: Card, view: View) -> bool:
    return card.suit is view.trump and card.rank >= RANKS[view.rules.pack].lowest_top_trump


def is_wasteful(defence: Defend, view: View) -> bool:
    """While the deck lasts, a low card is better picked up than covered by a top trump."""
    attack = defence.attack
    is_low = attack.suit is not view.trump and attack.rank <= RANKS[view.rules.pack].highest_low
    return view.deck_size > 0 and is_top_trump(defence.card, view) and is_low


def is_worth_transferring(card: Card, cover: list[Defend], view: View) -> bool:
    """Cheap means no dearer than the dearest card of the cover, or better than taking."""
    if cover:
        return cost(card, view.trump) <= max(cost(d.card, view.trump) for d in cover)
    return not (view.deck_size and is_top_trump(card, view))


def affordable_cover(view: View) -> list[Defend]:
    cover = cheapest_cover(view)
    return [] if any(is_wasteful(defence, view) for defence in cover) else cover


def cheapest_cover(view: View) -> list[Defend]:
    """A defence for every open attack, or nothing if the hand cannot cover them all.

    The dearest attack is served first: whatever beats it and is left can only be spared.
    """
    hand = sorted(view.hand, key=lambda card: cost(card, view.trump))
    cover = []
    for attack in sorted(open_attacks(view.table), key=lambda c: cost(c, view.trump), reverse=True):
        card = next((card for card in hand if beats(card, attack, view.trump)), None)
        if card is None:
            return []
        hand.remove(card)
        cover.append(Defend(card, attack))
    return cover
