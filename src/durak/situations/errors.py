"""Why a situation is impossible or cannot be read. The detail `field` says where the fault is."""

from ..rules import Card, DurakError, quote

SENTENCES = {
    "bad_number": "{text} is not a number of cards.",
    "one_for_each_seat": "Give one entry of {field} for each of the {count} seats, seat 0 first.",
    "wrong_hand_size": "The hand has {count} cards, but its size is given as {size}.",
    "named_twice": "The {card} is named twice {place}.",
    "two_places": "The {card} cannot be both {first_place} and {place}.",
    "too_many_known": "Seat {seat} holds {size}, so {count} of its cards cannot be known.",
    "known_not_held": "The others are said to know of the {card}, but it is not in the hand.",
    "too_many_cards": (
        "The hands, the deck, the table and the discard come to {count} cards, "
        "but the pack has {pack}."
    ),
    "no_trump_left": "The deck's last card is a trump, but every trump is placed elsewhere.",
    "bad_pair": "{text} cannot lie on the table: write an attack as 7s, and a beaten one as 9s/7s.",
    "does_not_beat": "The {card} does not beat the {attack}.",
    "stray_attack": "The {card} cannot have been added: no earlier card of the bout has its rank.",
    "too_many_attacks": "The table has {count} attacks, but this bout's limit is {limit}.",
    "nothing_to_take": "The defender cannot be taking, since no attack is open.",
    "hand_not_refilled": "Seat {seat} has no cards, but it would have drawn from the deck.",
    "out_with_cards": "Seat {seat} cannot be out while it holds cards.",
    "nobody_to_play": "The game is over: nobody is left to play against.",
    "attacker_out": "Seat {seat} is out, so it cannot be attacking.",
    "cannot_defend": "Seat {seat} cannot be the defender: each attacks the next seat clockwise.",
    "cannot_be_to_move": "It cannot be seat {seat}'s turn at this point of the bout.",
    "cannot_have_led": "Seat {seat} cannot have led this bout.",
    "situation_shown": (
        "A trump can have been shown only where the rules allow it. It has an attack's rank, and "
        "is a known card or on the table."
    ),
    "situation_too_long": "A situation may be at most {limit} characters long.",
    "situation_encoding": "This is not text in UTF-8, UTF-16, UTF-32 or Windows-1251.",
    "situation_version": "This situation is version {version}, which this Durak cannot read.",
    "situation_several": "There are two situations here. Open one at a time.",
    "situation_is_record": "This is the record of a whole game, not a situation.",
    "situation_field": (
        "{text} is not a field of a situation: write Hand, Trump, Deck, Seat 1, Table, Attacker, "
        "Defender, Taking, Shown, To move, Leader, They know, Discard or Rules, and a colon."
    ),
    "situation_repeated": "{text} is given twice.",
    "situation_missing": "The situation needs a line for {name}, as in '{example}'.",
    "situation_seat": "{text} is not a seat: write me, or seat 1 and so on.",
    "situation_yes_or_no": "Write yes or no, not {text}.",
    "situation_link": "This link is damaged or cut short.",
}


def impossible(code: str, field: str | None = None, **details: str | int | Card) -> DurakError:
    """The error for one of SENTENCES. `text` is the user's own, so it is quoted and cut short."""
    plain = {key: str(v) if isinstance(v, Card) else v for key, v in details.items()}
    worded = dict(plain)
    if isinstance(text := plain.get("text"), str):
        plain["text"], worded["text"] = text[:40], quote(text)
    sentence = SENTENCES[code].format(field=field, **worded)
    return DurakError(code, sentence, plain | ({"field": field} if field else {}))


def in_field(error: DurakError, field: str, **details: int) -> DurakError:
    """An error of the rules' own, such as an unreadable card, with the field that it was in."""
    return type(error)(error.code, error.message, error.details | details | {"field": field})
