"""Ideas for a defender: what a card lets in, when to take, and when to pass the attack on."""

from collections.abc import Iterator
from statistics import fmean

from ...players.club import cheapest_cover, cost
from ...rules import TAKE, Card, Defend, Show, Transfer, open_attacks, table_cards, without
from .bouts import Bout
from .contrast import Contrast, World
from .facts import Fact, fact

# How much a card that is let in matters, by what it then takes to beat it.
FEEDS = {"feeds_unbeatable": 1.5, "feeds_last_trump": 1.5, "feeds_trump": 1.3, "feeds": 0.7}
# Most defences let something in, so it is told only of one that does in this share of worlds more.
FED_MORE = 0.12


def defence_facts(c: Contrast) -> Iterator[Fact]:
    if isinstance(c.other, Defend):
        yield from _fed(c)
        if isinstance(c.move, Defend):
            yield from _needed_next(c)
        elif c.move == TAKE:
            yield from _taking(c)
    if c.other == TAKE and isinstance(c.move, Defend):
        yield from _beating_off(c)
    if isinstance(c.move, Transfer | Show) and not isinstance(c.other, Transfer | Show):
        weight = 0.6 * c.weight(lambda w: w.good.taker != c.view.seat)
        yield fact("passes_on", weight, cards=list(open_attacks(c.good.answered.table)))


def _is_let_in(world: World, card: Card) -> bool:
    return card in world.bad.added and card not in world.good.added


def _fed(c: Contrast) -> Iterator[Fact]:
    """Cards of a rank that only the worse move puts on the table."""
    shown = {card.rank for card in (*table_cards(c.view.table), *c.good.turn)}
    left = without(c.view.hand, c.bad.turn)
    trumps = [card for card in left if c.is_trump(card)]
    groups: dict[str, list[Card]] = {}
    for card in c.could_hold(c.opponents):
        if card.rank in shown or all(card.rank is not laid.rank for laid in c.bad.turn):
            continue
        answers = c.answers(card, left)
        if c.bad.takes_at_once or not all(map(c.is_trump, answers)):
            code = "feeds"
        elif answers:
            code = "feeds_last_trump" if len(trumps) == 1 else "feeds_trump"
        else:
            code = "feeds_unbeatable"
        groups.setdefault(code, []).append(card)
    for code, cards in groups.items():
        if _lets_in_more(c, costly=code != "feeds") < FED_MORE:
            continue
        last = {"card": trumps[0]} if code == "feeds_last_trump" else {}
        told = "take_at_once" if c.bad.takes_at_once and c.move == TAKE else code
        yield from c.threat(told, FEEDS[code], cards, _is_let_in, "opponent", **last)


def _lets_in_more(c: Contrast, *, costly: bool) -> float:
    """How much oftener the worse move's new ranks bring a card, or one that no plain card beats."""
    shown = {card.rank for card in table_cards(c.view.table)}

    def lets_in(bout: Bout) -> bool:
        ranks = {card.rank for card in bout.turn} - shown
        plain = [card for card in without(c.view.hand, bout.turn) if not c.is_trump(card)]
        added = (card for card in bout.added if card.rank in ranks and card not in bout.turn)
        return any(not (costly and c.answers(card, plain)) for card in added)

    return c.share(lambda w: lets_in(w.bad)) - c.share(lambda w: lets_in(w.good))


def _needed_next(c: Contrast) -> Iterator[Fact]:
    """A card that can be thrown in after either move, to which only the better leaves an answer."""
    shown = {card.rank for card in table_cards(c.view.table)}
    left = without(c.view.hand, c.bad.turn)
    unmet = [x for x in c.could_hold(c.opponents) if x.rank in shown and not c.answers(x, left)]

    def sinks(world: World, card: Card) -> bool:
        return card in world.bad.added and world.good.taker is None

    for kept in without(tuple(c.bad.turn), c.good.turn):
        threats = [card for card in unmet if c.answers(card, [kept])]
        yield from c.threat("needed_next", 1.5, threats, sinks, card=kept)


def _taking(c: Contrast) -> Iterator[Fact]:
    view, table = c.view, table_cards(c.view.table)
    if not cheapest_cover(view):
        yield fact("take_cannot_cover", 2)
        return
    taken = [world for world in c.worlds if world.bad.taker == view.seat]
    more = [len(w.bad.table) - len(w.bad.turn) - len(w.good.table) for w in taken]
    if len(taken) >= 0.65 * len(c.worlds) and fmean(more) >= 0.5:
        yield fact("takes_anyway", 0.9 * c.weight(lambda w: w.bad.taker == view.seat))
    best = max(table, key=lambda card: cost(card, view.trump))
    beaten_off = c.weight(lambda w: w.bad.taker is None)
    if c.is_trump(best):
        dearer = any(cost(card, view.trump) > cost(best, view.trump) for card in c.bad.turn)
        code = "take_back" if any(pair.defence == best for pair in view.table) else "take_trump"
        yield fact(code, (0.9 if dearer else 1.4) * beaten_off, card=best)
    for attack in open_attacks(view.table):
        if mates := [card for card in view.hand if card.rank is attack.rank]:
            yield fact("take_pair", 0.65 * beaten_off, card=attack, cards=mates)


def _beating_off(c: Contrast) -> Iterator[Fact]:
    view, table = c.view, c.good.answered.table
    if c.good.takes_at_once:
        return
    ranks = {card.rank for card in table_cards(table)}
    if len(table) == view.limit or all(
        card.rank not in ranks for card in c.could_hold(c.opponents)
    ):
        yield fact("ends_bout", 1.1)
    elif c.share(lambda w: w.good.taker is None) >= 0.45:
        weight = 0.5 + 0.5 * c.weight(lambda w: w.good.taker is None)
        if any(pair.defence for pair in view.table):
            yield fact("beats_off_pile", weight)
        else:
            yield fact("beats_off", weight, cards=list(open_attacks(view.table)))
