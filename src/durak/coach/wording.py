"""The coach's sentences in English. The page words the same codes in its own languages."""

from dataclasses import dataclass

from .result import Result

Params = dict[str, str | int]

# Of the move to make, in a hint; and of the move that should have been made, in a review.
REASONS = {
    "only_move": ("It is your only move.", "It was your only move."),
    "proven_escape": (
        "It escapes whatever your opponent does.",
        "It would have escaped whatever your opponent did.",
    ),
    "proven_draw": (
        "It holds the draw, and no move forces more.",
        "It would have held the draw.",
    ),
    "beat_plain": (
        "The {card} beats the {attack} and keeps your trump.",
        "The {card} would have beaten the {attack} and kept your trump.",
    ),
    "beat_cheaper": (
        "The {card} is your cheapest card that beats the {attack}.",
        "The {card} would have beaten the {attack} more cheaply.",
    ),
    "beat_no_new_rank": (
        "The {card} beats the {attack} and shows no new rank to throw in.",
        "The {card} would have beaten the {attack} and shown no new rank to throw in.",
    ),
    "beat_not_take": (
        "The {card} beats the {attack}, so you need not take yet.",
        "The {card} would have beaten the {attack}: you did not have to take.",
    ),
    "take_keeps_trump": (
        "Taking keeps your trump, the {card}.",
        "Taking would have kept your trump, the {card}.",
    ),
    "take_cannot_cover": (
        "You cannot beat every open attack, so take now.",
        "You could not beat every open attack, so it was time to take.",
    ),
    "transfer": (
        "Laying {cards} passes the attack back.",
        "Laying {cards} would have passed the attack back.",
    ),
    "attack_unbeatable": (
        "Nothing your opponent can hold beats the {card}.",
        "Nothing your opponent could hold would have beaten the {card}.",
    ),
    "attack_keeps_trump": (
        "The {card} attacks and keeps your trumps.",
        "The {card} would have attacked and kept your trump.",
    ),
    "attack_lower": (
        "The {card} is the lowest plain card you can lay.",
        "The {card} would have shed a lower card.",
    ),
    "attack_pair": (
        "You can follow the {card} with another of its rank.",
        "You could have followed the {card} with another of its rank.",
    ),
    "throw_in": (
        "Get rid of {cards} while you may.",
        "You could have got rid of {cards}.",
    ),
    "done_keeps_trump": (
        "Stopping keeps your trump, the {card}.",
        "Stopping would have kept your trump, the {card}.",
    ),
    "done_keeps_high": (
        "Stopping keeps a high card, the {card}.",
        "Stopping would have kept a high card, the {card}.",
    ),
}

# With three seats or more, there is no one opponent, and a transfer does not go back.
AT_LARGER_TABLES = {
    "proven_escape": (
        "It escapes whatever the others do.",
        "It would have escaped whatever the others did.",
    ),
    "transfer": (
        "Laying {cards} passes the attack on.",
        "Laying {cards} would have passed the attack on.",
    ),
    "attack_unbeatable": (
        "Nothing the defender can hold beats the {card}.",
        "Nothing the defender could hold would have beaten the {card}.",
    ),
}

VERDICTS = {
    "won_by_play": "You escaped mostly by outplaying your opponent.",
    "won_by_cards": "You escaped mostly thanks to the cards.",
    "won_by_both": "Good cards and better play both helped you escape.",
    "lost_by_play": "You were the fool mostly because you were outplayed.",
    "lost_by_cards": "You were the fool mostly because of the cards.",
    "lost_by_both": "Poor cards and weaker play both made you the fool.",
    "drew_lucky": "You had the better cards, but only drew.",
    "drew_unlucky": "You had the worse cards, and still drew.",
    "drew_even": "Even cards and even play made a draw.",
    "unfinished": "The game is not over yet.",
}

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


def word_reason(code: str, params: Params, *, past: bool, seats: int = 2) -> Reason:
    sentences = REASONS if seats == 2 else REASONS | AT_LARGER_TABLES
    shown = {name: str(value).translate(SUIT_SIGNS) for name, value in params.items()}
    return Reason(code, params, sentences[code][past].format(**shown))


def word_verdict(code: str, luck: int, skill: int) -> Reason:
    figures = f"In points out of 100, the cards gave you {luck:+} and the play {skill:+}."
    return Reason(code, {"luck": luck, "skill": skill}, f"{VERDICTS[code]} {figures}")
