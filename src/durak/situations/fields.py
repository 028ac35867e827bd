"""Each argument of `situation`, from text or from the library's own objects."""

import re
from collections.abc import Iterable, Sequence

from ..rules import (
    Attack,
    Card,
    Cards,
    Defend,
    DurakError,
    Pair,
    Rules,
    Suit,
    Table,
    check_seat,
    parse_card,
    parse_cards,
    parse_move,
    parse_suit,
)
from ..rules.spelling import SUITS, plain, tidy, words
from .errors import impossible, in_field

SomeCards = str | Iterable[Card | str]
SomePairs = str | Iterable[Pair | Card | str]

_SUIT_NAMES = {
    Suit.CLUBS: "club clubs трефа трефы крести",
    Suit.DIAMONDS: "diamond diamonds бубна бубны буби",
    Suit.HEARTS: "heart hearts черва червы черви",
    Suit.SPADES: "spade spades пика пики",
}
_NAMED = {plain(name): suit for suit, names in _SUIT_NAMES.items() for name in names.split()}


def read_cards(cards: SomeCards, rules: Rules, field: str, **where: int) -> Cards:
    text = str(cards) if isinstance(cards, str | Card) else " ".join(map(str, cards))
    try:
        return parse_cards(text, rules.pack)
    except DurakError as error:
        raise in_field(error, field, **where) from error


def read_trump(trump: Card | Suit | str, rules: Rules) -> tuple[Suit, Card | None]:
    """The suit, and the face-up card if one is named."""
    text = tidy(str(trump))
    if suit := (SUITS | _NAMED).get(plain(text)):
        return suit, None
    try:
        if len(text) < 2 or (text.isalpha() and len(text) > 2):
            return parse_suit(text), None
        card = parse_card(text, rules.pack)
    except DurakError as error:
        raise in_field(error, "trump") from error
    return card.suit, card


def read_table(table: SomePairs, rules: Rules) -> Table:
    items = [table] if isinstance(table, str | Card) else table
    text = " ".join(str(item if isinstance(item, str | Card) else Pair(*item)) for item in items)
    pairs: list[Pair] = []
    for word in words(text):
        try:
            move = parse_move(word, rules.pack)
        except DurakError as error:
            raise impossible("bad_pair", "table", text=word) from error
        if not isinstance(move, Attack | Defend):
            raise impossible("bad_pair", "table", text=word)
        pairs += (
            map(Pair, move.cards) if isinstance(move, Attack) else [Pair(move.attack, move.card)]
        )
    return tuple(pairs)


def read_number(number: object, field: str, **where: int) -> int:
    if not re.fullmatch("[0-9]{1,9}", text := str(number).strip()):
        raise impossible("bad_number", field, text=text, **where)
    return int(text)


def check_one_each(entries: Sequence[object], rules: Rules, field: str) -> None:
    if isinstance(entries, str) or len(entries) != rules.seats:
        raise impossible("one_for_each_seat", field, count=rules.seats)


def read_seat(seat: int, rules: Rules, field: str) -> int:
    try:
        check_seat(seat, rules)
    except DurakError as error:
        raise in_field(error, field) from error
    return seat
