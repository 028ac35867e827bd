"""Advice on what to beat with, and on when to take or transfer."""

from ...rules import TAKE, Card, Cards, Defend, Move, Rank, Transfer, View
from .advice import LOW, THICK_DECK, Choice, Named, covers, of_rank, plain, table_ranks, trumps

# With so few cards left to draw, the hand is nearly the one that will end the game.
LAST_CARDS = 4
# A rank that is out already is worth so many steps up, and no more.
NEAR = 3


def _beating(cards: Cards, attack: Card) -> tuple[Move, ...]:
    return tuple(Defend(card, attack) for card in cards)


def beat_plain(view: View) -> Choice | None:
    """A high plain card, and not a low trump."""
    if view.deck_size < THICK_DECK or not (found := covers(view)):
        return None
    attack, cards = found
    suited, kept = plain(view, cards), trumps(view, cards)
    if not suited or not kept or suited[0].rank <= max(LOW, kept[0].rank):
        return None
    named: Named = {"card": suited[0], "kept": kept[0]}
    return Choice(
        Defend(suited[0], attack), Defend(kept[0], attack), named, _beating(suited, attack)
    )


def trump_low(view: View) -> Choice | None:
    """Where only trumps will do, a low one and not a top one."""
    if not view.deck_size or not (found := covers(view)):
        return None
    attack, cards = found
    low, top = cards[0], cards[-1]
    if plain(view, cards) or low.rank > LOW or top.rank < Rank.QUEEN:
        return None
    also = _beating(tuple(card for card in cards if card.rank <= LOW), attack)
    return Choice(Defend(low, attack), Defend(top, attack), {"card": low, "kept": top}, also)


def take_to_save(view: View) -> Choice | None:
    """Take a plain card or two, if only the king or the ace of trumps would beat the last."""
    if view.deck_size < THICK_DECK or len(view.table) > 2 or not (found := covers(view)):
        return None
    attack, (card, *_) = found
    if attack.suit is view.trump or card.suit is not view.trump or card.rank < Rank.KING:
        return None
    return Choice(TAKE, Defend(card, attack), {"attack": attack, "kept": card})


def beat_cheaply(view: View) -> Choice | None:
    """Beat, if a plain card does it."""
    if view.deck_size < THICK_DECK or not (found := covers(view)):
        return None
    attack, cards = found
    if not (suited := plain(view, cards)):
        return None
    named: Named = {"attack": attack, "card": suited[0]}
    return Choice(Defend(suited[0], attack), TAKE, named, _beating(suited, attack))


def _passing_over(view: View) -> tuple[Card, Card, Cards] | None:
    """The attack, its cheapest cover and the other plain ones, while more can be thrown in."""
    if not view.deck_size or len(view.table) >= view.limit or not (found := covers(view)):
        return None
    attack, cards = found
    return attack, cards[0], plain(view, cards[1:])


def keep_pair(view: View) -> Choice | None:
    """As the deck runs out, a higher card that is alone, if the cheapest is one of a pair."""
    if view.deck_size > LAST_CARDS or not (found := covers(view)):
        return None
    attack, (cheapest, *others) = found
    pair = of_rank(plain(view, view.hand), cheapest.rank)
    lone = tuple(card for card in plain(view, others) if len(of_rank(view.hand, card.rank)) == 1)
    if len(pair) < 2 or not lone or table_ranks(view) & {cheapest.rank, lone[0].rank}:
        return None
    named: Named = {"card": lone[0], "cards": pair}
    return Choice(Defend(lone[0], attack), Defend(cheapest, attack), named, _beating(lone, attack))


def same_rank(view: View) -> Choice | None:
    """A rank that is on the table already, before a somewhat cheaper one that is not."""
    if not (found := _passing_over(view)):
        return None
    attack, cheapest, others = found
    ranks = table_ranks(view)
    old = tuple(card for card in others if card.rank in ranks and card.rank <= cheapest.rank + NEAR)
    if not old or cheapest.rank in ranks or not of_rank(view.unseen, cheapest.rank):
        return None
    named: Named = {"card": old[0], "other": cheapest}
    return Choice(Defend(old[0], attack), Defend(cheapest, attack), named, _beating(old, attack))


def spent_rank(view: View) -> Choice | None:
    """A rank of which no other card is left to throw in, before a cheaper one."""
    if not (found := _passing_over(view)):
        return None
    attack, cheapest, others = found
    live = {card.rank for card in (*view.unseen, *view.known[view.attacker])}
    spent = tuple(card for card in others if card.rank not in live)
    if not spent or len(of_rank(view.unseen, cheapest.rank)) < 2:
        return None
    if cheapest.rank in table_ranks(view):
        return None
    named = {"card": spent[0], "other": cheapest}
    also = _beating(spent, attack)
    gone = tuple(card for card in sorted(view.discard) if of_rank((cheapest, *others), card.rank))
    return Choice(Defend(spent[0], attack), Defend(cheapest, attack), named, also, gone)


def avoid_known(view: View) -> Choice | None:
    """Not the cheapest card, if the attacker picked up a plain one of its rank."""
    if not (found := _passing_over(view)):
        return None
    attack, cheapest, others = found
    held = view.known[view.attacker]
    waiting = of_rank(plain(view, held), cheapest.rank)
    safe = tuple(card for card in others if not of_rank(held, card.rank))
    if not waiting or not safe or cheapest.rank in table_ranks(view):
        return None
    named: Named = {"card": safe[0], "other": cheapest, "known": waiting}
    return Choice(Defend(safe[0], attack), Defend(cheapest, attack), named, _beating(safe, attack))


def _transfers(view: View) -> list[Move]:
    return [move for move in view.legal_moves if isinstance(move, Transfer)]


def transfer_plain(view: View) -> Choice | None:
    """Transfer with a plain card, though the attack could be beaten with one."""
    passing = tuple(move for move in _transfers(view) if plain(view, move.cards) == move.cards)
    if not view.deck_size or not passing or not (found := covers(view)):
        return None
    attack, (card, *_) = found
    if card.suit is view.trump:
        return None
    named: Named = {"card": passing[0].cards, "kept": card, "attack": attack}
    return Choice(passing[0], Defend(card, attack), named, passing)


def spare_transfer(view: View) -> Choice | None:
    """Beat with a plain card, if only a trump would transfer."""
    passing = _transfers(view)
    if view.deck_size < THICK_DECK or len(passing) != 1 or not (found := covers(view)):
        return None
    attack, cards = found
    if plain(view, passing[0].cards) or not (suited := plain(view, cards)):
        return None
    named: Named = {"card": suited[0], "kept": passing[0].cards}
    return Choice(Defend(suited[0], attack), passing[0], named, _beating(suited, attack))
