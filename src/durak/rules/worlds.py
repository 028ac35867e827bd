"""Games that fit a view: the same moves, with the hidden cards dealt some other way."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from .cards import Card, Cards, without
from .errors import DurakError
from .play import play
from .referee import Checkpoint, Referee
from .start import Start, start_from_deal
from .state import State, table_cards
from .view import Opening, View, state_of

# Each card that moves, and the card that takes its place.
Exchange = Mapping[Card, Card]


class World(NamedTuple):
    """With a view's history, all that is needed to resume a game."""

    start: Start
    checkpoint: Checkpoint


def deal_world(view: View, rng: random.Random) -> World:
    """Every placing of the unseen cards is as likely as any other."""
    (start, (ply, checkpoint)), hidden = _one_world(view)
    dealt = list(hidden)
    rng.shuffle(dealt)
    if view.deck_size and not view.face_up:
        # Only the suit of the deck's last card is known.
        last = dealt.index(rng.choice([card for card in hidden if card.suit is view.trump]))
        place = hidden.index(start.state.deck[-1])
        dealt[place], dealt[last] = dealt[last], dealt[place]
    exchange = dict(zip(hidden, dealt, strict=True))
    first = _exchanged(start.state, exchange)
    start = Start(first, start.deal and _moved(start.deal, exchange), start.lead)
    return World(start, Checkpoint(ply, _exchanged(checkpoint, exchange) if ply else first))


def opening_state(view: View) -> State:
    """One state in which the view's game may have begun, with the hidden cards in sorted order."""
    return _fitting(view, view.opening)


def fitting_state(view: View) -> State:
    """One state that fits the view, with the unseen cards in sorted order."""
    return _fitting(view, view)


def _fitting(view: View, seen: View | Opening) -> State:
    placed = [seen.hand if seat == view.seat else cards for seat, cards in enumerate(seen.known)]
    named = {seen.face_up, *seen.discard, *table_cards(seen.table)}.union(*placed)
    hidden = without(view.rules.cards, named)
    bottom: Cards = (seen.face_up,) if seen.face_up else ()
    if seen.deck_size and not bottom:
        bottom = tuple([card for card in hidden if card.suit is view.trump][:1])
    rest = iter(without(hidden, bottom))
    hands = tuple(_filled(placed[seat], size, rest) for seat, size in enumerate(seen.hand_sizes))
    deck = _filled((), seen.deck_size - len(bottom), rest) + bottom
    # Any that are left are discards that were forgotten.
    return state_of(view, hands, deck, seen)._replace(discard=(*seen.discard, *rest))


def _filled(cards: Cards, size: int, rest: Iterator[Card]) -> Cards:
    return (*cards, *islice(rest, max(0, size - len(cards))))


# A bot asks for many worlds of one view, and they differ only by an exchange of its unseen cards.
@lru_cache(maxsize=8)
def _one_world(view: View) -> tuple[World, Cards]:
    try:
        game = Referee(_start_of(view))
        for move in view.history:
            game.play(move)
    except (ValueError, LookupError) as error:
        raise _no_game() from error
    if view.to_move is None and game.outcome is None:
        raise DurakError("game_over", "The game was resigned, and a view does not say by whom.")
    if not _fits(game, view):
        raise _no_game()
    return World(game.start, game.checkpoint), view.unseen


def _start_of(view: View) -> Start:
    """A deal if the seat saw one, and otherwise a position."""
    state = retraced_state(view) if view.ply else fitting_state(view)
    by_lowest, shown = view.opening.by_lowest, view.opening.shown
    deal = without(sum(state.hands, ()), {shown}) + ((shown,) if shown else state.deck)
    if (by_lowest or shown) and len(deal) == view.rules.pack:
        dealt = start_from_deal(deal, view.rules, state.attacker)
        if dealt.state == state:
            return dealt._replace(lead="lowest_trump") if by_lowest else dealt
    return Start(state)


def retraced_state(view: View) -> State:
    """A first state from which the history leads to the view.

    It starts from a guess. When a seat turns out to hold a card, the card changes places with one
    that was only guessed to be in that hand.
    """
    first = now = opening_state(view)
    seen = {view.opening.face_up, *view.opening.hand, *table_cards(first.table)}.union(*first.known)

    def turns_out_to_hold(seat: int, cards: Cards) -> None:
        nonlocal first, now
        seen.update(cards)
        if missing := without(cards, now.hands[seat]):
            guessed = without(now.hands[seat], seen)[: len(missing)]
            exchange = dict(zip(missing + guessed, guessed + missing, strict=True))
            first, now = _exchanged(first, exchange), _exchanged(now, exchange)

    for move in view.history:
        turns_out_to_hold(now.turn, move.revealed)
        now, _ = play(now, move)
    turns_out_to_hold(view.seat, view.hand)
    return first


def _fits(game: Referee, view: View) -> bool:
    """With no history, a view may leave some things open, and may have had its past wiped."""
    state, found = game.state, game.view(view.seat)
    cards = sum(state.hands, state.deck + state.discard + table_cards(state.table))
    if not view.ply:
        found = replace(found, discard=view.discard, face_up=view.face_up)
        found = replace(found, opening=view.opening, recent=view.recent)
    return found == view and tuple(sorted(cards)) == view.rules.cards


def _no_game() -> DurakError:
    message = "No game leads to this view. To describe a position of your own, use `situation`."
    return DurakError("bad_view", message)


def _exchanged(state: State, exchange: Exchange) -> State:
    return state._replace(
        hands=tuple([tuple(sorted(_moved(hand, exchange))) for hand in state.hands]),
        deck=_moved(state.deck, exchange),
        discard=_moved(state.discard, exchange),
    )


def _moved(cards: Sequence[Card], exchange: Exchange) -> Cards:
    return tuple(map(exchange.get, cards, cards))
