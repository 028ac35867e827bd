"""The reasons in English. The page words the same codes in its own languages."""

from dataclasses import dataclass

from ..result import Result
from .facts import Params

# `move` is the better move. `a` is its figure, and `b` is that of the `other`.
REASONS = {
    "only_move": "It is your only move.",
    "proven_escape": "It escapes against any play.",
    "proven_draw": "It holds the draw, and no move forces more.",
    "take_cannot_cover": "You cannot beat every open attack, so take now.",
    "attack_unbeatable": "Nothing {defender} can hold beats the {card}.",
    "they_add": "{someone} can throw in {a} times in 10 after {move}, and {b} in 10 after {other}.",
    "they_beat": "{defender} can beat {move} {a} times in 10, and {other} {b} in 10.",
    "they_transfer": (
        "{defender} can transfer {a} times in 10 after {move}, and {b} in 10 after {other}."
    ),
    "they_take": (
        "{someone} ends up taking {a} times in 10 after {move}, and {b} in 10 after {other}."
    ),
    "you_take": "You end up taking {a} times in 10 after {move}, and {b} in 10 after {other}.",
    "avoids_take": "After {move} you avoid taking {a} times in 10.",
    "face_up": (
        "You draw the face-up {card} {a} times in 10 after {move}, and {b} in 10 after {other}."
    ),
    "last_lead": (
        "You have the lead when the deck ends {a} times in 10 after {move}, and {b} in 10 after"
        " {other}."
    ),
    "cards_shed": (
        "You get rid of {a} cards in this bout on average after {move}, and {b} after {other}."
    ),
    "cards_taken": "You pick up {a} cards on average after {move}, and {b} after {other}.",
    "their_cards_taken": (
        "This bout makes {others} pick up {a} cards on average after {move}, and {b} after {other}."
    ),
    "cards_taken_later": (
        "In the bouts to come you pick up {a} cards on average after {move}, and {b} after {other}."
    ),
    "trumps_spent": (
        "This bout costs you {a} trumps on average after {move}, and {b} after {other}."
    ),
    "their_trumps_spent": (
        "This bout costs {others} {a} trumps on average after {move}, and {b} after {other}."
    ),
    "trumps_left": "Later on, you hold {a} trumps on average after {move}, and {b} after {other}.",
    "their_trumps_left": (
        "Later on, {move} leaves {others} {a} trumps on average, and {other} leaves {b}."
    ),
    "keeps_trump": "{other} spends a trump, and {move} keeps it.",
    "keeps_high": "{other} spends a higher card than {move}.",
    "keeps_card": "{other} spends a card that is worth more in your hand, and {move} keeps it.",
    "keeps_pair": "{move} keeps your pair {cards} together, which {other} splits.",
    "sheds": "{move} gets rid of more cards than {other}.",
    "line_throw_in": "{other} lets your opponent throw in the {card}, and {move} does not.",
    "line_they_take": (
        "After {move} your opponent cannot beat the {card} and must take. After {other} they beat"
        " everything."
    ),
    "line_you_take": (
        "With best play after {other}, you cannot beat the {card} and must take. After {move} you"
        " never take."
    ),
    "line_keeps": "{other} spends the card that beats the {attack} later, and {move} keeps it.",
    "line_draws_out": (
        "With best play {move} draws out your opponent's trump, the {card}, and {other} does not."
    ),
    "line_sheds": (
        "With best play {move} rids you of the {card} in this bout. After {other} you are left"
        " holding it."
    ),
    "line_lead": (
        "With best play {move} gives you the next lead, and {other} leaves it to your opponent."
    ),
    "line_left": (
        "With best play {other} leaves you the fool, holding {cards}, and {move} does not."
    ),
    "line_draw": "With best play {move} escapes, and {other} only draws.",
}
# The sentences that name no move need a past tense, for a review.
PAST = {
    "take_cannot_cover": "You could not beat every open attack, so it was time to take.",
    "attack_unbeatable": "Nothing {defender} could hold would have beaten the {card}.",
}
AT_LARGER_TABLES = {"defender": "the defender", "someone": "another player", "others": "the others"}
HEAD_TO_HEAD = dict.fromkeys(AT_LARGER_TABLES, "your opponent")

# After a rank, only a suit can be one of these letters.
SUIT_SIGNS = str.maketrans("cdhs", "♣♦♥♠")


@dataclass(frozen=True)
class Reason(Result):
    """A stable code, its parameters in notation, and the sentence in English."""

    code: str
    params: Params
    text: str

    def __str__(self) -> str:
        return self.text


def word_reason(code: str, params: Params, *, past: bool = False, seats: int = 2) -> Reason:
    sentence = PAST[code] if past and code in PAST else REASONS[code]
    people = HEAD_TO_HEAD if seats == 2 else AT_LARGER_TABLES
    text = sentence.format(**people, **{name: _shown(value) for name, value in params.items()})
    return Reason(code, params, text[0].upper() + text[1:].replace(" 1 times", " 1 time"))


def _shown(value: object) -> str:
    text = str(value)
    return text.capitalize() if text in ("take", "done") else text.translate(SUIT_SIGNS)
