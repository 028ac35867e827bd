"""From what one player knows to a view."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..rules import (
    HAND_SIZE,
    STANDARD,
    Card,
    Referee,
    Rules,
    Start,
    Suit,
    View,
    bout_start,
)
from ..rules.state import bout_limit
from .bout import (
    check_shown,
    check_table,
    face_defender,
    find_chair,
    find_leader,
    find_out,
    find_turn,
)
from .fields import (
    SomeCards,
    SomePairs,
    check_one_each,
    read_cards,
    read_number,
    read_table,
    read_trump,
)
from .placing import Named, place


def situation(
    hand: SomeCards,
    trump: Card | Suit | str,
    deck_size: int,
    hand_sizes: Sequence[int] | None = None,
    known: Sequence[SomeCards] | None = None,
    *,
    discard: SomeCards = "",
    table: SomePairs = "",
    attacker: int | None = None,
    taking: bool = False,
    rules: Rules | None = None,
    to_move: int | None = None,
    leader: int | None = None,
    out: Iterable[int] | None = None,
    defender: int | None = None,
    trump_shown: bool = False,
) -> View:
    """A view for seat 0, from what that player knows. An impossible position raises DurakError.

    `trump` is the face-up card, or a suit. `deck_size` counts the face-up card. `hand_sizes` and
    `known`, the cards seen going into a hand, have an entry for each seat, and the others hold six
    unless told. `table` is written as in "9s/7s 7h". Cards that fit nowhere are discards that were
    forgotten: the view leaves them among the unseen cards. `trump_shown` says that the trump of the
    attack's rank has been shown in this bout.
    """
    rules = rules or Rules(seats=max(STANDARD.seats, len(hand_sizes or ())))
    held = read_cards(hand, rules, "hand")
    hand_sizes = hand_sizes or (len(held), *[HAND_SIZE] * (rules.seats - 1))
    known = known or [""] * rules.seats
    check_one_each(hand_sizes, rules, "hand_sizes")
    check_one_each(known, rules, "known")
    suit, face_up = read_trump(trump, rules)
    deck_size = read_number(deck_size, "deck_size")
    named = Named(
        rules=rules,
        hand=held,
        trump=suit,
        # Once it is drawn, the card only names the suit.
        face_up=face_up if deck_size else None,
        deck_size=deck_size,
        hand_sizes=tuple(read_number(n, "hand_sizes", seat=s) for s, n in enumerate(hand_sizes)),
        known=tuple(read_cards(cards, rules, "known", seat=s) for s, cards in enumerate(known)),
        table=read_table(table, rules),
        discard=read_cards(discard, rules, "discard"),
    )
    placed = place(named)

    out = None if out is None else tuple(out)
    chair = find_chair(named, attacker, taking, out)
    gone = find_out(named, chair, out)
    state = bout_start(
        rules,
        suit,
        tuple(tuple(sorted(cards)) for cards in placed.hands),
        tuple(tuple(sorted(set(cards))) for cards in named.known),
        placed.deck,
        placed.discard,
        gone,
        face_defender(rules, chair, gone, attacker, defender),
    )
    began_with = state.hands[state.defender] + tuple(p.defence for p in named.table if p.defence)
    limit = bout_limit(rules, state.discard, began_with)
    state = state._replace(table=named.table, taking=bool(taking), limit=limit)
    check_table(state)
    state = state._replace(trump_shown=bool(trump_shown))
    check_shown(state)
    state = state._replace(turn=find_turn(state, to_move), leader=find_leader(state, leader))
    return knowing(Referee(Start(state)).view(0), placed.sure_face_up, placed.sure_discard)


def knowing(view: View, face_up: Card | None, discard: tuple[Card, ...]) -> View:
    """The view of a player who recalls only this much of two things that everyone saw."""
    opening = view.opening._replace(face_up=face_up, discard=discard)
    return replace(view, face_up=face_up, discard=discard, opening=opening)
