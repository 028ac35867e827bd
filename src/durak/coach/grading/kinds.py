"""The kind of an error, from how the move played differs from the better one."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from ...rules import DONE, TAKE, Cards, Move, Rank, Show, Transfer, View, beats, table_cards, team
from ..reasons.spending import spent, trumps

Kind = Literal[
    "early_trump",
    "missed_throw_in",
    "costly_throw_in",
    "needless_take",
    "costly_defence",
    "wrong_defence",
    "wrong_lead",
    "missed_transfer",
    "wrong_transfer",
    "endgame",
    "face_up",
    "forgot_pickup",
    "fed_rank",
    "wasted_pair",
]
KINDS: dict[Kind, str] = {
    "early_trump": "a trump spent early",
    "missed_throw_in": "a missed throw-in",
    "costly_throw_in": "a costly throw-in",
    "needless_take": "a needless take",
    "costly_defence": "a costly defence",
    "wrong_defence": "the wrong defence",
    "wrong_lead": "the wrong lead",
    "missed_transfer": "a missed transfer",
    "wrong_transfer": "the wrong transfer",
    "endgame": "the wrong card in the endgame",
    "face_up": "the face-up trump given up",
    "forgot_pickup": "a card that was picked up, overlooked",
    "fed_rank": "a new rank to throw in on",
    "wasted_pair": "a pair split up, or not led",
}
# The better move fights for the face-up card if, with so few cards in the deck, it draws that card
# so much more often.
LAST_CARDS, FACE_UP_GAP = 4, 0.25


def kind_of(
    view: View, line: Sequence[Move], better_line: Sequence[Move], face_up_gap: float = 0.0
) -> Kind:
    """The first that fits the moves with which these two lines start.

    `face_up_gap` is how much more often the better move draws the face-up card.
    """
    played, better = line[0], better_line[0]
    laid, instead = spent(view, line), spent(view, better_line)
    used, needed = trumps(view, laid), trumps(view, instead)
    wasted = len(used) > len(needed) and set(used).intersection(played.cards).difference(needed)
    defending = view.seat == view.defender
    too_few = bool(view.table) and not defending and set(played.cards) < set(better.cards)
    # If an attack was higher than the better one, that is the first thing to say.
    alike = bool(laid and instead) and (defending or laid[0].rank <= instead[0].rank)
    fits: dict[Kind, bool] = {
        "early_trump": view.deck_size > 0 and bool(wasted),
        "wrong_transfer": isinstance(played, Transfer | Show),
        "missed_transfer": isinstance(better, Transfer | Show),
        "face_up": view.deck_size <= LAST_CARDS and face_up_gap >= FACE_UP_GAP,
        "missed_throw_in": played == DONE or too_few,
        "needless_take": played == TAKE,
        "costly_defence": better == TAKE,
        "endgame": not view.deck_size and better != DONE,
        "forgot_pickup": alike and _meets_known(view, laid) > _meets_known(view, instead),
        "fed_rank": defending and alike and _new_ranks(view, laid) > _new_ranks(view, instead),
        "wasted_pair": alike and _wastes_pair(view, laid, instead),
        "wrong_defence": defending,
        "costly_throw_in": bool(view.table),
    }
    return next((kind for kind, fit in fits.items() if fit), "wrong_lead")


def kind_number(kind: Kind | None) -> int:
    """A review's progress holds only numbers. No kind is 0."""
    return [None, *KINDS].index(kind)


def numbered_kind(number: float) -> Kind | None:
    return list(KINDS)[int(number) - 1] if number else None


def _meets_known(view: View, laid: Cards) -> bool:
    """Whether a card that an opponent picked up can be thrown in on these, or beats one cheaply."""
    if view.seat != view.defender:
        held = [card for card in view.known[view.defender] if card.suit is not view.trump]
        return any(beats(card, attack, view.trump) for card in held for attack in laid)
    own = team(view.seat, view.rules)
    ranks = {
        card.rank for seat, cards in enumerate(view.known) if seat not in own for card in cards
    }
    return not ranks.isdisjoint(_new_ranks(view, laid))


def _new_ranks(view: View, laid: Cards) -> set[Rank]:
    return {card.rank for card in laid} - {card.rank for card in table_cards(view.table)}


def _wastes_pair(view: View, laid: Cards, instead: Cards) -> bool:
    """Whether a defence split a plain pair for nothing, or a lone card was led before a pair."""
    plain = [card for card in view.hand if card.suit is not view.trump]
    held = Counter(card.rank for card in plain)

    def splits(cards: Cards) -> bool:
        going = Counter(card.rank for card in cards if card in plain)
        return any(held[rank] - count == 1 for rank, count in going.items())

    if view.seat == view.defender:
        return splits(laid) and not splits(instead)
    return not view.table and held[laid[0].rank] < 2 <= held[instead[0].rank]
