"""Ideas for an attacker: what is hard to beat, what can follow, and what a card hands over."""

from collections.abc import Iterator

from ...rules import DONE, Card, Rank, Show, Transfer, legal_moves, open_attacks, table_cards
from .bouts import Bout
from .contrast import Contrast, World
from .facts import Fact, fact, tenths
from .spending import worth

# An attack counts as harder to meet if it is so in this share of the worlds more.
HARDER = 0.2
# It is called hard only if the defender is stuck in at least this share.
OFTEN = 0.38
# A card that nothing beats may still be transferred. It is told as sure only from this share.
MOSTLY = 0.7
MOST_BEATERS_NAMED = 2


def attack_facts(c: Contrast) -> Iterator[Fact]:
    attacks, rivals = _attacks(c, c.good), _attacks(c, c.bad)
    for card in attacks:
        if card not in rivals:
            yield from _hard_to_beat(c, card, with_trumps=True)
            if not c.is_trump(card):
                yield from _hard_to_beat(c, card, with_trumps=False)
            elif card in c.good.turn:
                yield from _drawn_out(c, card)
    if attacks and c.good.turn and c.good.turn[0] not in c.bad.turn:
        yield from _followed_up(c, c.good.turn[0])
    if attacks and set(c.good.turn) < set(c.bad.turn) and not c.view.rules.transfer:
        later = [card for card in c.bad.turn if card not in c.good.turn]
        yield fact("one_at_a_time", 0.25, cards=later)
    if rivals:
        yield from _transferred(c)
    for card in rivals:
        if card not in attacks and card in c.bad.turn and (attacks or c.move == DONE):
            yield from _easily_met(c, card)
    if c.partners and c.view.seat != c.view.defender:
        yield from _partner_joins(c)


def _attacks(c: Contrast, bout: Bout) -> list[Card]:
    """Those that another seat has to answer, straight after this one's turn."""
    state = bout.answered
    asked = state.defender != c.view.seat and not state.taking
    return list(open_attacks(state.table)) if asked else []


def _transferring(c: Contrast, bout: Bout) -> set[Card]:
    """The cards with which the defender could pass the attack on."""
    state = bout.answered
    if not c.view.rules.transfer or not _attacks(c, bout):
        return set()
    hands = list(state.hands)
    hands[state.defender] = tuple(c.could_hold([state.defender]))
    moves = legal_moves(state._replace(hands=tuple(hands)))
    return {card for move in moves if isinstance(move, Transfer | Show) for card in move.revealed}


def _hard_to_beat(c: Contrast, card: Card, *, with_trumps: bool) -> Iterator[Fact]:
    """How often the defender can neither transfer nor beat the card, with trumps or without."""
    [defender] = c.seats("defender")
    usable = [each for each in c.could_hold([defender]) if with_trumps or not c.is_trump(each)]
    beaters = c.answers(card, usable)
    ways_out = {*beaters, *_transferring(c, c.good)}
    rivals = [{*c.answers(each, usable), *_transferring(c, c.bad)} for each in _attacks(c, c.bad)]

    def stuck(world: World) -> bool:
        return ways_out.isdisjoint(world.hands[defender])

    def stuck_anyway(world: World) -> bool:
        return any(ways.isdisjoint(world.hands[defender]) for ways in rivals)

    if (share := c.share(stuck)) < max(OFTEN, c.share(stuck_anyway) + HARDER):
        return
    weight, chance = c.weight(lambda w: stuck(w) and not stuck_anyway(w)), tenths(share)
    if not beaters and share >= MOSTLY:
        code, bonus = ("attack_unbeatable", 0.5) if with_trumps else ("needs_trump", 0.3)
        yield fact(code, weight + bonus, card=card)
    elif with_trumps:
        code = "forces_pile" if c.view.table else "forces_take"
        yield fact(code, 1.4 * weight, card=card, a=chance)
    elif 0 < len(beaters) <= MOST_BEATERS_NAMED:
        yield fact("few_beat", 1.15 * weight, card=card, beaters=beaters, a=chance)
    else:
        yield fact("hard_to_beat", weight, card=card, a=chance)


def _drawn_out(c: Contrast, trump: Card) -> Iterator[Fact]:
    def is_spent(world: World, card: Card) -> bool:
        traded = world.good.beaten.get(trump) == card and world.good.taker is None
        return traded and card not in world.bad.table

    higher = c.answers(trump, c.could_hold(c.seats("defender")))
    yield from c.threat("draws_trump", 1.2, higher, is_spent, "defender", card=trump)


