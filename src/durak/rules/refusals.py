"""Why a move is not allowed."""

from typing import NamedTuple

from .cards import Card, Cards, beats
from .errors import IllegalMoveError
from .live import AnyState
from .moves import Attack, Defend, Done, Move, Show, Take, Transfer
from .state import table_cards

SENTENCES = {
    "game_over": "The game is over.",
    "not_your_turn": "It is not your turn.",
    "not_in_hand": "The {card} is not in your hand.",
    "card_twice": "A card cannot be played twice.",
    "one_rank": "Cards laid together must be of one rank.",
    "must_defend": "Beat the attack or take it: a defence is written over its attack, as in 9s/7s.",
    "not_defending": "There is no attack for you to answer.",
    "take_is_final": "Take is final.",
    "must_lead": "Lead a card first.",
    "rank_not_on_table": "Only a rank that is already on the table can be added.",
    "limit_reached": "No more than {limit} can be laid in this bout.",
    "not_open": "The {card} is not an open attack.",
    "too_low": "The {card} is too low to beat the {attack}.",
    "wrong_suit": "Only a higher card of its suit, or a trump, beats the {attack}.",
    "needs_higher_trump": "Only a higher trump beats a trump.",
    "transfer_off": "Transferring is not allowed in this game.",
    "transfer_first_bout": "No attack can be transferred until the first discard.",
    "transfer_too_late": "An attack cannot be transferred once a card is beaten.",
    "transfer_rank": "Only a card of the attack's rank can transfer it.",
    "transfer_short_hand": "The next player holds too few cards to face the larger attack.",
    "show_off": "Showing a trump is not allowed in this game.",
    "show_not_trump": "Only a trump can be shown.",
    "show_twice": "The {card} has been shown in this bout already.",
    "show_short_hand": "The next player holds too few cards to face the attack.",
}


class Refusal(NamedTuple):
    """A key of SENTENCES, and whichever details its sentence names."""

    code: str
    card: Card | None = None
    attack: Card | None = None
    limit: int | None = None

    @property
    def details(self) -> dict[str, str | int]:
        named = {"card": self.card, "attack": self.attack, "limit": self.limit}
        return {k: v if isinstance(v, int) else str(v) for k, v in named.items() if v is not None}

    @property
    def sentence(self) -> str:
        return SENTENCES[self.code].format(**self.details)

    def error(self, move: Move) -> IllegalMoveError:
        return IllegalMoveError(self.code, f"Cannot play {move}. {self.sentence}", self.details)


def refusal(state: AnyState, move: Move) -> Refusal | None:
    """Why the player to move may not play this, or None if they may."""
    if state.outcome is not None:
        return Refusal("game_over")
    seat = state.turn
    if isinstance(move, Attack | Done) != (seat != state.defender):
        if seat == state.defender:
            return Refusal("must_defend")
        return Refusal("take_is_final" if state.taking else "not_defending")
    for card in move.revealed:
        if card not in state.hands[seat]:
            return Refusal("not_in_hand", card)
    return _refuse_in_turn(state, move)


def _refuse_in_turn(state: AnyState, move: Move) -> Refusal | None:
    """The rules for a move that suits the mover's role and is made with their own cards."""
    match move:
        case Attack():
            return _refuse_set(move.cards) or _refuse_attack(state, move.cards)
        case Defend():
            return _refuse_defence(state, move.card, move.attack)
        case Transfer():
            return _refuse_set(move.cards) or refuse_transfer(state, move.cards)
        case Show():
            return refuse_show(state, move.card)
        case Done():
            return None if state.table else Refusal("must_lead")
        case Take():
            return None


def _refuse_set(cards: Cards) -> Refusal | None:
    if len(cards) == 1:
        return None
    if len(set(cards)) < len(cards):
        return Refusal("card_twice")
    return None if len({card.rank for card in cards}) == 1 else Refusal("one_rank")


def _refuse_attack(state: AnyState, cards: Cards) -> Refusal | None:
    if state.table and cards[0].rank not in [card.rank for card in table_cards(state.table)]:
        return Refusal("rank_not_on_table")
    if len(state.table) + len(cards) > state.limit:
        return Refusal("limit_reached", limit=state.limit)
    return None


def _refuse_defence(state: AnyState, card: Card, attack: Card) -> Refusal | None:
    if (attack, None) not in state.table:
        return Refusal("not_open", attack)
    if beats(card, attack, state.trump):
        return None
    if attack.suit is state.trump:
        return Refusal("needs_higher_trump", card, attack)
    return Refusal("too_low" if card.suit is attack.suit else "wrong_suit", card, attack)


def refuse_any_transfer(state: AnyState) -> Refusal | None:
    """What the house rules say against a transfer in this bout, whatever its cards."""
    if not state.rules.transfer:
        return Refusal("transfer_off")
    if state.rules.first_bout_no_transfer and not state.discard:
        return Refusal("transfer_first_bout")
    return None


def refuse_transfer(state: AnyState, cards: Cards) -> Refusal | None:
    if refused := _refuse_passing_on(state, cards[0]):
        return refused
    if len(state.table) + len(cards) > len(state.hands[state.next_defender]):
        return Refusal("transfer_short_hand")
    return None


def refuse_show(state: AnyState, card: Card) -> Refusal | None:
    if not state.rules.show_trump:
        return Refusal("show_off")
    if refused := _refuse_passing_on(state, card):
        return refused
    if card.suit is not state.trump:
        return Refusal("show_not_trump")
    if state.trump_shown:
        return Refusal("show_twice", card)
    if len(state.table) > len(state.hands[state.next_defender]):
        return Refusal("show_short_hand")
    return None


def _refuse_passing_on(state: AnyState, card: Card) -> Refusal | None:
    if refused := refuse_any_transfer(state):
        return refused
    if any(pair.defence for pair in state.table):
        return Refusal("transfer_too_late")
    if card.rank is not state.table[0].attack.rank:
        return Refusal("transfer_rank")
    return None
