"""Ideas about the hand that a move leaves: the cards to keep, and the cards to be rid of."""

from collections.abc import Iterator
from functools import partial

from ...players.club import cost
from ...rules import DONE, HAND_SIZE, TAKE, Attack, Card, Defend, open_attacks, without
from .bouts import Bout
from .contrast import Contrast, World, holds
from .facts import Fact, fact
from .spending import is_high, worth

# One move keeps a card that the other parts with if that is so in this share of the worlds more.
KEPT = 0.4
# For a trump this much will do, where nothing else sets the moves apart.
SOMETIMES_KEPT = 0.2
# A hidden card is said to decide only if the gains stand out by so many standard errors.
DECIDES = 2.5


def hand_facts(c: Contrast) -> Iterator[Fact]:
    kept = [card for card in c.bad.turn if card not in c.good.turn and _kept(c, card) >= KEPT]
    shed = [card for card in c.good.turn if card not in c.bad.turn and -_kept(c, card) >= KEPT]
    if kept:
        card = max(kept, key=lambda each: cost(each, c.view.trump))
        price = max(shed, key=lambda each: cost(each, c.view.trump), default=None)
        yield from _guards(c, card)
        yield from _shape(c, card, price)
        if price is None or worth(price, c.view) < worth(card, c.view):
            yield from _saved(c, card, price)
    if isinstance(c.move, Attack) and shed and not kept and not any(map(c.is_trump, shed)):
        short = len(c.view.hand) - len(c.good.turn) < HAND_SIZE
        draws = short and c.share(lambda w: _drawn(c, w.good) > _drawn(c, w.bad)) >= 0.5
        code = "sheds_and_draws" if draws and len(c.bad.turn) < len(c.good.turn) else "sheds"
        yield fact(code, 0.5 if is_high(max(shed), c.view) else 0.8, cards=shed)


def sometimes_saved(c: Contrast) -> Iterator[Fact]:
    """A trump that the better move spares, though later cards may still draw it out."""
    if not any(map(c.is_trump, c.good.turn)):
        for card in filter(c.is_trump, c.bad.turn):
            if SOMETIMES_KEPT <= _kept(c, card) < KEPT:
                yield from _saved(c, card, max(c.good.turn, default=None))


def _kept(c: Contrast, card: Card) -> float:
    return c.share(lambda w: card in w.bad.lost) - c.share(lambda w: card in w.good.lost)


def _drawn(c: Contrast, bout: Bout) -> int:
    return len(set(bout.end.hands[c.view.seat]).difference(c.view.hand, bout.table))


def _saved(c: Contrast, card: Card, price: Card | None) -> Iterator[Fact]:
    """The better move keeps this card, and parts with a cheaper one or with none."""
    view, trump = c.view, c.is_trump(card)
    saves_trump = trump and not any(map(c.is_trump, c.good.turn))
    high = is_high(card, view)
    weight = (
        1 if saves_trump else 0.3 + 0.07 * (card.rank - price.rank) if price else 0.3 + 0.3 * high
    )
    picked_up = c.share(lambda w: card in w.bad.lost and w.bad.taker in c.opponents)
    if picked_up >= 0.7 and (trump or high) and not (price and is_high(price, view)):
        yield fact("gives_away", weight + (0.1 if view.taking or not trump else -0.1), card=card)
    defences = isinstance(c.other, Defend) and isinstance(c.move, Defend) and price
    if saves_trump and view.deck_size and sum(map(c.is_trump, view.hand)) == 1 and not defences:
        yield fact("last_trump", weight + 0.05, card=card)
    if isinstance(c.other, Defend) and c.move == TAKE:
        attack = max(open_attacks(view.table), key=lambda each: cost(each, view.trump))
        if trump or (high and card.rank - attack.rank > 2):
            code = "not_worth_trump" if trump and not c.is_trump(attack) else "not_worth"
            yield fact(code, weight, card=card, attack=attack)
    elif defences:
        code = "plain_will_do" if saves_trump else "lower_will_do"
        yield fact(code, weight, card=card, cheap=price)
    elif saves_trump or (trump and not price):
        yield fact("saves_trump", weight, card=card)
    elif price:
        yield fact(
            "lower_first" if high or trump else "lowest_first", weight, card=card, cheap=price
        )
    elif c.move == DONE and high:
        yield fact("too_good", weight, card=card)


def _guards(c: Contrast, kept: Card) -> Iterator[Fact]:
    """Cards that may be led later, which the hand can beat only with the one that is kept."""
    rest = without(c.view.hand, {kept})
    threats: dict[str, list[Card]] = {}
    for card in c.could_hold(c.opponents):
        others = c.answers(card, rest)
        if not c.answers(card, [kept]) or card.suit is not kept.suit:
            continue
        if not others or (not c.is_trump(kept) and all(map(c.is_trump, others))):
            threats.setdefault("guard_plain" if others else "guard", []).append(card)

    def is_to_come(world: World, card: Card) -> bool:
        return holds(world, c.opponents, card) and card not in world.good.table + world.bad.table

    for code, cards in threats.items():
        telling = [
            card
            for card in cards
            if c.is_certain(card, c.opponents)
            or c.decides(partial(is_to_come, card=card)) >= DECIDES
        ]
        yield from c.threat(code, 0.9 if code == "guard" else 0.8, telling, is_to_come, card=kept)


def _shape(c: Contrast, kept: Card, price: Card | None) -> Iterator[Fact]:
    """Pairs and suits, where the better move breaks up no pair of its own."""
    hand = c.view.hand

    def mates(card: Card) -> list[Card]:
        return [each for each in hand if each.rank is card.rank]

    pair = mates(kept)
    # To lead two of them is to use the set, and not to split it.
    alone = len(set(pair).intersection(c.bad.turn)) == 1
    split = alone and c.share(lambda w: w.bad.lost.issuperset(pair)) < 0.5
    whole = c.share(lambda w: w.good.lost.isdisjoint(pair)) >= 0.6
    splits_own = any(set(mates(card)) - set(c.good.turn) for card in c.good.turn)
    if (
        split
        and whole
        and len(pair) > 1
        and (not splits_own or len(pair) > len(mates(c.good.turn[0])))
    ):
        yield fact("keeps_pair", 0.45 + 0.05 * len(pair), cards=pair)
    if price and not c.is_trump(kept) and not c.is_trump(price) and abs(price.rank - kept.rank) < 2:
        lengths = [sum(each.suit is card.suit for each in hand) for card in (kept, price)]
        if lengths[0] == 1 < lengths[1]:
            yield fact("last_of_suit", 0.45, card=kept, cheap=price)


def deciding_card(c: Contrast) -> Iterator[Fact]:
    """The unseen card that the worlds in which the better move gains have most in common."""

    def is_held(world: World, card: Card) -> bool:
        return holds(world, c.opponents, card)

    standing = {card: c.decides(partial(is_held, card=card)) for card in c.view.unseen}
    # The best of many cards stands out further by chance alone.
    if standing and standing[card := max(standing, key=standing.__getitem__)] >= DECIDES + 1.5:
        yield from c.threat("decided_by", 1, [card], is_held)
