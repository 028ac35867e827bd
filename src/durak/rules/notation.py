"""Cards, moves, deals and positions as text. Writing is strict; reading is forgiving."""

from collections.abc import Iterable
from functools import lru_cache

from .cards import FULL_PACK, Card, Cards, Suit
from .errors import NotationError, quote
from .moves import Attack, Defend, Move, Show, Transfer
from .options import STANDARD, Rules, pack_of
from .outcome import teams_left
from .seats import seat_range
from .spelling import CARDS, MOVES, SUITS, plain, words
from .state import MAX_ATTACKS, State, first_state


def parse_card(text: str, pack: int = len(FULL_PACK)) -> Card:
    """A card from its notation, as people type it. It must be in a pack of this size."""
    text = str(text)
    card, lowest = CARDS.get(text) or CARDS.get(plain(text)), pack_of(pack)[0].rank
    if card is None or card.rank < lowest:
        advice = f"write a rank from {lowest!s} to A, then c, d, h or s"
        message = f"{quote(text)} is not a card of the {pack}-card pack: {advice}."
        raise NotationError("bad_card", message, {"text": text[:40]})
    return card


def parse_cards(text: str, pack: int = len(FULL_PACK)) -> Cards:
    return tuple(parse_card(word, pack) for word in words(text))


def parse_suit(text: str) -> Suit:
    if (suit := SUITS.get(plain(text))) is None:
        message = f"{quote(text.strip())} is not a suit: write c, d, h or s."
        raise NotationError("bad_suit", message, {"text": text.strip()[:40]})
    return suit


@lru_cache(maxsize=4096)
def parse_move(text: str, pack: int = len(FULL_PACK)) -> Move:
    """A move from its notation, as people type it. Whether it is legal is for a game to say."""
    spelt = plain(text := str(text))
    if spelt in MOVES:
        return MOVES[spelt]
    # Past a bout's worth of cards the rest is unreadable, so no refusal quotes a page of them.
    laid = spelt.removeprefix(">").split("+", MAX_ATTACKS - 1)
    names = [spelt[1:]] if spelt[:1] == "^" else spelt.split("/", 1) if "/" in spelt else laid
    if not all(name in CARDS for name in names):
        raise _not_a_move(text, "write 7s, 7c+7s, 9s/7s, >7c, ^7h, take or done")
    cards = [CARDS[name] for name in names]
    if min(cards) not in pack_of(pack):
        raise _not_a_move(text, f"the {pack}-card pack has no {min(cards)}")
    if spelt.startswith("^"):
        return Show(*cards)
    if "/" in spelt:
        return Defend(*cards)
    return (Transfer if spelt.startswith(">") else Attack)(tuple(sorted(cards)))


def _not_a_move(text: str, why: str) -> NotationError:
    return NotationError("bad_move", f"{quote(text)} is not a move: {why}.", {"text": text[:40]})


def parse_deal(text: str, rules: Rules = STANDARD) -> Cards:
    deal = parse_cards(text, rules.pack)
    _check_distinct(deal)
    if len(deal) != rules.pack:
        message = f"A deal has {rules.pack} cards, but this one has {len(deal)}."
        raise NotationError("deal_size", message, {"count": len(deal), "pack": rules.pack})
    return deal


def parse_position(text: str, rules: Rules = STANDARD) -> State:
    *piles, suit, chair = _position_parts(text, rules)
    *hands, deck = (parse_cards(pile, rules.pack) for pile in piles)
    trump = parse_suit(suit)
    _check_distinct(sum(hands, deck))
    if plain(chair) not in map(str, range(rules.seats)):
        message = f"The attacker is seat {seat_range(rules)}, not {quote(chair.strip())}."
        raise NotationError("bad_seat", message)
    attacker = int(plain(chair))
    out = tuple(seat for seat, hand in enumerate(hands) if not hand)
    if len(teams_left(rules, out)) < 2 or (attacker in out and not rules.teams):
        message = "A bout cannot start with an empty hand to attack, or with none to defend."
        raise NotationError("empty_hand", message)
    if deck and deck[-1].suit is not trump:
        message = f"The deck's last card lies face up and must be a trump, but {deck[-1]} is not."
        raise NotationError("face_up_not_trump", message, {"card": str(deck[-1])})
    return first_state(tuple(hands), deck, trump, attacker, rules)


def _position_parts(text: str, rules: Rules) -> list[str]:
    parts, wanted = text.split("|"), rules.seats + 3
    if len(parts) != wanted:
        count = ("five", "six", "seven", "eight", "nine")[rules.seats - 2]
        form = " | ".join(["hand"] * rules.seats + ["deck", "trumps", "attacker"])
        example = ", as in 7s | 8s 9c | 6h | h | 0" if rules.seats == 2 else ""
        message = f"A position for {rules.seats} seats has {count} parts: {form}{example}."
        raise NotationError("position_parts", message, {"count": wanted})
    return parts


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def format_position(state: State) -> str:
    """The notation of a state at the start of a bout."""
    parts = [*map(format_cards, (*state.hands, state.deck)), state.trump, str(state.chair)]
    return " ".join(" | ".join(parts).split())


def _check_distinct(cards: Cards) -> None:
    seen: set[Card] = set()
    for card in cards:
        if card in seen:
            raise NotationError("dealt_twice", f"The {card} is dealt twice.", {"card": str(card)})
        seen.add(card)
