"""Why the seat to move may not do what it might try, so that a page needs to know no rule."""

import functools
from collections.abc import Iterator
from typing import cast

from ..rules import (
    DONE,
    TAKE,
    Attack,
    Card,
    Defend,
    Move,
    Refusal,
    Show,
    State,
    Transfer,
    View,
    open_attacks,
    refusal,
)
from . import messages

Refusals = dict[str, messages.Refusal]

# The library's sentence teaches the notation by an example, whose cards may be hidden ones.
_SENTENCES = {"must_defend": "Beat the attack or take it."}

# Every view tries the same few moves, and looking one up is quicker than making it.
_attack = functools.cache(Attack)
_defend = functools.cache(Defend)
_transfer = functools.cache(Transfer)
_show = functools.cache(Show)


def refusals(state: State, view: View) -> tuple[Refusals, Refusals]:
    """By card, for the cards in no legal move; and by move."""
    if not view.legal_moves:
        return {}, {}
    by_move = {
        str(move): worded(why) for move in _one_card_moves(view) if (why := refusal(state, move))
    }
    playable = {card for move in view.legal_moves for card in move.revealed}
    by_card = {str(c): by_move[str(_likely_move(c, view))] for c in view.hand if c not in playable}
    return by_card, by_move


def _one_card_moves(view: View) -> Iterator[Move]:
    yield from (TAKE, DONE)
    yield from (_attack((card,)) for card in view.hand)
    if view.seat == view.defender:
        for attack in open_attacks(view.table):
            yield from (_defend(card, attack) for card in view.hand)
        if view.rules.transfer:
            yield from (_transfer((card,)) for card in view.hand)
            if view.rules.show_trump:
                yield from map(_show, view.hand)


def _likely_move(card: Card, view: View) -> Move:
    """What a player who tries this card most probably means by it."""
    if view.seat != view.defender:
        return _attack((card,))
    attacks = open_attacks(view.table)
    if view.rules.transfer and card.rank is attacks[0].rank:
        return _transfer((card,))
    return _defend(card, next((a for a in attacks if a.suit is card.suit), attacks[0]))


@functools.cache
def worded(why: Refusal) -> messages.Refusal:
    sentence = _SENTENCES.get(why.code, why.sentence)
    return cast(messages.Refusal, {"code": why.code, "message": sentence, **why.details})