def _followed_up(c: Contrast, first: Card) -> Iterator[Fact]:
    """What goes on being thrown in only after the better move."""
    shown = {card.rank for card in table_cards(c.view.table)}
    spare: dict[Rank, list[Card]] = {}
    for card in c.view.hand:
        if card not in c.good.turn and card.rank not in shown and not c.is_trump(card):
            spare.setdefault(card.rank, []).append(card)
    for rank, cards in spare.items():
        yield from _mates(c, first, cards) if rank is first.rank else _opened(c, first, cards)

    def worn_down(world: World) -> bool:
        return world.good.taker in c.opponents and first in world.good.beaten

    def takes_anyway(world: World) -> bool:
        return world.bad.taker in c.opponents

    if c.share(worn_down) >= 0.5 and c.share(worn_down) - c.share(takes_anyway) >= HARDER:
        yield fact("wears_down", 0.7 * c.weight(lambda w: worn_down(w) and not takes_anyway(w)))


def _follows(world: World, cards: list[Card]) -> bool:
    return not (world.good.lost - world.bad.lost).isdisjoint(cards)


def _mates(c: Contrast, first: Card, cards: list[Card]) -> Iterator[Fact]:
    ranks = {card.rank for card in c.bad.turn}
    rivals = [card for card in c.view.hand if card.rank in ranks and not c.is_trump(card)]
    if len(rivals) <= len(cards) and c.share(lambda w: _follows(w, cards)) >= 0.5:
        weight = 0.75 * c.weight(lambda w: _follows(w, cards))
        yield fact("follows_up", weight, card=first, cards=cards)


def _opened(c: Contrast, first: Card, cards: list[Card]) -> Iterator[Fact]:
    """A likely defence has the rank of cards that the seat would like to throw in."""

    def opens(world: World, answer: Card) -> bool:
        return world.good.beaten.get(first) == answer and _follows(world, cards)

    answers = [each for each in c.could_hold(c.seats("defender")) if each.rank is cards[0].rank]
    for found in c.threat("opens_rank", 0.9, answers, opens, "defender", card=first, cards=cards):
        # It must be used so at least half as often as it is held, which is given in tenths.
        if 20 * c.share(lambda w: any(opens(w, x) for x in answers)) >= int(found.params["chance"]):
            yield found


def _transferred(c: Contrast) -> Iterator[Fact]:
    def passes_on(bout: Bout) -> tuple[Card, ...]:
        return bout.reply.revealed if isinstance(bout.reply, Transfer | Show) else ()

    def transfers(world: World, card: Card) -> bool:
        return card in passes_on(world.bad) and not passes_on(world.good)

    if c.share(lambda w: passes_on(w.bad)) - c.share(lambda w: passes_on(w.good)) >= HARDER:
        cards = sorted(_transferring(c, c.bad) - _transferring(c, c.good))
        yield from c.threat("lets_transfer", 1.2, cards, transfers, "defender")


def _easily_met(c: Contrast, attack: Card) -> Iterator[Fact]:
    """The defender's plain cards that only the worse move gives a use to."""
    better = _attacks(c, c.good)
    cheap = [
        card
        for card in c.answers(attack, c.could_hold(c.seats("defender")))
        if not c.is_trump(card) and not any(c.answers(each, [card]) for each in better)
    ]

    def is_shed(world: World, card: Card) -> bool:
        answers = (world.good.beaten[each] for each in better if each in world.good.beaten)
        dearer = all(worth(answer, c.view) > worth(card, c.view) for answer in answers)
        gone = world.bad.beaten.get(attack) == card and world.bad.taker is None
        return gone and dearer and card not in world.good.table

    code = "easy_answer" if better else "helps_shed"
    for found in c.threat(code, 0.6, cheap, is_shed, "defender", card=attack):
        # A card that is certainly held is one that the player could have reckoned with.
        yield found._replace(weight=found.weight * (1.6 if found.params["chance"] == 10 else 1))


def _partner_joins(c: Contrast) -> Iterator[Fact]:
    shown = {card.rank for card in (*table_cards(c.view.table), *c.bad.turn)}
    ranks = {card.rank for card in c.good.turn} - shown

    def joins(world: World, card: Card) -> bool:
        return world.good.added.get(card) in c.partners and card not in world.bad.added

    cards = [card for card in c.could_hold(c.partners) if card.rank in ranks]
    yield from c.threat("partner_joins", 1, cards, joins, "partner")
