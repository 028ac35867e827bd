"""Cards, moves, deals and positions as text. Writing is strict; reading is forgiving."""

import re
from collections.abc import Iterable
from functools import lru_cache

from .cards import PACK, Card, Cards, Rank, Suit
from .errors import NotationError, quote
from .moves import DONE, TAKE, Attack, Defend, Move, Transfer
from .state import MAX_ATTACKS, SEATS, STANDARD, Rules, State, first_state

# A Latin T is the ten; a Cyrillic Т, for туз, is the ace.
_RANKS = {str(rank).lower(): rank for rank in Rank} | {
    "t": Rank.TEN,
    "в": Rank.JACK,
    "д": Rank.QUEEN,
    "к": Rank.KING,
    "т": Rank.ACE,
}
_SUITS = {
    sign: suit
    for suit, signs in zip(Suit, ("c♣♧", "d♦♢", "h♥♡❤", "s♠♤"), strict=True)
    for sign in signs
}
_CARDS = {r + s: Card(rank, suit) for r, rank in _RANKS.items() for s, suit in _SUITS.items()}
_WORDS: dict[str, Move] = {"take": TAKE, "беру": TAKE, "done": DONE, "бито": DONE}
_EMOJI_SELECTORS = re.compile("[\ufe0e\ufe0f]")


def _plain(text: str) -> str:
    return _EMOJI_SELECTORS.sub("", text).strip().lower()


def parse_card(text: str) -> Card:
    if (card := _CARDS.get(text) or _CARDS.get(_plain(text))) is None:
        message = f"{quote(text)} is not a card: write a rank from 6 to A, then c, d, h or s."
        raise NotationError("bad_card", message, {"text": text[:40]})
    return card


def parse_cards(text: str) -> Cards:
    return tuple(map(parse_card, text.split()))


def parse_suit(text: str) -> Suit:
    if (suit := _SUITS.get(_plain(text))) is None:
        message = f"{quote(text.strip())} is not a suit: write c, d, h or s."
        raise NotationError("bad_suit", message, {"text": text.strip()[:40]})
    return suit


@lru_cache(maxsize=2048)
def parse_move(text: str) -> Move:
    plain = _plain(text)
    if plain in _WORDS:
        return _WORDS[plain]
    try:
        if "/" in plain:
            card, attack = plain.split("/", 1)
            return Defend(parse_card(card), parse_card(attack))
        # Past a bout's worth of cards the rest is unreadable, so no refusal quotes a page of them.
        names = plain.removeprefix(">").split("+", MAX_ATTACKS - 1)
        cards = tuple(sorted(map(parse_card, names)))
    except NotationError:
        message = f"{quote(text)} is not a move: write 7s, 7c+7s, 9s/7s, >7c, take or done."
        raise NotationError("bad_move", message, {"text": text[:40]}) from None
    return Transfer(cards) if plain.startswith(">") else Attack(cards)


def parse_deal(text: str) -> Cards:
    deal = parse_cards(text)
    _check_distinct(deal)
    if len(deal) != len(PACK):
        message = f"A deal has {len(PACK)} cards, but this one has {len(deal)}."
        raise NotationError("deal_size", message, {"count": len(deal)})
    return deal


def parse_position(text: str, rules: Rules = STANDARD) -> State:
    parts = text.split("|")
    if len(parts) != 5:
        raise NotationError(
            "position_parts",
            "A position has five parts: hand | hand | deck | trumps | attacker, "
            "as in 7s | 8s 9c | 6h | h | 0.",
        )
    *hands, deck = map(parse_cards, parts[:3])
    trump, attacker = parse_suit(parts[3]), parts[4].strip()
    _check_distinct(sum(hands, deck))
    if attacker not in map(str, SEATS):
        raise NotationError("bad_seat", f"The attacker is seat 0 or 1, not {quote(attacker)}.")
    if not all(hands):
        raise NotationError("empty_hand", "A bout cannot start with an empty hand.")
    if deck and deck[-1].suit is not trump:
        message = f"The deck's last card lies face up and must be a trump, but {deck[-1]} is not."
        raise NotationError("face_up_not_trump", message, {"card": str(deck[-1])})
    return first_state(tuple(hands), deck, trump, int(attacker), rules)


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def format_position(state: State) -> str:
    """The notation of a state at the start of a bout."""
    parts = [*map(format_cards, (*state.hands, state.deck)), state.trump, str(state.attacker)]
    return " ".join(" | ".join(parts).split())


def _check_distinct(cards: Cards) -> None:
    seen: set[Card] = set()
    for card in cards:
        if card in seen:
            raise NotationError("dealt_twice", f"The {card} is dealt twice.", {"card": str(card)})
        seen.add(card)
